"""The head, limbs and cape that all the mages share."""

from models.kit import Model, Point, Shape, arc, circle, ellipsoid, join, lathe, patch, tube
from models.reef.hollow import sleeve, turned

from .faces import on_ball

HEAD = (0, 1.0, 0.1)
HEAD_RADIUS = 0.3
HIP = (0.14, 0.36, 0)
SHOULDER = (0.2, 0.72, 0)
GRIP = (-0.56, 0.66, 0.26)
CRYSTAL = (-0.68, 1.5, 0.36)
# A swatch that glows keeps the face warm in the shadow of the hat.
SKIN = "lamp_shade"


def head(hair: str) -> Shape:
    eye = patch(circle(0.056, 10, height=0.08), "pupil") + patch(
        circle(0.023, 6), "eye_white", (-0.015, 0.03, 0.01)
    )
    smile = patch(arc(0.07, 185, 355, 5), "mouth")
    cheek = patch(circle(0.05, 6, height=0.032), "rose").shade(0.3)
    lock = turned([(0.08, -0.05), (0.085, 0.04), (0, 0.17)], hair, 5).scale(1, 1, 0.6)
    return join(
        ellipsoid(HEAD_RADIUS, SKIN, HEAD, 12).shade(1),
        (on_ball(eye, HEAD, HEAD_RADIUS, 30, yaw) for yaw in (-23, 23)),
        on_ball(cheek, HEAD, HEAD_RADIUS, 10, 38).mirrored(),
        on_ball(smile, HEAD, HEAD_RADIUS, 11),
        (on_ball(lock.rotate(z=170 + yaw), HEAD, 0.29, 76, yaw) for yaw in (-56, -28, 0, 28, 56)),
    )


def _cape(colour: str) -> Shape:
    cloth = lathe([(0.56, 0.2), (0.4, 0.5), (0.24, 0.8)], colour, segments=6, arc=150, flutes=0.1)
    return cloth.rotate(y=180).lean(z=0.12).move(z=-0.14).smooth(70)


def _arm(hand: Point, colour: str) -> Shape:
    cuff = [shoulder + (end - shoulder) * 0.8 for shoulder, end in zip(SHOULDER, hand, strict=True)]
    return tube([SHOULDER, cuff], [0.08, 0.14], colour, 7).shade(0.3) + ellipsoid(0.09, SKIN, hand, 6)


def staff_arm(colour: str) -> Shape:
    """It is held still, so that the crystal stays in its setting."""
    return _arm((-GRIP[0], GRIP[1], GRIP[2]), colour).flipped()


def add_limbs(m: Model, sleeves: str, cape: str, boots: str, hose: str) -> None:
    boot = ellipsoid((0.11, 0.09, 0.19), boots, (HIP[0], 0.08, 0.16), 7)
    leg = boot + sleeve([HIP, (HIP[0], 0.08, 0.05)], [0.07], hose, 5)
    m.part("LegLeft", HIP, leg).wobbles(rotation=(42, 0, 0))
    m.part("LegRight", (-HIP[0], HIP[1], 0), leg.flipped()).wobbles(rotation=(-42, 0, 0))
    m.part("ArmLeft", SHOULDER, _arm((0.52, 0.5, 0.12), sleeves)).wobbles(rotation=(-38, 0, 0))
    m.part("Cape", (0, 0.8, -0.1), _cape(cape)).wobbles(rotation=(0, 12, 0))
