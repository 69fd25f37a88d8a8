"""Pip: the page boy, aged six, who says that it was his twin."""

from models.kit import (
    Model,
    Shape,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .finery import pinned
from .ink import Canvas, oval
from .limbs import CLAW, FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth
from .sculpt import melt
from .trimmings import bow, buttons

SKIN, SUIT, HAIR, SASH = "ghost_blue", "velvet_red", "yellow", "gold"
SHOULDER = (0.15, 0.08, 0.0)
NECK = (0.0, 0.2, 0.0)
MOUTH_Y = 0.335
HEAD = Figure(
    crown=0.85,
    sections=[
        Section(0.6, 0.305, 0.27, 0.02),
        Section(0.4, 0.33, 0.28, 0.03),
        Section(0.25, 0.22, 0.2, 0.04),
    ],
    tail=[(0, 0.19, 0.04, 0.0)],
)
FIGURE = Figure(
    crown=0.24,
    sections=[
        Section(0.1, 0.15, 0.13),
        Section(-0.05, 0.185, 0.17, 0.02),
        Section(-0.2, 0.18, 0.165, 0.02),
        Section(-0.33, 0.14, 0.13),
    ],
    tail=[
        (0.01, -0.46, -0.01, 0.09),
        (0.09, -0.58, -0.02, 0.06),
        (0.23, -0.58, 0.0, 0.04),
        (0.28, -0.48, 0.0, 0.025),
        (0.21, -0.44, 0.0, 0.0),
    ],
)


def _cheeky(shape: Shape) -> Shape:
    return shape.rotate(z=7, about=NECK)


def _hair() -> Shape:
    """It was wetted down for the wedding, and the crown has got up again."""
    basin = ellipsoid((0.29, 0.2, 0.26), HAIR, (0, 0.69, -0.035), 16)
    nape = ellipsoid((0.33, 0.3, 0.25), HAIR, (0, 0.56, -0.08), 16)

    def lock(angle: float, y: float) -> Shape:
        sweep = ((0.845, angle - 50, 0.0), (0.8, angle - 22, 0.025), (y, angle, 0.04))
        path = [HEAD.point(*place) for place in sweep]
        return tube(path, [0.03, 0.062, 0.052, 0], HAIR, 6, 2).smooth()

    tips = ((-88, 0.58), (-52, 0.7), (-16, 0.735), (20, 0.73), (52, 0.69), (84, 0.58))
    licks = [
        [(0.02, 0.86), (0.03, 0.99), (0.11, 1.08), (0.21, 1.06), (0.22, 0.98)],
        [(0.0, 0.86), (-0.04, 0.98), (-0.03, 1.09)],
        [(-0.02, 0.86), (-0.09, 0.95), (-0.19, 0.96)],
    ]
    cowlick = join(
        tube(in_space(path, -0.03), [0.018, 0.04, 0.028, 0], HAIR, 5, 2).smooth() for path in licks
    )
    return join((lock(*tip) for tip in tips), cowlick, melt(basin + nape, HAIR, 300, 0.014).shade(-0.15))


def _head() -> Shape:
    ear = join(
        ellipsoid((0.055, 0.065, 0.02), "rose", (0.01, 0, 0.024), 6),
        ellipsoid((0.1, 0.11, 0.035), SKIN, segments=9),
    ).rotate(y=12, z=-15)
    nose = ellipsoid((0.045, 0.035, 0.04), "rose", HEAD.front(0, 0.45, 0.015), 7)
    canvas = Canvas(HEAD.front)
    spots = ((0.1, 0.43), (0.15, 0.41), (0.18, 0.44), (0.215, 0.405), (0.245, 0.44), (0.255, 0.39))
    freckles = join(canvas.fill(oval(x, y, 0.011, 0.011), "brick", 1, 3) for x, y in spots)
    plaster = box((0.1, 0.034, 0.008), "cream", bevel=0).shade(0.3)
    cross = pinned(plaster.rotate(z=35) + plaster.rotate(z=-45).move(z=0.006), HEAD, 0.34, -56, 0.004)
    skin = spectral(_hair(), ear.move(0.385, 0.49, 0.02).mirrored(), nose, HEAD.skin(SKIN, 18))
    return _cheeky(solid(freckles.mirrored(), cross) + skin)


def _lace_collar() -> Shape:
    lobe = ellipsoid((0.066, 0.11, 0.016), "white", (0, -0.09, 0), 6).shade(0.35)
    eyelet = patch(circle(0.018, 5), SUIT, (0, -0.15, 0.017))
    return (lobe + eyelet).rotate(x=-52).move(0, 0.2, 0.13).rotate(y=15).ring(12)


def _suit() -> Shape:
    tails = tube([(0, 0, 0), (0.07, -0.08, 0), (0.09, -0.2, 0)], [0.02, 0.035, 0.045], SASH, 4)
    puffed = [(0.13, -0.4), (0.21, -0.35), (0.235, -0.27), (0.185, -0.18)]
    breeches = lathe(puffed, SUIT, (0, 0, 0.01), 16, flutes=0.1).smooth()
    knot = (bow(0.1, SASH) + tails + tails.rotate(z=-30)).rotate(y=50).at(FIGURE.point(-0.17, 62, 0.07))
    return join(
        knot,
        FIGURE.belt(-0.17, 0.036, SASH, 0.02),
        breeches,
        torus(0.125, 0.026, "white", (0.005, -0.405, 0), 10, 4),
        FIGURE.garment([(0, y) for y in (-0.2, -0.12, -0.05, 0.03, 0.1, 0.18)], SUIT, columns=12),
    )


def _catapult() -> Shape:
    """Gripped at the origin."""
    prong = tube([(0, 0.1, 0), (0.11, 0.2, 0), (0.14, 0.4, 0)], [0.034, 0.03, 0.028], "oak", 6, 2)
    band = tube([(0.138, 0.36, 0), (0.09, 0.29, 0.08), (0.03, 0.26, 0.14)], 0.013, "red", 4)
    binding = torus(0.03, 0.014, "red", (0.138, 0.36, 0), 6, 3)
    return join(
        (prong + band + binding).mirrored(),
        tube([(0, -0.13, 0), (0, 0.13, 0)], 0.034, "oak"),
        ellipsoid(0.046, "eye_white", (0, 0.26, 0.15), 6),
    ).shade(0.25)


def _frog() -> Shape:
    """Sits on the origin. He is meant for somebody's soup."""
    eye = join(
        ellipsoid(0.042, "eye_white", (0.055, 0.15, 0.04), 6),
        ellipsoid((0.022, 0.014, 0.01), "pupil", (0.056, 0.152, 0.08), 5),
    )
    haunch = ellipsoid((0.04, 0.055, 0.065), "leaf", (0.105, 0.045, -0.02), 5)
    foot = ellipsoid((0.04, 0.016, 0.04), "leaf", (0.07, 0.005, 0.08), 5)
    scowl = tube([(0, 0.092, 0.1), (0.05, 0.086, 0.088), (0.085, 0.065, 0.064)], 0.007, "pupil", 3)
    body = ellipsoid((0.11, 0.075, 0.1), "lime", (0, 0.07, 0), 8)
    return (body + join(eye, haunch, foot, scowl).mirrored()).shade(0.25)


def _whistle() -> Shape:
    quaver = join(
        ellipsoid((0.042, 0.033, 0.016), "flame", segments=6),
        extrude(
            [(0.022, 0), (0.04, 0), (0.04, 0.1), (0.09, 0.07), (0.08, 0.12), (0.022, 0.16)],
            0.016,
            "flame",
            bevel=0,
        ),
    )
    notes = join(
        quaver.scale(size).rotate(z=tilt).move(x, y, 0.36)
        for x, y, size, tilt in ((0.36, 0.22, 0.8, 10), (0.56, 0.36, 1.0, -12), (0.6, 0.64, 1.25, 8))
    )
    pucker = torus(0.034, 0.015, "rose", segments=9, sides=4).rotate(x=100).at(HEAD.front(0, MOUTH_Y, 0.022))
    halo = torus(0.17, 0.016, "flame", segments=14, sides=4).rotate(x=18, z=-14).move(0.05, 1.18, -0.03)
    return solid(notes, pucker, halo)


def _add_arms(m: Model) -> None:
    radii = (0.06, 0.052, 0.042)
    offering = Arm(SHOULDER, (0.31, -0.06, 0.02), (0.45, -0.08, 0.1), radii, 0.16, CLAW / 2, (-90, -115, 0))
    aiming = Arm(SHOULDER, (0.34, 0.0, 0.03), (0.53, 0.07, 0.13), radii, 0.16, FIST, (90, 0, -90))
    left, right = (spectral(arm.sleeved(SUIT, "white", SKIN, 260)) for arm in (offering, aiming))
    catapult = solid(_catapult().rotate(z=-16).at(aiming.grip))
    add_arms(m, SHOULDER, solid(_frog().at(offering.grip)) + left, catapult + right)


EYES = Eyes((0.125, 0.56), (0.095, 0.1), "leaf", "sky", "leather", 0.015)
FACE = Face(HEAD, EYES, MOUTH_Y, pose=_cheeky)
GAPPED = Teeth((-0.78, -0.48, -0.16, 0.48, 0.78), 0.16, 0.036)


@model("Pip")
def pip(m: Model) -> None:
    m.add(_head(), solid(_lace_collar(), buttons(FIGURE, (0.0, -0.08), 0.026, SASH)))
    m.add(spectral(_suit(), FIGURE.skin(SKIN, 12)))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.14, squint=0.2, frown=0.22, brow=-0.2, pupil=0.7, look=(0.2, 0.05)),
            Mouth(0.15, 0.004, 0.07, smile=0.045, smirk=0.012, upper=GAPPED),
            right=Glance(squint=0.14, frown=-0.15, brow=-0.05, pupil=0.7),
        ),
        attack=Expression(
            Glance(style="screwed", frown=0.5, brow=-0.45),
            Mouth(0.16, 0.03, 0.075, smile=0.03, upper=GAPPED, loll=0.13),
            right=Glance(size=1.15, lid=0.16, frown=0.55, pupil=0.36, look=(0.2, -0.05)),
        ),
        hurt=Expression(WINCE, Mouth(0.13, 0.065, 0.06, smile=-0.04, upper=GAPPED), SHOCK),
        spent=Expression(DIZZY, Mouth(0.1, 0.01, 0.035, quiver=0.009, loll=0.1), GROGGY),
    )
    innocence = Expression(
        Glance(frown=-0.25, pupil=0.5, look=(0.45, 0.38)),
        Mouth(0.026, 0.026, 0.026),
        right=Glance(frown=-0.25, pupil=0.5, look=(-0.45, 0.38)),
    )
    FACE.add_busy(m, innocence, _whistle())
