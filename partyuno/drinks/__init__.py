"""Drinks, the pace, and the lines of dares and questions."""
