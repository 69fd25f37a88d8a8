"""The frostkeep's enemies. The ground is blue, so each wears red."""

from functools import partial

from models.courtyard.faces import glare
from models.kit import Model, Shape, ellipsoid, extrude, join, model, patch, register, star, symmetric, torus
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import between, blaze, claws, cloak, crystal, horn, on_dome, ragged, spike, tuft
from .heads import scowl, snarl
from .marks import pressed, stroke

KITE = symmetric([(0, -0.62), (0.3, -0.15), (0.36, 0.36), (0.17, 0.38), (0, 0.54)])


@model()
def frostling(m: Model) -> None:
    """A snowball with teeth, in a horned cap, a scarf and mittens."""
    m.occlusion = 0.1
    neck, wool = (0, 0.6, 0.05), "red"
    head = ellipsoid((0.37, 0.33, 0.33), "eye_white", segments=9)
    rims, eyes = scowl(head, 0.15, 0.09, 0.085, "ember")
    horn = crystal((0.17, 0.2, -0.02), (0.44, 0.62, 0.12), 0.12, "orange").shade(0.2)
    cap = turned([(0.32, 0.17), (0.2, 0.4), (0, 0.5)], wool, 6).rotate(x=-32).shade(0.1)
    m.add(
        join(head, rims, snarl(head, -0.1, 0.23, 0.11), horn.mirrored(), cap).rotate(x=-30).at(neck),
        turned([(0.12, 0.16), (0.47, 0.34), (0.33, 0.54)], wool, 8).shade(0.15),
    )
    m.part("Gem", neck, eyes.rotate(x=-30).at(neck))
    scarf = sleeve([(0, 0.4, -0.26), (0.06, 0.36, -0.5), (0, 0.5, -0.8)], [0.09, 0.15, 0], wool, 4)
    m.part("Tail", (0, 0.4, -0.26), scarf.shade(0.15)).wobbles(rotation=(0, 30, 0))
    foot = sleeve([(0.1, 0.22, 0), (0.13, 0.07, 0.02), (0.17, 0.02, 0.3)], [0.05, 0.1, 0], "black", 4)
    add_limbs(m, "Leg", (0.1, 0.24, 0), foot, (44, 0, 0))
    mitten = sleeve([(0.26, 0.4, 0), (0.46, 0.36, 0.16), (0.54, 0.36, 0.34)], [0.05, 0.13, 0], wool, 4)
    add_limbs(m, "Arm", (0.26, 0.4, 0), mitten.shade(0.2), (-36, 0, 0))


def _shag(pitch: float, yaw: float, colour: str) -> Shape:
    """A lock of fur on the yeti's hump."""
    root, tip = on_dome((0.5, 0.5, 0.5), pitch, yaw), on_dome((0.95, 0.85, 0.95), pitch - 22, yaw)
    return tuft(root, tip, 0.16, colour).move(0, 1.26, -0.08).shade(-0.1)


