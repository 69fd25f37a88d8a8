"""The crab that carries her eggs, and what hatches from them."""

from models.kit import Model, Shape, arc, ellipsoid, join, model
from models.warband.forms import ragged

from .crabs import carapace
from .eyes import cap
from .hide import studded
from .hollow import sleeve, turned
from .limbs import add_claw, add_legs, pincer, scowl, stalk_eyes

CLUTCH = (0.42, 0.36, 0.38)


def _clutch() -> Shape:
    egg = turned(arc(0.23, -25, 90, 2), "lamp_shade", 6) + turned([(0.08, 0.21), (0, 0.25)], "ember", 6)
    return cap(0.44, 100, "orange", 6, 2) + studded(egg, CLUTCH, 9, 0)


@model("Brood Crab")
def brood(m: Model) -> None:
    m.occlusion = 0.4
    m.add(
        carapace((0.7, 0.28, 0.62), 0.38, "rose", 0.05, 9),
        stalk_eyes((0.18, 0.5, 0.44), (0.22, 0.76, 0.52), 0.17, "rose", "velvet_red"),
        scowl((0, 0.45, 0.6), 0.15),
    )
    m.part("Eggs", (0, 0.5, -0.2), _clutch().move(0, 0.62, -0.24)).wobbles(rotation=(0, 5, 5))
    hips = [(0.56, 0.28, 0.08), (0.54, 0.28, -0.14), (0.4, 0.28, -0.36)]
    add_legs(m, hips, 0.52, 0.4, 0.09, "rose", "velvet_red")
    hand = pincer(0.48, "rose", "cream", 4).rotate(x=-14, y=-20)
    for side in (1, -1):
        add_claw(m, side, (0.46, 0.32, 0.32), (0.68, 0.34, 0.48), hand, "rose")


@model()
def hatchling(m: Model) -> None:
    m.occlusion = 0.3
    eggshell = ragged([(0.2, 0.03), (0.14, 0.13), (0, 0.18)], "lamp_shade", 6, 0.08)
    eye = ellipsoid(0.105, "eye_white", segments=6) + cap(0.11, 36, "pupil", 6, 1).aim((-0.1, 0.7, 0.7))
    m.add(
        carapace((0.25, 0.14, 0.22), 0.19, "tongue", 0.1, 8),
        eggshell.rotate(x=-28, z=10).move(0, 0.37, -0.09),
        eye.move(0.1, 0.34, 0.14).mirrored(),
    )
    hips = [(0.18, 0.15, 0.02), (0.18, 0.15, -0.05), (0.13, 0.15, -0.12)]
    add_legs(m, hips, 0.24, 0.2, 0.04, "tongue", "cream")
    nippers = join(
        sleeve([(0, 0, 0), (side * 0.055, 0, 0.1), (side * 0.03, 0, 0.22)], [0.04, 0.06, 0], "tongue", 4)
        for side in (1, -1)
    )
    for side in (1, -1):
        add_claw(m, side, (0.16, 0.17, 0.1), (0.26, 0.19, 0.16), nippers, "tongue")
