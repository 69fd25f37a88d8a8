"""Flat things on the sand, which everything walks over, and the crabs' burrow."""

import math
import random

from models.kit import Model, Point, Shape, box, extrude, join, lathe, model, patch, star

from .corals import starfish
from .hollow import turned
from .stone import pebble
from .wreckage import coin


def strewn(things: list[Shape], radius: float, seed: int) -> Shape:
    """Spreads things along a sunflower's spiral, which keeps them apart."""
    chance = random.Random(seed)
    return join(
        thing.rotate(y=chance.uniform(0, 360)).move(z=radius * (n / len(things)) ** 0.5).rotate(y=137.5 * n)
        for n, thing in enumerate(things)
    )


def _pebbles(colours: tuple[str, ...], count: int) -> list[Shape]:
    return [pebble(0.2 - 0.11 * n / count, colours[n % len(colours)], n) for n in range(count)]


def _sand_dollar() -> Shape:
    petals = patch(star(0.17, 0.04), "burlap").rotate(x=-90).move(y=0.056)
    return lathe([(0.25, 0), (0.21, 0.05)], "cream", segments=10).smooth() + petals


def _cockle(colour: str) -> Shape:
    fan = lathe([(0.32, 0), (0.22, 0.09), (0, 0.05)], colour, segments=8, arc=130, flutes=0.14)
    return fan.smooth().shade(0.2).move(z=-0.15)


def _plank(length: float, colour: str) -> Shape:
    outline = [
        (0, 0),
        (length, 0),
        (length - 0.16, 0.1),
        (length + 0.06, 0.17),
        (length - 0.1, 0.3),
        (0, 0.3),
    ]
    nails = box((0.05, 0.02, 0.05), "iron", (0.14, 0.07, 0.08), 0).row(2, (0, 0, 0.14))
    return (extrude(outline, 0.07, colour, bevel=0).rotate(x=90).move(y=0.03) + nails).move(-length / 2)


@model()
def pebbles(m: Model) -> None:
    m.add(strewn(_pebbles(("sandstone", "stone", "linen"), 7), 0.9, 1))


@model()
def starfish_bed(m: Model) -> None:
    stars = [starfish(0.7, "verdigris").scale(1, 0.7, 1), starfish(0.42, "rose")]
    m.add(strewn([*stars, *_pebbles(("sandstone", "linen"), 3)], 1.3, 2))


@model()
def seashells(m: Model) -> None:
    m.add(
        strewn(
            [
                _sand_dollar(),
                _cockle("rose"),
                _cockle("sky"),
                _sand_dollar().scale(0.65),
                *_pebbles(("sandstone",), 2),
            ],
            1.2,
            3,
        )
    )


@model()
def planks(m: Model) -> None:
    m.add(
        _plank(1.7, "driftwood"),
        _plank(1.2, "driftwood").shade(-0.15).rotate(z=4, y=38).move(0.2, 0.04, 0.2),
        strewn(_pebbles(("stone", "dark_stone"), 3), 0.6, 4).move(-0.6, 0, 0.8),
    )


@model()
def coins(m: Model) -> None:
    m.add(strewn([coin().paint("brass").shade(-0.4).crooked(14, n) for n in range(6)], 0.55, 5))


def _ragged(x: float, y: float, z: float) -> Point:
    angle = math.atan2(z, x)
    swell = 1 + 0.05 * math.sin(3 * angle) + 0.06 * math.sin(5 * angle + 1) * math.hypot(x, z)
    return x * swell, y * (1 + 0.18 * math.sin(4 * angle)), z * swell


@model()
def burrow(m: Model) -> None:
    m.occlusion = 0.6
    mound = turned([(1, -0.01), (0.84, 0.08), (0.68, 0.18), (0.56, 0.13)], "sandstone", 16)
    # A funnel is skinned as a solid would be, which leaves it facing down.
    throat = turned([(0.57, 0.135), (0.4, 0.03)], "dark_wood", 16).inside_out().shade(-0.2)
    hole = turned([(0.43, 0.04), (0, 0.045)], "pupil", 16)
    crater = join(mound, throat, hole).warp(_ragged)
    clods = [
        pebble(0.13 + 0.05 * (n % 3), ("burlap", "driftwood")[n % 2], n)
        .move(0, 0.08, 0.72 + 0.06 * (n % 3))
        .rotate(y=31 * n + 2 * n * n)
        for n in range(8)
    ]
    m.add(crater, *clods)