@model()
def yeti(m: Model) -> None:
    m.occlusion = 0.3
    neck, fur, mane = (0, 1.42, 0.36), "mahogany", "terracotta"
    mask = ellipsoid((0.33, 0.32, 0.22), "velvet_blue", (0, -0.02, 0.16), 8).shade(0.12)
    rims, eyes = scowl(mask, 0.135, 0.09, 0.07, "flame")
    ruff = ragged([(0.4, -0.16), (0.4, 0.06), (0, 0.3)], mane, 6, 0.04).rotate(x=-90)
    curl = horn(
        [(0.26, 0.22, 0), (0.56, 0.36, -0.02), (0.72, 0.14, 0.16), (0.56, 0.06, 0.44)], 0.13, "cream", 5
    )
    tusk = spike((0.16, -0.24, 0.3), (0.24, 0.02, 0.44), 0.055, "eye_white")
    quiff = join(tuft((x, 0.24, 0.16), (x * 2.2, 0.62, -0.02), 0.11, mane) for x in (-0.1, 0, 0.1))
    head = join(mask, rims, snarl(mask, -0.14, 0.2, 0.11), ruff, quiff, (curl + tusk).mirrored())
    m.add(
        head.scale(1.15).rotate(x=-30).at(neck),
        ragged([(0.5, 0.55), (0.6, 1.0)], fur, 7, 0.2).scale(1, 1, 0.9).move(z=-0.06).shade(-0.12),
        ragged([(0.64, 0.98), (0.62, 1.38)], fur, 7, 0.24).scale(1, 1, 0.9).move(z=-0.06),
        ragged([(0.62, 1.38), (0.45, 1.68), (0, 1.82)], mane, 7, 0.24).move(z=-0.08).shade(-0.2),
        join(
            _shag(pitch, yaw, mane) for pitch, yaw in ((64, 110), (58, 155), (34, 125), (28, 165))
        ).mirrored(),
        crystal((0.1, 1.7, -0.2), (0.22, 2.15, -0.42), 0.11),
        crystal((-0.12, 1.62, -0.3), (-0.34, 1.95, -0.58), 0.09),
    )
    m.part("Gem", neck, eyes.scale(1.15).rotate(x=-30).at(neck))
    shoulder = (0.56, 1.42, 0)
    arm = join(
        ragged([(0.29, -0.26), (0.25, 0.02), (0, 0.16)], mane, 4, 0.18).shade(-0.15),
        join(tuft((0.1, y, z), (0.44, y - 0.1, z * 2), 0.11, fur) for y, z in ((0.04, -0.08), (-0.45, 0))),
        ragged([(0.29, -0.76), (0.19, -0.25)], fur, 4, 0.16),
        ellipsoid((0.23, 0.22, 0.24), "velvet_blue", (0, -0.96, 0), 6),
        claws((0, -1.02, 0.08), (0, -0.5, 1), 0.34, "cream"),
    )
    add_limbs(m, "Arm", shoulder, arm.rotate(x=-20, z=8).at(shoulder), (-30, 0, 0))
    foot = turned([(0.21, 0), (0.19, 0.14), (0.15, 0.6)], "velvet_blue", 5).move(x=0.28).shade(-0.15)
    add_limbs(m, "Leg", (0.28, 0.6, 0), foot + claws((0.28, 0.07, 0.08), (0, 0, 1), 0.3, "cream"), (30, 0, 0))


def _iron(shape: Shape) -> Shape:
    return shape.smooth(30).shade(-0.22)


@model()
def ice_knight(m: Model) -> None:
    m.occlusion = 0.3
    neck, shoulder, ice = (0, 1.42, 0.06), (0.42, 1.1, 0), "ghost_blue"

    def on_neck(shape: Shape) -> Shape:
        return shape.rotate(x=-24).at(neck)

    def on_shield(shape: Shape) -> Shape:
        return shape.rotate(x=-26, y=18).move(0.42, 0.72, 0.48)

    helm = _iron(turned([(0.33, -0.26), (0.3, 0.16), (0.18, 0.3), (0, 0.34)], "iron", 8))
    slit = patch(
        [(0, -0.2), (0.04, -0.2), (0.05, -0.03), (0.2, 0.02), (0.23, 0.12), (0, 0.04)], ice
    ).mirrored()
    antler = sleeve([(0.26, 0.08, 0), (0.48, 0.2, 0), (0.46, 0.62, 0.08)], [0.08, 0.09, 0], "red", 4)
    crest = join(
        crystal((0, 0.24, z), (0, y, z * 2.4), 0.075) for y, z in ((0.58, 0.08), (0.62, -0.06), (0.42, -0.2))
    )
    pauldron = turned([(0.3, -0.08), (0.24, 0.12), (0, 0.2)], "red", 6).smooth(30)
    pauldron += turned([(0.33, -0.13), (0.3, -0.05)], "gold", 6)
    shard = crystal((0.52, 1.22, 0), (0.76, 1.62, -0.06), 0.09)
    m.add(
        on_neck(helm + antler.mirrored() + turned([(0.325, 0.13), (0.29, 0.2)], "gold", 8)),
        _iron(turned([(0.28, 0.62), (0.44, 0.98), (0.2, 1.24)], "iron", 8)),
        ragged([(0.4, 0.44), (0.28, 0.7)], "black", 4, 0.14).shade(0.3),
        pauldron.rotate(z=-28).move(0.48, 1.16, 0).mirrored(),
        on_shield(extrude(KITE, 0.08, "gold", bevel=0)),
        on_shield(patch(KITE, "red").scale(0.82).move(z=0.054)),
    )
    flake = patch(star(0.25, 0.08, 6), ice, (0, 0.05, 0.068))
    m.part("Gem", neck, on_neck(pressed(slit, helm).shade(0.4) + crest), shard.mirrored(), on_shield(flake))
    hand = (-0.66, 0.74, 0.26)
    bit = extrude([(0, 0.42), (0.34, 0.24), (0.44, 0.56), (0.32, 0.9), (0, 0.7)], 0.06, ice, bevel=0)
    axe = bit.flipped() + sleeve([(0, -0.3, 0), (0, 0.8, 0), (0, 1, 0)], [0.04, 0.055, 0], "black", 4).shade(
        0.3
    )
    arm = _iron(sleeve([(-0.46, 1.05, 0), hand], [0.11, 0.14], "iron", 5)) + ellipsoid(0.14, "iron", hand, 5)
    pivot = (-shoulder[0], *shoulder[1:])
    m.part("ArmRight", pivot, arm, axe.scale(0.9).rotate(x=8, z=14).at(hand)).wobbles(rotation=(22, 0, 0))
    leg = turned([(0.17, 0), (0.13, 0.2), (0.15, 0.6)], "iron", 5) + spike(
        (0, 0.08, 0), (0, 0.02, 0.42), 0.13, "iron"
    )
    add_limbs(m, "Leg", (0.2, 0.58, 0), _iron(leg).move(x=0.2), (30, 0, 0))
    cape = cloak((0, 1.22, -0.24), (0.6, 1.0), (0.36, -0.6), "red", "yellow")
    m.part("Cape", (0, 1.22, -0.24), cape).wobbles(rotation=(0, 10, 0))


