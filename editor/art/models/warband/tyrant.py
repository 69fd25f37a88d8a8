"""The wasteland's boss: a winged demon with lava under his skin."""

from functools import partial

from models.kit import Model, Point, Shape, ellipsoid, join, register, spline, torus
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import between, blaze, claws, horn, lick, ragged, spike, wing
from .heads import scowl, snarl
from .marks import oval, pressed, stroke

SKIN, BASALT = "red", "ebony"
SHOULDER = (1.0, 2.7, 0)


def _head(roar: float) -> tuple[Shape, Shape]:
    """About its own centre: the flesh, and what burns."""
    head = ellipsoid((0.58, 0.62, 0.52), SKIN, segments=12)
    rims, eyes = scowl(head, 0.235, 0.13, 0.125, "flame")
    sweep = [(0.36, 0.34, -0.04), (0.92, 0.52, -0.04), (1.18, 0.98, 0.2), (0.86, 1.42, 0.5)]
    side = join(
        horn(sweep, 0.25, "paper", 7, 3),
        torus(0.25, 0.06, "gold", segments=7, sides=3).aim((1, 0.25, 0)).move(0.64, 0.41, -0.05),
        sleeve([(0.0, 0.21, 0.5), (0.28, 0.37, 0.42), (0.6, 0.52, 0.26)], [0.06, 0.1, 0], BASALT, 4),
        horn([(0.3, -0.42, 0.3), (0.44, -0.28, 0.5), (0.46, 0.02, 0.6)], 0.085, "eye_white", 4),
        spike((0.5, 0, 0), (0.98, 0.06, -0.14), 0.17, SKIN),
    )
    beard = spike((0, -0.48, 0.2), (0, -0.94, 0.5), 0.2, BASALT, 5)
    mane = join(
        lick((0, 0.42, 0.02), (0, 1.45, -0.1), 0.27, "flame", 5),
        lick((0.2, 0.36, -0.12), (0.44, 1.12, -0.4), 0.22, "ember").mirrored(),
        lick((0, 0.2, -0.36), (0, 0.86, -0.95), 0.27, "ember"),
    )
    mouth = snarl(head, -0.26, 0.36, roar)
    return join(head, rims, mouth, side.mirrored(), beard), join(
        eyes, mane, pressed(oval((0, -0.3), 0.13, roar * 0.4, "ember", 6), head + mouth)
    )


def _torso() -> tuple[Shape, Shape]:
    chest = turned([(0.6, 1.3), (0.72, 1.75), (1.02, 2.35), (0.92, 2.8), (0.3, 3.1)], SKIN, 12).scale(
        1, 1, 0.78
    )
    veins = join(
        stroke([(0.1, 2.3), (0.36, 2.42), (0.5, 2.32), (0.8, 2.56)], 0.11, "flame"),
        stroke([(0.1, 2.2), (0.34, 2.04), (0.3, 1.88), (0.5, 1.66)], 0.1, "flame"),
    ).mirrored()
    heart = pressed(veins + oval((0, 2.24), 0.22, 0.28, "flame", 4), chest, 0.02)
    heart += pressed(veins.move(y=0.3), chest, 0.02).flipped("z")
    cop = turned([(0.58, -0.12), (0.52, 0.18), (0.28, 0.38), (0, 0.42)], BASALT, 7).smooth(30)
    thorns = spike((0.2, 0.25, 0), (0.44, 0.8, 0), 0.15, "ember").ring(3)
    pauldron = join(cop, thorns, turned([(0.62, -0.22), (0.59, -0.08)], "gold", 7))
    return join(
        chest.shade(-0.15),
        pauldron.rotate(z=-34).move(1.1, 2.76, 0).mirrored(),
        ragged([(0.84, 1.05), (0.62, 1.5)], BASALT, 6, 0.36).scale(1, 1, 0.85),
        torus(0.68, 0.11, "gold", (0, 1.48, 0), 10, 4).scale(1, 1, 0.84),
        join(spike((0, y, z), (0, y + 0.3, z - 0.55), 0.2, BASALT) for y, z in ((2.7, -0.6), (2.2, -0.68))),
    ), heart


