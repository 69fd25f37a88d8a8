"""The knight's companions. From above they are a pair of ears, a brim and a barrel."""

import math

from models.kit import Model, Point, Shape, ellipsoid, join, lathe, model, patch, spline, star, torus
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import between, blaze, cloak, horn, ragged, tuft
from .heads import SKIN, face, flesh
from .marks import from_above, layered
from .missiles import war_hammer


def _arm(shoulder: Point, hand: Point, cuff: float, cloth: str) -> Shape:
    cloth_sleeve = sleeve([shoulder, between(shoulder, hand, 0.88)], [0.085, cuff], cloth, 6)
    return cloth_sleeve + flesh(ellipsoid(0.095, SKIN, hand, 6))


def _boots(m: Model, x: float, hose: str, leather: str) -> None:
    boot = turned([(0.115, 0), (0.12, 0.08), (0, 0.17)], leather, 6).scale(1, 1, 1.6).move(x, 0, 0.08)
    shin = sleeve([(x, 0.5, 0), (x, 0.08, 0.01)], [0.1, 0.085], hose, 5)
    add_limbs(m, "Leg", (x, 0.48, 0), boot + shin, (44, 0, 0))


def _bow() -> Shape:
    """Gripped at the origin, and shooting towards +Z."""
    stave = spline([(0, 0, 0), (0, 0.27, -0.02), (0, 0.53, -0.24), (0, 0.72, -0.19)], 2)
    limb = sleeve(stave, [0.05, 0.08, 0.055, 0], "mahogany", 5).shade(0.1)
    leaf = tuft((0, 0.1, 0.02), (0, 0.42, 0.13), 0.06, "flame")
    string = sleeve([(0, -0.56, -0.24), (0, 0.56, -0.24)], [0.018], "eye_white", 3)
    return (limb + leaf).mirrored("y") + string


@model()
def huntress(m: Model) -> None:
    m.occlusion = 0.2
    neck, shoulder = (0, 1.17, 0.03), (0.22, 0.83, 0)
    hood = turned([(0, -0.56), (0.22, -0.33), (0.37, -0.12), (0.38, 0.05), (0.31, 0.17)], "yellow", 10)
    ear = tuft((0.17, 0.2, 0), (0.42, 0.62, 0.14), 0.17, "yellow", 5).scale(1, 1, 0.6)
    ear = layered(ear, patch([(0.21, 0.37), (0.34, 0.31), (0.37, 0.53)], "white").shade(0.3))
    fringe = join(
        tuft((0.03, 0.27, 0.17), tip, 0.075, "mahogany").shade(0.2)
        for tip in ((-0.25, 0.08, 0.24), (-0.06, 0.1, 0.32), (0.26, 0.11, 0.23))
    )
    fur = torus(0.315, 0.048, "white", segments=10, sides=4).rotate(x=90).move(z=0.16).shade(0.2)
    head = join(face("leaf", "dark_wood").move(z=0.02), hood.rotate(x=90), ear.mirrored(), fringe, fur)
    braid = horn([(0.2, 1.02, 0.18), (0.2, 0.85, 0.29), (0.15, 0.58, 0.3)], 0.075, "mahogany", 5)

    def on_back(shape: Shape) -> Shape:
        return shape.rotate(x=-20, z=55).move(-0.2, 0.84, -0.38)

    quiver = turned([(0, -0.36), (0.11, -0.32), (0.14, 0.26)], "leather", 6)
    mouth = turned([(0.16, 0.18), (0.165, 0.29), (0, 0.27)], "white", 6)
    m.add(
        head.rotate(x=-26).at(neck),
        braid.shade(0.2),
        ragged([(0.29, 0.44), (0.19, 0.6), (0.21, 0.85)], "yellow", 5, 0.12).shade(0.05),
        turned([(0.26, 0.54), (0.21, 0.64)], "leather", 10),
        ragged([(0.31, 0.82), (0.15, 0.98)], "white", 5, 0.1),
        on_back(quiver + mouth),
    )
    m.part(
        "Gem",
        neck,
        on_back(
            (
                sleeve([(0.05, 0.2, 0), (0.1, 0.44, 0)], [0.02], "eye_white", 3)
                + tuft((0.09, 0.4, 0), (0.17, 0.68, 0), 0.06, "flame")
            ).ring(3)
        ),
    )
    _boots(m, 0.13, "white", "leather")
    hand = (0.64, 0.74, 0.14)
    bow_arm = _arm(shoulder, hand, 0.11, "yellow") + _bow().rotate(y=65).rotate(x=-38, y=-8).at(hand)
    add_limbs(m, "Arm", shoulder, bow_arm, (-20, 0, 0), _arm(shoulder, (0.42, 0.55, 0.12), 0.11, "yellow"))
    cape = cloak((0, 0.92, -0.16), (0.46, 1.0), (0.36, -0.62), "yellow", "white")
    m.part("Cape", (0, 0.92, -0.16), cape).wobbles(rotation=(0, 14, 0))