def _wraith(m: Model, casting: bool) -> None:
    m.occlusion = 0.2
    neck, shoulder, cloth = (0, 1.3, 0.08), (0.2, 1.04, 0), "velvet_red"
    hood = sleeve(
        [(0, 0, 0.2), (0, 0.02, 0), (0, 0.12, -0.22), (0, 0.34, -0.34), (0, 0.46, -0.58)],
        [0.26, 0.32, 0.23, 0.1, 0],
        cloth,
        8,
    )
    void = turned([(0.26, 0.19), (0, 0.1)], "pupil", 8).rotate(x=90).inside_out()
    rim = torus(0.26, 0.05, "red", segments=8, sides=3).rotate(x=90).move(z=0.2)
    thorns = spike((0, 0.27, 0.1), (0, 0.56, 0.16), 0.06, "black", 3).ring(5, "z", 120).rotate(z=-60)
    wail = stroke(
        [(x * 0.047, -0.14 + 0.03 * (x % 2) + 0.004 * x * x) for x in range(-3, 4)], 0.04, "ember"
    ).move(z=0.205)
    eyes = glare(0.075, "flame").move(0.105, 0.03, 0.195).mirrored() + wail
    m.add(
        join(hood.shade(0.08), void, rim, thorns.shade(0.3)).rotate(x=-36).at(neck),
        ragged([(0.37, 0.92), (0.15, 1.16)], "red", 5, 0.16).shade(-0.1),
        ragged([(0.35, 0.56), (0.2, 1)], cloth, 6, 0.24).lean(z=0.1).move(z=-0.1),
    )
    m.part("Gem", neck, eyes.rotate(x=-36).at(neck))
    tail = horn(
        [(0, 0.7, -0.06), (0, 0.36, -0.24), (0.08, 0.3, -0.58), (-0.04, 0.46, -0.9)], 0.24, "mouth", 5
    )
    rags = tuft((0.14, 0.7, -0.2), (0.36, 0.46, -0.74), 0.11, cloth, 3).mirrored()
    m.part("Tail", (0, 0.7, -0.06), tail.shade(0.3), rags).wobbles(rotation=(0, 22, 0))
    hand = (0.62, 1.52, 0.14) if casting else (0.5, 0.94, 0.34)
    heading = [b - a for a, b in zip(shoulder, hand, strict=True)]
    cuff = ragged([(0.15, -0.4), (0.08, 0)], cloth, 3, 0.12).flipped("y").scale(1, 1.3 if casting else 0.9, 1)
    arm = cuff.aim(heading).at(shoulder) + claws(between(shoulder, hand, 0.85), heading, 0.3, "paper")
    fire = blaze(0.7 if casting else 0.3, "flame", "ember").at(between(shoulder, hand, 1.2)).move(y=0.06)
    add_limbs(m, "Arm", shoulder, arm + fire, (0, 0, 14) if casting else (-12, 0, 0))


register("wraith", "Wraith", partial(_wraith, casting=False))
register("wraith_casting", "Wraith", partial(_wraith, casting=True))
