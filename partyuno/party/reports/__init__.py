"""What people and a camera say happened at a real table, and how that is put right."""
