"""What a set of rules will cost, from simulated evenings."""
