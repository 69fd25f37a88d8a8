"""A ruined keep on a glacier: the third stage of Last Survivors."""
