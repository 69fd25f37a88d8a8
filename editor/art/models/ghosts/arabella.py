"""Arabella: the bride, who has had ninety years to think of what she will say."""

import math
from dataclasses import replace

from models.guests.favours import bloom, bouquet
from models.kit import (
    Model,
    Point,
    Shape,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    sheet,
    spline,
    star,
    tube,
)

from .eyes import Eyes, Glance, draw_eye
from .face import BUSY_NODE, DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import bow, droplet

SKIN, GOWN, HAIR, TRIM = "lavender", "white", "mahogany", "rose"
SHOULDER = (0.2, 0.14, 0.0)
WAIST = -0.1
HEAD = Figure(
    crown=0.97,
    sections=[
        Section(0.73, 0.285, 0.255, 0.03),
        Section(0.53, 0.29, 0.26, 0.04),
        Section(0.36, 0.19, 0.19, 0.06),
    ],
    tail=[(0, 0.29, 0.07, 0.0)],
)
FIGURE = Figure(
    crown=0.4,
    sections=[
        Section(0.33, 0.07, 0.07),
        Section(0.24, 0.08, 0.075),
        Section(0.16, 0.19, 0.125),
        Section(0.05, 0.19, 0.16, 0.02),
        Section(WAIST, 0.11, 0.1),
        Section(-0.35, 0.16, 0.15),
        Section(-0.62, 0.16, 0.15),
    ],
    tail=[
        (0.0, -0.8, -0.02, 0.11),
        (0.08, -0.96, -0.02, 0.07),
        (0.23, -1.0, 0.0, 0.04),
        (0.32, -0.92, 0.0, 0.0),
    ],
)
# The layer of the veil that she can lower, which hangs clear of her nose and hair.
BLUSHER = Figure(
    crown=1.04,
    sections=[
        Section(0.8, 0.37, 0.335, 0.04),
        Section(0.55, 0.41, 0.35, 0.045),
        Section(0.3, 0.45, 0.35, 0.045),
        Section(0.12, 0.5, 0.36, 0.045),
    ],
    tail=[(0, 0.0, 0.045, 0.5)],
    relief=lambda y, angle: 1 + 0.24 * max(0.5 - y, 0) * math.cos(math.radians(angle * 10)),
)


def _veil() -> Shape:
    """Flung back so hard that it has stayed up, like a pair of wings."""
    # The hem of the +X half, from behind her waist round to her crown.
    hem = spline(
        [
            (0.0, -0.1, -0.46),
            (0.3, 0.1, -0.4),
            (0.62, 0.3, -0.34),
            (0.94, 0.6, -0.26),
            (1.02, 1.02, -0.2),
            (0.8, 1.36, -0.2),
            (0.38, 1.3, -0.24),
            (0.0, 1.02, -0.24),
        ],
        4,
    )
    comb = (0.0, 0.86, -0.26)

    def net(u: float, v: float) -> Point:
        wave = math.cos(u * 7 * math.tau)
        reach = (1 - v) * (1 - 0.05 * wave)
        x, y, z = (a + (b - a) * reach for a, b in zip(comb, hem[round(u * 28)], strict=True))
        return x, y, z + 0.05 * wave * reach - 0.1 * math.sin(math.pi * v)

    edging = tube([net(n / 28, 0) for n in range(29)], 0.024, TRIM, 3).smooth()
    front = sheet(net, 28, 2, GOWN, False).shade(0.15)
    # A back in the very same place would render black in her portrait.
    return join(edging, front, front.move(z=-0.03).inside_out()).mirrored()


def _tiara() -> Shape:
    def spike(angle: float) -> Shape:
        height = 0.33 - 0.0028 * abs(angle)
        prong = lathe([(0.03, 0), (0.052, height * 0.35), (0.008, height)], "gold", segments=4).shade(0.25)
        pearl = ellipsoid(0.03, "eye_white", (0, height, 0), 5)
        return (prong.scale(1, 1, 0.5) + pearl).rotate(x=14).move(z=0.2).rotate(y=angle)

    jewel = extrude(star(0.075, 0.045, 4), 0.03, "tongue", (0, 0.11, 0.255), 0)
    band = lathe([(0.215, -0.02), (0.225, 0.045)], "gold", segments=12).shade(0.2)
    return solid(jewel, band, join(spike(angle) for angle in range(-66, 67, 22))).move(0, 0.97, 0.01)


