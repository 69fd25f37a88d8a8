"""The widget kit, logo and HUD in data/ui, painted at twice their 1080p size."""