def _hat() -> Shape:
    def floppy(x: float, y: float, z: float) -> Point:
        """The front turns up, or the brim would hide her face."""
        return x, y + 0.3 * max(z, 0) ** 2 - 0.22 * x * x + 0.05 * math.sin(x * 5) * z, z - 0.2 * max(z, 0)

    brim = turned([(0.68, 0), (0.5, 0.035), (0.26, 0.05)], "tongue", 14).shade(-0.1)
    lining = turned([(0.2, -0.03), (0.68, -0.035), (0.68, 0)], "velvet_purple", 14).shade(0.2)
    spine = [(0, 0.06, 0), (0, 0.3, 0.02), (0.03, 0.54, 0.08), (0.22, 0.68, 0.04), (0.44, 0.56, 0.03)]
    cone = sleeve(spline(spine, 2), [0.32, 0.22, 0.14, 0.08, 0], "tongue", 8).shade(-0.1)
    band = turned([(0.345, 0.04), (0.29, 0.2)], "velvet_purple", 8).lean(z=0.03).shade(0.15)
    brim = (brim + lining).warp(floppy)
    stars = join(
        patch(star(0.085, 0.04), "flame").move(y=0.5).rotate(z=turn) for turn in (-100, -35, 35, 100)
    )
    return join(brim, from_above(stars, brim), cone, band)


@model()
def witch(m: Model) -> None:
    m.occlusion = 0.2
    neck, shoulder = (0, 1.0, 0.08), (0.18, 0.72, 0)

    def on_neck(shape: Shape) -> Shape:
        return shape.rotate(x=-24).at(neck)

    def on_hat(shape: Shape) -> Shape:
        return on_neck(shape.rotate(x=-8, z=-5).move(0, 0.19, -0.04))

    locks = join(
        horn([(0.22, 0.16, 0.1), (0.33, -0.08, 0.08), (0.33, -0.27, 0.02), (0.48, -0.3, 0)], 0.11, "white"),
        tuft((0, 0.23, 0.22), (0.27, 0.08, 0.22), 0.07, "white"),
    ).mirrored() + ellipsoid((0.33, 0.3, 0.25), "white", (0, -0.05, -0.12), 7)
    m.add(
        on_neck(face("velvet_purple", "pupil") + locks.shade(0.1)),
        on_hat(_hat()),
        ragged([(0.38, 0.27), (0.29, 0.43), (0.16, 0.58), (0.18, 0.8)], "tongue", 6, 0.09).shade(-0.1),
        turned([(0.41, 0.15), (0.3, 0.34)], "velvet_purple", 10).shade(0.15),
        turned([(0.225, 0.54), (0.175, 0.63)], "flame", 12),
    )
    charm = patch(star(0.12, 0.055), "flame")
    charm += charm.inside_out()
    m.part("Gem", neck, on_hat(charm.move(0.45, 0.49, 0.03) + charm.rotate(x=-12).move(0, 0.2, 0.37)))
    _boots(m, 0.12, "white", "plum")
    hand = (0.48, 0.62, 0.26)
    wand = sleeve([(0, -0.2, 0), (0, 0.36, 0)], [0.025, 0.04], "dark_wood", 4)
    wand += turned([(0.04, 0.3), (0.11, 0.4)], "flame", 5) + blaze(0.42, "eye_white", "lamp_rose").move(
        y=0.34
    )
    wand_arm = _arm(shoulder, hand, 0.14, "tongue") + wand.rotate(x=8, z=-38).at(hand)
    add_limbs(m, "Arm", shoulder, _arm(shoulder, (0.45, 0.5, 0.12), 0.14, "tongue"), (-22, 0, 0), wand_arm)
    cape = cloak((0, 0.78, -0.12), (0.36, 1.0), (0.24, -0.64), "velvet_purple", "ghost_pink")
    m.part("Cape", (0, 0.78, -0.12), cape.shade(0.25)).wobbles(rotation=(0, 14, 0))


