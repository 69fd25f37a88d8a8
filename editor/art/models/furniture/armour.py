"""A barrel-chested suit of armour that is not quite empty."""

from models.kit import (
    Model,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spline,
    symmetric,
    torus,
    tube,
)

from .hardware import rivet
from .joinery import beading, moulding, rectangle
from .trinkets import bat_crest

HEAD = (0, 1.76, 0)
ELBOW = (-0.42, 1.2, 0)


def _leg() -> Shape:
    shoe = tube(
        [(0, 0.06, -0.08), (0, 0.06, 0.06), (0, 0.035, 0.19), (0, 0.08, 0.28)],
        [0.065, 0.08, 0.04, 0],
        "silver",
    )
    greave = lathe(
        [(0.075, 0.08), (0.05, 0.15), (0.078, 0.3), (0.06, 0.38), (0.075, 0.45), (0.1, 0.68)],
        "silver",
        segments=8,
    )
    knee = ellipsoid((0.08, 0.07, 0.07), "brass", (0, 0.4, 0.03), segments=8)
    return join(shoe, greave, knee).rotate(y=18).move(0.135, 0.16, -0.02)


def _torso() -> Shape:
    skirt = join(
        lathe([(r, y), (r - 0.008, y + 0.02), (r - 0.05, y + 0.11)], "silver")
        for r, y in ((0.29, 0.76), (0.255, 0.84), (0.22, 0.92))
    )
    chest = lathe([(0.16, 1.0), (0.24, 1.12), (0.3, 1.28), (0.29, 1.42), (0.2, 1.53), (0.09, 1.57)], "silver")
    belt = torus(0.175, 0.035, "leather", (0, 1.03, 0), sides=4) + box(
        (0.1, 0.09, 0.04), "gold", (0, 1.03, 0.21)
    )
    sash = torus(0.13, 0.035, "velvet_red", (0, 1.57, 0), segments=10, sides=5)
    return join((skirt + chest + belt).scale(1, 1, 0.82), sash, bat_crest(0.28).move(0, 1.33, 0.245))


def _shoulder() -> Shape:
    dome = lathe([(0.16, 0), (0.145, 0.07), (0.09, 0.13), (0, 0.15)], "silver", segments=10)
    pauldron = join(
        dome,
        torus(0.158, 0.017, "brass", segments=10, sides=4),
        cylinder(0.035, 0.11, "brass", (0, 0.14, 0), top=0, segments=6),
    )
    arm = tube([(0.33, 1.44, 0), (0.42, 1.2, 0)], [0.08, 0.06], "iron", sides=7)
    return join(
        pauldron.rotate(z=-32).move(0.31, 1.43, 0), arm, ellipsoid(0.078, "brass", (0.42, 1.2, 0), segments=7)
    )


def _forearm() -> Shape:
    """Points towards +Z from the elbow."""
    gauntlet = lathe([(0.055, 0), (0.06, 0.09), (0.095, 0.09), (0.05, 0.21)], "silver", segments=8).rotate(
        x=90
    )
    fingers = box((0.11, 0.03, 0.11), "silver", (0, -0.035, 0.25), bevel=0.009).row(3, (0, 0.034, 0))
    return gauntlet + fingers


def _halberd() -> Shape:
    shaft = cylinder(0.02, 1.85, "walnut", (0, -0.95, 0), segments=6)
    blade = extrude(
        [
            (0, -0.05),
            (0.1, -0.06),
            *arc(0.24, -52, 52, 6, at=(0.05, 0)),
            (0.1, 0.06),
            (0, 0.05),
            (-0.15, -0.03),
        ],
        0.03,
        "silver",
        bevel=0.012,
    )
    spike = lathe(
        [(0.034, -0.1), (0.034, 0.08), (0.015, 0.11), (0.045, 0.17), (0, 0.36)], "brass", segments=6
    )
    return shaft + (blade.shade(0.25).rotate(y=-145) + spike).move(y=0.82)


