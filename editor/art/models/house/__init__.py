"""The building itself: wall modules, doors and the large pieces fixed to them."""
