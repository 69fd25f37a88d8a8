"""The mine's rock and timber. Each module runs along X, and faces the corridor, whose edge is z=0."""

import math
import random

import numpy as np

from models.house.carving import rectangle
from models.kit import Model, Point, Point2, Shape, box, join, lathe, model, patch, sheet

from .stonework import AISLE, DOWN, gravel, rock, splayed, weathered, without

ROCK, TIMBER = "driftwood", "burlap"


def timber(start: Point, end: Point, width: float, seed: int = 0, depth: float | None = None) -> Shape:
    """A beam whose ends lie in one XY plane, or nearly."""
    length = math.dist(start, end)
    beam = box((width, length, depth or width), TIMBER, (0, length / 2, 0), bevel=0.05).smooth()
    direction = [b - a for a, b in zip(start, end, strict=True)]
    return weathered(beam, seed, 1).shade(-0.08).aim(direction).at(start)


def _strap(x: float, y: float) -> Shape:
    return box((0.5, 0.16, 0.5), "iron", (x, y, 0), bevel=0).shade(0.2)


def _frame(half_span: float, height: float, seed: int) -> Shape:
    """Two props, two shoulders and a cap, in the XY plane."""
    knee = height - 1.15

    def side(n: int) -> Shape:
        return join(
            timber((half_span, 0, 0), (half_span, knee + 0.55, 0), 0.42, seed + n),
            timber((half_span, knee - 0.1, 0), (half_span - 1.05, height, 0), 0.32, seed + n + 1),
            _strap(half_span, knee - 0.15),
            _strap(half_span, 0.45),
        )

    cap = timber((0.5 - half_span, height, 0), (half_span - 0.5, height + 0.06, 0), 0.42, seed)
    return join(side(1), side(3).flipped(), cap)


def _face(x: float, rise: float) -> Point:
    """A point of the rock face, `rise` of the way up. It repeats every six metres, so any two bays meet."""
    turn = x * math.tau / 6
    y = rise * (3.5 + 0.25 * math.sin(turn * 2 + 1)) + 0.5 * rise * (1 - rise) * math.sin(turn + rise * 5)
    bulge = 0.16 * math.sin(turn * 3 + rise * 11) + 0.12 * math.sin(turn * 2 - rise * 17)
    return x, y, 0.35 - AISLE - 1.25 * rise**0.8 + bulge


def _stratum(foot: float, top: float, colour: str, shade: float) -> Shape:
    band = sheet(lambda u, v: _face(6 * u - 3, foot + (top - foot) * v), 9, 1, colour, two_sided=False)
    return band.smooth(12).shade(shade)


def _vein(start: Point2, end: Point2, seed: int) -> Shape:
    """A string of nuggets between two points of the face."""
    chance = random.Random(seed)

    def nugget(along: float) -> Shape:
        x, rise = (a + (b - a) * along for a, b in zip(start, end, strict=True))
        size = 0.11 + 0.13 * math.sin(math.pi * along) * chance.uniform(0.5, 1.2)
        lump = lathe([(size, -0.1), (size * 0.9, 0.1), (0, 0.1 + size * 0.6)], "wicker", segments=4).smooth(
            70
        )
        return (
            lump.rotate(y=chance.uniform(0, 90)).rotate(x=60).at(_face(x, rise + chance.uniform(-0.04, 0.04)))
        )

    return join(nugget(n / 9) for n in range(10)).shade(0.4)


def _quartz(size: float, seed: int) -> Shape:
    """Pale and unlit, so that nobody takes it for a gem."""
    chance = random.Random(seed)
    prism = without(lathe([(0.11, -0.1), (0.16, 0.72), (0, 1)], "sky", segments=4), DOWN, 0.95).flat()
    leaning = [
        prism.scale(chance.uniform(0.5, 0.8)).rotate(x=chance.uniform(28, 48)).rotate(y=90 * n + seed * 35)
        for n in range(4)
    ]
    return join(prism.paint("china"), leaning).scale(size * 1.45).shade(0.35)


