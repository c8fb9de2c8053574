"""A camera as a reporter at a tracked table. It acts on what is plain, and asks about the rest."""
