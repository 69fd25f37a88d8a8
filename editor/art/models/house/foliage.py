"""Clipped greenery, which the garden's boundaries share with its props."""

import random

import numpy as np

from models.kit import Point, Shape, ellipsoid, join

from .carving import skin

GREENS = ("dark_leaf", "dark_leaf", "leaf")


def leaves(surface: Shape, count: int, length: float = 0.2, seed: int = 0) -> list[Shape]:
    """Leaves of two triangles each, strewn evenly over a surface, with their tips lifted off it."""
    chance = random.Random(seed)
    faces = [piece.points[list(face)] for piece in surface.pieces for face in piece.faces]
    triangles = np.array([face[[0, n, n + 1]] for face in faces for n in range(1, len(face) - 1)])
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    areas = np.linalg.norm(normals, axis=1).cumsum()
    strewn = []
    for index in np.searchsorted(areas, (np.arange(count) + 0.5) / count * areas[-1]):
        low, high = sorted((chance.random(), chance.random()))
        spot = np.array([low, high - low, 1 - high]) @ triangles[index]
        colour = chance.choice(GREENS)
        blade = skin([[(0, 0.03, 0.5), (0.32, 0.13, 0)], [(-0.32, 0.13, 0), (0, 0.18, -0.5)]], colour)
        leaf = blade.scale(length * chance.uniform(0.75, 1.15)).rotate(y=chance.uniform(0, 360))
        tone = chance.uniform(-0.3, -0.1) if colour == "leaf" else chance.uniform(0, 0.3)
        strewn.append(leaf.aim(normals[index].tolist()).at(spot.tolist()).shade(tone))
    return strewn


def leafy_ball(radii: Point, at: Point, count: int, length: float = 0.2, seed: int = 0) -> Shape:
    ball = ellipsoid(radii, "dark_leaf", at, 8).jitter(min(radii) * 0.12, seed, 1.5 / min(radii))
    return join(ball.flat().shade(-0.14), leaves(ball, count, length, seed))
