"""Toys."""

from models.kit import (
    Model,
    Shape,
    arch,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    star,
    torus,
    tube,
)

from .joinery import table


def _doll_window(glass: str) -> Shape:
    return join(
        extrude(arch(0.19, 0.25, steps=4), 0.03, "white", bevel=0),
        extrude(arch(0.14, 0.2, steps=4), 0.04, glass, (0, 0.025, 0), 0),
        box((0.014, 0.21, 0.05), "white", (0, 0.12, 0), 0),
        box((0.16, 0.014, 0.05), "white", (0, 0.13, 0), 0),
    )


@model("Doll's House")
def doll_house(m: Model) -> None:
    m.add(table(1.2, 0.45, 0.62, "sky", 0.07))
    tiles = (
        box((0.8, 0.035, 0.13), "teal")
        .rotate(x=38)
        .move(0, 0.77 + 0.075 * n, 0.26 - 0.075 * n)
        .crooked(1.5, n)
        for n in range(4)
    )
    house = join(
        extrude([(-0.23, 0), (0.23, 0), (0.23, 0.76), (0, 1.0), (-0.23, 0.76)], 0.76, "rose")
        .rotate(y=90)
        .move(-0.13),
        join(tiles).mirrored("z").move(-0.17),
        box((0.78, 0.03, 0.5), "white", (-0.13, 0.39, 0)),
        box((0.12, 0.3, 0.12), "brick", (-0.35, 1.05, 0)).crooked(7, 1),
        cylinder(0.18, 0.98, "lavender", (0.37, 0, 0.08), segments=8),
        lathe([(0.24, 0.96), (0.11, 1.14), (0.04, 1.32), (0, 1.45)], "teal", (0.37, 0, 0.08), 8).lean(0.07),
        extrude(arch(0.2, 0.31), 0.04, "red", (0.02, 0, 0.23))
        + ellipsoid(0.016, "gold", (0.08, 0.14, 0.26), 5),
    )
    windows = [
        (-0.31, 0.08, "ebony"),
        (-0.31, 0.46, "lamp_shade"),
        (0.0, 0.46, "ebony"),
        (0.37, 0.2, "lamp_shade"),
        (0.37, 0.64, "ectoplasm"),
    ]
    house += join(
        _doll_window(glass).crooked(4, n).move(x, y, 0.245) for n, (x, y, glass) in enumerate(windows)
    )
    house += _doll_window("lamp_shade").rotate(y=-90).move(-0.52, 0.08).row(2, (0, 0.4, 0))
    house += _doll_window("ebony").rotate(y=90).move(0.535, 0.42, 0.08)
    m.add(house.taper(1.1, 0.96).move(y=0.45))
    m.snug_collider()


@model("Teddy Bear")
def teddy(m: Model) -> None:
    ear = ellipsoid((0.06, 0.06, 0.03), "oak", (0.12, 0.12, 0), 8) + ellipsoid(
        (0.034, 0.034, 0.02), "rose", (0.12, 0.12, 0.018), 6
    )
    stitch = box((0.055, 0.011, 0.02), "black", bevel=0).rotate(z=45).mirrored()
    head = join(
        ellipsoid((0.16, 0.14, 0.14), "oak", segments=12),
        ear.mirrored(),
        ellipsoid((0.07, 0.055, 0.06), "cream", (0, -0.035, 0.115), 8),
        ellipsoid((0.026, 0.018, 0.018), "black", (0, -0.015, 0.172), 6),
        ellipsoid(0.024, "black", (0.06, 0.04, 0.118), 6),
        stitch.move(-0.06, 0.04, 0.122),
    )
    leg = ellipsoid((0.07, 0.07, 0.14), "oak", (0, 0.07, 0.1), 8) + ellipsoid(
        (0.048, 0.052, 0.02), "cream", (0, 0.075, 0.222), 6
    )
    arm = ellipsoid((0.052, 0.13, 0.052), "oak", segments=8).rotate(x=-25, z=32).move(0.17, 0.23, 0.04)
    bow = cylinder(0.008, 0.09, "red", top=0.05, segments=5).rotate(z=90).move(0, 0.33, 0.115)
    m.add(
        ellipsoid((0.16, 0.19, 0.14), "oak", (0, 0.19, 0)),
        ellipsoid((0.1, 0.11, 0.05), "cream", (0, 0.18, 0.105), 8),
    )
    m.add(
        join(leg.rotate(y=25).move(0.08), arm, bow).mirrored(),
        head.rotate(x=6, z=-16).move(0.025, 0.47, 0.02),
    )


@model()
def toy_blocks(m: Model) -> None:
    size = 0.17
    emblems = (star(0.06, 0.027), circle(0.05, 8), circle(0.06, 3))
    colours = ("red", "blue", "yellow", "leaf", "orange")
    places = [
        (-0.1, 0, 0, 5),
        (0.09, 0, 0, -8),
        (0, 1, 0, 18),
        (0.01, 2, 0, -15),
        (0.36, 0, 0.22, 35),
        (-0.32, 0, 0.28, 60),
    ]
    for n, (x, level, z, turn) in enumerate(places):
        emblem = extrude(emblems[n % 3], size + 0.012, "cream", bevel=0).shade(0.3)
        block = join(
            box((size,) * 3, colours[n % 5], bevel=0.018), emblem, emblem.rotate(y=90), emblem.rotate(x=90)
        )
        m.add(block.rotate(y=turn).move(x, size * (level + 0.5), z))
    ball = ellipsoid(0.11, "red") + torus(0.095, 0.025, "white", segments=10)
    m.add(ball.rotate(z=35).move(0.05, 0.11, 0.4))


def _wagon(length: float) -> Shape:
    wheel = cylinder(0.06, 0.03, "yellow", segments=8) + cylinder(0.022, 0.04, "red", segments=5)
    wheels = wheel.rotate(x=90).move(length * 0.3, 0.06, 0.085).mirrored("x").mirrored("z")
    return wheels + box((length, 0.05, 0.17), "ebony", (0, 0.085, 0))


@model()
def toy_train(m: Model) -> None:
    engine = join(
        _wagon(0.4),
        cylinder(0.075, 0.25, "leaf", bevel=0.02).rotate(z=-90).move(-0.05, 0.18),
        torus(0.075, 0.01, "gold", sides=4).rotate(z=90).move(0.05, 0.18),
        box((0.15, 0.2, 0.17), "red", (-0.11, 0.21, 0)),
        box((0.08, 0.07, 0.18), "lamp_shade", (-0.11, 0.25, 0), 0),
        box((0.2, 0.035, 0.21), "blue", (-0.11, 0.32, 0)),
        lathe([(0.025, 0.23), (0.028, 0.29), (0.06, 0.35), (0.04, 0.38)], "brass", (0.13, 0, 0), 8),
    )
    m.add(
        engine.rotate(y=-18).move(0.42, 0, 0.07),
        tube([(0.25, 0.085, 0.01), (0, 0.085, 0), (-0.3, 0.085, 0.03)], 0.012, "iron", 4),
    )
    for x, turn, colour, load in ((0, 0, "blue", "orange"), (-0.36, 22, "red", "lime")):
        truck = _wagon(0.29) + box((0.26, 0.11, 0.16), colour, (0, 0.165, 0)).taper(1.15)
        truck += ellipsoid(0.06, load, (0.06, 0.23, 0), 7).mirrored()
        m.add(truck.rotate(y=turn).move(x, 0, turn * 0.003))