def _head() -> Shape:
    wave = [HEAD.point(y, angle, 0.015) for angle, y in ((2, 0.925), (42, 0.89), (72, 0.78), (86, 0.62))]
    fringe = tube(wave, [0.04, 0.068, 0.068, 0.04], HAIR, 6, 2).smooth()
    coils = ((0.32, 0.56, 0.085), (0.315, 0.43, 0.075), (0.3, 0.32, 0.06))
    ringlet = join(ellipsoid(radius, HAIR, (x, y, 0.0), 6) for x, y, radius in coils)
    back = ellipsoid((0.31, 0.31, 0.26), HAIR, (0, 0.68, -0.04), 12)
    nose = ellipsoid((0.03, 0.03, 0.04), SKIN, HEAD.front(0, 0.545, 0.015), 6)
    hair = (fringe + ringlet).mirrored().shade(0.1)
    return _tiara() + spectral(hair, nose, HEAD.skin(SKIN, 18).shade(0.2), back)


def _gown() -> Shape:
    """It has as many tiers as the cake."""

    def tier(top: float, drop: float, inner: float, outer: float) -> Shape:
        def cloth(u: float, v: float) -> Point:
            fall, wave = 1 - v, math.cos(u * 8 * math.tau)
            reach = inner + (outer - inner) * fall**0.55 * (1 + 0.06 * wave)
            height = top - drop * fall * (1 - 0.1 * wave)
            return reach * math.sin(u * math.tau), height, 0.85 * reach * math.cos(u * math.tau)

        hem = sheet(lambda u, v: cloth(u, 0.16 * v - 0.16), 32, 1, TRIM, False)
        return sheet(cloth, 32, 2, GOWN, False).shade(0.1) + hem

    rosettes = join(
        bloom(0.06, "red").aim((0, 0.6, 1)).move(0, -0.27, 0.32).rotate(y=angle).scale(1, 1, 0.88)
        for angle in range(-90, 91, 45)
    )
    return join(
        rosettes,
        FIGURE.belt(WAIST + 0.02, 0.036, TRIM, 0.02),
        bow(0.17, TRIM).move(0, WAIST + 0.04, -0.2),
        tier(WAIST, 0.2, 0.11, 0.33),
        tier(-0.26, 0.24, 0.2, 0.5),
        tier(-0.45, 0.26, 0.3, 0.68),
        FIGURE.garment([(0, y) for y in (WAIST, -0.02, 0.05, 0.11, 0.16)], GOWN, columns=12).shade(0.1),
    )


def _add_arms(m: Model) -> None:
    radii = (0.055, 0.05, 0.04)
    akimbo = Arm(SHOULDER, (0.52, -0.02, 0.02), (0.31, -0.13, 0.14), radii, 0.17, FIST, (0, 150, 105))
    brandishing = Arm(SHOULDER, (0.48, 0.02, 0.08), (0.66, 0.16, 0.22), radii, 0.18, FIST, (90, 0, -90))
    puff = ellipsoid((0.14, 0.125, 0.125), GOWN, SHOULDER, 8).move(0.08, 0.02).shade(0.1)
    flowers = bouquet("red", TRIM, "white", "red", TRIM, "white").scale(1.9).aim((0.35, 1, 0.55))
    left, right = (spectral(puff, arm.bare(SKIN)) for arm in (akimbo, brandishing))
    add_arms(m, SHOULDER, left, solid(flowers.at(brandishing.grip)) + right)


