"""A game of billiards, abandoned in mid-break."""

from models.kit import Model, Point, Shape, board, circle, ellipsoid, join, lathe, model, patch, tube

from .joinery import at_corners

BED = 0.82
BALL = 0.045
BALLS = [
    ("white", -0.62, 0.1),
    ("red", 0.45, 0.0),
    ("yellow", 0.54, 0.05),
    ("blue", 0.54, -0.05),
    ("black", 0.8, 0.27),
    ("orange", 0.12, -0.33),
    ("ectoplasm", -0.1, 0.32),
]


def cue(butt: Point, tip: Point) -> Shape:
    joint = [a + (b - a) * 0.35 for a, b in zip(butt, tip, strict=True)]
    return tube([butt, joint], [0.022, 0.018], "ebony", 4) + tube([joint, tip], [0.018, 0.009], "pine", 4)


@model()
def billiard_table(m: Model) -> None:
    profile = [(0.1, 0), (0.06, 0.1), (0.11, 0.25), (0.16, 0.42), (0.08, 0.54), (0.13, 0.62)]
    pocket = patch(circle(0.075, 8), "black").rotate(x=-90).move(y=BED + 0.004)
    cap = lathe([(0.095, 0.7), (0.105, BED + 0.06), (0.06, BED + 0.085)], "brass", segments=6).smooth()
    sight = patch(circle(0.018, 4), "white").rotate(x=-90).move(0.3, BED + 0.073, 0.65).row(3, (0.28, 0, 0))
    m.occlusion = 0.5
    m.add(
        at_corners(lathe(profile, "mahogany", segments=8).smooth(), 0.98, 0.48),
        board((-1.2, 0.6, -0.66), (1.2, BED - 0.03, 0.66), "mahogany", 0.03).shade(-0.1),
        board((-1.16, BED - 0.04, -0.62), (1.16, BED, 0.62), "velvet_green", 0).shade(0.25),
        board((-1.18, BED - 0.06, 0.58), (1.18, BED + 0.07, 0.72), "mahogany", 0.025).mirrored("z"),
        board((1.12, BED - 0.06, -0.64), (1.26, BED + 0.07, 0.64), "mahogany", 0.025).mirrored(),
        join(pocket.move(1.07, 0, 0.53), cap.move(1.18, 0, 0.64), sight).mirrored().mirrored("z"),
        pocket.move(z=0.54).mirrored("z"),
        *(ellipsoid(BALL, colour, (x, BED + BALL, z), 6).shade(0.2) for colour, x, z in BALLS),
        cue((-1.24, BED + 0.1, -0.42), (0.0, BED + 0.012, -0.05)),
    )
    m.collider((0, 0.45, 0), (2.52, 0.9, 1.44))
