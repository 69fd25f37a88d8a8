"""Arms and three-fingered cartoon hands. Each is built for the +X side; flip it for the other."""

import math
from dataclasses import dataclass

from mathutils import Vector

from models.kit import Model, Point, Shape, ellipsoid, join, lathe, tube

from .sculpt import melt, sausage

# How far each knuckle curls, in degrees.
OPEN, CLAW, FIST = 12.0, 35.0, 78.0
# Ghosts sit high on their swatches, so that they stand out from the furniture.
GLOW = 0.15


def unit_hand(curl: float, pointing: bool) -> Shape:
    """One unit long, with its wrist at the origin, fingers along +Y, palm to +Z and thumb to -X."""
    fingers = []
    for fan in (-1, 0, 1):
        joints = [Vector((fan * 0.2, 0.48 - abs(fan) * 0.04, 0))]
        spread = fan * 0.42 * (1 - curl / 90)
        fold, bone = (0.0, 0.23) if pointing and fan == -1 else (curl, 0.17)
        for bend in (math.radians(fold * knuckle) for knuckle in (0.4, 1.3, 2.2)):
            joints.append(joints[-1] + Vector((spread, math.cos(bend), math.sin(bend))) * bone)
        fingers.append(sausage([joint[:] for joint in joints], [0.115, 0.105, 0.115]))
    tip = Vector((-0.58, 0.46, 0.14)).lerp(Vector((-0.26, 0.36, 0.38)), curl / 90)
    thumb = sausage([(-0.14, 0.2, 0.03), (-0.38, 0.28, 0.14), tip[:]], [0.14, 0.115])
    return join(fingers, thumb, ellipsoid((0.33, 0.33, 0.19), "white", (0, 0.3, 0), 14))


@dataclass(frozen=True)
class Arm:
    shoulder: Point
    elbow: Point
    wrist: Point
    # At the shoulder, the elbow and the wrist.
    radii: tuple[float, float, float]
    hand_size: float
    curl: float
    # The hand's rotation, from fingers up and palm forwards.
    turn: tuple[float, float, float]
    pointing: bool = False

    def in_hand(self, shape: Shape) -> Shape:
        """Moves a shape from the origin into the hand's grip, which runs along X."""
        return shape.move(0, 0.42 * self.hand_size, 0.2 * self.hand_size).rotate(*self.turn).at(self.wrist)

    @property
    def grip(self) -> Point:
        return self.in_hand(ellipsoid(0.01, "white")).centre

    def bare(self, colour: str) -> Shape:
        limb = sausage([self.shoulder, self.elbow, self.wrist], self.radii)
        return melt(limb + self._hand(), colour, 480, self.hand_size / 40)

    def sleeved(self, sleeve: str, cuff: str, glove: str, hand_triangles: int = 340) -> Shape:
        radius = self.radii[2]
        flare = [(radius * 1.1, -radius * 0.9), (radius * 1.45, -radius * 0.7), (radius * 1.3, radius * 0.25)]
        band = lathe(flare, cuff, segments=12).aim(Vector(self.wrist) - Vector(self.elbow)).at(self.wrist)
        limb = tube([self.shoulder, self.elbow, self.wrist], self.radii, sleeve, sides=10, smooth=2)
        return melt(self._hand(), glove, hand_triangles, self.hand_size / 40) + band + limb

    def _hand(self) -> Shape:
        return unit_hand(self.curl, self.pointing).scale(self.hand_size).rotate(*self.turn).at(self.wrist)


def spectral(*shapes: Shape) -> Shape:
    """List outer layers first: they write depth, which hides whatever is drawn inside them later."""
    return join(shapes).material("ghost").shade(GLOW)


def solid(*shapes: Shape) -> Shape:
    return join(shapes).material("ghost_face")


def add_arms(m: Model, shoulder: Point, left: Shape, right: Shape) -> None:
    """Both arms come built on the +X side."""
    x, y, z = shoulder
    m.part("ArmLeft", (x, y, z), left)
    m.part("ArmRight", (-x, y, z), right.flipped())
