"""Corals and their neighbours, each standing on the origin and about `size` metres across."""

import math
import random
from functools import partial

from mathutils import Vector

from models.kit import Point, Shape, arc, ellipsoid, join, lathe, loft, sheet, star

from .hollow import sleeve, turned

GOLDEN_ANGLE = 137.5


def sponges(size: float, colour: str, count: int = 4, seed: int = 0, sides: int = 7) -> Shape:
    """Organ pipes with dark throats."""
    chance = random.Random(seed)
    wall = [(0.13, 0), (0.19, 0.86), (0.16, 1), (0.115, 0.95)]
    throat = turned([(0.12, 0.95), (0, 0.952)], "mouth", sides)
    pipe = turned(wall, colour, sides).shade(0.12) + throat
    pipes = []
    for n in range(count):
        out, girth = math.sqrt(n / count), chance.uniform(0.85, 1.1) * min(2 / math.sqrt(count), 1.1)
        height = 0.95 - 0.5 * out + chance.uniform(-0.07, 0.07)
        pipes.append(
            pipe.scale(girth, height, girth).rotate(x=24 * out).move(z=0.27 * out).rotate(y=GOLDEN_ANGLE * n)
        )
    return join(pipes).scale(size)


def _wavy_ring(radius: float, y: float, ripple: float) -> list[Point]:
    return [
        (x * (1 + ripple * (-1) ** n), y + 0.4 * ripple * (-1) ** n, z * (1 + ripple * (-1) ** n))
        for n, (x, z) in enumerate(arc(radius, 0, 360, 16)[:-1])
    ]


def plates(size: float, colour: str, rim: str, count: int = 3, seed: int = 0) -> Shape:
    """Tiers of pale-lipped dishes."""
    lip = [_wavy_ring(*ring) for ring in ((0.5, -0.02, 0.07), (0.42, 0.04, 0.07))]
    dish = [_wavy_ring(*ring) for ring in ((0.42, 0.04, 0.07), (0, -0.06, 0))]
    # The dish is skinned as a solid would be, which leaves it facing down.
    hollow = loft(dish, colour, caps=False).inside_out()
    stem = turned([(0.12, -0.4), (0.2, -0.06)], colour, 4).shade(-0.4)
    plate = join(loft(lip, rim, caps=False), hollow, stem).smooth()
    tiers = [
        plate.scale(0.8 - 0.13 * n)
        .rotate(x=10)
        .move(0, 0.16 + 0.14 * n, 0.22 - 0.04 * n)
        .rotate(y=GOLDEN_ANGLE * n)
        for n in range(count)
    ]
    return join(tiers).rotate(y=70 * seed).scale(size)


def _finger(path: list[Point], girth: float, colour: str, tip: str, sides: int) -> Shape:
    last, before = path[-1], path[-2]
    step = girth / math.dist(last, before)
    nub = [
        tuple(b + (b - a) * step * along for a, b in zip(before, last, strict=True))
        for along in (-0.2, 0.8, 1.35)
    ]
    return sleeve(path, [girth * 1.15, girth], colour, sides).shade(0.15) + sleeve(
        nub, [girth * 1.08, girth * 0.9, 0], tip, sides
    )


def staghorn(size: float, colour: str, tip: str, count: int = 5, seed: int = 0, sides: int = 4) -> Shape:
    chance = random.Random(seed)
    antlers = []
    for n in range(count):
        out = math.sqrt((n + 0.4) / count)
        reach, height = 0.45 * out, (0.72 - 0.3 * out) * chance.uniform(0.9, 1.1)
        fork, girth = (0, height * 0.42, reach * 0.62), 0.15 / math.sqrt(count)
        antler = _finger(
            [(0, 0, reach * 0.15), fork, (-0.06, height, reach * 0.9)], girth, colour, tip, sides
        )
        antler += _finger([fork, (0.15, height * 0.74, reach * 1.05)], girth * 0.85, colour, tip, sides)
        antlers.append(antler.rotate(y=GOLDEN_ANGLE * n + 50 * seed))
    return join(antlers).scale(size)


