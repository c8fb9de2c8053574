"""The only files that reach into Engine.IO. Read them first when upgrading it."""
