"""The hero: an apprentice whose hat is pushed far back, so that the camera above still sees a face."""

from models.dungeon.gems import faceted
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    circle,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    star,
    tube,
)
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
CYAN = "ghost_blue"


def _robe() -> Shape:
    skirt = turned([(0.42, 0.22), (0.3, 0.48), (0.2, 0.8)], "china", 12).shade(0.3)
    hem = turned([(0.43, 0.14), (0.46, 0.18), (0.405, 0.27)], "flame", 12)
    mantle = turned([(0.33, 0.53), (0.35, 0.6), (0.18, 0.84)], "ectoplasm", 12)
    clasp = extrude(star(0.11, 0.055), 0.04, "yellow", bevel=0).rotate(x=-35).move(0, 0.62, 0.35)
    return join(skirt, hem, mantle, clasp.shade(0.3))


def _cape() -> Shape:
    cloth = lathe([(0.56, 0.2), (0.4, 0.5), (0.24, 0.8)], CYAN, segments=6, arc=150, flutes=0.1)
    return cloth.rotate(y=180).lean(z=0.12).move(z=-0.14).smooth(70)


def _head() -> Shape:
    eye = patch(circle(0.056, 10, height=0.08), "pupil") + patch(
        circle(0.023, 6), "eye_white", (-0.015, 0.03, 0.01)
    )
    smile = patch(arc(0.07, 185, 355, 5), "mouth")
    cheek = patch(circle(0.05, 6, height=0.032), "rose").shade(0.3)
    lock = turned([(0.08, -0.05), (0.085, 0.04), (0, 0.17)], "mahogany", 5).scale(1, 1, 0.6)
    return join(
        ellipsoid(HEAD_RADIUS, SKIN, HEAD, 12).shade(1),
        (on_ball(eye, HEAD, HEAD_RADIUS, 30, yaw) for yaw in (-23, 23)),
        on_ball(cheek, HEAD, HEAD_RADIUS, 10, 38).mirrored(),
        on_ball(smile, HEAD, HEAD_RADIUS, 11),
        (on_ball(lock.rotate(z=170 + yaw), HEAD, 0.29, 76, yaw) for yaw in (-56, -28, 0, 28, 56)),
    )


def _hat() -> Shape:
    profile = [(0.22, -0.03), (0.52, -0.03), (0.53, 0.02), (0.27, 0.06)]
    brim = turned(profile, "china", 16).shade(0.4)
    # Like the hem and the mantle, this gives light, to mark the hero out in any crowd or shadow.
    edging = turned([(0.52, -0.045), (0.59, 0), (0.52, 0.04)], "ectoplasm", 16)
    spine = [(0, 0.02, 0), (0, 0.24, 0.03), (0.02, 0.46, 0.08), (0.14, 0.63, 0.12), (0.36, 0.62, 0.14)]
    peak = sleeve(spine, [0.31, 0.23, 0.15, 0.09, 0.02], "china", 10).shade(0.35)
    band = turned([(0.335, 0.04), (0.325, 0.1), (0.265, 0.2)], "teal", 10).move(z=0.01).shade(1)
    badge = extrude(star(0.13, 0.06), 0.04, "yellow", bevel=0).rotate(x=-20).move(0, 0.16, 0.32).shade(0.4)
    bobble = ellipsoid(0.08, "yellow", spine[-1], 6).shade(0.3)
    curled = (brim + edging).warp(lambda x, y, z: (x, y + 0.5 * max(z, 0) ** 2, z * (0.72 if z > 0 else 0.9)))
    return join(curled, peak, band, badge, bobble).rotate(x=-30, z=-6).move(0, 1.15, -0.11)


def _arm(hand: Point) -> Shape:
    cuff = [shoulder + (end - shoulder) * 0.8 for shoulder, end in zip(SHOULDER, hand, strict=True)]
    return tube([SHOULDER, cuff], [0.08, 0.14], "china", 7).shade(0.3) + ellipsoid(0.09, SKIN, hand, 6)


def _staff() -> Shape:
    shaft = tube([(-0.48, 0.04, 0.2), GRIP, (-0.59, 1.0, 0.31), (-0.66, 1.26, 0.34)], [0.03, 0.05], "oak", 5)
    horns = [(x, y, 0) for x, y in arc(0.22, 160, 380, 7)]
    return shaft + tube(horns, [0, 0.05, 0.06, 0.05, 0], "yellow", 4).rotate(x=-30).at(CRYSTAL).shade(0.2)


@model()
def mage(m: Model) -> None:
    m.occlusion = 0
    # The staff's arm is held still, so that the crystal stays in its setting.
    m.add(_robe(), _head(), _hat(), _arm((-GRIP[0], GRIP[1], GRIP[2])).flipped(), _staff())
    boot = ellipsoid((0.11, 0.09, 0.19), "gold", (HIP[0], 0.08, 0.16), 7)
    leg = boot + sleeve([HIP, (HIP[0], 0.08, 0.05)], [0.07], "velvet_blue", 5)
    m.part("LegLeft", HIP, leg).wobbles(rotation=(42, 0, 0))
    m.part("LegRight", (-HIP[0], HIP[1], 0), leg.flipped()).wobbles(rotation=(-42, 0, 0))
    m.part("ArmLeft", SHOULDER, _arm((0.52, 0.5, 0.12))).wobbles(rotation=(-38, 0, 0))
    m.part("Cape", (0, 0.8, -0.1), _cape()).wobbles(rotation=(0, 12, 0))
    crystal = lathe([(0, -0.18), (0.14, 0), (0, 0.26)], "ghost_blue", segments=5)
    m.part("Gem", CRYSTAL, faceted(crystal).shade(0.3).rotate(x=-30).at(CRYSTAL))
