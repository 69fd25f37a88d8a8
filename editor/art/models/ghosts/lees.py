"""Mr. Lees: the cellarman, who is perfectly upright in a house that is not."""

from models.kit import (
    Model,
    Shape,
    box,
    cylinder,
    ellipsoid,
    join,
    lathe,
    model,
    patch,
    star,
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow

SKIN, SHIRT, HAT, WHISKERS = "ghost_amber", "cream", "velvet_red", "linen"
SHOULDER = (0.34, 0.12, 0.0)
HEAD = Figure(
    crown=0.92,
    sections=[
        Section(0.76, 0.225, 0.215, 0.04),
        Section(0.55, 0.265, 0.245, 0.05),
        Section(0.36, 0.29, 0.27, 0.07),
        Section(0.22, 0.21, 0.21, 0.08),
    ],
    tail=[(0, 0.17, 0.08, 0.0)],
)
FIGURE = Figure(
    crown=0.3,
    sections=[
        Section(0.13, 0.36, 0.3),
        Section(-0.06, 0.47, 0.43, 0.05),
        Section(-0.28, 0.51, 0.48, 0.07),
        Section(-0.5, 0.45, 0.42, 0.05),
        Section(-0.66, 0.3, 0.28, 0.02),
    ],
    tail=[(0, -0.72, 0.0, 0.12), (0, -0.79, 0.0, 0.07), (0, -0.84, 0.0, 0.0)],
)


def _hat() -> Shape:
    """A stovepipe, with a spirit level in its band."""
    brim = lathe([(0.2, 0), (0.35, 0.0), (0.36, 0.035), (0.2, 0.04)], HAT, segments=16)
    pipe = lathe([(0.215, 0.16), (0.2, 0.42), (0.245, 0.74), (0.22, 0.76)], HAT, segments=14)
    band = lathe([(0.228, 0.03), (0.222, 0.18)], "ebony", segments=14)
    level = join(
        box((0.3, 0.11, 0.06), "gold", (0, 0.115, 0.225)),
        ellipsoid((0.115, 0.034, 0.025), "lime", (0, 0.115, 0.255), 8).shade(0.2),
        ellipsoid((0.026, 0.02, 0.012), "eye_white", (0, 0.118, 0.278), 6),
        box((0.008, 0.07, 0.01), "pupil", (0.04, 0.115, 0.278), 0).mirrored(),
    )
    curled = brim.warp(lambda x, y, z: (x, y + 0.5 * x * x, z))
    return (spectral(band, pipe, curled) + solid(level)).move(0, 0.85, 0.03)


def _head() -> Shape:
    bulb = join(
        ellipsoid((0.125, 0.11, 0.125), "red", (0, 0.5, 0.41)),
        sausage([(0, 0.61, 0.27), (0, 0.53, 0.37)], [0.035, 0.07]),
        ellipsoid(0.06, "red", (0.1, 0.47, 0.33)).mirrored(),
    )
    shine = ellipsoid((0.03, 0.02, 0.012), "eye_white", (-0.04, 0.55, 0.512), 6)
    tufts = [(0.6, 84, 0.06), (0.5, 82, 0.085), (0.39, 76, 0.1), (0.3, 64, 0.075)]
    chop = melt(
        join(ellipsoid(r, WHISKERS, HEAD.point(y, a, 0.03)) for y, a, r in tufts), WHISKERS, 130, 0.012
    )
    ear = ellipsoid((0.05, 0.065, 0.03), SKIN, HEAD.point(0.69, 90, 0.025), 6)
    nape = HEAD.garment([(100, 0.5), (100, 0.62), (105, 0.76)], WHISKERS, 0.02, columns=8)
    nose = solid(melt(bulb, "red", 240).shade(0.1), shine)
    return nose + spectral((chop + ear).mirrored(), nape, HEAD.skin(SKIN, 16))


def _moustache() -> Shape:
    path = [(0.0, 0, 0.02), (0.08, -0.005, 0.015), (0.16, -0.035, -0.02), (0.21, -0.08, -0.07)]
    return tube(path, [0.025, 0.04, 0.032, 0], WHISKERS, 5, 2).smooth().shade(0.2)


def _clothes() -> Shape:
    """His apron has a barrel's staves, and it takes two hoops to hold it in."""
    heights = (-0.64, -0.52, -0.4, -0.28, -0.17, -0.06, 0.04, 0.13)
    edge = list(zip((62, 66, 68, 68, 64, 46, 36, 36), heights, strict=True))
    seams = join(
        FIGURE.piping([(angle, y) for y in heights[: 8 if angle < 30 else 5]], 0.008, "dark_wood", 0.028)
        for angle in (11, 33, 54)
    )
    strap = FIGURE.piping(
        [(32, 0.1), (50, 0.2), (90, 0.24), (150, 0.12), (175, -0.14)], 0.024, "walnut", 0.03
    )
    stud = ellipsoid(0.03, "gold", FIGURE.point(0.08, 30, 0.045), 5)
    return join(
        (FIGURE.belt(y, 0.032, "silver", 0.04) for y in (-0.14, -0.5)),
        (stud + strap + seams).mirrored(),
        FIGURE.garment(edge, "leather", 0.028, False, 12),
        FIGURE.garment([(30, y) for y in (*heights[1:], 0.22)], SHIRT, 0.012, columns=16),
    )


def _corkscrew() -> Shape:
    """His wisp has grown into the tool of his trade."""
    turns = [(0.0, 0.0), (0.11, 0.03), (0.0, 0.12), (-0.11, 0.0), (0.0, -0.1), (0.09, 0.0), (0.0, 0.08)]
    turns += [(-0.07, 0.0), (0.0, -0.05), (0.03, 0.0), (0.0, 0.0)]
    path = [(x, -0.74 - 0.032 * n, z) for n, (x, z) in enumerate(turns)]
    return tube(path, [0.07, 0.05, 0.035, 0.02, 0], SKIN, 6, 2).smooth()


def _keys() -> Shape:
    key = join(
        torus(0.036, 0.012, "gold", segments=6, sides=3).rotate(x=90),
        box((0.02, 0.2, 0.02), "gold", (0, -0.13, 0), 0),
        box((0.05, 0.022, 0.016), "gold", (0.03, -0.215, 0), 0).row(2, (0, 0.042, 0)),
    )
    bunch = join(
        key.paint(colour).move(y=-0.11).rotate(z=turn)
        for turn, colour in ((-28, "gold"), (0, "silver"), (28, "gold"))
    )
    ring = torus(0.095, 0.014, "gold", segments=10, sides=4).rotate(x=90)
    return (ring + bunch).shade(0.2).rotate(y=38).at(FIGURE.point(-0.23, 42, 0.09))


def _bottle() -> Shape:
    """Gripped by the neck."""
    glass = [(0.09, -0.5), (0.105, -0.47), (0.105, -0.22), (0.04, -0.11), (0.034, 0.12), (0.045, 0.15)]
    return join(
        lathe(glass, "bottle_green", segments=10).smooth(70).shade(0.15),
        cylinder(0.11, 0.16, "paper", (0, -0.42, 0), segments=10).shade(0.2),
        patch(star(0.055, 0.026), "velvet_red", (0, -0.34, 0.114)),
        cylinder(0.028, 0.07, "pine", (0, 0.15, 0), segments=6),
    )


def _plumb_line() -> Shape:
    bob = lathe([(0, -0.98), (0.095, -0.78), (0.08, -0.73), (0.025, -0.7), (0.03, -0.66)], "gold", segments=8)
    return bob.shade(0.2) + tube([(0, 0.1, 0), (0, -0.68, 0)], 0.011, "eye_white", 4)


def _add_arms(m: Model) -> None:
    radii = (0.115, 0.095, 0.065)
    sighting = Arm(SHOULDER, (0.66, 0.16, -0.08), (0.77, 0.34, 0.2), radii, 0.22, FIST, (90, 0, -90))
    nursing = Arm(SHOULDER, (0.62, -0.04, -0.02), (0.73, 0.02, 0.2), radii, 0.22, FIST, (90, 0, -90))
    left, right = (spectral(arm.sleeved(SHIRT, "velvet_red", SKIN, 280)) for arm in (sighting, nursing))
    add_arms(
        m, SHOULDER, solid(_plumb_line().at(sighting.grip)) + left, solid(_bottle().at(nursing.grip)) + right
    )


def _hiccups() -> Shape:
    fizz = ((0.36, 0.62, 0.028), (0.43, 0.73, 0.04), (0.47, 0.89, 0.055))
    flush = Canvas(HEAD.front).fill(oval(0.185, 0.53, 0.055, 0.04), "red", 0, 6)
    bubbles = join(ellipsoid(radius, "ghost_pink", (-x, y, 0.22), 7) for x, y, radius in fizz)
    return solid(flush.mirrored()) + spectral(bubbles)


EYES = Eyes((0.1, 0.68), (0.078, 0.074), "walnut", "terracotta", WHISKERS, 0.022)
FACE = Face(HEAD, EYES, mouth_y=0.305, blush="tongue", moustache=_moustache, moustache_y=0.39)


@model("Mr. Lees")
def lees(m: Model) -> None:
    m.add(_hat(), _head(), spectral(_clothes(), FIGURE.skin(SKIN, 16), _corkscrew()))
    m.add(solid(_keys(), bow(0.13, "velvet_red").move(0, 0.15, 0.34)))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.5, squint=0.16, frown=0.15, brow=-0.4, look=(0.2, -0.15)),
            Mouth(0.085, 0.004, 0.022, smile=-0.022, smirk=0.012, lower=Teeth((0.35,), 0.18, 0.02)),
            right=Glance(size=1.12, lid=0.12, frown=-0.15, pupil=0.42, look=(0.2, 0.0)),
        ),
        attack=Expression(
            Glance(size=1.12, lid=0.22, frown=0.6, pupil=0.3, look=(0.25, -0.1)),
            Mouth(0.15, 0.045, 0.075, smile=-0.02, upper=tooth_row(5, 0.03), lower=Teeth((-0.5, 0.3), 0.14)),
            bristle=22,
        ),
        hurt=Expression(WINCE, Mouth(0.065, 0.04, 0.07, lower=Teeth((0.3,), 0.25, 0.03)), SHOCK, bristle=34),
        spent=Expression(DIZZY, Mouth(0.11, 0.01, 0.035, 0.015, quiver=0.01, loll=0.13), GROGGY, bristle=-14),
    )
    dignity = Expression(
        Glance(style="shut", frown=-0.2, brow=0.25),
        Mouth(0.095, 0.003, 0.01, 0.012, 0.016, 0.007),
        right=Glance(lid=0.58, frown=-0.15, brow=0.3, look=(0.45, -0.4)),
        bristle=10,
    )
    FACE.add_busy(m, dignity, _hiccups())
