"""Things that stand about the house and cannot be examined."""
