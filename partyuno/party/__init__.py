"""A party: seats, settings, rounds won, undo, views, bots, and what is due next."""
