"""The Hollow's guardian: a shadow in ermine, whose crown is a ring of snuffed candles."""

from models.kit import Model, Shape, cylinder, ellipsoid, extrude, join, lathe, model, patch, symmetric, tube
from models.warband.forms import ragged, tuft
from models.wasteland.limbs import add_limbs

from .guardians import ARM_SWING, TILT, add_gem
from .regalia import candelabrum, snuffed_candle

SHOULDER = (0.85, 2.25, 0)
HAND = (1.9, 1.85, 0.6)
ROBE = "ebony"


def _crown() -> Shape:
    band = lathe([(0.52, 0), (0.58, 0.04), (0.6, 0.24), (0.52, 0.24), (0.5, 0.1)], "brass", segments=14)
    point = extrude([(-0.2, 0), (0.2, 0), (0, 0.32)], 0.07, "brass", (0, 0.22, 0.54), 0).shade(0.15)
    stud = ellipsoid(0.07, "pupil", (0, 0.13, 0.59), 5)
    heights = (0.5, 0.7, 0.55, 0.75, 0.5, 0.65)
    candles = [
        snuffed_candle(height, 0.1).rotate(x=12).move(0, 0.15, 0.5).rotate(y=30 + 60 * n)
        for n, height in enumerate(heights)
    ]
    return join(band, (point + stud).ring(6), candles, ellipsoid((0.48, 0.24, 0.48), ROBE, (0, 0.15, 0), 8))


def _head() -> Shape:
    eye = extrude([(0.07, -0.02), (0.22, -0.1), (0.38, 0), (0.4, 0.17)], 0.06, "ectoplasm", bevel=0)
    side = join(
        eye.rotate(y=18).move(0, 0.02, 0.58),
        tube(
            [(0.02, -0.24, 0.55), (0.3, -0.28, 0.55), (0.55, -0.45, 0.48), (0.75, -0.35, 0.42)],
            [0.06, 0.11, 0.07, 0],
            "silver",
            5,
            2,
        ),
        tuft((0.22, -0.35, 0.36), (0.3, -0.8, 0.6), 0.15, "stone"),
    )
    beard = tuft((0, -0.35, 0.42), (0, -0.85, 0.72), 0.18, "stone")
    skull = ellipsoid((0.58, 0.58, 0.55), "black", segments=12).shade(-0.3)
    return join(skull, side.mirrored(), beard, _crown().rotate(x=4, z=-7).move(y=0.32))


def _robe() -> Shape:
    gown = ragged([(1.1, 0.5), (0.95, 1.2), (0.9, 2.0), (0.5, 2.6)], ROBE, 9, 0.4).shade(0.2)
    lining = ragged([(1.2, 0.42), (1.0, 0.9)], "stone", 9, 0.42)
    fur = lathe(
        [(0.95, 1.98), (1.14, 2.1), (1.0, 2.4), (0.45, 2.66)], "linen", segments=16, flutes=0.07
    ).smooth()
    spot = ellipsoid((0.06, 0.03, 0.13), "black", segments=5).rotate(x=28).move(0, 2.46, 0.84)
    fan = symmetric([(0.5, 0), (1.35, 0.85), (0.85, 0.8), (0.85, 1.4), (0.4, 1.1), (0, 1.5)])
    collar = extrude(fan, 0.1, "silver", bevel=0.03) + patch(fan, ROBE).scale(0.86, 0.86, 1).move(
        z=0.06
    ).shade(0.3)
    return join(gown, lining, fur.shade(0.15), spot.ring(11)).scale(1, 1, 0.8) + collar.rotate(x=TILT).move(
        0, 2.4, -0.45
    )


def _arm(held: Shape) -> Shape:
    sleeve = tube([SHOULDER, (1.3, 1.85, 0.1), (1.62, 1.78, 0.38)], [0.3, 0.33, 0.42], ROBE, 7, 2).shade(0.25)
    cuff = (
        cylinder(0.46, 0.18, "linen", segments=8, bevel=0.05).aim((0.75, -0.05, 0.65)).move(1.58, 1.78, 0.35)
    )
    rags = [
        tuft((x, 1.7, z), (x + 0.1, foot, z), 0.22, ROBE).shade(0.2)
        for x, z, foot in ((1.25, 0.1, 0.8), (1.55, 0.3, 0.55))
    ]
    finger = tube(
        [(-0.15, 0, 0), (-0.06, 0, 0.17), (0.13, 0, 0.13), (0.16, 0, -0.05)], [0.08, 0.05], "marble", 4
    )
    hand = ellipsoid(0.18, "marble", (-0.12, 0, -0.05), 6) + finger.move(y=-0.14).row(3, (0, 0.14, 0))
    return join(sleeve, cuff, rags, (hand + held).rotate(x=-10, z=-6).at(HAND))


def _snuffer() -> Shape:
    """His sceptre."""
    staff = tube(
        [(0, -0.9, 0), (0, 0.4, 0), (0, 1.3, 0), (0.2, 1.62, 0), (0.38, 1.4, 0)], 0.06, "silver", 5, 2
    )
    bell = lathe([(0.32, 0.7), (0.24, 0.82), (0.14, 1.2), (0, 1.45)], "brass", (0.38, 0, 0), 8)
    return join(staff, bell, ellipsoid(0.12, "brass", (0, -0.9, 0), 6))


@model()
def unlit_king(m: Model) -> None:
    m.occlusion = 0.5
    m.add(_robe(), _head().rotate(x=TILT + 6).move(0, 2.98, 0.15))
    add_gem(m, (0, 1.4, 0.98), "brass")
    add_limbs(m, "Arm", SHOULDER, _arm(candelabrum(1.15).move(y=-0.35)), ARM_SWING, _arm(_snuffer()))
