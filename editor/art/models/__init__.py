"""Every 3D model in the game, one package per group, built with `models.kit`."""
