"""The photographer's hands, gripping the sides of the camera. Built for the +X side."""

from collections.abc import Sequence

from models.ghosts.sculpt import melt, sausage
from models.kit import Point, Shape, ellipsoid, join, lathe

BACK_OF_HAND = (0.158, 0.02, 0.002)
WRIST = (0.192, -0.006, -0.014)
FOREARM = (0.76, -0.44, -0.48)

GRIPPING = ((0.156, 0.042, 0.006), (0.152, 0.058, 0.026), (0.138, 0.062, 0.046), (0.122, 0.056, 0.058))
ON_SHUTTER = ((0.156, 0.042, 0.0), (0.148, 0.074, -0.002), (0.126, 0.094, -0.006), (0.102, 0.097, -0.008))


def _finger(y: float, reach: float) -> Shape:
    path = [(0.162, y, 0.018), (0.166, y + 0.006, 0.046), (0.14, y + 0.004, 0.064), (0.14 - reach, y, 0.058)]
    return sausage(path, [0.016, 0.0145, 0.015])


def _glove(index: Sequence[Point]) -> Shape:
    thumb = [(0.162, 0.004, -0.014), (0.143, 0.002, -0.044), (0.122, 0.008, -0.055), (0.104, 0.018, -0.054)]
    hand = join(
        ellipsoid((0.031, 0.04, 0.04), "white", BACK_OF_HAND, 16),
        sausage([BACK_OF_HAND, WRIST], [0.029, 0.024]),
        _finger(0.028, 0.03),
        _finger(-0.004, 0.025),
        sausage(index, [0.019, 0.015, 0.015]),
        sausage(thumb, [0.023, 0.0155, 0.0165]),
    )
    return melt(hand, "white", 1300, grain=0.002).shade(0.12)


def _sleeve() -> Shape:
    roll = [(0.024, -0.008), (0.033, -0.007), (0.037, 0.001), (0.034, 0.009), (0.026, 0.011)]
    cuff = [(0.028, 0.012), (0.043, 0.013), (0.046, 0.018), (0.048, 0.046), (0.044, 0.05)]
    folds = [(0.042, 0.048), (0.051, 0.07), (0.048, 0.09), (0.056, 0.115), (0.054, 0.14), (0.064, 0.34)]
    sleeve = join(
        lathe(roll, "white", segments=20).shade(0.2),
        lathe(cuff, "velvet_red", segments=20),
        lathe(folds, "teal", segments=20).shade(-0.15),
        ellipsoid(0.008, "gold", (0, 0.032, -0.047), 10).rotate(y=70),
    )
    return sleeve.smooth(70).aim(FOREARM).at(WRIST)


def gloved_hand(index: Sequence[Point]) -> Shape:
    """`index` is the path of the index finger, from knuckle to tip."""
    return _glove(index) + _sleeve()
