"""Notation, synthesis and mastering tools that belong to no one game."""
