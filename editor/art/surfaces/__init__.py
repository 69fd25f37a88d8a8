"""Tiling surfaces, rugs and the other painted textures in data/textures."""
