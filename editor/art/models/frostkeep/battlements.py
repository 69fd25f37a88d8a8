"""Masonry that blocks the way."""

from models.courtyard.runes import laid
from models.dungeon.stonework import DOWN, stone, without
from models.kit import Model, Shape, arc, arch, circle, join, loft, model, patch
from models.mire.footings import course, slab, solid

from .fire import fire_bowl
from .heraldry import drape
from .snow import cap, icicles

MASONRY, FOOTING = "driftwood", "dark_stone"


@model()
def keep_wall(m: Model) -> None:
    m.occlusion = 0.7
    m.add(
        slab(4, 1, 0, 0.28, FOOTING).shade(-0.1),
        course((-1.99, -1.0, 0.1, 1.1, 1.99), 0.28, 0.62, 0.88, MASONRY, 11).shade(-0.1),
        course((-1.99, -1.45, -0.5, 0.5, 1.5, 1.99), 0.62, 0.95, 0.92, MASONRY, 17).shade(-0.1),
    )
    # Spaced so that the rhythm carries on into the next wall.
    for n, x in enumerate((-4 / 3, 0, 4 / 3)):
        m.add(stone((0.8, 0.44, 0.94), MASONRY, (x, 0.91, 0), n + 3, 1.5), cap(0.8, 0.92, n).move(x, 1.35, 0))
    m.add(
        drape(0.56, 0.9).move(0, 1.3, 0.49).ring(2),
        icicles(3, 0.17, 1).move(-1.5, 1.33, 0.45).ring(2),
        cap(0.45, 0.6, 7, 0.08).move(0.67, 0.96, 0.1),
    )
    solid(m, 4, 1)


@model()
def keep_post(m: Model) -> None:
    m.occlusion = 0.7
    tooth = slab(0.34, 0.34, 1.55, 1.8, MASONRY, 0.05).move(0.43, 0, 0.43)
    m.add(
        slab(1.2, 1.2, 0, 0.32, FOOTING).shade(-0.1),
        stone((1.1, 0.54, 1.1), MASONRY, (0, 0.28, 0), 2, 1).shade(-0.1),
        stone((1.04, 0.56, 1.04), MASONRY, (0, 0.78, 0), 5, 2).shade(-0.05),
        slab(1.2, 1.2, 1.3, 1.58, MASONRY).shade(-0.15),
        tooth.ring(4),
        icicles(3, 0.2, 4).move(-0.3, 1.33, 0.58).ring(4),
        fire_bowl().move(y=1.57),
    )
    solid(m, 1.2, 1.2)
    m.light((0, 2.4, 0), "#ff9440", 6, 1.4)


def _curved_stone(inner: float, outer: float, span: float, foot: float, top: float) -> Shape:
    def ring(inset: float, y: float) -> list[tuple[float, float, float]]:
        half = span / 2 - inset * 45
        plan = [*arc(outer - inset, -half, half, 2), *arc(inner + inset, half, -half, 1)]
        return [(x, y, z) for x, z in plan]

    return without(loft([ring(0, foot), ring(0, top - 0.07), ring(0.06, top)], MASONRY), DOWN).smooth(65)


@model()
def broken_tower(m: Model) -> None:
    m.occlusion = 0.7
    m.add(slab(3, 3, 0, 0.36, FOOTING, 0.1).shade(-0.1), laid(patch(circle(1.05, 8), "black"), 1.0))
    # Each course keeps fewer of its eight stones, so the wall steps down to a breach.
    for level, kept in enumerate((8, 8, 6, 4)):
        foot = 0.34 + 0.48 * level
        for n in range(kept):
            block = _curved_stone(0.92, 1.42 - 0.03 * level, 44, foot, foot + 0.49)
            yaw = 90 + 45 * (n - (kept - 1) / 2) + 22.5 * (level % 2)
            m.add(block.rotate(y=yaw).shade(-0.2 + 0.07 * ((n * 3 + level * 2) % 4)))
    for n, yaw in enumerate((48, 112, 176)):
        merlon = _curved_stone(0.9, 1.42, 36, 2.24, 2.74) + cap(0.5, 0.72, n).move(1.15, 2.74, 0)
        m.add(merlon.rotate(y=yaw))
    for n, (yaw, y) in enumerate(((-18, 1.79), (-68, 1.31), (-112, 1.31))):
        m.add(cap(0.46, 0.75, n + 4).move(1.14, y, 0).rotate(y=yaw))
    slit = patch(arch(0.34, 0.66, steps=3), "black") + patch(
        arch(0.18, 0.5, steps=3), "flame", (0, 0.07, 0.015)
    )
    m.add(
        fire_bowl().scale(1.6).move(y=0.85),
        drape(0.7, 1.5).move(0, 2.3, 1.45).rotate(y=202),
        *(slit.move(0, 0.95, 1.41).rotate(y=yaw) for yaw in (90, 135, 270)),
        join(cap(0.6, 0.6, n).move(1.17, 0.37, 1.17).rotate(y=90 * n) for n in range(4)),
    )
    solid(m, 3, 3)
    m.light((0, 2.2, 0), "#ff9440", 6, 1.4)
