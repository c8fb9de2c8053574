"""The app's window. The server has a process of its own, so that no dialog or drag can hold up a party."""
