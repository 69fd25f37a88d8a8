"""The other mages. Each has a headpiece with a glowing edge, to be found at once in a crowd."""

from models.dungeon.gems import faceted
from models.dungeon.stonework import rock
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    box,
    circle,
    ellipsoid,
    in_space,
    join,
    lathe,
    model,
    patch,
    torus,
    tube,
)
from models.reef.hollow import sleeve, turned

from .faces import on_ball
from .mage_body import CRYSTAL, GRIP, HEAD, HEAD_RADIUS, add_limbs, head, staff_arm
from .runes import rune


def _worn(hat: Shape, roll: float = 0) -> Shape:
    """Pushed far back, so that the camera above still sees a face."""
    return hat.rotate(x=-34, z=roll).move(0, 1.16, -0.08)


def _moustache(colour: str, thickness: float, curl: float) -> Shape:
    path = [(0, 0, 0.02), (0.08, -0.02, 0.01), (0.17, curl / 4 - 0.02, -0.02), (0.23, curl, -0.04)]
    whisker = sleeve(path, [thickness * 0.6, thickness, thickness * 0.7, 0], colour, 5)
    return on_ball(whisker.mirrored(), HEAD, HEAD_RADIUS, 14)


def _crystal(radius: float, length: float, colour: str) -> Shape:
    return faceted(lathe([(radius * 0.7, 0), (radius, length * 0.65), (0, length)], colour, segments=5))


def _cavalier_hat() -> Shape:
    def cocked(x: float, y: float, z: float) -> Point:
        return x, y + 0.9 * max(x, 0) ** 2 + 0.4 * max(z, 0) ** 2, z * (0.7 if z > 0 else 0.95)

    brim = turned([(0.2, -0.03), (0.53, -0.03), (0.53, 0.02), (0.26, 0.05)], "blue", 16).shade(0.3)
    edging = turned([(0.52, -0.045), (0.59, 0), (0.52, 0.04)], "flame", 16)
    crown = turned([(0.29, 0.02), (0.26, 0.24), (0.17, 0.32), (0, 0.33)], "blue", 10).shade(0.3)
    band = turned([(0.31, 0.04), (0.29, 0.14), (0.26, 0.15)], "flame", 10)
    quill = [(0.12, 0.1, 0.27), (0.25, 0.38, 0.17), (0.2, 0.62, 0), (-0.02, 0.7, -0.2), (-0.26, 0.58, -0.34)]
    plume = tube(quill, [0.03, 0.11, 0.15, 0.12, 0], "eye_white", 6, smooth=2)
    feather = plume.scale(0.72, about=quill[0]).rotate(z=-38, about=quill[0]).paint("ectoplasm")
    return _worn(join((brim + edging).warp(cocked), crown, band, plume, feather), 6)


def _rapier() -> Shape:
    """Its grip is at the origin."""
    return join(
        lathe([(0.055, 0.1), (0.045, 0.85), (0, 1.15)], "china", segments=4).flat().shade(0.4),
        lathe([(0.18, 0.07), (0.14, 0.15), (0, 0.19)], "yellow", segments=8).shade(0.2),
        tube(in_space(arc(0.13, 90, 270, 4, (-0.03, -0.04))), 0.025, "yellow", 4),
        ellipsoid(0.055, "yellow", (0, -0.16, 0), 6),
    )


@model()
def duellist(m: Model) -> None:
    def in_hand(shape: Shape) -> Shape:
        return shape.aim((-0.3, 1, 0.2)).at(GRIP)

    m.occlusion = 0
    doublet = turned([(0.37, 0.28), (0.25, 0.46), (0.28, 0.62), (0.18, 0.82)], "blue", 12).shade(0.3)
    hem = turned([(0.37, 0.22), (0.4, 0.26), (0.35, 0.33)], "flame", 12)
    belt = turned([(0.3, 0.42), (0.275, 0.51)], "black", 12) + box(
        (0.14, 0.12, 0.05), "yellow", (0, 0.46, 0.3), 0
    )
    collar = lathe([(0.36, 0.68), (0.34, 0.74), (0.15, 0.84)], "china", segments=16, flutes=0.18).shade(0.4)
    m.add(doublet, hem, belt, collar, head("ebony"), _moustache("pupil", 0.028, 0.07), _cavalier_hat())
    m.add(staff_arm("china"), in_hand(_rapier()))
    add_limbs(m, sleeves="china", cape="red", boots="leather", hose="china")
    m.part("Gem", GRIP, in_hand(_crystal(0.095, 0.3, "ghost_blue").move(y=0.15)).shade(0.3))


def _crystal_crown() -> Shape:
    hood = turned([(0.4, -0.04), (0.36, 0.14), (0.22, 0.28), (0, 0.32)], "velvet_green", 10).shade(0.4)
    circlet = torus(0.41, 0.06, "lamp_green", segments=12, sides=4).scale(1, 1, 0.85).shade(0.5)
    spires = ((0, 0.14, 0.56), (34, 0.11, 0.46), (-34, 0.11, 0.42), (66, 0.09, 0.32), (-66, 0.09, 0.34))
    crystals = (
        _crystal(radius, length, "ectoplasm").move(y=0.2).rotate(x=10, z=lean)
        for lean, radius, length in spires
    )
    badge = _crystal(0.09, 0.13, "flame").rotate(x=65).move(0, 0.12, 0.29)
    return _worn(join(hood.scale(1, 1, 0.85), circlet, crystals, badge))


