"""The six ghosts and the owner. Each has its origin at the chest and four faces; the game shows one."""
