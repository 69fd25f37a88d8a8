"""Hand props that are worn, given or treasured."""

import math

from models.kit import (
    Point,
    Shape,
    arc,
    board,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    patch,
    sheet,
    spline,
    sweep,
    symmetric,
    torus,
    tube,
)

from .hand_props import hand_prop
from .trimmings import PINK, bow, heart_outline, rose


def _small_bow(width: float, colour: str) -> Shape:
    """A third of the triangles of `bow`."""
    wing = extrude([(0, 0), (0.42, -0.2), (0.5, 0.05), (0.4, 0.28)], 0.12, colour, bevel=0)
    return (wing.mirrored() + ellipsoid(0.12, colour, segments=5)).scale(width)


@hand_prop
def ring_box() -> Shape:
    lid = board((-0.16, 0, 0), (0.16, 0.07, 0.28), "velvet_blue", 0.025) + board(
        (-0.13, -0.006, 0.03), (0.13, 0.01, 0.25), "velvet_red", 0
    )
    gem = lathe([(0, 0.32), (0.06, 0.38), (0.035, 0.41)], "ghost_blue", segments=6).flat().shade(0.3)
    return join(
        board((-0.16, 0, -0.14), (0.16, 0.12, 0.14), "velvet_blue", 0.025),
        board((-0.165, 0.085, -0.145), (0.165, 0.105, 0.145), "gold", 0),
        board((-0.13, 0.1, -0.11), (0.13, 0.14, 0.11), "white").shade(0.2),
        lid.rotate(x=-105).move(0, 0.12, -0.13),
        torus(0.095, 0.026, "gold", segments=16).rotate(x=90).move(0, 0.225, 0.02).shade(0.2),
        gem.move(z=0.02),
    )


def _plume(length: float, colour: str) -> Shape:
    """Rises from the origin and curls towards +X."""
    spine = in_space(arc(length * 0.5, 180, 45, 6, (length * 0.5, 0)))
    vane = sweep(spine, circle(0.4, 4, height=1), colour, [0.012, 0.05, 0.075, 0.07, 0.015])
    return vane.scale(0.62, 1.5, 1).smooth(100).shade(0.1)


@hand_prop
def hat() -> Shape:
    brim = lathe([(0.12, 0), (0.3, 0), (0.3, 0.018), (0.12, 0.035)], "velvet_purple", segments=14)
    plumes = (
        (0.56, "white", 100, 8),
        (0.46, PINK, 15, -4),
        (0.48, "teal", 175, -6),
        (0.36, "yellow", 60, -22),
    )
    return join(
        brim.warp(lambda x, y, z: (x, y + 0.7 * x * x - 0.2 * z * z, z)).shade(0.2),
        lathe([(0.15, 0.02), (0.15, 0.12), (0.11, 0.17), (0, 0.18)], "velvet_purple", segments=10),
        cylinder(0.158, 0.06, PINK, (0, 0.03, 0), segments=10),
        (
            _plume(size, colour).rotate(z=tilt).rotate(y=turn).move(0, 0.13, 0.04)
            for size, colour, turn, tilt in plumes
        ),
        (
            rose(0.075, colour).rotate(x=60).move(0, 0.08, 0.17).rotate(y=turn)
            for colour, turn in (("white", -22), ("red", 22))
        ),
    )


@hand_prop
def top_hat() -> Shape:
    """Hollow, so that it can be turned over for the rabbit."""
    outside = [
        (0.12, 0.28),
        (0.12, 0),
        (0.22, 0),
        (0.22, 0.02),
        (0.135, 0.03),
        (0.135, 0.18),
        (0.165, 0.36),
        (0.15, 0.375),
    ]
    felt = lathe(outside, "ebony", segments=16).shade(-0.2) + lathe(
        [(0.135, 0.03), (0.143, 0.035), (0.143, 0.11), (0.135, 0.115), (0.135, 0.03)], "red", segments=16
    )
    return felt.warp(lambda x, y, z: (x + 0.06 * y, y + 5 * max(abs(x) - 0.13, 0) ** 2, z))


@hand_prop
def bouquet() -> Shape:
    def bloom(n: int, colour: str) -> Shape:
        return rose(0.085, colour).move(y=0.17).rotate(x=52 * (n > 0)).rotate(y=72 * n).move(y=0.27)

    leaf = extrude([(0, 0), (0.05, 0.1), (0, 0.2), (-0.05, 0.1)], 0.008, "leaf", bevel=0)
    return join(
        lathe([(0.045, 0), (0.025, 0.12), (0.04, 0.2)], "leaf", segments=6),
        lathe([(0.03, 0.14), (0.1, 0.25), (0.2, 0.3)], "white", segments=14, flutes=0.15).shade(0.2),
        ellipsoid((0.15, 0.11, 0.15), "dark_leaf", (0, 0.32, 0), 6),
        leaf.rotate(x=62).move(0, 0.3, 0.06).rotate(y=36).ring(5),
        (bloom(n, colour) for n, colour in enumerate(("red", PINK, "white", "red", PINK, "white"))),
        _small_bow(0.2, PINK).move(0, 0.12, 0.04),
    )


