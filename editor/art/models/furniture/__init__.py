"""The furniture a player can examine, and a ghost can hide in."""
