"""What hangs on walls and ceilings, and lies on floors."""
