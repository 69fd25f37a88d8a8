"""The joints that every actor has. The game finds each by name and turns it about its own origin.

    Body                    at the hips
        Head                at the neck
            FaceCalm, FaceGlad, FaceShock, FaceSad, FaceCross, FaceSly
        ArmLeft, ArmRight   at the shoulders; the left is on +X
        Tail                Biscuit only
    LegLeft, LegRight       at the hips

An actor is drawn in their ghost's space, so that its hair and clothes fit, and then scaled to life size.
"""

from dataclasses import dataclass

from mathutils import Vector

from models.ghosts.face import Face
from models.guests.bodies import Hand
from models.guests.heads import Complexion
from models.kit import Model, Part, Point, Shape, ellipsoid, join, lathe, tube

from .faces import Manner, draw_faces, fixed_features


@dataclass(frozen=True)
class Head:
    """It is shrunk to `size` about the neck, since the ghosts are nearly all head."""

    shape: Shape
    face: Face
    manner: Manner
    skin: Complexion
    neck: Point
    size: float = 0.85


@dataclass(frozen=True)
class Limb:
    """The one on the +X side."""

    pivot: Point
    shape: Shape


def arm(
    shoulder: Point,
    length: float,
    girth: float,
    sleeve: Complexion,
    hand: Complexion,
    cuff: str | None = None,
    splay: float = 12,
    hand_size: float = 0.19,
    top: Shape | None = None,
) -> Limb:
    """Hangs `splay` degrees out, to clear the hips. `top` is a puff or a pauldron, round the origin."""
    elbow, wrist = (0.02, -0.52 * length, -0.02), (0.0, -length, 0.14 * length)
    heading = Vector(wrist) - Vector(elbow)
    limb = sleeve.on(tube([(0, 0, 0), elbow, wrist], [girth, girth * 0.88, girth * 0.74], "white", 7, 2))
    limb += sleeve.on(ellipsoid(girth * 1.12, "white", segments=7)) if top is None else top
    if cuff is not None:
        band = lathe([(girth * 0.92, -0.06), (girth * 1.05, 0.005)], cuff, segments=7).smooth(70)
        limb += band.shade(0.2).aim(heading).at(wrist)
    palm = Hand(heading[:], (-1, 0, -0.35), 16, hand_size * 1.12, 170).at(wrist, left=True)
    return Limb(shoulder, (limb + hand.on(palm)).rotate(z=splay).at(shoulder))


def _shoe(ankle: Point, size: float, colour: str) -> Shape:
    """Its sole is `size` below the ankle."""
    profile = [(0.85, -1), (1, -0.65), (0.7, -0.05), (0, 0.2)]
    last = lathe(profile, colour, segments=8).smooth(70).scale(0.8, 1, 1.55)
    return last.warp(lambda x, y, z: (x, y, z + 0.15 - 0.45 * y)).scale(size).rotate(y=8).at(ankle)


def leg(hip: Point, floor: float, girth: float, cloth: str, shoe: str, stocking: str | None = None) -> Limb:
    """With a `stocking`, the cloth is breeches that end at the knee."""
    x, top, z = hip
    size = 0.07 + 0.4 * girth
    ankle = floor + size
    knee = (top + ankle) / 2
    thigh = [(girth * 0.85, knee), (girth, top - 0.03), (girth * 0.7, top + girth * 0.7)]
    if stocking is None:
        limb = lathe([(girth * 0.72, ankle - 0.03), *thigh], cloth, segments=8)
    else:
        calf = [(girth * 0.48, ankle - 0.03), (girth * 0.7, knee - 0.1), (girth * 0.62, knee + 0.02)]
        limb = lathe(thigh, cloth, segments=8) + lathe(calf, stocking, segments=8).shade(0.25)
    return Limb(hip, limb.smooth(70).move(x, 0, z) + _shoe((x, ankle, z), size, shoe).shade(0.15))


def ankle(hip: Point, floor: float, shoe: str, shin: float = 0.16, girth: float = 0.04) -> Limb:
    """All that is needed of a leg under a skirt."""
    x, _, z = hip
    stocking = lathe([(girth, floor + 0.06), (girth * 1.3, floor + shin)], "white", (x, 0, z), 6).smooth(70)
    return Limb(hip, stocking + _shoe((x, floor + 0.08, z), 0.08, shoe))


def assemble(
    m: Model, stature: float, head: Head, body: Shape, arms: Limb, legs: Limb, tail: Limb | None = None
) -> None:
    """`stature` is in metres to the crown, without hair or hat."""

    def worn(shape: Shape) -> Shape:
        return shape.scale(head.size, about=head.neck)

    floor = legs.shape.low[1]
    crown = worn(head.face.pose(head.face.figure.skin("white", 4))).high[1]
    scale = stature / (crown - floor)
    # Someone on all fours has the origin half way between their feet.
    middle = (arms.pivot[2] + legs.pivot[2]) / 2 if tail else 0.0

    def joint(name: str, pivot: Point, shape: Shape, parent: Part | None = None) -> Part:
        x, y, z = pivot
        placed = shape.move(0, -floor, -middle).scale(scale).material("palette")
        part = m.part(name, (x * scale, (y - floor) * scale, (z - middle) * scale), placed)
        return part.under(parent) if parent else part

    def pair(name: str, limb: Limb, parent: Part | None = None) -> None:
        x, y, z = limb.pivot
        joint(f"{name}Left", limb.pivot, limb.shape, parent)
        joint(f"{name}Right", (-x, y, z), limb.shape.flipped(), parent)

    m.occlusion = 0.35
    trunk = joint("Body", (0, *legs.pivot[1:]), body)
    skull = joint("Head", head.neck, worn(join(head.shape, fixed_features(head.face))), trunk)
    for node, drawing in draw_faces(head.face, head.manner, head.skin).items():
        joint(node, head.neck, worn(drawing), skull)
    pair("Arm", arms, trunk)
    if tail:
        joint("Tail", tail.pivot, tail.shape, trunk)
    pair("Leg", legs)
