"""The night sky round a house."""

import math

import numpy as np

from models.kit import Model, Shape, model
from models.kit.piece import Piece

RADIUS = 220
BELOW_HORIZON = 15
COLUMNS, ROWS = 32, 12


@model()
def sky(m: Model) -> None:
    """U runs round from -Z, and V down from the zenith in even steps of elevation."""
    uvs = np.array([(u / COLUMNS, v / ROWS) for v in range(ROWS + 1) for u in range(COLUMNS + 1)])
    around, down = (uvs * (math.tau, math.acos(-BELOW_HORIZON / RADIUS))).T
    points = np.stack([np.sin(down) * np.sin(around), np.cos(down), -np.sin(down) * np.cos(around)], axis=1)
    corners = [v * (COLUMNS + 1) + u for v in range(ROWS) for u in range(COLUMNS)]
    faces = [(corner, corner + COLUMNS + 1, corner + COLUMNS + 2, corner + 1) for corner in corners]
    m.add(Shape((Piece(points * RADIUS, faces, "white", "sky", uvs),)))
