"""Bodies, limbs and clothes, for a grown-up who stands on the origin."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mathutils import Vector

from models.ghosts.figure import Figure, Section
from models.ghosts.limbs import FIST, unit_hand
from models.ghosts.sculpt import melt
from models.ghosts.trimmings import bow
from models.kit import Model, Point, Point2, Shape, ellipsoid, join, lathe, loft, sheet, tube

from .heads import Complexion

NECK = (0.0, 1.29, 0.0)
WAIST = (0.0, 0.9, 0.0)
HEAD_SCALE = 0.82
GLOVES = Complexion("white", 0.25)


def worn(head: Shape, nod: float = 0, turn: float = 0, tilt: float = 0) -> Shape:
    """Sets a head on the neck. It nods down, turns to +X and tilts to -X."""
    return head.scale(HEAD_SCALE).move(y=-0.06).rotate(nod, turn, tilt).at(NECK).move(y=0.04)


def stand(m: Model, *shapes: Shape) -> None:
    """Puts the lowest point on the floor. Shadows are baked lightly, since it is a sunny day."""
    whole = join(shapes).material("palette")
    m.occlusion = 0.35
    m.add(whole.move(y=-whole.low[1]))


@dataclass(frozen=True)
class Hand:
    """`fingers` and `palm` are the ways that they face."""

    fingers: Point
    palm: Point
    curl: float = FIST
    size: float = 0.135
    triangles: int = 150
    pointing: bool = False

    def at(self, wrist: Point, left: bool) -> Shape:
        up = Vector(self.fingers).normalized()
        across = up.cross(Vector(self.palm)).normalized()
        forward = across.cross(up)
        clay = unit_hand(self.curl, self.pointing).scale(self.size)
        hand = melt(clay if left else clay.flipped(), "white", self.triangles, self.size / 26)
        return hand.warp(lambda x, y, z: (across * x + up * y + forward * z)[:]).at(wrist)


def arm(
    path: Sequence[Point], hand: Hand, skin: Complexion, sleeve: str | None = None, cuff: str | None = None
) -> Shape:
    """`path` is shoulder, elbow and wrist. A shoulder on the +X side makes it a left arm."""
    shoulder, elbow, wrist = path
    if sleeve is None:
        limb = skin.on(tube(path, [0.042, 0.036, 0.028], "white", 6, 2).smooth())
    else:
        limb = tube(path, [0.062, 0.052, 0.044], sleeve, 7, 3).smooth()
        limb += ellipsoid(0.066, sleeve, shoulder, 6)
    if cuff is not None:
        band = lathe([(0.052, -0.05), (0.058, 0.005)], cuff, segments=6).smooth(70).shade(0.15)
        limb += band.aim(Vector(wrist) - Vector(elbow)).at(wrist)
    return limb + skin.on(hand.at(wrist, shoulder[0] > 0))


def leg(
    path: Sequence[Point], colour: str, shoe: str, splay: float = 0, tiptoe: float = 0, girth: float = 0.08
) -> Shape:
    """`path` is hip, knee and ankle. A flat shoe's sole is 0.09 below the ankle."""
    boot = (
        ellipsoid((0.8, 0.75, 1.6), shoe, segments=8).scale(girth).move(0, -0.09 + girth * 0.75, girth * 0.6)
    )
    limb = tube(path, [girth, girth * 0.78, girth * 0.66], colour, 8, 3).smooth()
    return limb + boot.rotate(x=tiptoe, y=splay).at(path[2])


def trunk(paunch: float = 0.0) -> Figure:
    return Figure(
        crown=1.31,
        sections=[
            Section(1.21, 0.185, 0.125),
            Section(0.98, 0.165 + paunch, 0.14 + paunch, paunch * 0.6),
            Section(0.8, 0.175 + paunch * 0.7, 0.135 + paunch * 0.7, paunch * 0.3),
        ],
        tail=[],
    )


