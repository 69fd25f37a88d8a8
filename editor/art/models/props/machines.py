"""The cellar's machinery, and the photographer's car."""

from models.house.fittings import flame
from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    board,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spline,
    star,
    sweep,
    torus,
    tube,
)

from .joinery import cushion


def _gauge(radius: float, reading: float) -> Shape:
    """Faces +Z. The needle is `reading` degrees clockwise from upright."""
    tick = box((0.05, 0.16, 0.02), "black", (0, 0.72, 0.11), 0).ring(9, "z", 240).rotate(z=-120)
    needle = extrude([(-0.08, -0.15), (0.08, -0.15), (0, 0.78)], 0.03, "red", (0, 0, 0.14), 0)
    return join(
        extrude(circle(1, 16), 0.2, "eye_white", bevel=0),
        extrude(circle(1.02, 16), 0.2, "brass", (0, 0, -0.1), 0),
        torus(1, 0.13, "brass", (0, 0.08, 0), 16, 5).rotate(x=90),
        tick,
        needle.rotate(z=-reading),
        ellipsoid(0.12, "gold", (0, 0, 0.14), 6),
    ).scale(radius)


def _valve(radius: float) -> Shape:
    spokes = box((radius * 2, 0.025, 0.025), "red", bevel=0).ring(3, arc=120)
    return join(torus(radius, 0.022, "red", sides=5), spokes, ellipsoid(0.04, "brass", segments=6)).rotate(
        x=90
    )


@model()
def boiler(m: Model) -> None:
    drum = [(0.76, 0.8), (0.86, 1.2), (0.86, 1.7), (0.72, 2.1), (0.4, 2.36), (0.2, 2.42)]
    m.add(
        lathe(drum, "copper", segments=16).smooth(60),
        box((1.75, 0.14, 1.65), "dark_stone", (0, 0.07, 0), 0.04),
    )
    m.add(box((1.6, 0.86, 1.5), "iron", (0, 0.55, 0), 0.08).taper(0.95))
    for y in (1.2, 1.72):
        m.add(cylinder(0.88, 0.11, "iron", (0, y - 0.055, 0), segments=16))
        m.add(ellipsoid(0.03, "brass", (0, y, 0.875), 4).ring(16))
    mouth = [(x, y + 0.22) for x, y in arch(0.9, 0.66, 0.3)]
    m.add(patch(mouth, "ember", (0, 0, 0.755)), tube(in_space(mouth, 0.78), 0.05, "brass", 5, closed=True))
    m.add(
        *(flame(0.42 - 0.5 * abs(x)).scale(1, z=0.2).move(x, 0.24, 0.77) for x in (-0.3, -0.15, 0, 0.15, 0.3))
    )
    m.add(
        *(
            tube([(x, 0.22, 0.82), (x, 0.87 - 1.3 * x * x, 0.81)], 0.024, "black", 4)
            for x in (-0.32, -0.16, 0, 0.16, 0.32)
        )
    )
    m.collider((0, 1.2, 0), (1.75, 2.4, 1.65))
    # The gauges are the eyes of a face, and the grate is its mouth.
    m.add(
        *(
            _gauge(r, turn).move(0, 1.48, 0.89).rotate(y=side)
            for r, turn, side in ((0.22, 70, -20), (0.18, -35, 20))
        )
    )
    flue = [(0, 2.3, 0), (0, 2.75, 0), (0.16, 3.05, -0.1), (0.1, 3.5, -0.3), (0.1, 3.95, -0.3)]
    m.add(
        tube(flue, 0.2, "iron", 10),
        torus(0.22, 0.05, "brass", (0, 2.45, 0), 10, 4),
        torus(0.21, 0.045, "brass", (0.1, 3.56, -0.3), 10, 4),
    )
    pipe = tube(
        [(0.7, 1.95, 0), (1.0, 1.98, 0), (1.08, 1.75, 0), (1.08, 0.9, 0), (1.08, 0, 0)], 0.075, "verdigris", 7
    )
    flange = cylinder(0.115, 0.06, "brass", (1.08, 0, 0), segments=8).row(3, (0, 0.75, 0))
    m.add(
        (pipe + flange).mirrored(),
        _valve(0.17).move(1.08, 1.15, 0.16),
        tube([(1.08, 1.15, 0), (1.08, 1.15, 0.16)], 0.025, "brass"),
    )
    whistle = lathe([(0.03, 0), (0.03, 0.2), (0.075, 0.22), (0.075, 0.42), (0, 0.5)], "gold", segments=8)
    m.add(whistle.rotate(z=14).move(-0.48, 2.2, 0.2))
    m.light((0, 0.65, 1.25), "#ff7a33", 7.0, 2.0)


