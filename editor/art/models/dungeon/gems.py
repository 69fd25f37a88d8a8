"""Everything that the game tints: blocks, glyphs and shards."""

import math
import random
from dataclasses import replace
from functools import partial

import numpy as np
from mathutils import geometry

from models.kit import Model, Shape, arc, box, extrude, in_space, join, lathe, loft, model, register
from models.kit.piece import Piece

from .cuts import CUTS, Cut
from .stonework import DOWN, without

SEGMENT = 3.0
GLINT = (-0.5, 0.75, 0.43)


def faceted(shape: Shape, seed: int = 0) -> Shape:
    """Gives each facet a shade of its own, so that the cut still shows when the gem glows."""
    chance = random.Random(seed)
    facets = []
    for piece in shape.pieces:
        for face in piece.faces:
            corners = piece.points[list(face)]
            x, y, z = geometry.normal(corners.tolist())
            lit = x * GLINT[0] + y * GLINT[1] + abs(z) * GLINT[2]
            shade = piece.shade + lit * 0.55 - 0.3 + chance.uniform(-0.2, 0.2)
            facets.append(replace(piece, points=corners, faces=[range(len(face))], shade=shade))
    return Shape(tuple(facets)).flat()


def jewel(cut: Cut) -> Shape:
    rings = [in_space(cut.table, -0.15), in_space(cut.girdle), in_space(cut.table, 0.15)]
    return faceted(loft(rings, "white").shade(0.2))


def crystal(radius: float, height: float, sides: int = 6) -> Shape:
    """A pointed prism standing on the origin."""
    prism = lathe([(radius * 0.8, 0), (radius, height * 0.66), (0, height)], "white", segments=sides)
    return without(prism, DOWN, 0.95)


def _glyph(m: Model, cut: Cut) -> None:
    m.occlusion = 0
    m.part("Gem", (0, 0, 0), jewel(cut))


def _table(seed: int) -> Shape:
    """The broad stone that a glyph lies on. Staggered rings give it triangular facets."""
    uniform = random.Random(seed).uniform
    levels = [(0.98, 0.1, 0.46), (1.1, 0.6, 0.6), (0.74, 1.0, 0.3)]
    points = [
        (
            math.copysign(abs(u) ** 0.7, u) * x,
            y + uniform(-0.12, 0.12) * (n == 1),
            math.copysign(abs(v) ** 0.6, v) * z,
        )
        for n, (x, y, z) in enumerate(levels)
        for u, v in arc(1, 18 * n, 360 + 18 * n, 10)[:-1]
    ]
    edges = [(ring + n, ring + (n + 1) % 10) for ring in (0, 10) for n in range(10)]
    sides = [face for a, b in edges for face in ((a, a + 10, b), (b, a + 10, b + 10))]
    return Shape((Piece(np.array(points), [*sides, range(29, 19, -1)], "white", shade=-0.08),))


def _cluster(seed: int) -> Shape:
    """What grows at the right of a table."""
    uniform = random.Random(seed).uniform
    return join(
        crystal(0.43, 1.07)
        .rotate(y=uniform(0, 60))
        .lean(uniform(-0.04, 0.06), -0.04)
        .move(1.04, 0.08, -0.14),
        crystal(0.28, uniform(0.8, 0.98), 5).rotate(y=uniform(0, 70)).lean(0.06, 0.1).move(1.17, 0.08, 0.22),
        crystal(0.2, uniform(0.5, 0.72), 4)
        .rotate(y=20)
        .lean(-0.12, 0.12)
        .move(uniform(0.65, 0.85), 0.08, 0.35),
    )


def _block(m: Model, segments: int) -> None:
    m.occlusion = 0
    half = segments * SEGMENT / 2
    middles = [SEGMENT * (n + 0.5) - half for n in range(segments)]
    gem = [
        join(_table(n), _cluster(2 * n), _cluster(2 * n + 1).flipped()).move(x) for n, x in enumerate(middles)
    ]
    seams = [
        crystal(0.42, 0.9).rotate(y=30).scale(1, 1, 1.35).move(x + SEGMENT / 2, 0.08) for x in middles[:-1]
    ]
    jaw = [
        (0.6, 0),
        (0.6, 0.5),
        (0.42, 0.72),
        (0.3, 0.42),
        (-0.3, 0.42),
        (-0.42, 0.72),
        (-0.6, 0.5),
        (-0.6, 0),
    ]
    clamp = extrude(jaw, 0.2, "iron", bevel=0).rotate(y=90).move(half - 0.1).shade(0.15)
    footing = box((2 * half - 0.1, 0.18, 1.2), "dark_stone", (0, 0.09, 0), bevel=0.05)
    m.add(without(footing + clamp.mirrored(), DOWN))
    m.part("Gem", (0, 0, 0), faceted(join(gem, seams), segments))


@model()
def shard(m: Model) -> None:
    m.occlusion = 0
    splinter = lathe([(0, -0.2), (0.085, -0.05), (0, 0.2)], "white", segments=5).scale(1, 1, 0.65)
    m.part("Gem", (0, 0, 0), faceted(splinter.warp(lambda x, y, z: (x, y + x * 0.6, z)).shade(0.2)))


for _colour, _cut in CUTS.items():
    register(f"glyph_{_colour}", f"{_colour.title()} Glyph", partial(_glyph, cut=_cut))
for _width, _segments in {"quarter": 1, "half": 2, "full": 4}.items():
    register(f"block_{_width}", f"{_width.title()} Block", partial(_block, segments=_segments))
