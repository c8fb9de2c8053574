"""Sentences as data, and the languages that word them."""
