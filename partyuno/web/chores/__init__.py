"""Work that must hold up no move: timers, the disk's thread, and other processes."""