def _shield() -> Shape:
    outline = symmetric([*spline([(0, -0.32), (0.17, -0.12), (0.21, 0.2)], 2), (0.1, 0.21), (0, 0.27)])
    chevron = patch(symmetric([(0, -0.02), (0.165, -0.13), (0.185, -0.03), (0, 0.1)]), "cream", (0, 0, 0.019))
    studs = rivet(0.028, "gold").move(0.11, 0.12, 0.016).mirrored() + rivet(0.028, "gold").move(
        0, -0.16, 0.016
    )
    return join(
        extrude(outline, 0.032, "velvet_red", bevel=0),
        beading(outline, 0.04, "gold").move(z=0.008),
        chevron,
        studs,
    )


def _helmet() -> Shape:
    shell = lathe(
        [(0.15, -0.19), (0.13, -0.15), (0.18, -0.05), (0.18, 0.06), (0.12, 0.17), (0, 0.21)], "silver"
    )
    hollow = lathe(
        [(0.165, -0.1), (0.187, -0.05), (0.187, 0.06), (0.175, 0.085)], "black", segments=4, arc=120
    )
    glare = (
        ellipsoid((0.04, 0.026, 0.015), "ectoplasm", segments=6)
        .rotate(z=20)
        .move(0, 0.02, 0.185)
        .rotate(y=21)
    )
    quill = [(0, 0.18, 0), (0, 0.34, 0), (0, 0.42, -0.13), (0, 0.3, -0.27)]
    plume = tube(quill, [0.02, 0.06, 0.065, 0], "red", sides=5, smooth=2)
    feathers = join(
        plume.rotate(z=a, about=quill[0]).scale(size, about=quill[0])
        for a, size in ((-32, 0.8), (0, 1), (32, 0.8))
    )
    return join(
        shell, hollow, glare.mirrored(), feathers, cylinder(0.04, 0.06, "gold", (0, 0.18, 0), segments=6)
    )


def _visor() -> Shape:
    profile = [
        (0.175, -0.125),
        (0.245, -0.03),
        (0.205, 0.02),
        (0.2, 0.07),
        (0.185, 0.105),
        (0.17, 0.1),
        (0.195, 0),
        (0.165, -0.12),
        (0.175, -0.125),
    ]
    beak = lathe(profile, "silver", segments=6, arc=190).shade(0.1)
    slit = patch(rectangle(0.085, 0.024), "black", (0, 0.045, 0.198)).rotate(y=16)
    vents = patch(rectangle(0.014, 0.06), "black").rotate(x=36).move(0, -0.075, 0.21)
    pin = rivet(0.04, "gold").rotate(y=90).move(x=0.205)
    return beak + join(slit, slit.rotate(y=32), (vents.rotate(y=a) for a in (9, 23, 47)), pin).mirrored()


@model("Suit of Armour")
def armour(m: Model) -> None:
    m.add(
        moulding(
            0.62,
            0.54,
            [(0.04, 0), (0.04, 0.05), (0, 0.08), (0, 0.12), (0.02, 0.13), (0.01, 0.165)],
            "dark_stone",
        )
    )
    m.add(_leg().mirrored(), _torso(), _shoulder().mirrored(), _helmet().at(HEAD))
    m.add(_forearm().rotate(25, -18).move(0.42, 1.2, 0), _shield().rotate(0, 22, -6).move(0.36, 1.02, 0.31))
    m.add(tube(in_space([(0, 1.02), (0, 0.7)], -0.02), 0.17, "iron"))
    m.part("Visor", HEAD, _visor().at(HEAD)).opens(rotation=(-58, 0, 0))
    m.part("Arm", ELBOW, (_forearm() + _halberd().move(z=0.25)).at(ELBOW)).wobbles(rotation=(20, 0, 0))
    m.collider((0, 1.0, 0.03), (0.9, 2.0, 0.64))
    m.emerge = (0, 1.7, 0.3)
