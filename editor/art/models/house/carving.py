"""Carved work that lies against a wall. Nobody sees its back, so most of it has none."""

from collections.abc import Sequence

import numpy as np

from models.kit import (
    Point,
    Point2,
    Shape,
    circle,
    ellipsoid,
    extrude,
    in_space,
    sheet,
    spiral,
    tube,
)


def skin(rows: Sequence[Sequence[Point]], colour: str) -> Shape:
    """A one-sided surface whose front shows when each row runs to the right and the rows run upwards."""
    across, upward = len(rows[0]) - 1, len(rows) - 1
    return sheet(lambda u, v: rows[round(v * upward)][round(u * across)], across, upward, colour, False)


def moulding(profile: Sequence[Point2], left: float, right: float, colour: str) -> Shape:
    """Runs (z, y) points, given from foot to top, along X. The ends are open so that lengths join."""
    return skin([[(left, y, z), (right, y, z)] for z, y in profile], colour).smooth(42)


def solid_run(section: Sequence[Point2], colour: str) -> Shape:
    """Runs a closed section of (z, y) points along a whole module."""
    return extrude(section, 2, colour, bevel=0).rotate(y=-90)


def rectangle(left: float, foot: float, right: float, top: float) -> list[Point2]:
    return [(left, foot), (right, foot), (right, top), (left, top)]


def relief(outline: Sequence[Point2], steps: Sequence[Point2], colour: str, filled: bool = True) -> Shape:
    """Steps an anticlockwise outline through (inset, z) pairs, from the outside inwards."""
    points = np.array([*outline, outline[0]], dtype=float)
    middle, half = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0) / 2
    rings = [in_space((middle + (points - middle) * (1 - inset / half)).tolist(), z) for inset, z in steps]
    if filled:
        rings.append([(*middle, steps[-1][1])] * len(points))
    return skin(rings, colour).smooth(30)


def block(outline: Sequence[Point2], back: float, front: float, colour: str, bevel: float = 0.025) -> Shape:
    """A chamfered stone or board standing out from `back` to `front`."""
    return relief(outline, [(0, back), (0, front - bevel), (bevel, front)], colour).smooth(55)


def raised_panel(outline: Sequence[Point2], z: float, field: str, bead: str) -> Shape:
    """A cushioned field inside a bead, standing on a surface at `z`."""
    border = relief(outline, [(0, z), (0.016, z + 0.026), (0.036, z)], bead, filled=False)
    return border + relief(outline, [(0.055, z), (0.105, z + 0.03)], field)


def scroll(radius: float, thickness: float, colour: str, turns: float = 1.25) -> Shape:
    """A volute around the origin, facing +Z. Its tail starts below and curls anticlockwise."""
    path = spiral(radius, radius * 0.2, -90, 360 * turns - 90, round(turns * 11))
    return tube(in_space(path), [thickness * 0.7, thickness, thickness], colour, sides=4).smooth()


def rosette(radius: float, colour: str) -> Shape:
    """A flower boss facing +Z."""
    petals = [(x * reach, y * reach) for (x, y), reach in zip(circle(1, 15), (0.62, 1, 1) * 5, strict=True)]
    rings = [in_space([*petals, petals[0]], 0)]
    rings += [[(x * size, y * size, z) for x, y, _ in rings[0]] for size, z in ((0.75, 0.36), (0, 0.1))]
    heart = ellipsoid(0.32, colour, (0, 0, 0.3), segments=5).shade(0.2)
    return (skin(rings, colour) + heart).rotate(z=54).scale(radius)


def shell(radius: float, colour: str, lobes: int = 5) -> Shape:
    """A fan of lobes that springs upwards from the origin."""
    lobe = ellipsoid((radius * 0.2, radius * 0.5, radius * 0.2), colour, (0, radius * 0.5, 0), segments=5)
    return lobe.ring(lobes, "z", arc=130).rotate(z=-65).scale(0.9, 1.1)


def lozenge(width: float, height: float, colour: str) -> Shape:
    """A four-sided stud facing +Z."""
    corners = in_space(circle(width / 2, 4, height=height / 2))
    return skin([[*corners, corners[0]], [(0, 0, min(width, height) * 0.3)] * 5], colour).flat()
