"""The six ghosts. Each has its origin at the chest and four faces, of which the game shows one."""