def _fury() -> Shape:
    """Her copies cannot cry. The tears fly wide of her head, so that they tell her apart across a room."""
    canvas = Canvas(HEAD.front)
    flush = sheet(lambda u, v: HEAD.point(0.33 + 0.58 * v, 150 * u - 75, 0.004), 12, 10, "red", False)
    course = spline([(0.15, 0.585), (0.185, 0.53), (0.18, 0.46), (0.155, 0.39)], 2)
    stream = canvas.stroke(course, [0.04, 0.028, 0.034, 0.018], "ghost_blue", 7)
    arc = [(0.2, 0.62, 0.25), (0.36, 0.74, 0.3), (0.54, 0.74, 0.32), (0.66, 0.6, 0.32)]
    jet = tube(arc, [0.018, 0.04, 0.052, 0.03], "blue", 5, 2).smooth()
    drops = ((0.72, 0.45, 15, 0.055), (0.5, 0.53, 25, 0.04), (0.72, 0.82, 95, 0.04))
    spray = join(droplet(size).paint("blue").rotate(z=turn).move(x, y, 0.32) for x, y, turn, size in drops)
    return solid(flush.shade(0.25), (stream + jet + spray).shade(0.3).mirrored())


def _lowered_veil() -> Shape:
    """Her lowered lids and one raised eyebrow show through it."""

    def net(u: float, v: float, lift: float = 0.0) -> Point:
        angle = 216 * u - 108
        # It comes to a point over her heart.
        hem = 0.1 + 0.0022 * abs(angle) - 0.025 * math.cos(math.radians(angle * 10))
        return BLUSHER.point(hem + (1.02 - hem) * math.sin(v * math.pi / 2), angle, lift)

    edging = tube([net(n / 24, 0) for n in range(25)], 0.024, TRIM, 3).smooth()
    spot = patch(star(0.03, 0.016), TRIM).shade(0.3)
    lace = join(spot.rotate(y=18 * n - 108).at(net(n / 12, 0.07 + 0.05 * (n % 2), 0.012)) for n in range(13))
    canvas = Canvas(BLUSHER.front)
    eyes = replace(EYES, lid_colour=SKIN, brow_colour="plum")
    shadow = join(
        draw_eye(canvas, eyes, Glance(style="shut", frown=0.25, brow=-0.3)).flipped(),
        draw_eye(canvas, eyes, Glance(style="shut", frown=-0.1, brow=0.4)),
    )
    lips = canvas.fill(oval(0, 0.47, 0.055, 0.02, 0.8), TRIM, 2)
    return solid(sheet(net, 24, 9, GOWN, False).shade(0.2), edging, lace, shadow, lips)


EYES = Eyes((0.12, 0.66), (0.092, 0.098), "walnut", "plum", "dark_wood", 0.015, lashes=True)
FACE = Face(HEAD, EYES, mouth_y=0.44, lips="velvet_red", blush="tongue")
TOP_TEETH = Teeth((0.0,), 0.7, 0.024)


@model("Arabella")
def arabella(m: Model) -> None:
    pearls = join(ellipsoid(0.022, "eye_white", FIGURE.point(0.22, a, 0.02), 4) for a in range(-90, 91, 22))
    m.add(_head(), solid(pearls), spectral(_gown(), FIGURE.skin(SKIN, 10).shade(0.2), _veil()))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(style="glad", frown=-0.15, brow=-0.1), Mouth(0.11, 0.0, 0.042, 0.05, upper=TOP_TEETH)
        ),
        attack=Expression(
            Glance(size=1.2, lid=0.2, frown=0.7, pupil=0.3, look=(0.2, -0.1)),
            Mouth(0.135, 0.06, 0.075, smile=-0.04, upper=tooth_row(5, 0.036), lower=tooth_row(4, 0.022)),
        ),
        hurt=Expression(WINCE, Mouth(0.055, 0.04, 0.06, upper=TOP_TEETH), SHOCK),
        spent=Expression(DIZZY, Mouth(0.08, 0.008, 0.028, -0.01, 0.012, 0.008), GROGGY),
    )
    m.part("FaceAttack").add(_fury())
    m.part(BUSY_NODE, (0, 0, 0), _lowered_veil())
