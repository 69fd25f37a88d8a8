"""Flat marks: lines, rings and a made-up alphabet. They face +Z until they are `laid`."""

import math
from collections.abc import Sequence
from itertools import pairwise

from models.kit import Point, Point2, Shape, arc, join, patch, sheet

# The strokes of each letter, in a square from -1 to 1.
ALPHABET: list[list[list[Point2]]] = [
    [[(-0.7, -1), (0, -0.2), (0.7, -1)], [(-0.7, 0.2), (0, 1), (0.7, 0.2)]],
    [[(-0.7, -1), (-0.7, 0.9), (0.7, 0.9), (0.7, -0.4), (0, -0.4), (0, 0.2)]],
    [[(0, 1), (0.7, 0), (0, -1), (-0.7, 0), (0, 1)]],
    [[(-0.4, -1), (-0.4, 1), (0.6, 0.3), (-0.4, -0.3)]],
    [[(-0.7, -1), (0, 1), (0.7, -1)], [(-0.8, 0), (0.8, 0)]],
    [[(-0.6, 1), (0.6, -1), (-0.6, -1), (0.6, 1)]],
    [[(-0.6, 0.6), (-0.6, -0.7), (0.6, -0.7), (0.6, 0.6)], [(0, 1), (0, -0.1)]],
]


def laid(mark: Shape, height: float) -> Shape:
    """Lays a mark on the ground, the right way up for the camera."""
    return mark.rotate(x=-90).move(y=height)


def line(points: Sequence[Point2], width: float, colour: str) -> Shape:
    def span(start: Point2, end: Point2) -> Shape:
        # Each span overshoots, which fills the corners.
        length, half = math.dist(start, end) + width / 3, width / 2
        bar = patch([(-width / 3, -half), (length, -half), (length, half), (-width / 3, half)], colour)
        heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        return bar.rotate(z=heading).move(start[0], start[1])

    return join(span(start, end) for start, end in pairwise(points))


def hoop(radius: float, width: float, colour: str, steps: int = 32) -> Shape:
    def surface(u: float, v: float) -> Point:
        reach = radius + (v - 0.5) * width
        return reach * math.sin(u * math.tau), reach * math.cos(u * math.tau), 0

    return sheet(surface, steps, 1, colour, two_sided=False)


def crescent(radius: float, colour: str) -> Shape:
    outline = [*arc(1, 50, 310, 10), *arc(0.79, 284, 76, 8, (0.45, 0))[1:-1]]
    return patch(outline, colour).scale(radius).rotate(z=25)


def rune(letter: int, height: float, width: float, colour: str) -> Shape:
    strokes = ALPHABET[letter % len(ALPHABET)]
    return join(line([(x * height / 2, y * height / 2) for x, y in each], width, colour) for each in strokes)