@model()
def geomancer(m: Model) -> None:
    m.occlusion = 0
    robe = turned([(0.48, 0.2), (0.42, 0.5), (0.24, 0.8)], "velvet_green", 12).shade(0.4)
    hem = turned([(0.48, 0.12), (0.52, 0.17), (0.47, 0.26)], "lamp_green", 12).shade(0.5)
    pauldron = rock((0.32, 0.2, 0.36), "marble", (0, 0, 0), 2, 5).rotate(z=-30).move(0.33, 0.68, 0)
    beard = sleeve(
        [(0, 0.93, 0.24), (0, 0.76, 0.38), (0, 0.58, 0.48), (0, 0.4, 0.58)], [0.2, 0.2, 0.13, 0], "white", 7
    )
    m.add(
        robe,
        hem,
        pauldron.mirrored(),
        head("white"),
        beard.shade(0.3),
        _moustache("white", 0.05, -0.08).shade(0.4),
    )
    shaft = tube(
        [(-0.48, 0.04, 0.2), GRIP, (-0.62, 0.95, 0.26), (-0.66, 1.2, 0.36)], [0.04, 0.06], "walnut", 5
    )
    tablet = box((0.46, 0.28, 0.28), "marble", bevel=0.05) + rune(2, 0.17, 0.04, "lamp_green").move(z=0.145)
    m.add(_crystal_crown(), staff_arm("cream"), shaft, tablet.rotate(x=-20, z=8).move(-0.66, 1.26, 0.36))
    add_limbs(m, sleeves="cream", cape="wicker", boots="stone", hose="soil")
    cluster = _crystal(0.11, 0.4, "ghost_amber") + _crystal(0.07, 0.27, "ghost_amber").rotate(z=40).mirrored()
    m.part("Gem", CRYSTAL, cluster.shade(0.3).rotate(x=-20, z=8).at(CRYSTAL).move(0, -0.14, -0.03))


def _glass_hat() -> Shape:
    """A swirled onion of glass, with goggles pushed up onto it."""
    profile = [(0.3, 0), (0.43, 0.15), (0.41, 0.32), (0.24, 0.48), (0.08, 0.6), (0.03, 0.74)]
    gores = (
        lathe(profile, "ghost_blue" if n % 2 else "china", segments=2, arc=45).rotate(y=45 * n)
        for n in range(8)
    )
    dome = join(gores).twist(70).smooth(60).shade(0.3).move(z=-0.05)
    band = torus(0.35, 0.07, "flame", (0, 0, -0.03), 12, 4)
    lens = join(
        torus(0.115, 0.04, "copper", segments=10, sides=4).rotate(x=90).shade(0.2),
        patch(circle(0.11, 10), "ectoplasm", (0, 0, 0.01)),
        patch(circle(0.03, 5), "eye_white", (-0.03, 0.04, 0.02)),
    )
    goggles = lens.rotate(y=18).move(0.15, 0.17, 0.4).mirrored()
    return _worn(join(dome, band, goggles, ellipsoid(0.07, "flame", (0, 0.77, -0.05), 6)), -8)


@model()
def glassblower(m: Model) -> None:
    m.occlusion = 0
    smock = turned([(0.4, 0.22), (0.32, 0.5), (0.2, 0.8)], "china", 12).shade(0.3)
    hem = turned([(0.41, 0.14), (0.44, 0.18), (0.39, 0.27)], "ectoplasm", 12)
    apron = lathe([(0.46, 0.2), (0.36, 0.5), (0.25, 0.76)], "leather", segments=4, arc=100).shade(0.25)
    vial = turned([(0.05, 0), (0.075, 0.07), (0.03, 0.14), (0.04, 0.2), (0, 0.2)], "ectoplasm", 5)
    vials = (
        vial.paint(colour).rotate(x=-12).move(0, 0.33, 0.46).rotate(y=turn)
        for colour, turn in (("lamp_rose", -24), ("ectoplasm", 0), ("flame", 24))
    )
    plait = ellipsoid(0.1, "orange", (0.3, 0.98, 0.06), 6) + ellipsoid(0.08, "orange", (0.38, 0.87, 0.1), 6)
    pipe = tube([(-0.48, 0.04, 0.2), GRIP, (-0.65, 1.25, 0.34)], 0.035, "silver", 5).shade(0.2)
    m.add(
        join(smock, hem, apron, vials),
        head("orange"),
        plait.mirrored(),
        _glass_hat(),
        staff_arm("china"),
        pipe,
    )
    add_limbs(m, sleeves="china", cape="teal", boots="copper", hose="dark_wood")
    gather = turned([(0.04, -0.32), (0.09, -0.2), *arc(0.24, -30, 90, 4)], "ghost_amber", 10).at(CRYSTAL)
    shine = on_ball(patch(circle(0.04, 6, height=0.07), "eye_white"), CRYSTAL, 0.245, 55, -25)
    m.part("Gem", CRYSTAL, gather.shade(0.1), shine)
