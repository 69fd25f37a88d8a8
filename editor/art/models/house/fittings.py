"""Flames, candles and chains, which the house shares with its decor."""

import random
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from models.kit import Point, Shape, circle, in_space, join, lathe, tube


def flame(height: float, colour: str = "flame", curl: float = 0.15) -> Shape:
    """A teardrop standing on the origin, whose tip is blown sideways by `curl` of its height."""
    drop = lathe([(0, 0), (0.2, 0.14), (0.24, 0.34), (0.11, 0.68), (0, 1)], colour, segments=6).smooth()
    return drop.warp(lambda x, y, z: (x + curl * y * (2.4 * y - 1.4), y, z)).scale(height)


def candle(height: float, radius: float = 0.03, seed: int = 0) -> Shape:
    """A lit candle standing on the origin, leaning a little, with wax running down it."""
    chance = random.Random(seed)
    profile = [(radius * 1.15, 0), (radius * 0.9, height * 0.8), (radius * 1.15, height * 0.94), (0, height)]
    drips = [
        lathe(
            [(0, -height * chance.uniform(0.35, 0.8)), (radius * 0.42, -height * 0.3), (0, 0)],
            "white",
            segments=4,
        )
        .move(y=height, z=radius * 0.95)
        .rotate(y=side * 120 + chance.uniform(0, 90))
        for side in range(3)
    ]
    wax = join(lathe(profile, "cream", segments=6), drips).smooth().shade(0.25)
    fire = flame(radius * 3.8, curl=chance.uniform(-0.25, 0.25)).move(y=height)
    return (wax + fire).rotate(x=chance.uniform(-4, 4), z=chance.uniform(-6, 6))


def chain(path: Sequence[Point], link: float, colour: str) -> Shape:
    """Links about `link` long, spaced evenly along a path, each turned across the one before."""
    points = np.array(path, dtype=float)
    travelled = np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()])
    stops = np.linspace(0, travelled[-1], round(travelled[-1] / link) + 1)
    joints = np.stack([np.interp(stops, travelled, axis) for axis in points.T], axis=1)
    oval = [(x, y) for y, x in circle(link * 0.66, 6, height=link * 0.36)]
    loop = tube(in_space(oval), link * 0.13, colour, sides=3, closed=True).smooth()
    return join(
        loop.rotate(y=15 + 70 * (index % 2)).aim((end - start).tolist()).at(((start + end) / 2).tolist())
        for index, (start, end) in enumerate(pairwise(joints))
    )
