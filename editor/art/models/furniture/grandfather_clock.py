"""A lanky clock that runs wild when it is disturbed."""

from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    board,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    model,
    patch,
    spline,
    star,
    symmetric,
    tube,
)

from .hardware import keyhole, knob
from .joinery import (
    at_corners,
    baluster,
    beading,
    carcass,
    claw_foot,
    cornice,
    finial,
    panel,
    plinth,
    rectangle,
    scroll,
)
from .trinkets import bat_crest, crescent, eye

WAIST, NECK = 0.68, 1.62
DIAL = (0, 1.99, 0.215)
HOOD_TILT = -4


def _base() -> Shape:
    case = board((-0.3, 0.2, -0.2), (0.3, 0.6, 0.2), "walnut").taper(0.92, 1.04)
    front = panel(rectangle(0.4, 0.26), "velvet_green", "gold") + bat_crest(0.3).move(z=0.02)
    skirts = plinth(0.62, 0.42, 0.09, "dark_wood").move(y=0.13) + plinth(0.47, 0.33, 0.11, "dark_wood").move(
        y=0.58
    )
    return join(at_corners(claw_foot(0.14, "brass"), 0.27, 0.17), case, front.move(0, 0.4, 0.196), skirts)


def _hood() -> Shape:
    case = extrude(arch(0.64, 0.66, rise=0.2), 0.4, "walnut", (0, 1.72, 0), bevel=0.015)
    brow = spline([(0.4, 2.22), (0.29, 2.28), (0.2, 2.42), (0.11, 2.47)], 2)
    roof = extrude([*brow, *((x - 0.03, y - 0.07) for x, y in reversed(brow))], 0.5, "dark_wood", bevel=0.012)
    trim = scroll(0.065, "gold").rotate(z=170).move(0.11, 2.41, 0.26) + baluster(0.48, 0.036, "brass").move(
        0.315, 1.73, 0.21
    )
    crown = finial(0.3, "gold").move(0, 2.36, 0.14)
    return join(
        cornice(0.5, 0.34, 0.16, "dark_wood").move(y=1.58),
        case,
        (roof + trim).mirrored(),
        crown,
        _dial().at(DIAL),
    )


def _dial() -> Shape:
    face = extrude(circle(0.23, 16), 0.03, "paper", bevel=0).shade(0.35) + beading(
        circle(0.24, 16), 0.05, "gold"
    )
    # Thirteen hours, naturally.
    hours = patch(
        [(-0.008, 0.155), (0.008, 0.155), (0.016, 0.205), (-0.016, 0.205)], "black", (0, 0, 0.018)
    ).ring(13, "z")
    return join(face, hours, patch(star(0.11, 0.06, 8), "wicker", (0, 0, 0.018)).shade(0.3))


def _hands() -> Shape:
    spade = symmetric([(0.014, -0.04), (0.007, 0.1), (0.03, 0.125), (0, 0.195)])
    hand = extrude(spade, 0.008, "black", (0, 0, 0.03), bevel=0)
    return join(hand.rotate(z=25), hand.scale(1.3, 0.7, 1.3).rotate(z=-70), knob(0.02, "gold").move(z=0.025))


def _pendulum() -> Shape:
    rod = tube([(0, NECK - 0.05, 0), (0, 0.86, 0)], 0.011, "brass", sides=4)
    moon = crescent(0.115, "gold").rotate(z=-75)
    return (rod + (moon + ellipsoid(0.035, "gold", (0, 0.05, 0), 6)).move(y=0.93)).shade(0.3)


def _door() -> Shape:
    frame = beading(arch(0.35, 0.8, steps=6), 0.06, "walnut") + beading(
        arch(0.28, 0.73, steps=6), 0.018, "gold"
    ).move(0, 0.035, 0.02)
    tracery = (
        tube(in_space(arc(0.15, 0, 62, 3, at=(-0.15, 0.6))), 0.007, "gold", sides=3).move(z=0.02).mirrored()
    )
    return join(frame, tracery, keyhole(0.08).move(0.175, 0.4, 0.035))


@model()
def grandfather_clock(m: Model) -> None:
    m.add(
        _base(),
        carcass(0.46, NECK - WAIST, 0.32, "walnut", "velvet_green").move(y=WAIST),
        _hood().rotate(z=HOOD_TILT, about=DIAL),
    )
    for x, y in ((-0.11, 1.12), (0.11, 1.0)):
        m.add(
            cylinder(0.035, 0.17, "brass", (x, y, -0.05), segments=7),
            tube([(x, y, -0.05), (x, NECK, -0.05)], 0.006, "iron", sides=3),
        )
    m.add(eye(0.028, "flame").move(0.04, 1.43, -0.09).mirrored())
    m.part("Door", (-0.2, 1.1, 0.16), _door().move(0, 0.74, 0.16)).opens(rotation=(0, -115, 0))
    m.part("Pendulum", (0, NECK - 0.05, 0.07), _pendulum().move(z=0.07)).wobbles(rotation=(0, 0, 7))
    m.part("Hands", DIAL, _hands().at(DIAL)).spins(rotation=(0, 0, -1440))
    m.collider((0, 1.2, 0), (0.72, 2.4, 0.52))
    m.emerge = (0, 1.25, 0.3)