def _weight(size: float) -> Shape:
    body = lathe([(0.5, 0), (0.52, 0.08), (0.38, 0.75), (0.25, 0.82)], "iron", segments=8)
    return (body + torus(0.2, 0.06, "brass", segments=8, sides=4).rotate(x=90).move(y=0.95)).scale(size)


@model()
def great_scales(m: Model) -> None:
    m.add(board((-0.62, 0, -0.6), (0.62, 0.14, 0.6), "iron", 0.04))
    m.add(board((-0.545, 0.12, -0.28), (-0.335, 0.2, 0.55), "oak").row(5, (0.22, 0, 0)))
    m.add(board((0.5, 0.13, -0.3), (0.58, 0.215, 0.57), "brass").mirrored())
    column = [(0.17, 0.14), (0.15, 0.26), (0.09, 0.34), (0.075, 1.15), (0.13, 1.24), (0.09, 1.35)]
    brace = tube(
        [(0.5, 0.14, -0.45), (0.42, 0.45, -0.45), (0.18, 0.55, -0.45), (0.06, 0.85, -0.45)],
        0.03,
        "brass",
        5,
        2,
    )
    head = join(
        cylinder(0.5, 0.16, "velvet_green", (0, -0.17, 0), segments=16, bevel=0.04).rotate(x=90),
        _gauge(0.42, -115),
        lathe([(0.07, 0.47), (0.03, 0.53), (0.065, 0.6), (0, 0.7)], "gold", (0, 0, -0.08), 8),
    )
    m.add(
        lathe(column, "velvet_green", (0, 0, -0.45)), brace.mirrored(), head.rotate(z=-3).move(0, 1.72, -0.36)
    )
    m.add(_weight(0.26).move(0.36, 0.2, -0.12), _weight(0.17).move(-0.38, 0.2, -0.15))
    m.snug_collider()


@model()
def weight_plate(m: Model) -> None:
    m.occlusion = 0.4
    m.add(lathe([(0.5, 0), (0.48, 0.04), (0.42, 0.04), (0.42, 0.02)], "iron", segments=24))
    m.add(ellipsoid((0.022, 0.014, 0.022), "gold", (0, 0.04, 0.452), 5).ring(12))
    emblem = join(
        patch([(-0.17, -0.17), (0.17, -0.17), (0.11, 0.08), (-0.11, 0.08)], "dark_wood"),
        patch([*arc(0.085, -30, 210, 8, (0, 0.115)), *arc(0.045, 210, -30, 8, (0, 0.115))], "dark_wood"),
    )
    m.add(
        cylinder(0.405, 0.054, "brass", segments=24, bevel=0.014).shade(0.2),
        extrude(star(0.37, 0.29, 16), 0.004, "gold", bevel=0).rotate(x=90).move(y=0.055).shade(0.35),
        emblem.rotate(x=-90).move(y=0.06),
    )


def _wheel() -> Shape:
    """On an axle along X, with its hub cap towards +X."""
    spokes = box((0.44, 0.03, 0.03), "cream", (0, 0.03, 0), 0).ring(4, arc=135)
    return join(
        torus(0.28, 0.09, "black", segments=16).shade(0.25),
        torus(0.225, 0.04, "white", (0, 0.055, 0), 16, 4),
        cylinder(0.22, 0.02, "dark_wood", (0, -0.03, 0)),
        spokes,
        ellipsoid((0.085, 0.07, 0.085), "brass", (0, 0.06, 0), 8),
    ).rotate(z=-90)


