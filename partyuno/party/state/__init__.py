"""A party as it stands, and how events change it. It holds data, and never words."""
