"""The mire's skeleton, bat and hag. The bog is nearly black, so they are pale or bright."""

from functools import partial

from models.kit import Model, Shape, ellipsoid, join, model, register
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import between, blaze, claws, horn, ragged, tuft, wing
from .fungus import cap
from .heads import scowl, skull, snarl
from .marks import layered, stroke

BONE = "paper"


@model()
def skeleton(m: Model) -> None:
    m.occlusion = 0.15
    neck = (0, 0.85, 0.03)
    head, eyes = skull(0.26, BONE, "lamp_green")
    crack = stroke([(0.02, 0.08), (0.09, 0.0), (0.04, -0.05), (0.1, -0.13)], 0.03, "pupil")
    head = layered(head.rotate(x=75), crack).rotate(x=-75)
    ribs = (
        turned([(r, y), (r * 0.9, y + 0.04)], BONE, 6) for r, y in ((0.13, 0.36), (0.17, 0.46), (0.17, 0.56))
    )
    m.add(
        head.rotate(x=-30).at(neck),
        join(ribs).shade(0.15),
        turned([(0.08, 0.3), (0.145, 0.52), (0.05, 0.7)], "pupil", 6),
        ragged([(0.17, 0.26), (0.1, 0.35)], "ghost_violet", 4, 0.09).shade(-0.2),
    )
    m.part("Gem", neck, eyes.rotate(x=-30).at(neck))
    leg = sleeve([(0.08, 0.3, 0), (0.12, 0.06, 0), (0.15, 0.02, 0.22)], [0.03, 0.06, 0], BONE, 4)
    add_limbs(m, "Leg", (0.08, 0.3, 0), leg.shade(0.2), (44, 0, 0))
    hand = (0.33, 0.47, 0.2)
    arm = sleeve([(0.13, 0.58, 0), (0.3, 0.46, 0.02), hand], [0.045, 0.03, 0.05], BONE, 4).shade(0.2)
    cleaver = turned([(0.05, 0.05), (0.08, 0.36), (0, 0.52)], "silver", 4).scale(1, 1, 0.35).smooth(60)
    cleaver += sleeve([(-0.12, 0.06, 0), (0.12, 0.06, 0)], [0.035], "copper", 3)
    open_hand = arm + claws(hand, (0.1, 0, 1), 0.15, BONE).shade(0.2)
    add_limbs(m, "Arm", (0.13, 0.58, 0), open_hand, (-36, 0, 0), arm + cleaver.rotate(x=8, z=-26).at(hand))


@model()
def mire_bat(m: Model) -> None:
    m.occlusion = 0.1
    centre, fur = (0, 0.82, 0.04), "ghost_violet"
    head = ellipsoid((0.23, 0.2, 0.2), fur, segments=8).shade(-0.25)
    rims, eyes = scowl(head, 0.095, 0.035, 0.055, "ghost_lime")
    ear = tuft((0.1, 0.1, 0), (0.25, 0.48, 0), 0.115, fur).scale(1, 1, 0.5)
    ear = layered(ear, stroke([(0.13, 0.17), (0.17, 0.27), (0.23, 0.42)], 0.09, "ghost_lime"))
    m.add(
        join(head, rims, snarl(head, -0.085, 0.11, 0.065), ear.mirrored()).rotate(x=-38).at(centre),
        tuft((0, 0.78, -0.02), (0, 0.66, -0.46), 0.15, "velvet_purple", 6).shade(0.2),
    )
    m.part("Gem", centre, eyes.rotate(x=-38).at(centre))
    root = (0.1, 0.76, -0.08)
    tips = [(0.72, 0.86, 0.04), (0.62, 0.84, -0.34), (0.3, 0.82, -0.46)]
    add_limbs(m, "Wing", root, wing(root, (0.38, 0.88, 0.2), tips, 0.03, BONE, fur), (0, 0, 42))


def _hag_head() -> tuple[Shape, Shape]:
    skin = "ghost_lime"
    head = ellipsoid((0.24, 0.23, 0.22), skin, segments=8).shade(-0.1)
    rims, eyes = scowl(head, 0.105, 0.045, 0.056, "eye_white")
    hair = join(
        tuft((0.17, 0.12, z), (x, y, z), 0.085, "linen") for x, y, z in ((0.46, -0.16, 0), (0.3, -0.4, -0.04))
    )
    return join(
        head,
        rims,
        snarl(head, -0.12, 0.14, 0.05),
        horn([(0, 0.01, 0.18), (0, 0.03, 0.34), (0, -0.06, 0.45)], 0.055, "lime", 4, 1),
        hair.mirrored().shade(0.2),
        cap(0.44, "red").rotate(x=-28, z=7).move(0, 0.17, -0.13),
    ), eyes


def _hag(m: Model, casting: bool) -> None:
    m.occlusion = 0.2
    neck, shoulder, tilt = (0, 1.08 if casting else 0.98, 0.2), (0.2, 0.78, 0.04), -34 if casting else -26
    head, eyes = _hag_head()
    m.add(
        head.rotate(x=tilt).at(neck),
        ragged([(0.39, 0.14), (0.3, 0.45), (0.2, 0.8)], "velvet_purple", 6, 0.12).shade(0.2),
        ragged([(0.36, 0.62), (0.29, 0.84), (0, 1)], "lavender", 5, 0.15).lean(z=0.06).move(z=-0.04),
    )
    m.part("Gem", neck, eyes.rotate(x=tilt).at(neck))
    foot = tuft((0.14, 0.07, 0.1), (0.18, 0.06, 0.52), 0.08, "lime")
    add_limbs(m, "Leg", (0.14, 0.4, 0), foot, (26, 0, 0))
    hand = (0.62, 1.3, 0.26) if casting else (0.48, 0.62, 0.32)
    arm = sleeve([shoulder, between(shoulder, hand, 0.92)], [0.08, 0.12], "lavender", 5)
    arm += claws(
        between(shoulder, hand, 0.85), (0.4, 1, 0) if casting else (0.4, -0.1, 1), 0.24, "ghost_lime"
    )
    crook = [(0, -0.58, 0), (0.02, 0, 0), (0.1, 0.3, 0), (0.04, 0.48, 0)]
    staff = sleeve(crook, [0.025, 0.04, 0.035, 0.08], "oak", 4)
    staff += blaze(0.75 if casting else 0.42, "ectoplasm", "lamp_green").move(0.04, 0.45)
    spell = blaze(0.6, "ectoplasm", "lamp_green").at(hand).move(0.05, 0.15) if casting else Shape()
    add_limbs(m, "Arm", shoulder, arm + spell, (0, 0, 14) if casting else (-14, 0, 0), arm + staff.at(hand))


register("hag", "Hag", partial(_hag, casting=False))
register("hag_casting", "Hag", partial(_hag, casting=True))
