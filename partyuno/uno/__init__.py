"""The card game: cards, house rules, moves, events and the three kinds of table."""