def _coachwork() -> Shape:
    cabin = spline([(-1.3, 0.95), (-1.2, 1.5), (-0.9, 1.72), (-0.1, 1.74), (0.22, 1.62), (0.36, 0.95)], 2)
    tub = spline([(-1.2, 0.4), (-1.42, 0.62), (-1.36, 1.04), (-0.5, 1.08), (0.42, 1.04), (0.45, 0.4)], 2)
    windows = (
        [(-0.42, 1.15), (0.22, 1.15), (0.13, 1.55), (-0.05, 1.61), (-0.42, 1.62)],
        [(-1.14, 1.15), (-0.54, 1.15), (-0.54, 1.62), (-0.87, 1.59), (-1.08, 1.43)],
    )
    door = [(-0.48, 1.03), (-0.48, 0.52), (0.2, 0.52), (0.3, 0.7), (0.3, 1.03)]
    side = join(
        (patch(pane, "glass", (0, 0, 0.565)).shade(-0.2) for pane in windows),
        (tube(in_space(pane, 0.565), 0.02, "brass", 4, closed=True) for pane in windows),
        tube(in_space(door, 0.6), 0.012, "black", 4),
        tube([(-0.4, 0.92, 0.63), (-0.24, 0.92, 0.63)], 0.022, "gold", 5),
        tube([(-1.3, 1.05, 0.58), (0.38, 1.05, 0.58)], 0.025, "gold", 4),
    )
    shape = join(
        extrude(cabin, 1.12, "cream", bevel=0.07).shade(0.1),
        extrude(tub, 1.2, "teal", bevel=0.06),
        side.mirrored("z"),
    )
    pane = [(-0.42, -0.21), (0.42, -0.21), (0.4, 0.21), (-0.4, 0.21)]
    screen = join(
        extrude(pane, 0.05, "glass", bevel=0).shade(-0.2),
        tube(in_space(pane, 0.02), 0.026, "brass", 4, closed=True),
        box((0.05, 0.36, 0.004), "china", bevel=0).rotate(z=-30).move(-0.15, 0, 0.028),
    )
    rear = screen.scale(0.7, 0.55).rotate(x=-13, y=180).move(0, 1.34, -1.26)
    return join(shape.rotate(y=-90), screen.rotate(x=-11).move(0, 1.36, 0.31), rear)


@model()
def motor_car(m: Model) -> None:
    nose = [(x, y + 0.45) for x, y in arch(0.68, 0.66, 0.24)]
    bar = box((0.022, 0.46, 0.03), "silver", (-0.21, 0.73, 1.46), 0).row(7, (0.07, 0, 0))
    m.add(_coachwork(), extrude(nose, 1.1, "teal", (0, 0, 0.88), 0.03), bar)
    m.add(patch(nose, "black", (0, 0, 1.44)), tube(in_space(nose, 1.43), 0.045, "brass", closed=True))
    m.add(lathe([(0.05, 1.13), (0.02, 1.18), (0.045, 1.23), (0, 1.3)], "gold", (0, 0, 1.42), 7))
    m.add(board((-0.5, 0.28, -1.3), (0.5, 0.46, 1.4), "black"))
    line = [
        *arc(0.47, 15, 140, 6, (1.05, 0.37)),
        (0.42, 0.4),
        (0.2, 0.36),
        (-0.3, 0.36),
        *arc(0.47, 8, 172, 7, (-0.88, 0.37)),
    ]
    section = [(-0.17, -0.04), (-0.12, 0.025), (0, 0.045), (0.12, 0.025), (0.17, -0.04)]
    lamp = join(
        lathe([(0, -0.17), (0.11, -0.11), (0.165, 0), (0.17, 0.04), (0.14, 0.04)], "brass").smooth(60),
        ellipsoid((0.14, 0.05, 0.14), "flame", (0, 0.04, 0)).shade(0.4),
    )
    side = join(
        sweep([(0.66, y, z) for z, y in line], section, "ebony", up=(0, 0.3, 1)).smooth(60).shade(0.1),
        _wheel().move(0.66, 0.37, 1.05),
        _wheel().move(0.66, 0.37, -0.88),
        lamp.rotate(x=90).move(0.53, 1.03, 1.42),
        tube([(0.53, 0.92, 1.37), (0.5, 0.7, 1.33)], 0.03, "brass"),
        box((0.02, 0.22, 0.03), "black", (0.342, 0.75, 0.7), 0).row(5, (0, 0, 0.11)),
        ellipsoid(0.05, "red", (0.48, 0.8, -1.42), 6),
        tube([(0.3, 0.38, 1.35), (0.3, 0.38, 1.64)], 0.025, "iron", 4),
    )
    bumper = tube(
        [(-0.76, 0.4, 1.55), (-0.5, 0.38, 1.65), (0.5, 0.38, 1.65), (0.76, 0.4, 1.55)], 0.05, "silver", 6, 2
    )
    m.add(side.mirrored(), bumper, _wheel().rotate(y=90).move(0, 0.76, -1.57))
    m.add(box((0.4, 0.13, 0.03), "cream", (0, 0.36, 1.7)).crooked(7, 2))
    m.snug_collider()
    strap = box((0.05, 0.265, 0.575), "dark_wood", (0.22, 0, 0), 0).mirrored()
    luggage = (box((0.78, 0.25, 0.56), "leather", bevel=0.04) + strap).rotate(y=8).move(0, 1.87, -0.55)
    m.add(luggage, cushion((0.42, 0.18, 0.34), "velvet_red").rotate(y=-20).move(0.08, 2.07, -0.55))
    m.light((0, 1.0, 2.4), "#ffd08a", 8.0, 1.8)
