"""The candle that a swung camera turns into a comet, and the chart that shows how."""

from models.decor.flats import layer
from models.house.carving import rectangle
from models.house.fittings import candle, flame
from models.kit import (
    Model,
    Shape,
    arc,
    board,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    star,
    tube,
)

from .emblems import glowing
from .joinery import turned_leg
from .reflectors import tripod_foot

FLAME_HEIGHT = 1.6


@model()
def star_candle(m: Model) -> None:
    top = lathe([(0.06, 0.48), (0.21, 0.52), (0.21, 0.56)], "walnut")
    foot = lathe([(0.15, 0.56), (0.14, 0.59), (0.04, 0.66)], "brass")
    pan = lathe([(0.04, 1.1), (0.15, 1.16), (0.15, 1.18), (0.09, 1.17)], "brass", segments=16, flutes=0.15)
    badge = extrude(star(0.1, 0.045), 0.13, "gold", (0, 0.92, 0), 0.02).shade(0.2)
    m.add(
        tripod_foot(0.5, 0.28, "walnut"), top, foot, turned_leg(0.5, 0.045, "brass").move(y=0.62), pan, badge
    )
    wax = candle(0.31, 0.07, seed=4)
    m.add(wax.shade(0.25).move(y=FLAME_HEIGHT - 0.43))
    m.light((0, FLAME_HEIGHT + 0.05, 0.1), radius=6.0, intensity=1.5)


def _comet() -> Shape:
    """Its head is at the origin and its tail streams towards -X."""

    def streak(girth: float, length: float, colour: str, lift: float) -> Shape:
        tail = [(-length * 0.45, girth), (-length * 0.8, girth * 0.9), (-length * 0.6, girth * 0.45)]
        lower = [(x, -y) for x, y in reversed(tail)]
        return layer([*arc(girth, -90, 90, 8), *tail, (-length, 0), *lower], colour, lift)

    return (
        streak(0.125, 0.72, "ember", 0)
        + streak(0.085, 0.5, "flame", 0.003)
        + layer(star(0.07, 0.032), "eye_white", 0.006)
    )


def _chart() -> Shape:
    """Centred on the origin. The drawing glows, since it hangs in a dark room."""
    taper = join(
        layer(rectangle(-0.055, -0.3, 0.055, 0), "cream", 0),
        layer([(-0.09, -0.36), (0.09, -0.36), (0.15, -0.29), (-0.15, -0.29)], "gold", 0.003),
        flame(0.27, "ember").scale(1.2, z=0.02),
        flame(0.19).scale(1.2, z=0.02).move(0, 0.015, 0.004),
    )
    shaft = layer([*arc(0.76, 122, 68, 10), *arc(0.705, 68, 122, 10)], "white", 0)
    head = layer([(0, 0.64), (0.17, 0.715), (0, 0.825)], "white", 0).rotate(z=-21)
    camera = join(
        layer(rectangle(-0.11, -0.07, 0.11, 0.07), "sky", 0.003),
        layer(rectangle(-0.08, 0.07, -0.02, 0.1), "sky", 0.003),
        layer(circle(0.055), "pupil", 0.006),
        layer(circle(0.026, 8), "white", 0.009),
    )
    stars = ((0.55, -0.38), (0.05, -0.4), (0.6, 0.44), (-0.6, 0.44), (-0.22, 0.06))
    drawing = glowing(
        taper.move(-0.48, -0.1),
        (shaft + head + camera.move(y=0.735)).move(y=-0.37),
        _comet().rotate(z=8).move(0.48, -0.12),
        join(layer(star(0.035, 0.011, 4), "white", 0).move(x, y) for x, y in stars),
    )
    roller = tube([(-0.76, 0.55, 0.01), (0.76, 0.55, 0.01)], 0.03, "cream", 8)
    return join(
        box((1.42, 1.1, 0.03), "velvet_blue").shade(-0.3),
        (roller + ellipsoid(0.042, "brass", (0.77, 0.55, 0.01), 6).mirrored()).mirrored("y"),
        tube(in_space(rectangle(-0.68, -0.5, 0.68, 0.5), 0.015), 0.007, "gold", 4, closed=True),
        drawing.shade(0.15).move(z=0.021),
    )


@model()
def comet_chart(m: Model) -> None:
    leg = box((0.07, 2.2, 0.05), "oak", (0, 1.1, 0)).lean(-0.38).move(0.48)
    tray = board((-0.66, 0.76, -0.02), (0.66, 0.81, 0.13), "oak")
    front = join(
        leg.mirrored(), tray, box((0.34, 0.08, 0.07), "oak", (0, 2.1, 0)), _chart().move(0, 1.39, 0.045)
    )
    m.add(front.rotate(x=-8).move(z=0.3), box((0.07, 2.08, 0.05), "oak", (0, 1.04, -0.42)).lean(z=0.38))
    m.collider((0, 1.0, 0), (1.2, 2.0, 0.8))
