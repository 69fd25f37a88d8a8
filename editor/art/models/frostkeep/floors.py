"""What is left of the keep's floors, and what has fallen on them."""

import random

from models.courtyard.paving import flag, round_kerb
from models.courtyard.runes import hoop, laid
from models.dungeon.stonework import gravel, stone
from models.house.carving import rectangle
from models.kit import Model, circle, join, model, patch, star

from .heraldry import CLOTH, TRIM
from .snow import cap, dusting

PAVING = "dark_stone"


@model()
def keep_paving(m: Model) -> None:
    """Runs 4 m along Z."""
    m.occlusion = 0
    uniform = random.Random(9).uniform
    for row, marks in enumerate(("### ", " ###", "####", "## #", "### ")):
        for column in (n for n, mark in enumerate(marks) if mark == "#"):
            sett = flag(rectangle(-0.39, -0.38, 0.39, 0.38), row * 4 + column, 0.05)
            x = (column - 1.7 + 0.4 * (row % 2)) * 0.82
            m.add(sett.rotate(y=uniform(-4, 4)).move(x, 0.01, (row - 2) * 0.8).shade(0.3))


@model()
def torn_carpet(m: Model) -> None:
    """Runs 4 m along Z, and lies above the paving."""
    m.occlusion = 0
    rags = [(-0.75, -1.8), (-0.5, -2), (-0.3, -1.6), (0, -1.95), (0.2, -1.7), (0.5, -1.9), (0.75, -1.5)]
    outline = [*rags, *((-x, -y) for x, y in rags)]
    border = patch(rectangle(0.54, -1.5, 0.62, 1.6), TRIM).ring(2, "z")
    badges = patch(star(0.36, 0.13, 4), TRIM).move(y=-1).row(3, (0, 1, 0))
    m.add(laid(patch(outline, CLOTH), 0.075).shade(-0.42), laid(border + badges, 0.085).shade(-0.6))
    m.add(dusting(0.6, 4).move(0.6, 0.07, 0.9), dusting(0.45, 9).move(-0.65, 0.07, -1.2))


@model()
def keep_crest(m: Model) -> None:
    """Blue, because a red circle on the ground warns of an attack."""
    m.occlusion = 0
    ray = patch([(0, 0), (0.26, 0.3), (0, 1.35)], "brass").shade(-0.15)
    point = ray + ray.flipped().shade(-0.2)
    m.add(
        join(round_kerb(1.55, 2.1, 12, 0.06)).shade(0.3),
        laid(patch(circle(1.6, 16), "velvet_blue"), 0.02).shade(-0.45),
        laid(hoop(1.0, 0.07, "brass", 16), 0.03).shade(-0.3),
        laid(point.ring(4, "z").scale(0.62).rotate(z=45), 0.038).shade(-0.1),
        laid(point.ring(4, "z"), 0.046),
    )


@model()
def fallen_stones(m: Model) -> None:
    m.occlusion = 0.4
    for n, (x, z, size, yaw) in enumerate(((0, 0, 0.75, 20), (0.85, 0.45, 0.5, -35), (-0.7, 0.6, 0.42, 60))):
        block = stone((size, 0.26, size * 0.65), PAVING, (0, -0.05, 0), n, 8).shade(0.1)
        snow = cap(size * 0.7, size * 0.45, n, 0.07).move(-0.05, 0.23, 0).shade(-0.15)
        m.add((block + snow).rotate(y=yaw).move(x, 0, z))
    m.add(gravel(4, (1.3, 0.9), PAVING, 6).shade(0.15))
