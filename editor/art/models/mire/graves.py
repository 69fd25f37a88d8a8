"""What the bog has half swallowed. Everyone walks through it, so it is low and dark."""

import random

from models.courtyard.paving import flag
from models.courtyard.runes import laid, line
from models.dungeon.bones import bone, skull
from models.house.carving import rectangle
from models.kit import Model, Shape, arch, box, extrude, join, loft, model, patch, symmetric
from models.reef.hollow import turned

from .footings import slab
from .plants import lily, moss, tuft

SLATE = "dark_stone"
COFFIN = symmetric([(0.2, -0.8), (0.38, 0.35), (0.22, 0.8)])


def _cross(size: float, colour: str) -> Shape:
    upright, arms = [(0, -0.5), (0, 0.5)], [(-0.28, 0.16), (0.28, 0.16)]
    return (line(upright, 0.15, colour) + line(arms, 0.15, colour)).scale(size)


def _candle(height: float) -> Shape:
    flame = turned([(0, 0), (0.055, 0.06), (0, 0.2)], "flame", 4).move(y=height)
    return turned([(0.07, 0), (0.06, height), (0, height)], "cream", 5).shade(-0.15) + flame


@model()
def sunken_graves(m: Model) -> None:
    m.occlusion = 0.5
    tablet = extrude(arch(0.68, 0.78, steps=4), 0.15, SLATE, bevel=0.035).smooth(60).shade(0.18)
    headstone = tablet + _cross(0.4, "black").move(0, 0.45, 0.085)
    rood = box((0.17, 0.95, 0.14), SLATE, (0, 0.47, 0), 0) + box((0.62, 0.17, 0.12), SLATE, (0, 0.64, 0), 0)
    kerb = slab(0.8, 1.3, -0.05, 0.07, SLATE, 0.04).shade(-0.28)
    water = laid(patch(rectangle(-0.27, -0.5, 0.27, 0.5), "teal"), 0.08).shade(-0.6)
    flooded = join(kerb, water, lily(0.15, 1).move(0.05, 0.09, 0.2))
    lid = slab(0.62, 1.1, 0.05, 0.13, SLATE, 0.035).shade(-0.2) + laid(_cross(0.6, "ebony"), 0.14).shade(-0.4)
    ajar = join(kerb, water.paint("lamp_green").shade(-1), lid.rotate(y=-13).move(0.1, 0, 0.04))
    plots = (
        (headstone, flooded, -1.15, 0.15, 10),
        (rood.shade(0.1), ajar, 0, -0.2, -4),
        (headstone, kerb + moss(0.42, 3).scale(0.9, 1, 1.4).move(y=0.07), 1.15, 0.2, -14),
    )
    for n, (marker, plot, x, z, yaw) in enumerate(plots):
        leaning = marker.rotate(x=-30 - 8 * n, z=9 - 10 * n).move(0, -0.05, -0.45)
        m.add((plot.move(z=0.25) + leaning).rotate(y=yaw).move(x, 0, z))
    m.add(
        moss(0.45, 1).move(-1.4, 0.03, -0.2),
        tuft(0.42, 5, "lime", 2).shade(-0.52).move(0.6, 0, -0.6),
        _candle(0.22).move(0.5, 0, 0.5),
        _candle(0.12).move(0.63, 0, 0.66),
    )


@model()
def open_coffin(m: Model) -> None:
    m.occlusion = 0.5
    levels = ((1, -0.1), (1.04, 0.2), (0.86, 0.2), (0.84, 0.1))
    shell = loft([[(x * k, y, -z * k) for x, z in COFFIN] for k, y in levels], "dark_wood", caps=False)
    lining = laid(patch(COFFIN, "ebony").scale(0.88), 0.11).shade(-0.3)
    ribs = join(
        laid(line([(-0.16, -0.04), (0, 0.02), (0.16, -0.04)], 0.05, "linen"), 0.13)
        .shade(-0.2)
        .move(z=0.13 * n - 0.08)
        for n in range(4)
    )
    lid = extrude(COFFIN, 0.08, "dark_wood", bevel=0.025).shade(-0.05) + _cross(0.7, "brass").move(
        0, 0.1, 0.05
    ).shade(-0.2)
    m.add(
        join(shell.shade(-0.1), lining, ribs, skull(0.3).rotate(x=-25).move(0, 0.1, -0.3).shade(-0.2)).rotate(
            x=4
        ),
        laid(lid, 0.06).rotate(y=-28).move(0.9, 0, 0.2),
        bone(0.6).shade(-0.25).rotate(y=50).move(-0.75, 0.02, 0.5),
        moss(0.4, 4).move(0, 0.04, 0.85),
    )


@model()
def grave_slabs(m: Model) -> None:
    """A path of tombstones, 4 m along Z."""
    m.occlusion = 0
    uniform = random.Random(5).uniform
    rows = ((-1.1, -0.1, 0.9), (-1.3, 0.2, 1.15), (-0.9, -0.2, 1.25), (-1.2, 0.1, 0.8))
    for row, (left, joint, right) in enumerate(rows):
        for n, (start, end) in enumerate(((left, joint), (joint, right))):
            half = (end - start) / 2 - 0.04
            stone = flag(rectangle(-half, -0.44, half, 0.44), row * 2 + n, 0.06).paint(SLATE).shade(-0.14)
            if half > 0.7:
                stone += laid(_cross(0.75, "ebony").rotate(z=90), 0.07).shade(-0.4)
            m.add(stone.rotate(y=uniform(-6, 6)).move((start + end) / 2, 0.015, row - 1.5))
    m.add(moss(0.55, 3).move(0.95, 0.04, 1.4).shade(-0.1), moss(0.45, 8).move(-1.05, 0.04, -1).shade(-0.1))


@model()
def boardwalk(m: Model) -> None:
    """Runs 4 m along Z."""
    m.occlusion = 0
    uniform = random.Random(2).uniform
    m.add(slab(0.14, 4, 0, 0.05, "dark_wood", 0.02).move(x=0.5).mirrored().shade(-0.2))
    for n in range(10):
        length = 0.8 if n == 6 else uniform(1.4, 1.75)
        plank = slab(length, 0.33, 0.03, 0.1, "driftwood", 0.025).smooth()
        x = -0.4 if n == 6 else uniform(-0.08, 0.08)
        m.add(plank.rotate(y=uniform(-5, 5)).move(x, 0, 0.4 * n - 1.8).shade(uniform(-0.68, -0.45)))
    stake = turned([(0.09, 0), (0.1, 0.36), (0, 0.42)], "driftwood", 5).shade(-0.25)
    for n, (x, z) in enumerate(((0.9, -1.6), (-0.9, -0.2), (0.92, 1.5))):
        m.add(stake.crooked(12, n).move(x, -0.02, z))
