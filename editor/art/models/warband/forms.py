"""Horns, crystals, flames, rags and wings, in as few vertices as will still read from above."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from models.kit import Point, Point2, Shape, circle, join, loft, sheet, spline
from models.kit.piece import Piece
from models.reef.hollow import sleeve


def between(start: Point, end: Point, share: float) -> Point:
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]


def spike(root: Point, tip: Point, radius: float, colour: str, sides: int = 4) -> Shape:
    return sleeve([root, tip], [radius, 0], colour, sides)


def tuft(root: Point, tip: Point, radius: float, colour: str, sides: int = 4) -> Shape:
    """Swells before it comes to a point, like a lock of hair or a feather."""
    return sleeve([root, between(root, tip, 0.42), tip], [radius * 0.55, radius, 0], colour, sides)


def horn(path: Sequence[Point], radius: float, colour: str, sides: int = 6, steps: int = 2) -> Shape:
    return sleeve(spline(path, steps), [radius, radius * 0.88, radius * 0.58, 0], colour, sides)


def crystal(root: Point, tip: Point, radius: float, colour: str = "ghost_blue", sides: int = 4) -> Shape:
    return sleeve([root, between(root, tip, 0.6), tip], [radius * 0.6, radius, 0], colour, sides).flat()


def lick(root: Point, tip: Point, radius: float, colour: str, sides: int = 4) -> Shape:
    """A tongue of flame, which wavers on its way to the tip."""
    belly, waist = (np.array(between(root, tip, share)) for share in (0.28, 0.62))
    sway = np.array((radius * 0.3, 0, 0))
    path = [root, (belly + sway).tolist(), (waist - sway).tolist(), tip]
    return sleeve(path, [radius * 0.5, radius, radius * 0.42, 0], colour, sides)


def blaze(size: float, core: str, fringe: str, tongues: int = 3) -> Shape:
    """A fire `size` tall, standing on the origin."""
    outer = lick((0.1, 0, 0), (0.36, 0.72, 0.08), 0.15, fringe, 3).ring(tongues)
    return (lick((0, 0, 0), (0, 1, 0), 0.22, core, 5).shade(0.2) + outer).scale(size)


def ragged(profile: Sequence[Point2], colour: str, points: int, drop: float) -> Shape:
    """Like `turned`, with a hem of `points` tatters that hang `drop` below the first ring."""
    rings = [[(x, y, z) for x, z in circle(radius, points * 2)] for radius, y in profile]
    rings[0] = [
        (x * 1.14, y - drop, z * 1.14) if n % 2 else (x * 0.94, y, z * 0.94)
        for n, (x, y, z) in enumerate(rings[0])
    ]
    return loft(rings, colour, caps=False).smooth()


def cloak(
    top: Point, width: Point2, hem: Point2, colour: str, trim: str, pleats: int = 3, tear: float = 0.2
) -> Shape:
    """Widens from `width[0]` to `width[1]` as it falls to the (y, z) of `hem`."""

    def cloth(u: float, v: float) -> Point:
        across, fall, fold = 2 * u - 1, 1 - v, round(u * pleats * 2) % 2
        reach = fall * (1 + tear * fold * fall**3)
        half = (width[0] + (width[1] - width[0]) * fall**0.8) / 2
        z = top[2] + (hem[1] - top[2]) * reach**1.1 + half * (0.45 * across**2 - 0.14 * fold * fall)
        return across * half, top[1] + (hem[0] - top[1]) * reach, z

    border = sheet(lambda u, v: cloth(u, v * 0.1), pleats * 2, 1, trim)
    return sheet(lambda u, v: cloth(u, 0.1 + v * 0.9), pleats * 2, 3, colour).smooth(60) + border


def wing(root: Point, wrist: Point, tips: Sequence[Point], bone: float, frame: str, skin: str) -> Shape:
    """A bat's, with fingers from `wrist` to `tips` and scallops between them."""
    edge: list[Point] = [tips[0]]
    for a, b in pairwise([*tips, root]):
        edge += [between(between(a, b, share), wrist, 0.2) for share in (0.3, 0.7)] + [b]
    fan = [(0, n, n + 1) for n in range(1, len(edge))]
    web = Shape((Piece(np.array([wrist, *edge], dtype=float), fan, skin),)).smooth()
    thumb = [wrist[0] - bone, wrist[1] + bone * 3, wrist[2] + bone * 3]
    return join(
        web,
        web.inside_out(),
        sleeve([root, wrist], [bone * 1.3, bone], frame, 5),
        (spike(wrist, between(wrist, tip, 1.06), bone, frame) for tip in tips),
        spike(wrist, thumb, bone * 1.1, "cream"),
    )


def claws(hand: Point, heading: Point, length: float, colour: str) -> Shape:
    """Three, splayed about `heading`."""
    talon = spike((0, 0, 0), (0, length, length * 0.15), length * 0.26, colour, 3)
    return join(talon.rotate(z=angle) for angle in (-32, 0, 32)).aim(heading).at(hand)


def on_dome(radii: Point, pitch: float, yaw: float) -> Point:
    """The point of an ellipsoid about the origin that is `pitch` degrees up and `yaw` round from +Z."""
    up, around = math.radians(pitch), math.radians(yaw)
    flat = math.cos(up)
    return radii[0] * flat * math.sin(around), radii[1] * math.sin(up), radii[2] * flat * math.cos(around)
