"""What crabs are put together from. Everything is modelled on the +X side."""

import math
from collections.abc import Sequence

from models.kit import Model, Point, Shape, ellipsoid, join, tube

from .eyes import cross_eye
from .hollow import sleeve


def leg(hip: Point, heading: float, reach: float, knee: float, girth: float, colour: str, tip: str) -> Shape:
    """Arches up to `knee` and down to the sand, `heading` degrees forward of straight out."""
    ankle = (reach * 0.86, knee * 0.55, 0)
    upper = sleeve(
        [(0, hip[1], 0), (reach * 0.55, knee, 0), ankle], [girth * 0.8, girth * 1.15, girth], colour, 5
    )
    foot = sleeve([ankle, (reach, 0, 0)], [girth * 1.1, 0], tip, 5)
    return (upper + foot).smooth().rotate(y=-heading).move(hip[0], 0, hip[2])


def add_legs(
    m: Model, hips: Sequence[Point], reach: float, knee: float, girth: float, colour: str, tip: str
) -> None:
    """Three pairs, from front to back, that step as two tripods."""
    for n, (hip, heading) in enumerate(zip(hips, (12, -20, -52), strict=True)):
        limb, sign = leg(hip, heading, reach, knee, girth, colour, tip), (-1) ** n
        swing = (0, 15 * sign, 14 * sign)
        m.part(f"LegLeft{n + 1}", hip, limb).wobbles(rotation=swing)
        m.part(f"LegRight{n + 1}", (-hip[0], hip[1], hip[2]), limb.flipped()).wobbles(rotation=swing)


def pincer(length: float, colour: str, tip: str, sides: int = 6) -> Shape:
    """Opens flat from the origin towards +Z, so that the gap shows from above."""
    palm = ellipsoid((0.34, 0.27, 0.36), colour, (0, 0, 0.28), sides + 2)
    finger = sleeve([(0.1, 0, 0.3), (0.21, 0, 0.62), (0.14, 0, 0.88)], [0.23, 0.19, 0.11], colour, sides)
    nail = sleeve([(0.145, 0, 0.86), (-0.02, 0, 1.1)], [0.135, 0], tip, sides)
    thumb = sleeve([(-0.16, 0, 0.42), (-0.3, 0, 0.7), (-0.2, 0, 0.97)], [0.14, 0.11, 0], tip, sides - 1)
    return join(palm, finger, nail, thumb).smooth().scale(length)


def add_claw(m: Model, side: int, shoulder: Point, wrist: Point, hand: Shape, colour: str) -> None:
    arm = tube([shoulder, wrist], max(hand.size[1] * 0.22, 0.04), colour, 4).smooth().shade(-0.15)
    limb = arm + hand.at(wrist)
    name, limb = ("ClawLeft", limb) if side > 0 else ("ClawRight", limb.flipped())
    m.part(name, (shoulder[0] * side, shoulder[1], shoulder[2]), limb).wobbles(rotation=(-9 * side, 9, 0))


def stalk_eyes(root: Point, top: Point, radius: float, stalk: str, lid: str) -> Shape:
    return (tube([root, top], radius * 0.38, stalk, 3).smooth() + cross_eye(radius, lid).at(top)).mirrored()


def scowl(centre: Point, width: float) -> Shape:
    corners = [(width * t, -width * 0.4 * t * t, -width * 0.1 * t * t) for t in (-1, -0.45, 0.45, 1)]
    return tube(corners, width * 0.2, "mouth", 3).smooth().at(centre)


def spike(root: Point, heading: float, length: float, colour: str, rise: float = 0.3) -> Shape:
    x, z = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    point = (x * length, rise * length, z * length)
    return sleeve([(0, 0, 0), point], [length * 0.45, 0], colour, 4).at(root)
