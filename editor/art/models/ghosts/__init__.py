"""The ghosts. Each has its origin at the chest and four or five faces; the game shows one."""
