"""The ghosts as they were in life: jointed puppets that act out the wedding day. See `rig.py`."""
