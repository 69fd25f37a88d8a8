"""Music and sound effects, built from scores and synthesis recipes."""
