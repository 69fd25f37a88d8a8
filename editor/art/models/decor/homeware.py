"""Everyday things on the walls."""

from models.house.carving import block, rosette
from models.kit import (
    Model,
    Shape,
    arch,
    board,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    symmetric,
    torus,
    tube,
)


def _jar(radius: float, height: float, colour: str, lid: str) -> Shape:
    body = lathe([(0.75, 0), (1, 0.15), (1, 0.65), (0.6, 0.85)], colour, segments=8).smooth(70)
    label = lathe([(1.03, 0.25), (1.03, 0.58)], "paper", segments=4, arc=135)
    return join(body, label, cylinder(0.7, 0.15, lid, (0, 0.85, 0), segments=8)).scale(radius, height, radius)


@model()
def wall_shelf(m: Model) -> None:
    bracket = extrude(
        [(0, -0.5), (0.06, -0.48), (0.08, -0.36), (0.2, -0.3), (0.23, -0.22), (0, -0.22)], 0.06, "walnut"
    )
    flask = lathe(
        [(0.04, 0), (0.085, 0.07), (0.07, 0.15), (0.022, 0.2), (0.03, 0.3)], "lamp_green", segments=8
    )
    plate = cylinder(0.16, 0.02, "china_blue") + cylinder(0.11, 0.026, "china")
    books = join(
        box((0.06, height, 0.18), colour, (0, height / 2, 0), bevel=0.012).rotate(z=lean).move(x, 0.004)
        for x, height, lean, colour in ((0.38, 0.3, 0, "velvet_red"), (0.52, 0.27, 17, "teal"))
    )
    wares = join(
        _jar(0.085, 0.26, "terracotta", "oak").move(-0.5),
        _jar(0.065, 0.17, "plum", "brass").move(-0.32, z=0.02),
        (plate + rosette(0.06, "china_blue").rotate(x=-90).move(y=0.026))
        .rotate(x=76)
        .move(-0.07, 0.16, -0.08),
        (flask.smooth() + cylinder(0.022, 0.04, "oak", (0, 0.3, 0), segments=5)).move(0.2),
        books,
    )
    shelf = join(
        board((-0.66, -0.23, 0), (0.66, -0.16, 0.28), "oak", bevel=0.02),
        bracket.rotate(y=-90).move(0.46).mirrored(),
        wares.move(y=-0.16, z=0.14),
    )
    m.add(shelf.rotate(z=-2.5))


def _pan(radius: float, depth: float, handle: float, colour: str) -> Shape:
    """Hangs from the origin with its base towards the room."""
    profile = [
        (radius * 1.06, 0),
        (radius, depth * 0.25),
        (radius * 0.94, depth * 0.85),
        (radius * 0.8, depth),
        (radius * 0.55, depth),
        (radius * 0.5, depth * 0.9),
    ]
    return join(
        lathe(profile, colour).rotate(x=90).move(y=-handle - radius, z=-0.03),
        tube([(0, -0.04, 0), (0, -handle - 0.02, 0)], [0.024, 0.015], "iron", sides=5),
        torus(0.028, 0.01, "iron", (0, 0, 0), segments=6, sides=3).rotate(x=90).move(y=-0.02),
    )


@model()
def pan_rack(m: Model) -> None:
    bulb = lathe([(0, -0.05), (0.055, -0.025), (0.045, 0.025), (0, 0.08)], "linen", segments=6).smooth()
    garlic = tube([(0, 0, 0), (0, -0.5, 0)], 0.012, "burlap", sides=3) + join(
        bulb.rotate(z=25 * (-1) ** n).move(0.03 * (-1) ** n, -0.18 - 0.08 * n, 0.01) for n in range(5)
    )
    ladle = tube([(0, 0, 0), (0, -0.45, 0)], 0.013, "silver", sides=4) + ellipsoid(
        (0.07, 0.065, 0.045), "silver", (0, -0.5, 0.02), segments=8
    )
    hung = [
        (-0.52, 3, _pan(0.18, 0.06, 0.3, "copper")),
        (-0.2, -4, _pan(0.115, 0.13, 0.2, "copper")),
        (0.02, 2, ladle),
        (0.28, -2, _pan(0.145, 0.08, 0.28, "brass")),
        (0.56, 3, garlic),
    ]
    hook = tube([(0, 0.06, -0.03), (0, -0.01, -0.01), (0, -0.01, 0.03), (0, 0.03, 0.04)], 0.01, "brass", 3)
    rail = symmetric([(0.72, 0.22), (0.74, 0.36), (0.3, 0.37), (0.16, 0.44), (0, 0.47)])
    m.add(extrude(rail, 0.05, "oak", (0, 0, 0.025), bevel=0.015), rosette(0.05, "iron").move(y=0.37, z=0.05))
    m.add(join((thing.rotate(z=swing) + hook).move(x, 0.23, 0.07) for x, swing, thing in hung))


