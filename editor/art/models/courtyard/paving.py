"""What is let into the floor: rune circles, slabs and paths. It is dim, to leave the eye to the fight."""

import random
from collections.abc import Sequence

from models.dungeon.stonework import DOWN, without
from models.house.carving import rectangle
from models.kit import Model, Point2, Shape, arc, circle, join, loft, model, patch

from .runes import crescent, hoop, laid, line, rune

TOP = 0.04
BEVEL = 0.08
STONE = "iron"


def flag(outline: Sequence[Point2], seed: int, height: float = TOP) -> Shape:
    """A bevelled stone. Its outline is seen from above, with y pointing away from the camera."""
    chance = random.Random(seed)
    worn = [(x + chance.uniform(-0.04, 0.04), y + chance.uniform(-0.04, 0.04)) for x, y in outline]
    foot = patch(worn, STONE)
    face = foot.scale(1 - 2 * BEVEL / foot.size[0], 1 - 2 * BEVEL / foot.size[1], about=foot.centre)
    rings = [mark.pieces[0].points.tolist() for mark in (foot, face.move(z=height))]
    return without(laid(loft(rings, STONE), 0), DOWN).smooth().shade(chance.uniform(-0.36, -0.1))


def round_kerb(inner: float, outer: float, count: int, height: float = TOP) -> list[Shape]:
    half = 180 / count - 1.2 / outer
    wedge = [*arc(outer, 90 - half, 90 + half, 2), *arc(inner, 90 + half, 90 - half, 1)]
    return [flag(wedge, n, height).rotate(y=360 * n / count) for n in range(count)]


def _glowing(marks: Shape) -> Shape:
    return laid(marks, TOP + 0.015).shade(-1)


def _disc(radius: float, colour: str, shade: float) -> Shape:
    return laid(patch(circle(radius, 24), colour), 0.015).shade(shade)


@model()
def rune_circle(m: Model) -> None:
    m.occlusion = 0
    letters = [rune(n * 3, 0.5, 0.075, "ectoplasm").move(y=3.45).rotate(z=22.5 * n) for n in range(16)]
    corners = circle(2.9, 8)
    octagram = line([corners[n * 3 % 8] for n in range(9)], 0.09, "teal")
    ray = patch([(0, 1.2), (0.47, 1.55), (0, 2.75), (-0.47, 1.55)], "velvet_blue").ring(8, "z")
    moon = crescent(0.75, "ectoplasm")
    m.add(
        _disc(4.1, "velvet_blue", -0.6),
        *round_kerb(4.0, 4.75, 20),
        laid(ray, 0.028).shade(-0.25),
        laid(hoop(3.45, 0.9, "teal", 40), 0.028).shade(-0.5),
        laid(join(octagram, hoop(2.96, 0.12, "teal", 40)), TOP).shade(0.1),
        _glowing(join(letters, moon, hoop(3.9, 0.07, "ectoplasm", 40))),
    )


@model()
def rune_seal(m: Model) -> None:
    m.occlusion = 0
    corners = circle(1.35, 3)
    triangle = line([*corners, corners[0]], 0.1, "velvet_purple").rotate(z=90)
    letters = [rune(n, 0.36, 0.07, "lamp_shade").move(y=1.68).rotate(z=40 * n) for n in range(9)]
    m.add(
        _disc(2.1, "ebony", -0.45),
        *round_kerb(2.05, 2.65, 12),
        laid(triangle + hoop(1.38, 0.09, "velvet_purple", 24), TOP).shade(-0.1),
        _glowing(join(letters, hoop(0.55, 0.07, "lamp_shade", 16))),
    )


@model()
def glyph_slab(m: Model) -> None:
    m.occlusion = 0
    chipped = [(-0.7, -0.9), (0.7, -0.9), (0.7, 0.5), (0.3, 0.62), (0.15, 0.9), (-0.7, 0.9)]
    m.add(
        flag(chipped, 1),
        flag([(0.42, 0.72), (0.85, 0.62), (0.82, 1.05), (0.3, 1.0)], 2),
        laid(rune(1, 1.0, 0.22, "ebony"), TOP + 0.006).shade(-0.5),
        _glowing(rune(1, 1.0, 0.09, "lamp_shade")),
    )


@model()
def path(m: Model) -> None:
    """Runs 8.5 m along Z, between kerbs. A few stones are missing."""
    m.occlusion = 0
    chance = random.Random(4)
    for row in range(8):
        near = -4.25 + row * 1.0625
        joints = [-1.1, chance.uniform(0.15, 0.4) * (-1) ** row, 1.1]
        for n in range(2):
            if (row, n) not in ((2, 0), (6, 1)):
                stone = rectangle(joints[n] + 0.02, near + 0.02, joints[n + 1] - 0.02, near + 1.04)
                m.add(flag(stone, row * 2 + n))
    for row in range(6):
        near = -4.25 + row * 1.417
        for left in (-1.5, 1.15):
            kerb = flag(rectangle(left, near + 0.03, left + 0.35, near + 1.39), round(row + left * 9), 0.11)
            m.add(kerb.paint("dark_stone").shade(0.3))
    letters = [rune(n * 2 + 1, 0.44, 0.06, "lamp_green").move(y=2.125 * n - 2.65) for n in range(3)]
    m.add(_glowing(join(letters).move(x=0.65)))
