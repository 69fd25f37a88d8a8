"""Lord Grimsby's bag, badly stuffed."""

from models.house.carving import block
from models.kit import (
    Model,
    Point,
    Shape,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    symmetric,
    tube,
)

PLAQUE = symmetric([(0, -0.48), (0.26, -0.33), (0.38, -0.05), (0.38, 0.33), (0, 0.43)])


def _spike(root: Point, tip: Point, radius: float) -> Shape:
    return tube([root, tip], [radius, 0], "cream", 4).shade(0.3)


def _eyes(x: float, y: float, z: float, radius: float) -> Shape:
    """Glass ones, which do not quite agree."""
    ball = ellipsoid(radius, "eye_white", (x, y, z), 6).mirrored()
    pupil = patch(circle(radius * 0.42, 6), "pupil", (0, y, z + radius))
    return join(ball, pupil.move(x, radius * 0.15), pupil.move(-x, -radius * 0.2))


def _snarl(fur: str, muzzle: str) -> Shape:
    """A roaring head about 0.6 m wide, centred on the origin."""
    side = join(
        ellipsoid((0.1, 0.1, 0.05), fur, (0.22, 0.22, -0.02), 6),
        patch(circle(0.055, 6), "rose", (0.22, 0.23, 0.032)),
        tube([(0.04, 0.14, 0.26), (0.19, 0.21, 0.19)], 0.025, "black", 3),
        _spike((0.09, -0.06, 0.36), (0.085, -0.19, 0.37), 0.028),
        _spike((0.05, -0.26, 0.34), (0.05, -0.16, 0.36), 0.022),
    )
    return join(
        ellipsoid((0.3, 0.27, 0.26), fur),
        ellipsoid((0.16, 0.09, 0.18), muzzle, (0, -0.02, 0.26), 8),
        ellipsoid((0.13, 0.12, 0.13), "mouth", (0, -0.14, 0.21), 6),
        ellipsoid((0.13, 0.05, 0.18), muzzle, segments=6).rotate(x=22).move(0, -0.25, 0.23),
        ellipsoid((0.065, 0.045, 0.045), "black", (0, 0.04, 0.42), 5),
        _eyes(0.11, 0.11, 0.22, 0.052),
        side.mirrored(),
    )


@model()
def stuffed_bear(m: Model) -> None:
    trunk = [(0, 0.5), (0.42, 0.62), (0.55, 1.0), (0.47, 1.5), (0.38, 1.85), (0.2, 2.08)]
    side = join(
        tube([(0.27, 0.9, 0), (0.33, 0.5, 0.05), (0.31, 0.18, 0)], [0.26, 0.21, 0.16], "walnut", 7),
        ellipsoid((0.17, 0.1, 0.26), "walnut", (0.32, 0.24, 0.12), 6),
        tube([(0.25, 1.7, 0), (0.66, 1.72, 0.1), (0.78, 2.08, 0.26)], [0.22, 0.17, 0.13], "walnut", 7),
        ellipsoid((0.16, 0.16, 0.11), "walnut", (0.78, 2.14, 0.3), 7),
        patch(circle(0.075, 6), "rose", (0.78, 2.12, 0.41)),
        _spike((0.69, 2.23, 0.33), (0.68, 2.36, 0.47), 0.03).row(3, (0.09, 0, 0)),
        _spike((0.24, 0.24, 0.3), (0.24, 0.17, 0.47), 0.03).row(3, (0.08, 0, 0)),
    )
    fez = cylinder(0.13, 0.18, "red", top=0.1, segments=8) + tube(
        [(0, 0.19, 0), (0.12, 0.18, 0), (0.16, 0.05, 0)], [0.008, 0.01, 0.025], "gold", 3
    )
    m.add(
        cylinder(0.66, 0.16, "ebony", top=0.6, segments=8).scale(1, 1, 0.8),
        lathe(trunk, "walnut").smooth().scale(1, 1, 0.82),
        ellipsoid((0.36, 0.5, 0.2), "burlap", (0, 1.15, 0.28), 8),
        side.mirrored(),
        (_snarl("walnut", "burlap") + fez.rotate(z=-10).move(y=0.24))
        .scale(1.15)
        .rotate(x=12, z=6)
        .move(0, 2.2, 0.12),
    )
    m.collider((0, 1.2, 0), (1.2, 2.4, 1.0))
    m.light((0, 1.6, 1.5), "#ffd9a8", 4.5, 1.3)


