"""Reads what people wrote: JSON, and the rule sets in it."""
