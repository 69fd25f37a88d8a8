"""The knight, enemies, pickups and scenery of Last Survivors."""