def _outcrop(x: float, rise: float, size: float, seed: int) -> Shape:
    return _quartz(size, seed).rotate(x=35).at(_face(x, rise))


def _rock_face(*details: Shape) -> Shape:
    """Six metres of banded rock. The bands and the beam lead the eye down the corridor."""
    bands = [
        _stratum(0, 0.2, ROCK, -0.3),
        _stratum(0.2, 0.42, "dark_stone", 0.1),
        _stratum(0.42, 0.56, ROCK, -0.15),
        _stratum(0.56, 0.8, "dark_stone", 0.15),
        _stratum(0.8, 1, ROCK, -0.25),
    ]
    brow = sheet(lambda u, v: np.add(_face(6 * u - 3, 1), (0, 0, -2.5 * v)).tolist(), 9, 1, "black", False)
    prop = timber((2.85, 0, 0.75 - AISLE), (2.85, 3.1, -0.35 - AISLE), 0.38, 1)
    beam = timber((-3, 3.1, -0.35 - AISLE), (3, 3.1, -0.35 - AISLE), 0.34, 2).shade(-0.15)
    return join(bands, brow, prop, beam, *details)


@model()
def mine_arcade(m: Model) -> None:
    """The boarded mouth of a side gallery."""
    m.occlusion = 0.5
    mouth = join(
        patch(rectangle(-0.9, 0, 0.9, 2.2), "black").shade(-1),
        timber((0.95, 0, 0), (0.85, 2.2, 0), 0.32, 3).mirrored(),
        timber((-1.25, 2.25, 0), (1.25, 2.3, 0), 0.36, 4),
        timber((-1, 0.7, 0.18), (1, 1.35, 0.18), 0.24, 5, 0.08),
    )
    leaning = mouth.lean(z=-0.7).move(0, 0, 0.55 - AISLE)
    m.add(_rock_face(leaning, _outcrop(-2, 0.35, 1.0, 1), _vein((1.4, 0.25), (2.5, 0.7), 1)))


@model()
def mine_ruin(m: Model) -> None:
    """A rockfall, which has laid a seam of quartz bare."""
    m.occlusion = 0.5
    fall = [
        rock((size, size * 0.7, size), ROCK, (x, 0, z), n).shade(-0.15)
        for n, (size, x, z) in enumerate(((1.2, 1.7, -2.0), (0.7, 2.3, -1.3), (0.8, -2.2, -1.9)))
    ]
    seam = [_outcrop(-1.6, 0.5, 1.3, 2), _outcrop(-0.3, 0.62, 0.8, 3), _outcrop(1.5, 0.45, 1.1, 4)]
    m.add(_rock_face(*fall, *seam))


@model()
def mine_parapet(m: Model) -> None:
    """A seam of ore behind a fence."""
    m.occlusion = 0.5
    posts = [timber((x, 0, -0.3), (x + 0.05, 0.85, -0.3), 0.24, n) for n, x in enumerate((-1.9, 0, 1.9))]
    rail = timber((-2.2, 0.66, -0.15), (2.2, 0.62, -0.15), 0.2, 1, 0.08)
    seams = _vein((-2.6, 0.3), (0, 0.6), 2) + _vein((-0.4, 0.4), (2.4, 0.66), 3)
    m.add(_rock_face(seams, _outcrop(1.9, 0.22, 0.9, 5)), join(posts, rail))


@model()
def mine_aisle(m: Model) -> None:
    """Twelve metres of the corridor's edge, and a frame across the aisle that faces the camera."""
    m.occlusion = 0.5
    sills = [timber((x - 1.95, 0.08, -0.2), (x + 1.95, 0.08, -0.2), 0.3, x).shade(-0.2) for x in (-4, 0, 4)]
    across = _frame(1.25, 3.1, 30).rotate(y=90).move(z=-1.6)
    m.add(join(sills), splayed(across), gravel(14, (5.6, 0.5), ROCK, 12, 0.6).move(z=-1.3))
    m.add(_quartz(0.75, 6).move(5.4, 0, -1.1), _quartz(0.55, 7).move(-0.9, 0, -1.0))
