"""Eyeballs that read from above."""

from models.kit import Point, Shape, arc, ellipsoid, join

from .hollow import turned


def cap(radius: float, spread: float, colour: str, segments: int = 8, steps: int = 2) -> Shape:
    """The top of a ball, `spread` degrees down from its pole."""
    return turned(arc(radius, 90 - spread, 90, steps), colour, segments)


def wide_eye(radius: float, look: Point) -> Shape:
    return join(
        ellipsoid(radius, "eye_white", segments=14),
        cap(radius * 1.02, 38, "blue", 14).shade(0.5),
        cap(radius * 1.05, 27, "pupil", 14),
        cap(radius * 1.08, 10, "eye_white", 7, 1).rotate(x=-15, z=15),
    ).aim(look)


def cross_eye(radius: float, lid: str, segments: int = 8) -> Shape:
    """The eye on the +X side, under a lid that slants down towards the nose."""
    ball = cap(radius, 150, "eye_white", segments, segments // 2)
    pupil = cap(radius * 1.06, 25, "pupil", segments, segments // 8)
    brow = cap(radius * 1.2, 72, lid, segments, segments * 3 // 8).aim((-0.55, 0.5, -0.66))
    return (ball + pupil).aim((-0.1, 0.62, 0.78)) + brow
