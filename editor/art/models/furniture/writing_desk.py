"""A bureau whose flap drops open on a quill that is still writing."""

import math

from models.kit import (
    Model,
    Shape,
    arc,
    board,
    box,
    circle,
    cylinder,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spline,
    tube,
)

from .hardware import bail_handle, keyhole, knob, strap_hinge
from .joinery import at_corners, cabriole_leg, caricature, cornice, drawer_front, panel, rectangle
from .trinkets import books, letter

HALF_WIDTH, BACK, FRONT, DESK, TOP = 0.56, -0.28, 0.28, 0.78, 1.22
SLOPE = 32
FLAP_LENGTH = (TOP - DESK) / math.cos(math.radians(SLOPE))
LEDGE = FRONT - (TOP - DESK) * math.tan(math.radians(SLOPE))


def _flap() -> Shape:
    """Upright, hinged at the origin."""
    middle = FLAP_LENGTH / 2
    leaf = box((1.04, FLAP_LENGTH, 0.035), "oak", (0, middle, 0))
    lozenge = patch(circle(0.22, 4, height=0.1), "pine", (0, 0, 0.021)) + patch(
        circle(0.11, 4, height=0.05), "teal", (0, 0, 0.023)
    )
    outside = (panel(rectangle(0.8, 0.3), "mahogany", "brass") + lozenge).move(0, middle - 0.02, 0.016)
    hinges = strap_hinge(0.13).rotate(z=-90).move(0.46, 0.01, 0.018).mirrored()
    lines = join(
        patch(rectangle(width, 0.008, (0, -0.08 + n * 0.04)), "velvet_blue", (0, 0, 0.002))
        for n, width in enumerate((0.08, 0.17, 0.15, 0.17, 0.1))
    )
    page = (patch(rectangle(0.24, 0.3), "paper").shade(0.4) + lines).rotate(z=12).move(z=0.003)
    inside = (patch(rectangle(0.86, 0.4), "velvet_green") + page).flipped("z").move(0, middle, -0.02)
    return join(leaf, outside, hinges, inside, keyhole(0.09).move(0, FLAP_LENGTH - 0.06, 0.018))


def _pigeonholes() -> Shape:
    dividers = box((0.02, 0.42, 0.2), "pine", (-0.3, 0.21, 0), bevel=0).row(4, (0.2, 0, 0)) + box(
        (1.02, 0.02, 0.21), "pine", (0, 0.15, 0), bevel=0
    )
    drawer = box((0.17, 0.12, 0.03), "mahogany", (0, 0.075, 0.095)) + knob(0.016).move(0, 0.075, 0.11)
    rolled = cylinder(0.03, 0.22, "paper", segments=6).rotate(x=90).move(z=-0.09)
    scrolls = join(
        rolled.move(x, y, 0) for x, y in ((-0.44, 0.19), (-0.37, 0.19), (-0.405, 0.245), (0.2, 0.19))
    )
    post = join(letter().rotate(75, 0, 80).move(x, 0.25, 0.07) for x in (-0.2, 0.4))
    return join(dividers, drawer.move(x=0.405).mirrored(), drawer, scrolls, post).shade(0.25)


def _quill() -> Shape:
    vane = spline(
        [(0, 0.07), (0.04, 0.15), (0.055, 0.25), (0.03, 0.33), (-0.015, 0.24), (-0.02, 0.14)], 2, closed=True
    )
    return extrude(vane, 0.01, "white", bevel=0).shade(0.3) + tube(
        in_space([(0, 0), (0.005, 0.15), (0.028, 0.3)]), [0.004, 0.009, 0.005], "gold", 4
    )


def _lamp() -> Shape:
    stem = lathe(
        [(0.09, 0), (0.08, 0.025), (0.02, 0.05), (0.032, 0.1), (0.014, 0.14), (0.014, 0.28)],
        "brass",
        segments=8,
    )
    shade = lathe(arc(0.15, 0, 90, 3, at=(0, 0.24)), "lamp_green", segments=10).scale(
        1, 0.8, 1, about=(0, 0.24, 0)
    )
    return join(stem, shade, knob(0.018).rotate(x=-90).move(y=0.355))


@model()
def writing_desk(m: Model) -> None:
    m.add(
        at_corners(cabriole_leg(0.58, 0.058, "oak"), 0.48, 0.2),
        board((-HALF_WIDTH, 0.54, BACK), (HALF_WIDTH, DESK, FRONT), "oak"),
    )
    m.add(
        (drawer_front(0.48, 0.17, "oak", "mahogany") + bail_handle().move(0, 0.02, 0.042))
        .move(0.26, 0.65, FRONT)
        .mirrored()
    )
    cheek = extrude(
        [(BACK, DESK), (FRONT + 0.02, DESK), (LEDGE + 0.02, TOP), (BACK, TOP)], 0.05, "oak", bevel=0.012
    )
    m.add(
        cheek.rotate(y=-90).move(x=HALF_WIDTH - 0.02).mirrored(),
        board((-0.53, DESK, BACK), (0.53, TOP, BACK + 0.03), "walnut", 0),
    )
    m.add(
        cornice(HALF_WIDTH * 2, LEDGE - BACK, 0.06, "walnut").move(0, TOP, (LEDGE + BACK) / 2),
        _pigeonholes().move(0, DESK, -0.15),
    )
    m.add(_lamp().move(-0.36, TOP + 0.06, -0.13), join(books(0.34, 0.27, 11)).move(0.16, TOP + 0.06, -0.03))
    m.add(
        lathe([(0.05, 0), (0.055, 0.045), (0.02, 0.065), (0.03, 0.085)], "china_blue", (0.22, DESK, 0.04), 6)
    )
    hinge = (0, DESK, FRONT)
    m.part("Flap", hinge, _flap().rotate(x=-SLOPE).at(hinge)).opens(rotation=(90 + SLOPE, 0, 0))
    nib = (0.04, DESK + 0.005, 0.01)
    m.part("Quill", nib, _quill().at(nib)).opens(rotation=(0, 0, -24), offset=(0, 0.02, 0.5))
    caricature(m, flare=0.12, lean=0.02)
    m.collider((0, 0.65, 0.01), (1.24, 1.3, 0.64))
    m.light((-0.38, 1.5, 0.2), "#9dffb8", radius=3.0, intensity=0.6)
    m.emerge = (0, 1.1, 0.35)
