"""The hero, its pearl and its spare shell."""

import math
from functools import partial

from models.kit import Model, Point, Shape, ellipsoid, extrude, join, model, sheet, tube

from .eyes import cap, wide_eye

RIBS = 7
HINGE = (0.0, 0.3, -0.72)
PEARL = (0.0, 0.45, 0.64)
AJAR = 13


def _on_valve(across: float, out: float, depth: float) -> Point:
    """A point on a valve hinged at the origin: `across` runs from -1 to 1, and `out` from hinge to lip."""
    rib = abs(math.sin((across + 1) / 2 * RIBS * math.pi)) ** 0.8
    angle = math.radians(-66 * across)
    reach = out * (1.45 - 0.72 * abs(across) ** 1.4 + 0.12 * rib)
    dome = max(math.sin(math.pi * out**0.85), 0) ** 0.65 * max(math.cos(across * math.pi / 2), 0) ** 0.5
    return reach * math.sin(angle), depth * dome + 0.09 * rib * out, reach * math.cos(angle)


def _on_rib(u: float, v: float, rib: int, depth: float) -> Point:
    return _on_valve((rib + u) / RIBS * 2 - 1, math.sin(v * math.pi / 2), depth)


def _valve(depth: float, rows: int, columns: int = 4) -> Shape:
    ribs = [
        sheet(partial(_on_rib, rib=n, depth=depth), columns, rows, colour, two_sided=False).shade(shade)
        for n, (colour, shade) in enumerate(([("velvet_purple", 0.1), ("ghost_violet", 0.0)] * RIBS)[:RIBS])
    ]
    steps = RIBS * columns
    edge = [_on_valve(2 * n / steps - 1, 1, 0) for n in range(steps + 1)]
    return join(ribs, tube([(0, 0, 0), *edge, (0, 0, 0.01)], 0.048, "china", 4).smooth().shade(0.2))


def _lining(colour: str, depth: float) -> Shape:
    return sheet(lambda u, v: _on_valve(2 * u - 1, v, depth), RIBS * 4, 2, colour, two_sided=False).smooth()


def _ears() -> Shape:
    outline = [
        (-0.42, -0.1),
        (0, -0.03),
        (0.42, -0.1),
        (0.46, 0.02),
        (0.3, 0.25),
        (-0.3, 0.25),
        (-0.46, 0.02),
    ]
    return extrude(outline, 0.16, "velvet_purple", bevel=0.05).rotate(x=90).smooth()


def lower_shell() -> Shape:
    bowl = _valve(0.3, 2).warp(lambda x, y, z: (x, y - 0.09 * math.hypot(x, z) / 1.4, z)).flipped("y")
    tongue = ellipsoid((0.3, 0.09, 0.52), "tongue", (0, 0.05, 1.08))
    return join(bowl, _lining("rose", -0.1).shade(0.1), tongue, _ears()).at(HINGE)


def upper_shell(tilt: float = AJAR) -> Shape:
    lid = _valve(0.34, 5) + _lining("ghost_pink", 0.1).inside_out()
    return lid.scale(0.96, 1, 0.82).move(y=0.07).rotate(x=-tilt).at(HINGE)


def eyes(tilt: float = AJAR) -> Shape:
    centre = (0.25, 0.48, 0.66)
    socket = cap(0.28, 88, "velvet_purple", 12, 3).aim((0.1, -0.6, -0.8)).at(centre)
    right, left = (wide_eye(0.255, (side * -0.1, 0.72, 0.7)) for side in (1, -1))
    return join(socket.mirrored(), right.at(centre), left.at(centre).move(-0.5)).rotate(x=-tilt).at(HINGE)


def pearl_ball(radius: float, segments: int = 12) -> Shape:
    return ellipsoid(radius, "china", segments=segments).shade(0.25)


def shut_shell() -> Shape:
    lid = _valve(0.42, 4).move(y=0.05)
    return join(lid, _lining("plum", -0.3).inside_out(), _ears()).at(HINGE)


@model()
def oyster(m: Model) -> None:
    # The lid moves, so it must not leave a deep shadow on the flesh.
    m.occlusion = 0.35
    m.add(lower_shell())
    m.part("Lid", HINGE, upper_shell())
    m.part("Pearl", PEARL, pearl_ball(0.22).at(PEARL))
    m.part("Eyes", HINGE, eyes())


@model()
def pearl(m: Model) -> None:
    m.add(pearl_ball(0.25, 14))


@model()
def shell(m: Model) -> None:
    m.occlusion = 0.4
    m.add(shut_shell().scale(0.58))
