"""A gilded cage whose raven turns somersaults round its perch."""

from models.kit import Model, Shape, arch, cylinder, ellipsoid, in_space, join, lathe, model, torus, tube

from .hardware import keyhole
from .joinery import baluster, finial, scroll
from .trinkets import eye

RADIUS, FLOOR, EAVES = 0.37, 0.98, 1.7
PERCH = (0, 1.35, 0)
BARS = 16


def _stand() -> Shape:
    leg = tube(
        [(0, 0.4, 0.02), (0, 0.3, 0.16), (0, 0.08, 0.22), (0, 0.015, 0.33)],
        0.022,
        "verdigris",
        sides=5,
        smooth=2,
    )
    curl = scroll(0.07, "verdigris").rotate(y=-90).move(0, 0.08, 0.33)
    bracket = scroll(0.1, "verdigris").rotate(z=70).rotate(y=-90).move(0, 0.8, 0.12)
    dish = lathe(
        [(0.06, -0.1), (0.33, -0.05), (0.4, -0.01), (0.39, 0.04), (0.35, 0.04), (0.35, 0.01)],
        "verdigris",
        segments=BARS,
    )
    straw = cylinder(0.35, 0.012, "wicker", (0, 0.01, 0), segments=8)
    return join(
        join(leg, curl, bracket).ring(3).rotate(y=60),
        baluster(0.62, 0.055, "verdigris").move(y=0.28),
        (dish + straw).move(y=FLOOR),
    )


def _cage() -> Shape:
    dome = [(0, EAVES, RADIUS), (0, 1.81, 0.34), (0, 1.9, 0.23), (0, 1.95, 0.09), (0, 2.02, 0.02)]
    full, short = (tube(path, 0.009, "gold", sides=3) for path in ([(0, FLOOR, RADIUS), *dome], dome))
    # The two bars at the front stop at the eaves, to leave the doorway.
    bars = join((short if n in (0, BARS - 1) else full).rotate(y=(n + 0.5) * 360 / BARS) for n in range(BARS))
    hoops = torus(RADIUS, 0.018, "gold", (0, EAVES, 0), BARS, 4) + torus(
        RADIUS, 0.014, "gold", (0, FLOOR + 0.1, 0), BARS, 4
    )
    top = finial(0.14, "gold").move(y=1.99) + torus(0.06, 0.012, "gold", segments=8, sides=4).rotate(
        x=90
    ).move(y=2.16)
    perch = tube([(-RADIUS, PERCH[1], 0), (RADIUS, PERCH[1], 0)], 0.016, "oak", sides=5)
    return join(bars, hoops.rotate(y=180 / BARS), top, perch).shade(0.1)


def _door() -> Shape:
    frame = tube(in_space(arch(0.38, 0.59, rise=0.14, steps=6)), 0.014, "gold", sides=4, closed=True)
    bars = tube([(0.1, 0, 0), (0.1, 0.57, 0)], 0.007, "gold", sides=3).mirrored()
    return join(frame, bars, keyhole(0.1).move(0.19, 0.22, 0.012)).shade(0.15)


def _raven() -> Shape:
    body = ellipsoid((0.095, 0.11, 0.1), "ebony", (0, 0.12, 0), 8) + ellipsoid(
        0.08, "ebony", (0, 0.235, 0.025), 8
    )
    beak = tube([(0, 0.225, 0.08), (0, 0.225, 0.15), (0, 0.185, 0.21)], [0.036, 0.028, 0], "yellow", sides=5)
    wing = ellipsoid((0.028, 0.1, 0.06), "velvet_blue", segments=6).rotate(25, 0, 12).move(0.095, 0.11, -0.02)
    claw = tube([(0.04, 0.05, 0), (0.04, 0.018, 0.02), (0.04, -0.02, 0.022)], 0.012, "orange", sides=4)
    feather = (
        tube([(0, 0, 0), (0, 0.6, 0), (0, 1, 0)], [0.08, 0.18, 0], "velvet_blue", sides=4)
        .ring(3, "z", 50)
        .rotate(z=-25)
    )
    plumes = feather.scale(0.18).rotate(x=-130).move(0, 0.07, -0.07) + feather.scale(0.07).rotate(x=-25).move(
        0, 0.295, 0.01
    )
    return join(body, beak, plumes, join(wing, claw, eye(0.032).move(0.038, 0.265, 0.075)).mirrored()).shade(
        0.25
    )


@model()
def birdcage(m: Model) -> None:
    m.add(_stand(), _cage())
    m.part("Door", (-0.19, 1.3, 0.345), _door().move(0, FLOOR + 0.11, 0.345)).opens(rotation=(0, -125, 0))
    m.part("Raven", PERCH, _raven().scale(1.35, 1.05, 1.2).at(PERCH)).spins(rotation=(720, 0, 0))
    m.collider((0, 1.0, 0), (0.76, 2.0, 0.76))
    m.emerge = (0, 1.4, 0.4)