def _ridge(u: float, v: float, tilt: float, waves: int, swing: float) -> Point:
    """A point on a ridge that meanders round a unit ball, `tilt` degrees from the top."""

    def spine(phase: float) -> Vector:
        down = math.radians(tilt + swing * math.sin(phase))
        around = (phase - 0.6 * math.sin(2 * phase)) / waves + tilt
        return Vector((math.sin(down) * math.cos(around), math.cos(down), math.sin(down) * math.sin(around)))

    phase = math.tau * waves * v
    middle = spine(phase)
    across = (spine(phase + 0.4) - spine(phase - 0.4)).cross(middle).normalized()
    return (middle * (0.97 + 0.15 * math.sin(math.pi * u)) - across * 0.125 * math.cos(math.pi * u))[:]


def brain(size: float, colour: str, groove: str) -> Shape:
    ridges = [
        sheet(partial(_ridge, tilt=tilt, waves=waves, swing=swing), 3, waves * 12, colour, two_sided=False)
        for tilt, waves, swing in ((22, 3, 12), (61, 8, 16))
    ]
    dome = turned(arc(1, 0, 90, 4), groove, 12)
    return join(dome, ridges).smooth().jitter(0.07, 1, 2).scale(size * 0.46, size * 0.38, size * 0.46)


def melon(size: float, colour: str) -> Shape:
    """A ribbed cushion of coral."""
    profile = [(0.42, 0), (0.5, 0.2), (0.36, 0.44), (0.12, 0.52), (0, 0.44)]
    return lathe(profile, colour, segments=14, flutes=0.2).smooth().scale(size)


def bubbles(size: float, colour: str, count: int = 5) -> Shape:
    ball = turned(arc(1, -30, 90, 3), colour, 6)
    return join(
        ball.scale(0.27 - 0.11 * out).move(0, 0.26 - 0.2 * out, 0.4 * out).rotate(y=GOLDEN_ANGLE * n)
        for n in range(count)
        for out in [math.sqrt(n / count)]
    ).scale(size)


def anemone(size: float, colour: str, tip: str, count: int = 11, sides: int = 4) -> Shape:
    arms = []
    for n in range(count):
        out = math.sqrt((n + 0.5) / count)
        path: list[Point] = [
            (0, 0.1, 0.14 * out),
            (0, 0.36 - 0.12 * out, 0.3 * out),
            (0.09 * out, 0.5 - 0.22 * out, 0.45 * out),
        ]
        arms.append(_finger(path, 0.19 / math.sqrt(count), colour, tip, sides).rotate(y=GOLDEN_ANGLE * n))
    return join(ellipsoid((0.26, 0.17, 0.26), colour, (0, 0.06, 0), 7).shade(-0.3), arms).scale(size)


def urchin(size: float, colour: str = "ebony") -> Shape:
    spine = turned([(0.08, 0.15), (0, 0.52)], colour, 3).shade(0.2)
    spines = [spine.rotate(x=88 * math.sqrt(n / 13)).rotate(y=GOLDEN_ANGLE * n) for n in range(13)]
    return join(ellipsoid(0.24, colour, segments=6), spines).smooth().move(y=0.1).scale(size)


def starfish(size: float, colour: str, turn: float = 0) -> Shape:
    outline = [
        (radius * math.cos(angle), radius * math.sin(angle))
        for n in range(5)
        for offset, radius in ((-0.1, 0.5), (0.1, 0.5), (math.pi / 5, 0.21))
        for angle in [math.tau * n / 5 + offset + radius * 0.5]
    ]
    rings = [[(x * k, y, z * k) for x, z in outline] for k, y in ((1, 0.02), (0.78, 0.1), (0, 0.19))]
    return loft(rings, colour, caps=False).smooth().rotate(y=turn).scale(size)


def barnacles(size: float, count: int = 4) -> Shape:
    cone = turned([(0.28, 0), (0.13, 0.3)], "sandstone", 5) + turned([(0.135, 0.29), (0, 0.3)], "leather", 5)
    return join(cone.scale(1 - 0.17 * n).move(z=0.26).rotate(y=GOLDEN_ANGLE * n) for n in range(count)).scale(
        size
    )


def rosette(size: float, colour: str, heart: str) -> Shape:
    """A flower-like polyp: the cheapest dab of colour."""
    petals = [[(x * k, y, z * k) for x, z in star(0.5, 0.33, 7)] for k, y in ((1, 0.14), (0, 0.22))]
    return (
        (loft(petals, colour, caps=False) + turned([(0.19, 0.18), (0, 0.3)], heart, 5)).smooth().scale(size)
    )
