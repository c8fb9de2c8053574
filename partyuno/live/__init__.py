"""Running parties: SQLite, the clock, randomness and presence."""
