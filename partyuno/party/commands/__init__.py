"""What can be asked of a party, and the events that each command comes to."""