def _cuckoo() -> Shape:
    """Stuck out for good, on a sagging spring."""
    bird = join(
        ellipsoid((0.04, 0.04, 0.06), "yellow", segments=6),
        ellipsoid(0.036, "yellow", (0, 0.045, 0.04), segments=6),
        cylinder(0.016, 0.05, "red", top=0, segments=4).rotate(x=90).move(0, 0.04, 0.068),
        ellipsoid(0.009, "black", (0.02, 0.058, 0.066), segments=4).mirrored(),
        ellipsoid((0.045, 0.01, 0.03), "orange", (0.055, 0, 0), segments=5).rotate(z=25).mirrored(),
    )
    spring = tube([(0.02 * (-1) ** n, -0.001 * n * n, 0.025 * n) for n in range(6)], 0.007, "silver", sides=3)
    return spring + bird.rotate(y=20, z=12).move(y=-0.01, z=0.16)


def _dial() -> Shape:
    hand = extrude([(-0.014, 0), (0, -0.025), (0.014, 0), (0, 0.11)], 0.008, "black", bevel=0)
    return join(
        block(circle(0.135, 12), 0, 0.015, "paper", bevel=0.005).shade(0.2),
        torus(0.14, 0.018, "brass", sides=4).rotate(x=90).move(z=0.01),
        box((0.012, 0.028, 0.004), "black", (0, 0.1, 0.016), bevel=0).ring(12, "z"),
        (hand.rotate(z=35) + hand.scale(0.7).rotate(z=-10)).move(z=0.022),
    )


@model()
def cuckoo_clock(m: Model) -> None:
    case = extrude(symmetric([(0.18, -0.2), (0.24, 0.22), (0, 0.46)]), 0.2, "walnut", (0, 0, 0.1), 0.015)
    eave = box((0.48, 0.055, 0.29), "red", (0.22, 0, 0.145)) + ellipsoid(
        (0.045, 0.04, 0.015), "cream", (0.07, -0.03, 0.25), segments=5
    ).row(4, (0.11, 0, 0))
    leaf = ellipsoid((0.09, 0.04, 0.02), "leaf", (0.08, 0, 0), segments=5)
    cone = lathe([(0, -0.17), (0.04, -0.1), (0.042, -0.04), (0, 0)], "brass", segments=8, flutes=0.25)
    clock = join(
        case,
        eave.rotate(z=-44).move(y=0.49).mirrored(),
        box((0.46, 0.05, 0.25), "dark_wood", (0, -0.21, 0.125)),
        (leaf.rotate(z=-10) + leaf.rotate(z=-50)).move(0.02, -0.22, 0.25).mirrored(),
        _dial().move(z=0.2),
        extrude(arch(0.12, 0.15, steps=4), 0.01, "black", (0, 0.18, 0.2), bevel=0),
        _cuckoo().move(y=0.24, z=0.2),
    )
    pendulum = tube([(0, 0, 0), (0, -0.36, 0)], 0.009, "oak", sides=4) + rosette(0.065, "gold").move(y=-0.38)
    m.add(clock.rotate(z=4), pendulum.rotate(z=-8).move(y=-0.2, z=0.05))
    for x, drop in ((-0.09, -0.42), (0.12, -0.6)):
        m.add(tube([(x, -0.2, 0.13), (x, drop, 0.13)], 0.007, "brass", sides=3), cone.move(x, drop, 0.13))