@hand_prop
def pocket_watch() -> Shape:
    case = lathe(
        [(0.12, -0.04), (0.17, -0.015), (0.17, 0.02), (0.15, 0.04), (0.135, 0.025)], "gold", segments=16
    )
    tick = patch([(-0.007, 0.098), (0.007, 0.098), (0.009, 0.125), (-0.009, 0.125)], "black", (0, 0, 0.031))
    pointer = patch([(0, -0.025), (0.016, 0.02), (0, 0.11), (-0.016, 0.02)], "black", (0, 0, 0.033))
    link = torus(0.026, 0.008, "gold", segments=5, sides=3).scale(1, 1, 1.3)
    chain = (
        link.rotate(x=90).rotate(y=70 * (n % 2)).rotate(z=55 - 10 * n).move(x, y)
        for n, (x, y) in enumerate(
            ((0.075, 0.245), (0.118, 0.21), (0.155, 0.17), (0.185, 0.122), (0.203, 0.07))
        )
    )
    return join(
        case.rotate(x=90),
        patch(circle(0.138, 16), "eye_white", (0, 0, 0.028)),
        tick.ring(12, "z"),
        pointer.rotate(z=-60),
        pointer.scale(1, 0.7, 1).rotate(z=55).move(z=0.002),
        cylinder(0.03, 0.055, "gold", (0, 0.16, 0), segments=6),
        torus(0.05, 0.013, "gold", segments=8, sides=4).rotate(x=90).move(y=0.245),
        chain,
    )


@hand_prop
def small_shoe() -> Shape:
    """A child's dancing shoe, with its toe towards +X."""
    plan = spline(symmetric([(0, -0.18), (0.058, -0.14), (0.062, -0.02), (0.08, 0.11), (0, 0.2)]), 2, True)

    def level(y: float, size: float) -> list[Point]:
        return [(x * size, y, z * size) for z, x in plan]

    mouth = [(-0.06 + x * 0.56, 0.125 - 0.12 * x + 1.1 * x * x, z * 0.75) for z, x in plan]
    vamp = [(x, 0.09 - 0.08 * x, z) for z, x in plan]
    inside = [(x, y - 0.03, z * 0.85) for x, y, z in mouth]
    strap = [(-0.04, 0.115 + y * 1.3, z) for z, y in arc(0.052, 0, 180, 5)]
    shoe = join(
        loft([level(0.02, 0.95), level(0.045, 1.02), vamp, mouth, inside], "red").smooth(70),
        loft([inside, [(x, y + 0.008, z) for x, y, z in inside]], "cream").shade(-0.2),
        loft([level(0, 1), level(0.022, 1)], "pine"),
        tube(mouth, 0.008, "white", 3, closed=True),
        sweep(strap, circle(0.006, 4, height=0.02), "red", up=(1, 0, 0)),
        ellipsoid(0.018, "gold", (-0.04, 0.115, 0.06), 4).mirrored("z"),
        _small_bow(0.17, "white").rotate(x=-40).rotate(y=90).move(0.1, 0.135),
    )
    heel = cylinder(0.04, 0.06, "dark_wood", (-0.12, -0.05, 0), top=0.052, segments=6)
    return (shoe + heel).warp(lambda x, y, z: (x, y + 0.05 * min(max((0.07 - x) / 0.15, 0), 1), z))


@hand_prop
def handkerchief() -> Shape:
    """Hangs from the corner that is pinched."""

    def cloth(start: float, end: float, columns: int, rows: int, colour: str, scallop: float = 0) -> Shape:
        def point(u: float, v: float) -> Point:
            down = end + (start - end) * v
            down += scallop * (1 - v) * (round(u * columns) % 2)
            across = 2 * u - 1
            return (
                0.21 * across * down,
                -down * (0.42 - 0.15 * abs(across)),
                0.04 * down * math.cos(across * 3 * math.pi),
            )

        return sheet(point, columns, rows, colour)

    return join(
        cloth(0.03, 0.8, 12, 3, "white").shade(0.15),
        cloth(0.8, 0.87, 12, 1, "china_blue").shade(0.2),
        cloth(0.87, 0.95, 12, 1, "white", 0.07).shade(0.3),
        cylinder(0.01, 0.07, "white", (0, -0.03, 0), top=0.04, segments=5).rotate(z=-20),
        patch(heart_outline(0.075), "red", (0, -0.26, 0.03)),
    )


@hand_prop
def parcel() -> Shape:
    return join(
        box((0.4, 0.26, 0.32), "teal", (0, 0.135, 0), 0.02).shade(0.1),
        box((0.41, 0.27, 0.065), "yellow", (0, 0.135, 0), 0),
        box((0.065, 0.272, 0.33), "yellow", (0, 0.135, 0), 0),
        bow(0.36, "yellow", 0).move(y=0.305),
        extrude(
            [(0, 0), (0.04, -0.03), (0.04, -0.13), (-0.04, -0.13), (-0.04, -0.03)], 0.006, "paper", bevel=0
        )
        .rotate(z=25)
        .move(0.07, 0.24, 0.167),
    )
