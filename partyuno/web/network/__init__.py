"""This computer's addresses and ports, and where a request came from."""
