"""A party companion for UNO."""
