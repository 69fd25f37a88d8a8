"""The house's ornament. Each motif is centred on the origin with a radius of about 1 unless it says so."""

import numpy as np

from surfaces.toolkit.fields import Field
from surfaces.toolkit.shapes import (
    Point,
    Shape,
    arc,
    blob,
    box,
    curve,
    disc,
    oval,
    polygon,
    star,
    stroke,
    union,
)


def leaf(length: float, bend: float = 0.15, plumpness: float = 0.36) -> Shape:
    """Grows up from the origin, its tip leaning right by `bend`."""
    spine = curve((0, 0), (0, -0.55), (bend, -1)) * length
    return stroke(spine, *np.sin(np.linspace(0, 1, 14) ** 1.15 * np.pi) * length * plumpness)


def sprout(spine: Field, shape: Shape, count: int, spread: float, shrink: float = 0.5) -> Shape:
    """Copies of an upright shape along a line, turned `spread` from its heading and ever smaller."""
    heading = np.gradient(spine, axis=0)
    turns = np.degrees(np.arctan2(heading[:, 0], -heading[:, 1])) + spread
    places = np.linspace(0.12, 0.88, count)
    return union(
        shape.at(spine[index, 0], spine[index, 1], 1 - shrink * place, turns[index])
        for place, index in zip(places, (places * len(spine)).astype(int), strict=True)
    )


def scroll(*points: Point, weight: float = 4, leaves: int = 0, side: int = 1) -> Shape:
    """An acanthus scroll: a swelling stem that ends in a bud, with leaves down one side."""
    spine = curve(*points)
    stem = stroke(spine, weight * 0.35, weight, weight * 0.8, weight * 0.5) + disc(weight * 0.8, *points[-1])
    lobe = teardrop((0, 0), (0.5, -2.6), (2.1, -3.9), width=1.7)
    outer_turn = spine[: len(spine) * 2 // 3]
    return stem + sprout(outer_turn, lobe.stretched(side, 1).at(scale=weight), leaves, 14 * side, 0.3)


def sprig(length: float, pairs: int = 4) -> Shape:
    """Grows up from the origin."""
    spine = curve((0, 0), (0.03, -0.4), (0.16, -0.8)) * length
    blade = leaf(length * 0.36)
    leaves = sprout(spine, blade, pairs, 48) + sprout(spine, blade.stretched(-1, 1), pairs, -48)
    return (
        stroke(spine, length * 0.04, length * 0.02) + leaves + blade.at(spine[-1, 0], spine[-1, 1], 0.75, 18)
    )


def teardrop(*points: Point, width: float) -> Shape:
    """A stroke that swells from a hair to a round end."""
    return stroke(curve(*points), width * 0.15, width * 0.3, width * 0.75, width) + disc(
        width / 2, *points[-1]
    )


def palmette(length: float) -> Shape:
    """A fountain of drooping petals that grows up from the origin."""
    petals = (
        teardrop((0.03, -0.05), (0.15, -0.5), (0.34, -0.72), width=0.21)
        + teardrop((0.05, -0.03), (0.27, -0.35), (0.54, -0.4), width=0.19)
        + teardrop((0.05, 0), (0.28, -0.16), (0.46, -0.08), width=0.15)
    )
    bud = stroke(curve((0, 0), (0, -0.5), (0, -1.05)), 0.03, 0.04, 0.08, 0.18, 0.25, 0.18, 0)
    return (petals.mirrored() + bud + disc(0.1)).at(scale=length)


def fleur() -> Shape:
    side = stroke(
        curve((0.1, 0.35), (0.28, -0.2), (0.62, -0.33), (0.76, 0), (0.56, 0.14)), 0.1, 0.27, 0.22, 0
    )
    foot = leaf(0.55, -0.4).at(0.04, 0.35, turn=155)
    spear = leaf(1.4, 0).at(0, 0.4) + leaf(0.65, 0).at(0, 0.35, turn=180)
    return (side + foot).mirrored() + spear + box(-0.3, 0.27, 0.3, 0.42, 0.07)


def rosette(petals: int = 8) -> Shape:
    return leaf(0.86, 0, 3.6 / petals).at(0, -0.14).around(petals) - disc(0.3) + disc(0.2)


def bat() -> Shape:
    top = curve((0.05, -0.02), (0.28, -0.14), (0.44, -0.46)), curve((0.44, -0.46), (0.78, -0.32), (1, 0.06))
    scallops = [
        curve((1, 0.06), (0.78, -0.02), (0.66, 0.2)),
        curve((0.66, 0.2), (0.47, 0.1), (0.36, 0.3)),
        curve((0.36, 0.3), (0.15, 0.26), (0, 0.52)),
    ]
    ear = polygon([(0.03, -0.22), (0.16, -0.46), (0.17, -0.14)])
    body = (polygon(np.concatenate([*top, *scallops])) + ear).mirrored() + oval(0.17, 0.29)
    return body - oval(0.05, 0.034).at(0.075, -0.11, turn=-28).mirrored()


def skull() -> Shape:
    bone = oval(0.86, 0.78).at(0, -0.2) + box(-0.48, 0.2, 0.48, 0.95, 0.2)
    sockets = oval(0.24, 0.28).at(0.36, -0.04, turn=25).mirrored()
    nose = polygon([(0, 0.2), (0.13, 0.47), (-0.13, 0.47)])
    return bone - sockets - nose - box(0.12, 0.66, 0.2, 0.98).mirrored()


def spider() -> Shape:
    legs = [
        curve((0, -0.1), (0.4, -0.5), (0.35, -1)),
        curve((0, -0.1), (0.6, -0.35), (0.9, -0.6)),
        curve((0, -0.1), (0.65, -0.05), (0.95, 0.35)),
        curve((0, -0.1), (0.55, 0.3), (0.55, 0.95)),
    ]
    return (
        union(stroke(leg, 0.13, 0.04) for leg in legs).mirrored()
        + oval(0.34, 0.42).at(0, 0.3)
        + disc(0.22, 0, -0.25)
    )


def ghost_body() -> Shape:
    hem = [(0.72, 0.86), (0.44, 0.7), (0.22, 0.95), (0, 0.74), (-0.26, 0.95), (-0.46, 0.7), (-0.74, 0.84)]
    body = blob(
        (0, -0.95),
        (0.52, -0.72),
        (0.68, -0.15),
        (0.72, 0.45),
        *hem,
        (-0.72, 0.45),
        (-0.68, -0.15),
        (-0.52, -0.72),
    )
    return body + oval(0.3, 0.16).at(0.7, 0.06, turn=-35).mirrored()


def ghost_eyes() -> Shape:
    return oval(0.15, 0.22).at(0.26, -0.28).mirrored()


def ghost() -> Shape:
    return ghost_body() - ghost_eyes()


def crescent() -> Shape:
    return polygon(np.r_[arc(1, 50, 310), arc(0.79, 284, 76) + (0.45, 0)])


def twinkle() -> Shape:
    return star(4, 1, 0.24)


def ivy_leaf() -> Shape:
    """Grows up from the origin to a length of 1."""
    edge = [(0, 0), (0.22, 0.14), (0.5, 0.04), (0.38, -0.18), (0.58, -0.52), (0.24, -0.54), (0, -1)]
    return polygon(edge).mirrored()
