"""Grandpapa's sun and moon, which make an eclipse."""

from models.kit import Model, Shape, cylinder, ellipsoid, extrude, join, model, star, tube

from .emblems import glowing
from .reflectors import tripod_foot

EYE_LEVEL = 1.6


def _pole(height: float) -> Shape:
    return tripod_foot(0.5, 0.3, "walnut") + cylinder(0.03, height - 0.45, "brass", (0, 0.45, 0))


def _features(radius: float, eye_height: float) -> Shape:
    """A face on the front and the back of a ball at the origin."""
    eyes = ellipsoid((0.1, eye_height, 0.06), "pupil", (0.33, 0.2, 0.92), 6).mirrored()
    smile = tube([(-0.35, -0.25, 0.9), (0, -0.42, 0.92), (0.35, -0.25, 0.9)], 0.045, "mouth", 5, 2)
    face = (eyes + smile).scale(radius)
    return face + face.rotate(y=180)


@model("The Sun")
def model_sun(m: Model) -> None:
    rays = extrude(star(0.72, 0.46, 12), 0.06, "ember")
    m.add(_pole(1.2), _features(0.42, 0.16).move(y=EYE_LEVEL))
    m.add(glowing((ellipsoid(0.42, "yellow", segments=14) + rays).move(y=EYE_LEVEL)))


@model("The Moon")
def model_moon(m: Model) -> None:
    craters = join(
        ellipsoid(r, "stone", at, 6)
        for r, at in ((0.07, (0.19, 0.15, 0)), (0.08, (-0.22, -0.05, 0.03)), (0.06, (-0.08, 0.23, 0.07)))
    )
    m.add(_pole(1.35), (craters + _features(0.29, 0.035)).move(y=EYE_LEVEL))
    m.add(glowing(ellipsoid(0.29, "china", (0, EYE_LEVEL, 0), 14)))
