"""Pictures rendered from the models: ghost icons and the paintings on the walls."""