def trousered(legs: Shape, colour: str, paunch: float = 0.0) -> Shape:
    """Melts the legs into one seat under a `trunk`, because a seam there looks like underwear."""
    cloth = Shape(tuple(piece for piece in legs.pieces if piece.colour == colour))
    shoes = Shape(tuple(piece for piece in legs.pieces if piece.colour != colour))
    radii = (0.16 + paunch * 0.6, 0.12, 0.11 + paunch * 0.6)
    seat = ellipsoid(radii, colour, (0, cloth.high[1] + 0.01, paunch * 0.3), 14)
    return melt(cloth + seat, colour, 320, 0.022) + shoes


def morning_coat(
    figure: Figure, coat: str, waistcoat: str, tie: str, flare: float = 0.1, sides: int = 12
) -> Shape:
    """The tails stream back by `flare`."""

    def tail(u: float, v: float) -> Point:
        x, _, z = figure.point(0.9, 75 + 103 * u, 0.008)
        fall = 1 - v
        return (
            x * (1 - 0.2 * fall) + 0.05 * fall,
            0.9 - fall * (0.22 + 0.24 * u),
            z - (0.04 + flare * fall) * fall,
        )

    edge = [(42, 0.8), (36, 0.88), (32, 0.98), (30, 1.1), (34, 1.2), (30, 1.27)]
    return join(
        figure.skin(coat, sides),
        figure.garment(edge[:5], waistcoat, 0.006, False, 4),
        figure.garment([(1, 1.03), (20, 1.12), (32, 1.2), (30, 1.27)], "white", 0.013, False, 2).shade(0.3),
        figure.piping(edge[::2] + edge[-1:], 0.018, coat, 0.01).shade(0.2).mirrored(),
        sheet(tail, 2, 2, coat).mirrored(),
        bow(0.085, tie).at(figure.front(0, 1.225, 0.035)),
    )


def bodice(colour: str, skin: Complexion, sash: str, sleeves: int = 7) -> Shape:
    """With puffed sleeves of `sleeves` segments."""
    stays = lathe([(0.1, 0.88), (0.105, 0.98), (0.155, 1.1), (0.14, 1.19), (0.08, 1.22)], colour, segments=10)
    throat = skin.on(lathe([(0.115, 1.2), (0.05, 1.245), (0.045, 1.33)], "white", segments=6))
    band = lathe([(0.128, 0.9), (0.116, 0.98)], sash, segments=10)
    puff = ellipsoid(0.078, colour, (0.165, 1.17, 0), sleeves)
    return join(stays, throat, band).smooth(70).scale(1, 1, 0.88) + puff.mirrored()


def skirt(
    colour: str, hem: float, radius: float, swing: Point2 = (0, 0), trim: str | None = None, pleats: int = 9
) -> Shape:
    """A bell from the waist to height `hem`, which swings out and up by `swing` along X and Z."""

    def ring(fall: float, extra: float = 0.0) -> list[Point]:
        points: list[Point] = []
        for step in range(pleats * 2):
            angle, wave = step * math.pi / pleats, (-1) ** step * fall
            reach = (0.1 + (radius - 0.1) * fall**0.6) * (1 + 0.06 * wave) + extra
            x, z = reach * math.sin(angle), reach * math.cos(angle)
            rise = max(x * swing[0] + z * swing[1], 0) * 2.2 * fall**2
            points.append(
                (
                    x + swing[0] * fall**2,
                    0.93 - (0.93 - hem) * fall + rise + 0.012 * wave,
                    z + swing[1] * fall**2,
                )
            )
        return points

    if trim is None:
        return loft([ring(fall) for fall in (0, 0.12, 0.4, 0.72, 1)], colour).smooth(75)
    bell = loft([ring(fall) for fall in (0, 0.12, 0.45, 0.88)], colour)
    return (bell + loft([ring(0.85, -0.02), ring(1, 0.02)], trim).shade(0.15)).smooth(75)
