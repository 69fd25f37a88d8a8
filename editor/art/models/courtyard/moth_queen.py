"""A boss that hovers on four eyed wings, which are spread level for the camera above."""

from collections.abc import Sequence

from models.kit import (
    Model,
    Point2,
    Shape,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    model,
    patch,
    spline,
    tube,
)
from models.reef.hollow import sleeve, turned

from .anatomy import add_eyes, add_pair
from .faces import grin, on_ball
from .runes import crescent, laid
from .tokens import coronet

HEAD = (0, 1.95, 0.72)
HEAD_RADIUS = 0.54
WING_ROOT = (0.3, 1.6, 0)
# Seen from above, with y pointing to the tail.
FOREWING = [(0, -0.2), (0.7, -0.85), (1.6, -1.25), (2.05, -1.05), (1.9, -0.3), (1.5, 0.25), (0, 0.2)]
HINDWING = [
    (0, 0.1),
    (0.9, 0.15),
    (1.5, 0.55),
    (1.45, 1.15),
    (1.2, 1.5),
    (1.3, 2.1),
    (0.85, 1.55),
    (0.3, 1.0),
]


def _wing(knots: Sequence[Point2], field: str, spot: Point2, size: float) -> Shape:
    outline = spline(knots, 3, closed=True)
    membrane = extrude(outline, 0.05, "cream", bevel=0).shade(0.2)
    middle = (*spot, 0)
    bands = (
        patch(outline, colour).scale(scale, about=middle).move(z=0.04 + 0.012 * n).shade(shade)
        for n, (colour, scale, shade) in enumerate(
            (("plum", 0.89, 0), (field, 0.78, 0.05), (field, 0.58, 0.4))
        )
    )
    eyespot = join(
        patch(circle(size, 14), "flame"),
        patch(circle(size * 0.78, 14), "pupil", (0, 0, 0.012)),
        crescent(size * 0.55, "ectoplasm").move(z=0.024),
    )
    return laid(join(membrane, bands, eyespot.at((*spot, 0.08))), 0)


def _antenna() -> Shape:
    stem = spline([(0, 0), (0.12, 0.45), (0.42, 0.85), (0.85, 1.0)], 3)
    barb = turned([(0.055, 0), (0.06, 0.12), (0, 0.3)], "flame", 4).mirrored("y")
    barbs = (
        barb.scale(1 - abs(n - 2) * 0.13).rotate(z=62 - 13 * n).move(*point)
        for n, point in enumerate(stem[3:])
    )
    return join(tube(in_space(stem), [0.05, 0.03], "wicker", 4), barbs).rotate(x=-12).move(0.26, 2.3, 0.72)


def _abdomen() -> Shape:
    segments = (
        ellipsoid(
            (radius, radius, 0.3), "cream" if n % 2 else "velvet_purple", (0, 1.45 - 0.1 * n, -0.5 - 0.28 * n)
        )
        for n, radius in enumerate((0.52, 0.56, 0.52, 0.42, 0.28))
    )
    return join(segments).shade(0.15)


@model()
def moth_queen(m: Model) -> None:
    m.occlusion = 0.4
    tuft = turned([(0.12, 0.2), (0.25, 0.58), (0.15, 0.8), (0, 0.96)], "white", 5).rotate(x=12)
    ruff = tuft.ring(11, "z").rotate(x=-38).move(0, 1.7, 0.36)
    leg = sleeve([(0.25, 1.3, 0.3), (0.52, 1.1, 0.8), (0.3, 0.85, 1.15)], [0.1, 0.09, 0.03], "plum", 5)
    m.add(
        ellipsoid((0.55, 0.55, 0.65), "lavender", (0, 1.5, 0)),
        ruff.shade(0.3),
        ellipsoid(HEAD_RADIUS, "ghost_violet", HEAD, 14),
        on_ball(grin(0.42), HEAD, HEAD_RADIUS, 4),
        on_ball(coronet().scale(1.25).rotate(x=90), HEAD, HEAD_RADIUS + 0.13, 92),
        _antenna().mirrored(),
        leg.row(2, (0.08, -0.14, -0.4)).mirrored().shade(0.2),
    )
    add_eyes(m, HEAD, HEAD_RADIUS, 0.19, 36, "ghost_lime")
    fore = _wing(FOREWING, "ghost_mint", (1.3, -0.5), 0.36).rotate(z=12).at(WING_ROOT)
    hind = _wing(HINDWING, "ghost_pink", (0.88, 0.78), 0.27).rotate(z=4).at(WING_ROOT).move(y=-0.16)
    add_pair(m, "Wing", WING_ROOT, fore, (0, 0, 20))
    add_pair(m, "HindWing", WING_ROOT, hind, (0, 0, 15))
    m.part("Tail", (0, 1.5, -0.3), _abdomen()).wobbles(rotation=(8, 0, 0))
