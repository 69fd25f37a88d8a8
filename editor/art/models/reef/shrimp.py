"""The pistol shrimp."""

from models.kit import Model, Shape, ellipsoid, join, model

from .hide import fin
from .hollow import sleeve, turned
from .limbs import add_claw, stalk_eyes

TAIL_ROOT = (0, 0.38, -0.05)


def _tail() -> Shape:
    band = turned([(0.92, -0.15), (1, 0.4), (0.8, 1.1)], "red", 7)
    bands = [
        band.scale(girth, 0.15, girth).paint(("china", "red")[n % 2]).rotate(x=-80 - 13 * n).move(0, y, z)
        for n, (girth, y, z) in enumerate(
            ((0.23, 0.38, -0.06), (0.21, 0.4, -0.2), (0.18, 0.39, -0.34), (0.14, 0.35, -0.47))
        )
    ]
    return join(bands, fin(0.38, 110, "china", "red").rotate(y=90).move(0, 0.29, -0.52)).shade(0.12)


def _pistol() -> Shape:
    """A claw whose finger has grown into a barrel, towards +Z."""
    barrel = turned([(0.12, 0.3), (0.1, 0.56)], "china_blue", 7)
    muzzle = turned([(0.1, 0.54), (0.17, 0.68), (0.11, 0.7)], "yellow", 7)
    bore = turned([(0.115, 0.695), (0, 0.7)], "pupil", 7)
    return join(
        ellipsoid((0.2, 0.19, 0.25), "china_blue", (0, 0, 0.16), 7).shade(0.15),
        join(barrel, muzzle, bore).rotate(x=90).shade(0.15),
        sleeve([(0, 0.12, 0.2), (0, 0.27, 0.1), (0, 0.3, -0.08)], [0.08, 0.07, 0], "yellow", 4),
    )


@model("Pistol Shrimp")
def shrimp(m: Model) -> None:
    m.occlusion = 0.35
    head = turned([(0.2, -0.1), (0.25, 0.08), (0.17, 0.3), (0, 0.56)], "red", 8).rotate(x=84).move(y=0.38)
    feeler = [(0.05, 0.46, 0.4), (0.3, 0.7, 0.42), (0.54, 0.76, 0.06), (0.6, 0.62, -0.42)]
    m.add(
        head.shade(0.12),
        sleeve(feeler, [0.03, 0.028, 0.008], "china", 3).mirrored(),
        stalk_eyes((0.08, 0.5, 0.18), (0.13, 0.72, 0.2), 0.125, "red", "red"),
    )
    m.part("Tail", TAIL_ROOT, _tail()).wobbles(rotation=(0, 14, 0))
    leg = sleeve([(0.14, 0.3, 0), (0.33, 0.26, -0.03), (0.42, 0, -0.06)], [0.04, 0.045, 0], "china", 3)
    legs = leg.row(3, (0, 0, -0.13)).move(z=0.06)
    m.part("LegsLeft", (0.14, 0.3, -0.07), legs).wobbles(rotation=(0, 14, 10))
    m.part("LegsRight", (-0.14, 0.3, -0.07), legs.flipped()).wobbles(rotation=(0, 14, 10))
    nipper = sleeve([(0, 0, 0), (0, 0, 0.1), (-0.04, 0, 0.28)], [0.04, 0.08, 0], "china_blue", 4)
    add_claw(m, 1, (0.14, 0.3, 0.2), (0.28, 0.3, 0.32), nipper, "red")
    add_claw(m, -1, (0.14, 0.3, 0.16), (0.34, 0.32, 0.14), _pistol().rotate(y=-8), "red")
