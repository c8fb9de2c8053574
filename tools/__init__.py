"""Scripts for working on partyuno. They are not in the wheel."""