def _boar() -> Shape:
    side = join(
        tube([(0.12, -0.17, 0.42), (0.24, -0.1, 0.5), (0.23, 0.1, 0.53)], [0.04, 0.035, 0], "cream", 4),
        tube([(0.15, 0.15, 0.2), (0.26, 0.28, 0.24), (0.33, 0.42, 0.3)], [0.05, 0.09, 0], "driftwood", 4),
        patch(circle(0.026, 5, height=0.04), "black", (0.045, -0.1, 0.625)),
    )
    return join(
        tube([(0, 0, 0.05), (0, 0, 0.28), (0, -0.1, 0.56)], [0.27, 0.25, 0.12], "driftwood", 8),
        cylinder(0.125, 0.08, "rose", segments=8).rotate(x=90).move(0, -0.1, 0.54),
        _eyes(0.11, 0.14, 0.38, 0.052),
        side.mirrored(),
    )


def _moose() -> Shape:
    palm = [(0, 0), (0.35, -0.02), (0.62, 0.14), (0.7, 0.42), (0.55, 0.28), (0.5, 0.52), (0.4, 0.28)]
    palm += [(0.29, 0.48), (0.24, 0.16), (0, 0.08)]
    side = join(
        extrude(palm, 0.05, "sandstone", bevel=0).smooth(100).rotate(x=15).move(0.1, 0.24, 0.26),
        tube([(0.14, 0.14, 0.3), (0.28, 0.12, 0.33), (0.42, 0.06, 0.36)], [0.03, 0.07, 0], "leather", 4),
        ellipsoid((0.03, 0.04, 0.03), "black", (0.08, -0.07, 0.78), 4),
    )
    return join(
        tube([(0, -0.1, 0.05), (0, 0.12, 0.3), (0, -0.06, 0.6)], [0.24, 0.19, 0.14], "leather", 8),
        ellipsoid((0.19, 0.18, 0.2), "leather", (0, -0.1, 0.62), 8),
        tube([(0.04, -0.22, 0.68), (0.06, -0.3, 0.78), (0.07, -0.42, 0.78)], [0.04, 0.05, 0.02], "tongue", 4),
        _eyes(0.1, 0.22, 0.45, 0.06),
        side.mirrored(),
    )


@model()
def mounted_heads(m: Model) -> None:
    """Hangs on a wall, like a painting."""
    plaque = block(PLAQUE, 0, 0.05, "brass") + block(PLAQUE, 0, 0.08, "mahogany").scale(0.88, 0.88)
    m.add((plaque + _moose()).scale(1.15).rotate(z=4).move(-0.6, 0.1))
    m.add((plaque + _boar()).rotate(z=-6).move(0.85, -0.2))
    m.light((0, 0.1, 1.6), "#ffe8c8", 4.5, 1.1)


@model()
def tiger_rug(m: Model) -> None:
    """Flat enough to walk over, so it has no collider."""
    half = [(0, -1.9), (0.08, -1.8), (0.08, -1.0), (0.45, -0.9), (0.95, -1.2), (1.15, -0.95), (0.62, -0.45)]
    half += [(0.55, 0), (0.62, 0.35), (1.2, 0.75), (1.02, 1.02), (0.45, 0.75), (0.2, 1.0)]
    stripes = join(
        (
            patch([(0, y - 0.06), (0.52, y - 0.08), (0, y + 0.06)], "black")
            for y in (-0.7, -0.42, -0.14, 0.14, 0.42)
        ),
        (patch([(0, y), (0.08, y), (0.08, y + 0.1), (0, y + 0.1)], "black") for y in (-1.7, -1.45, -1.2)),
        patch([(0.72, 0.43), (0.82, 0.5), (0.68, 0.82)], "black"),
        patch([(0.74, -0.57), (0.66, -0.98), (0.84, -0.66)], "black"),
    )
    claws = join(
        _spike((1.02, 0.94, 0.02), (1.18, 1.08, 0.01), 0.025).row(3, (0.055, -0.085, 0)),
        _spike((0.96, -1.14, 0.02), (1.1, -1.3, 0.01), 0.025).row(3, (0.065, 0.08, 0)),
    )
    pelt = extrude(symmetric(half), 0.03, "orange", (0, 0, 0.015), 0).smooth(100)
    hide = pelt + (stripes.move(z=0.034) + claws).mirrored()
    brow = tube([(-0.14, 0.235, 0), (0, 0.275, 0), (0.14, 0.235, 0)], [0, 0.025, 0], "black", 3)
    head = _snarl("orange", "white") + brow.move(0, -0.02, 0.1) + brow + brow.move(0, -0.02, -0.1)
    m.occlusion = 0.4
    m.add(hide.rotate(x=-90, y=180), head.scale(0.85).rotate(x=-18).move(0, 0.2, 1.08))
