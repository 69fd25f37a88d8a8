"""Letters left for the player to read."""

import random

from models.house.carving import skin
from models.kit import Model, Shape, box, cylinder, extrude, join, lathe, model, patch, tube

LETTER_THICKNESS = 0.006


def letter() -> Shape:
    """A dog-eared page 0.35 by 0.45 m, centred on the origin, with its back at z=0."""
    x, y, fold = 0.175, 0.225, 0.05
    outline = [(-x, -y), (x - fold, -y), (x, fold - y), (x, y), (-x, y)]
    page = extrude(outline, LETTER_THICKNESS, "paper", (0, 0, -LETTER_THICKNESS / 2), bevel=0).shade(0.35)
    ear = patch([(x - fold, -y), (x, fold - y), (x - fold, fold - y)], "paper", (0, 0, 0.003)).shade(-0.15)
    chance = random.Random(3)
    lines = [(-0.14, 0, 0.15), *((-0.14, 0.14, 0.095 - 0.042 * n) for n in range(5)), (0, 0.12, -0.135)]
    writing = join(_handwriting(left, right, chance).move(y=height, z=0.002) for left, right, height in lines)
    seal = cylinder(0.034, 0.008, "red", segments=9, bevel=0.003).rotate(x=90).move(-0.095, -0.155)
    return join(page, ear, writing, seal).move(z=LETTER_THICKNESS)


def _handwriting(left: float, right: float, chance: random.Random) -> Shape:
    """A line of words, each a slanted zigzag of uneven height."""
    pitch = 0.007
    words = []
    while (room := int((right - left) / pitch)) > 3:
        count = min(chance.randint(6, 13), room)
        heights = [chance.choice((0.008, 0.008, 0.018)) if n % 2 else -0.003 for n in range(count)]
        rows = [
            [(left + n * pitch + y * 0.2, y + nib, 0) for n, y in enumerate(heights)]
            for nib in (-0.004, 0.004)
        ]
        words.append(skin(rows, "pupil"))
        left += (count + 1.5) * pitch
    return join(words)


@model("Note")
def lectern_note(m: Model) -> None:
    stem = [
        (0.05, 0.14),
        (0.07, 0.24),
        (0.03, 0.34),
        (0.028, 0.6),
        (0.055, 0.68),
        (0.028, 0.76),
        (0.045, 0.94),
    ]
    toe = tube([(0, 0.22, 0.02), (0, 0.15, 0.12), (0, 0.01, 0.2)], [0.035, 0.025, 0.034], "dark_wood", 5, 2)
    desk = join(
        box((0.44, 0.52, 0.035), "walnut", (0, 0, -0.0175)),
        box((0.44, 0.03, 0.06), "brass", (0, -0.255, 0.01), bevel=0.008),
        letter().rotate(z=-3),
    )
    stand = (lathe(stem, "walnut", segments=8) + toe.ring(3)).warp(lambda x, y, z: (x, max(y, 0), z))
    m.add(stand.move(z=-0.02), desk.rotate(x=-48).move(0, 0.975, 0.02))
    m.collider((0, 0.575, 0), (0.44, 1.15, 0.44))