def _arm(elbow: Point, hand: Point) -> Shape:
    heading = [b - a for a, b in zip(elbow, hand, strict=True)]
    wrist = between(elbow, hand, 0.78)
    return join(
        sleeve([SHOULDER, between(SHOULDER, elbow, 0.55), elbow], [0.3, 0.38, 0.26], SKIN, 7).shade(-0.1),
        ellipsoid(0.29, SKIN, elbow, 6).shade(-0.1),
        sleeve([between(elbow, hand, 0.1), wrist], [0.3, 0.4], BASALT, 7),
        torus(0.38, 0.07, "ember", segments=7, sides=3).aim(heading).at(wrist),
        ellipsoid(0.37, SKIN, hand, 8),
        claws(between(elbow, hand, 1.08), heading, 0.66, "paper"),
    )


def _cinder_tyrant(m: Model, casting: bool) -> None:
    m.occlusion = 0.3
    neck, tilt = (0, 3.1, 0.48), -38 if casting else -24
    head, fire = _head(0.26 if casting else 0.17)
    torso, heart = _torso()
    m.add(head.scale(1.12).rotate(x=tilt).at(neck), torso)
    m.part("Gem", neck, fire.scale(1.12).rotate(x=tilt).at(neck), heart)
    leg = join(
        sleeve([(0.42, 1.35, 0), (0.66, 0.85, 0.3), (0.64, 0.3, 0)], [0.38, 0.34, 0.22], SKIN, 7).shade(-0.2),
        turned([(0.38, 0), (0.32, 0.3), (0.2, 0.45)], BASALT, 6).move(0.64, 0, 0.06).smooth(30),
        claws((0.64, 0.13, 0.2), (0.1, 0, 1), 0.55, "paper"),
    )
    add_limbs(m, "Leg", (0.45, 1.35, 0), leg, (8 if casting else 24, 0, 0))
    spine = [(0, 1.3, -0.4), (0, 0.6, -1.1), (0.4, 0.4, -1.8), (0.9, 0.8, -2.1)]
    tail = horn(spine, 0.3, SKIN).shade(-0.15) + blaze(0.8, "flame", "ember").move(0.84, 0.62, -2.08)
    tail += join(
        spike(place, (place[0], place[1] + 0.52, place[2] - 0.25), 0.16, BASALT)
        for place in spline(spine, 2)[1:5]
    )
    m.part("Tail", spine[0], tail).wobbles(rotation=(0, 16, 0))
    root = (0.3, 2.1, -0.55)
    if casting:
        hand = (2.1, 3.9, 0.3)
        arm = _arm((1.85, 3.0, 0.3), hand) + blaze(1.6, "flame", "ember", 5).at(hand).move(y=0.3)
        wrist, tips = (2.0, 4.6, -1.5), [(3.8, 4.5, -1.2), (3.7, 2.8, -0.7), (2.5, 1.7, -0.6)]
    else:
        arm = _arm((1.55, 2.0, 0.05), (1.5, 1.45, 0.8))
        wrist, tips = (1.5, 4.2, -1.4), [(3.0, 3.7, -1.3), (2.9, 2.2, -0.9), (1.9, 1.5, -0.9)]
    add_limbs(m, "Arm", SHOULDER, arm, (0, 0, 7) if casting else (-18, 0, 0))
    add_limbs(m, "Wing", root, wing(root, wrist, tips, 0.12, BASALT, "ember").shade(-0.1), (0, 12, 5))


register("cinder_tyrant", "Cinder Tyrant", partial(_cinder_tyrant, casting=False))
register("cinder_tyrant_casting", "Cinder Tyrant", partial(_cinder_tyrant, casting=True))
