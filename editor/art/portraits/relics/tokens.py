"""Emblems for the menus: what is locked, won, learned and explored."""

from models.kit import Point, Shape, arc, box, cylinder, ellipsoid, extrude, join, lathe, star, torus

from .magic import faceted
from .parts import gem, glowing, stem


def padlock() -> Shape:
    shackle = stem([(0.25, 0), *arc(0.25, 0, 180, 6, (0, 0.28)), (-0.25, 0)], [0.075], "silver")
    keyhole = ellipsoid((0.09, 0.09, 0.02), "pupil", (0, -0.15, 0.16), 14) + extrude(
        [(-0.08, -0.4), (0.08, -0.4), (0.03, -0.15), (-0.03, -0.15)], 0.02, "pupil", (0, 0, 0.16), 0
    )
    rivets = ellipsoid(0.04, "silver", (0.3, -0.02, 0.15)).row(2, (0, -0.42, 0)).mirrored()
    body = box((0.82, 0.64, 0.3), "brass", (0, -0.23, 0), 0.07)
    return join(shackle, body, keyhole, rivets).rotate(y=-14).rotate(z=-6)


def trophy() -> Shape:
    foot = [(0.2, 0.18), (0.18, 0.23), (0.06, 0.3), (0.06, 0.42)]
    cup = lathe(
        [*foot, (0.2, 0.5), (0.3, 0.7), (0.32, 0.98), (0.36, 1.02), (0.28, 1.02), (0.24, 0.8)],
        "gold",
        segments=24,
    )
    handle = stem([(0.3, 0.92), (0.5, 0.92), (0.48, 0.7), (0.22, 0.55)], [0.045], "gold")
    plinth = box((0.56, 0.2, 0.44), "mahogany", (0, 0.09, 0), 0.03) + box(
        (0.3, 0.09, 0.02), "cream", (0, 0.09, 0.22)
    )
    badge = glowing(faceted(star(0.17, 0.075), 0.04, "eye_white")).move(0, 0.78, 0.32)
    return join((cup + handle.mirrored()).shade(0.15), plinth, badge).rotate(x=10)


def crown() -> Shape:
    point = extrude([(-0.22, 0.15), (0.22, 0.15), (0, 0.6)], 0.05, "gold", bevel=0.015) + ellipsoid(
        0.065, "eye_white", (0, 0.62, 0)
    )
    jewels = join(
        gem(0.085, colour).move(0, 0.14, 0.44).rotate(y=turn)
        for turn, colour in ((-42, "blue"), (0, "red"), (42, "blue"))
    )
    return (
        join(
            point.rotate(x=14).move(z=0.36).ring(7).shade(0.2),
            cylinder(0.42, 0.24, "gold", top=0.45, segments=28).shade(0.2),
            ellipsoid((0.38, 0.3, 0.38), "velvet_red", (0, 0.26, 0), 16),
            torus(0.42, 0.065, "white", (0, -0.02, 0), 28),
            jewels,
        )
        .rotate(x=12)
        .rotate(z=-8)
    )


def tome() -> Shape:
    """Shut and purple, where the upgrade's book is open and green."""
    corner = extrude([(0.39, 0.5), (0.17, 0.5), (0.39, 0.28)], 0.08, "gold", (0, 0, 0.14))
    return (
        join(
            box((0.76, 0.98, 0.06), "velvet_purple", (0, 0, 0.13), 0.02).mirrored("z").shade(0.15),
            box((0.7, 0.9, 0.22), "paper"),
            ellipsoid((0.08, 0.02, 0.17), "gold", (-0.37, -0.3, 0)).row(3, (0, 0.3, 0)),
            box((0.12, 0.98, 0.33), "plum", (-0.34, 0, 0), 0.04),
            corner.mirrored("y"),
            box((0.16, 0.15, 0.36), "gold", (0.34, 0, 0), 0.02),
            faceted(star(0.27, 0.13, 8), 0.05, "gold").move(0, 0, 0.165).shade(0.3),
            gem(0.11, "ghost_mint").move(z=0.2),
            extrude([(0, -0.4), (0, -0.66), (0.06, -0.6), (0.12, -0.66), (0.12, -0.4)], 0.02, "red", bevel=0),
        )
        .rotate(x=-14, y=-26)
        .rotate(z=-8)
    )


def map() -> Shape:
    def fold(x: float, y: float, z: float) -> Point:
        crease = abs(0.36 - abs(x + 0.18))
        return x, y + crease * 0.25, z + crease * 0.5

    panels = join(box((0.36, 0.84, 0.02), "paper", (x, 0, 0), 0).warp(fold) for x in (-0.36, 0, 0.36))
    trail = ((-0.4, -0.2), (-0.28, -0.1), (-0.14, -0.14), (0, -0.14), (0.11, -0.04))
    stroke = box((0.36, 0.09, 0.03), "red").rotate(z=45)
    marks = join(
        join(ellipsoid((0.045, 0.045, 0.01), "dark_wood", (x, y, 0)) for x, y in trail),
        extrude([(-0.16, 0), (0.16, 0), (0, 0.24)], 0.02, "dark_leaf", (-0.33, 0.12, 0), 0).row(
            2, (0.2, 0.06, 0.01)
        ),
        ellipsoid((0.14, 0.07, 0.01), "blue", (0.32, -0.24, 0), 14),
        (stroke + stroke.flipped().move(z=0.01)).move(0.27, 0.18, 0.02),
    )
    return (panels + marks.move(z=0.2)).rotate(z=8)


ICONS = [padlock, trophy, crown, tome, map]
