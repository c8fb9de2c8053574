"""Drinking rules as data, the overlay that hears public events, and the pace."""
