"""Drinking rules: what each says, whether it can fire, and what follows when it does."""
