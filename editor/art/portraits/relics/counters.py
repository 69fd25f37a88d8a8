"""The emblems beside the HUD's numbers."""

from models.kit import Shape, box, cylinder, ellipsoid, extrude, join, lathe, spline

from .parts import drop, glint, glowing


def blood() -> Shape:
    return drop() + glint(-0.15, 0.08, 0.36, 0.11)


def hourglass() -> Shape:
    bulb = lathe(spline([(0.04, 0), (0.2, 0.14), (0.26, 0.3), (0.24, 0.42)]), "glass", segments=16)
    sand = join(
        extrude([(-0.23, -0.41), (0.23, -0.41), (0, -0.18)], 0.02, "orange", bevel=0),
        extrude([(-0.2, 0.22), (0, 0.02), (0.2, 0.22)], 0.02, "orange", bevel=0),
        box((0.04, 0.3, 0.02), "orange", (0, -0.08, 0), 0),
    )
    cap = cylinder(0.39, 0.12, "gold", (0, 0.41, 0), segments=16, bevel=0.03)
    post = cylinder(0.035, 0.84, "walnut", (0.33, -0.42, 0))
    return join((bulb + cap).mirrored("y"), post.mirrored(), glowing(sand).move(z=0.3))


def skull() -> Shape:
    side = join(
        ellipsoid((0.14, 0.12, 0.06), "pupil", segments=14).rotate(z=25).move(0.18, -0.03, 0.35),
        glowing(ellipsoid(0.04, "ember", (0.17, -0.04, 0.41))),
        ellipsoid((0.14, 0.11, 0.16), "cream", (0.26, -0.19, 0.12)),
    )
    return join(
        ellipsoid((0.44, 0.4, 0.36), "cream", (0, 0.08, 0), 20),
        side.mirrored(),
        box((0.13, 0.24, 0.2), "cream", (-0.15, -0.37, 0.16), 0.04).row(3, (0.15, 0, 0)),
        extrude([(-0.07, -0.26), (0.07, -0.26), (0, -0.12)], 0.04, "pupil", (0, 0, 0.33), 0),
    ).shade(0.15)


ICONS = [blood, hourglass, skull]
