"""The urchin that pearls bounce off."""

from models.kit import Model, ellipsoid, model

from .eyes import cross_eye
from .hide import studded
from .hollow import turned
from .limbs import scowl

BALL = (0.5, 0.46, 0.5)
MIDDLE = (0, 0.44, 0)


@model()
def urchin(m: Model) -> None:
    m.occlusion = 0.3
    spine = turned([(0.115, -0.04), (0.06, 0.24)], "plum", 4) + turned([(0.06, 0.24), (0, 0.5)], "ember", 4)
    m.add(
        ellipsoid(BALL, "ebony", MIDDLE, 10).shade(-0.15),
        cross_eye(0.16, "plum").move(0.17, 0.74, 0.32).mirrored(),
        scowl((0, 0.55, 0.49), 0.12).paint("tongue"),
    )
    m.part("Spines", MIDDLE, studded(spine, BALL, 46, -22, 40).at(MIDDLE)).wobbles(rotation=(0, 5, 0))