@model()
def friar(m: Model) -> None:
    m.occlusion = 0.2
    neck, shoulder = (0, 1.27, 0.1), (0.36, 0.95, 0)

    def on_neck(shape: Shape) -> Shape:
        return shape.rotate(x=-24).at(neck)

    head = join(
        face("blue", "dark_wood"),
        ellipsoid((0.07, 0.06, 0.07), "rose", (0, -0.07, 0.31), 6).shade(0.1),
        torus(0.255, 0.06, "walnut", segments=10, sides=5).rotate(x=-26).move(0, 0.11, -0.04).shade(0.1),
        tuft((0, -0.17, 0.14), (0, -0.56, 0.44), 0.2, "walnut", 6).shade(0.1),
        tuft((0.24, 0.0, 0.06), (0.15, -0.42, 0.3), 0.11, "walnut").mirrored().shade(0.1),
        tuft((0.01, -0.11, 0.3), (0.27, -0.17, 0.29), 0.055, "walnut").mirrored().shade(0.3),
    )
    robe = turned([(0.44, 0.18), (0.54, 0.42), (0.54, 0.66), (0.43, 0.92), (0.2, 1.1)], "orange", 12)
    knot = ellipsoid(0.075, "paper", (0.2, 0.53, 0.53), 5)
    tassel = tuft((0.2, 0.52, 0.55), (0.3, 0.2, 0.58), 0.06, "paper")
    hood = tuft((0, 1.14, -0.16), (0, 0.72, -0.7), 0.24, "paper", 6)
    m.add(
        on_neck(head),
        join(robe.shade(0.08), knot, tassel),
        turned([(0.45, 0.13), (0.485, 0.25)], "paper", 12),
        torus(0.55, 0.04, "paper", (0, 0.53, 0), 12, 3),
        lathe([(0.49, 0.88), (0.42, 1.02), (0.18, 1.15)], "paper", segments=12, flutes=0.07).smooth(75),
        hood,
    )
    m.part(
        "Gem",
        neck,
        on_neck(
            torus(0.26, 0.038, "flame", (0, 0.42, -0.04), 12, 3).rotate(x=22, about=(0, 0.42, 0)).move(z=-0.1)
        ),
    )
    _boots(m, 0.2, "orange", "walnut")
    hand = (0.66, 0.72, 0.26)
    maul = war_hammer().move(y=0.3).scale(1.02).rotate(y=25).rotate(x=4, z=-14).at(hand)
    free = _arm(shoulder, (0.68, 0.62, 0.14), 0.18, "orange")
    add_limbs(m, "Arm", shoulder, free, (-20, 0, 0), _arm(shoulder, hand, 0.18, "orange") + maul)
