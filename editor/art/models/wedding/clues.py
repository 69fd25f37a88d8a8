"""What the guests brought, and what the dog left."""

from models.decor.flats import face_up, layer
from models.gear.playthings import BALL_RADIUS, rubber_ball
from models.kit import (
    Model,
    Point,
    Shape,
    box,
    circle,
    cylinder,
    ellipsoid,
    join,
    model,
    spline,
    symmetric,
    tube,
)

from .trimmings import PINK, bow, heart


def _parcel(size: Point, paper: str, ribbon: str) -> Shape:
    x, y, z = size
    band = 0.16 * min(x, z)
    return join(
        box(size, paper, (0, y / 2, 0), 0.02).shade(0.25),
        box((x + 0.03, y * 0.2, z + 0.03), paper, (0, y * 0.9, 0)).shade(0.3),
        box((x + 0.04, y + 0.006, band), ribbon, (0, y / 2 + 0.003, 0), 0).shade(0.1),
        box((band, y + 0.008, z + 0.04), ribbon, (0, y / 2 + 0.004, 0), 0).shade(0.1),
    )


@model()
def presents(m: Model) -> None:
    m.occlusion = 0.6
    parcels = (
        ((0.56, 0.44, 0.5), "white", PINK, (-0.05, 0, -0.1), 8, False),
        ((0.4, 0.3, 0.36), PINK, "gold", (-0.08, 0.44, -0.1), -18, False),
        ((0.22, 0.2, 0.22), "gold", "white", (-0.04, 0.74, -0.1), 20, True),
        ((0.28, 0.56, 0.28), "lavender", "white", (0.45, 0, -0.08), -20, True),
        ((0.42, 0.18, 0.26), "gold", "rose", (0.18, 0, 0.35), -12, True),
    )
    for size, paper, ribbon, at, turn, has_bow in parcels:
        parcel = _parcel(size, paper, ribbon)
        if has_bow:
            parcel += bow(0.28, ribbon, 0).move(y=size[1] + 0.03)
        m.add(parcel.rotate(y=turn).at(at))
    hat_box = join(
        cylinder(0.2, 0.26, "rose", segments=14).shade(0.2),
        cylinder(0.215, 0.07, "white", (0, 0.23, 0), segments=14, bevel=0.015).shade(0.3),
        bow(0.28, "gold", 0).move(y=0.33),
        heart(0.13, "white").move(0, 0.12, 0.2),
    )
    m.add(hat_box.move(-0.45, 0, 0.25))


def _paw() -> Shape:
    """Points along -Y, which becomes +Z on the floor."""
    pad = spline(symmetric([(0, -0.055), (0.055, -0.07), (0.08, -0.03), (0.04, 0.025), (0, 0.045)]), 2, True)
    toes = (
        layer(circle(0.028, 8, height=0.042), "soil", 0).rotate(z=turn).move(x, y)
        for x, y, turn in ((0.036, 0.11, -8), (0.098, 0.055, -30))
    )
    return (layer(pad, "soil", 0) + join(toes).mirrored()).rotate(z=180)


@model()
def paw_prints(m: Model) -> None:
    m.occlusion = 0
    for n in range(5):
        side = (-1) ** n
        paw = _paw().scale(1.35).shade(0.25)
        # A pale rim makes the mud show on a dark floor too.
        rim = join(
            Shape((piece,)).scale(1.2, about=Shape((piece,)).centre).move(z=-0.002 - 0.0004 * index)
            for index, piece in enumerate(paw.pieces)
        )
        marks = (paw + rim.paint("pine")).rotate(z=7 * side)
        m.add(face_up(marks.move(0.15 * side, 0.62 - 0.29 * n, 0.04)))


@model()
def old_ball(m: Model) -> None:
    m.occlusion = 0
    m.add(rubber_ball().rotate(x=35, z=25).move(y=BALL_RADIUS))


@model()
def money_box(m: Model) -> None:
    """A china pig."""
    m.occlusion = 0.5
    ear = cylinder(0.045, 0.075, "rose", top=0.008, segments=5).scale(1, z=0.5).rotate(x=25, z=-28)
    side = join(
        ear.move(0.07, 0.265, 0.08),
        ellipsoid((0.014, 0.02, 0.01), "pupil", (0.055, 0.23, 0.138), 6),
        ellipsoid((0.009, 0.014, 0.006), "mouth", (0.02, 0.165, 0.2), 5),
        cylinder(0.032, 0.09, PINK, (0.075, 0, 0.075), top=0.045, segments=7).mirrored("z"),
        heart(0.1, "gold").rotate(y=90).move(0.138, 0.18, -0.01),
    )
    tail = [
        (0, 0.2, -0.16),
        (0.02, 0.22, -0.195),
        (0, 0.25, -0.19),
        (-0.015, 0.225, -0.185),
        (0, 0.24, -0.21),
    ]
    coin = cylinder(0.06, 0.014, "gold", (0, -0.007, 0), bevel=0.004).rotate(x=90, y=60).move(0, 0.34, -0.02)
    m.add(
        ellipsoid((0.145, 0.13, 0.17), PINK, (0, 0.175, 0), 14).shade(0.15),
        cylinder(0.052, 0.06, "rose", bevel=0.012).rotate(x=90).move(0, 0.165, 0.14).shade(0.2),
        side.mirrored(),
        tube(tail, 0.009, "rose", 4, 2),
        box((0.028, 0.012, 0.12), "mouth", (0, 0.297, 0), 0).rotate(y=-30).move(z=-0.02),
        coin.shade(0.25),
    )
