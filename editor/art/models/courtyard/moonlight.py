"""Moonlight on one tile of the floor. The cloister that shapes it is not built: it would hide the fight."""

import math

from models.dungeon.overlay import overlay, washed
from models.house.carving import rectangle
from models.kit import Model, Point2, Shape, arc, join, model, patch

from .runes import laid

TILE = 32
# The middle of each window's sill, as x and z, and its scale.
WINDOWS = ((-13.6, -15.4, 0.9), (3.2, -9.2, 1.0), (-10.6, 4.4, 1.0), (5.4, 7.2, 0.9))


def _clouds(x: float, z: float) -> float:
    """Repeats with the tile, and is brightest over the rune circle."""
    u, v = x * math.tau / TILE, z * math.tau / TILE
    drifts = math.sin(u - 2 * v + 0.9 * math.sin(u + v) + 1.2) + 0.6 * math.cos(2 * u + v)
    return 0.36 * drifts - 0.02 + 0.55 * math.exp(-(x * x + z * z) / 50)


def _window() -> Shape:
    """Three lancets under a rose, drawn out along the moon's rays."""

    def lancet(x: float, top: float) -> Shape:
        right = arc(1.0, 0, 60, 3, (-0.5, top))
        head = [*right, *((-u, v) for u, v in reversed(right[:-1]))]
        panes = [rectangle(-0.5, foot, 0.5, foot + 1.1) for foot in (0, 1.22)]
        return join(patch(pane, "stone") for pane in [*panes, [(-0.5, 2.44), (0.5, 2.44), *head]]).move(x)

    rose = patch([(0, 0.14), *arc(0.78, 66, 114, 2)], "stone").ring(6, "z").move(y=4.7)
    return laid(join(lancet(-1.22, 3.2), lancet(0, 2.85), lancet(1.22, 3.2), rose).scale(1, 1.2, 1), 0.012)


@model()
def moonlight(m: Model) -> None:
    def bright(x: float, z: float) -> Point2:
        return 0, 1.05 + 0.4 * _clouds(x, z)

    windows = join(_window().scale(size, 1, size).rotate(y=-112).move(x, 0, z) for x, z, size in WINDOWS)
    m.add(
        overlay(TILE, TILE, 2, "courtyard", lambda x, z: (0, _clouds(x, z))),
        washed(windows, "courtyard", bright),
    )
