"""Masonry that blocks the way. Green copper caps all of it, and nothing that is walked through."""

from models.dungeon.bones import skull
from models.dungeon.stonework import DOWN, stone, without
from models.kit import Model, Shape, arch, extrude, join, lathe, model, patch
from models.reef.hollow import turned

from .footings import course, slab, solid
from .fungi import GLOW, glowcap
from .lanterns import lantern
from .plants import moss

MASONRY, FOOTING, COPPER = "stone", "dark_stone", "teal"


def _niche(width: float, height: float, glow: str) -> Shape:
    """A lit opening behind bars, facing +Z."""
    bar = patch([(-0.025, 0), (0.025, 0), (0.025, height * 0.9), (-0.025, height * 0.9)], "black")
    return join(
        patch(arch(width + 0.14, height + 0.07, steps=4), "black"),
        patch(arch(width, height, steps=4), glow).move(z=0.012).shade(-0.6),
        bar.move(width / 6, 0, 0.024).mirrored(),
    )


@model()
def crypt_wall(m: Model) -> None:
    m.occlusion = 0.7
    m.add(
        slab(4, 1, 0, 0.3, FOOTING),
        course((-1.99, -1.1, 0.05, 1.0, 1.99), 0.3, 0.66, 0.84, MASONRY, 1).shade(-0.12),
        course((-1.99, -1.5, -0.5, 0.55, 1.45, 1.99), 0.66, 1.0, 0.8, MASONRY, 7).shade(-0.08),
    )
    gable = [(-0.49, 0), (0.49, 0), (0.49, 0.1), (0.09, 0.3), (-0.09, 0.3), (-0.49, 0.1)]
    coping = without(extrude(gable, 0.78, COPPER, bevel=0.04), DOWN).rotate(y=90).smooth(50)
    finial = turned([(0.05, 0), (0.1, 0.1), (0, 0.25)], MASONRY, 4).shade(0.1)
    for n, shade in enumerate((-0.2, -0.34, -0.12, -0.28, -0.22)):
        # One length has fallen, and the dead look out through the gap.
        if n != 3:
            m.add(coping.crooked(2 if 0 < n < 4 else 0, n).move(0.8 * n - 1.6, 0.98, 0).shade(shade - 0.08))
    m.add(
        moss(0.4, 3).move(0.8, 1.03, 0),
        # Bent over the gable.
        moss(0.42, 9)
        .warp(lambda x, y, z: (x * 1.3 - 1.15, y + 1.3 - 0.46 * abs(z + 0.08), z + 0.08))
        .shade(0.1),
        *(finial.move(x, 1.24, 0) for x in (-1.6, -0.8, 0, 1.6)),
        skull(0.32).shade(-0.3).rotate(y=-20).move(0.72, 1.05, 0.08),
        glowcap(0.8).move(1.03, 1.05, -0.18),
        _niche(0.3, 0.45, GLOW).move(-0.95, 0.38, 0.44).ring(2),
    )
    solid(m, 4, 1)


@model()
def crypt_post(m: Model) -> None:
    m.occlusion = 0.7
    m.add(
        slab(1.2, 1.2, 0, 0.34, FOOTING),
        stone((1.08, 0.54, 1.08), MASONRY, (0, 0.3, 0), 2, 1).shade(-0.12),
        stone((1.02, 0.58, 1.02), MASONRY, (0, 0.8, 0), 5, 2).shade(-0.08),
        slab(1.2, 1.2, 1.34, 1.54, MASONRY).shade(-0.08),
        lathe([(0.66, 1.54), (0.3, 1.72)], COPPER, segments=4).rotate(y=45).flat().shade(-0.35),
        lantern().scale(1.25).move(y=1.7),
    )
    solid(m, 1.2, 1.2)
    m.light((0, 2.1, 0), "#70ff90", 5, 1.0)


def _roof() -> Shape:
    """Three courses of copper tiles on each slope, with the ridge along Z."""
    tiles = join(
        slab(0.6, 0.7, 0, 0.1, COPPER, 0.04)
        .rotate(z=-22)
        .crooked(2, row * 4 + n)
        .move(0.27 + 0.44 * row, 2.33 - 0.25 * row, 0.69 * n - 1.035)
        .shade(-0.2 - 0.08 * ((row * 2 + n * 3) % 4))
        for row in range(3)
        for n in range(4)
    )
    return tiles.ring(2) + slab(0.26, 2.86, 2.36, 2.58, MASONRY).shade(-0.1)


@model()
def mausoleum(m: Model) -> None:
    """Has a door at each end, since its chunk may face any way."""
    m.occlusion = 0.7
    house = [(-1.1, 0.4), (1.1, 0.4), (1.1, 1.8), (0, 2.38), (-1.1, 1.8)]
    pier = join(
        stone((0.5, 0.7, 0.5), MASONRY, (1.08, 0.38, 1.1), 1).shade(-0.08),
        stone((0.44, 0.76, 0.44), MASONRY, (1.08, 1.04, 1.1), 3),
    )
    pediment = extrude([(-1.25, 1.72), (1.25, 1.72), (0, 2.42)], 0.24, MASONRY, (0, 0, 1.24), 0.04)
    front = join(
        pediment.shade(-0.05),
        _niche(0.85, 1.1, GLOW).move(0, 0.44, 1.23),
        skull(0.42).move(0, 1.78, 1.4),
        turned([(0.13, 2.55), (0.2, 2.68), (0, 2.98)], MASONRY, 4).move(z=1.28),
    )
    m.add(
        slab(3, 3, 0, 0.24, FOOTING),
        slab(2.74, 2.74, 0.24, 0.44, FOOTING).shade(0.15),
        extrude(house, 2.44, MASONRY, bevel=0).shade(-0.25),
        pier.ring(4),
        front.ring(2),
        _niche(0.34, 0.65, GLOW).move(0.42, 0.6, 1.11).mirrored().rotate(y=90).ring(2),
        _roof(),
        moss(0.55, 2).rotate(z=-29).move(0.85, 2.17, -0.6).shade(0.1),
        moss(0.42, 6).rotate(z=29).move(-1.0, 2.09, 0.8).shade(0.1),
    )
    solid(m, 3, 3)
