"""A pot-bellied stove with a furious face and a rattling kettle."""

from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    box,
    circle,
    cylinder,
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

from .hardware import knob, rivet
from .joinery import at_corners, beading, claw_foot
from .trinkets import flame, kettle

HOTPLATE = 1.14
MOUTH = (0, 0.36, 0.46)


def _belly() -> Shape:
    profile = [
        (0.38, 0.19),
        (0.39, 0.24),
        (0.31, 0.29),
        (0.41, 0.45),
        (0.44, 0.62),
        (0.42, 0.8),
        (0.34, 0.97),
        (0.27, 1.05),
    ]
    top = lathe([(0.27, 1.04), (0.43, 1.08), (0.45, 1.11), (0.43, HOTPLATE)], "iron", segments=14)
    hoops = torus(0.385, 0.025, "brass", (0, 0.22, 0), 14, 4) + torus(
        0.29, 0.028, "brass", (0, 1.03, 0), 14, 4
    )
    rivets = rivet(0.02).move(0, 0.62, 0.436).ring(11, arc=257).rotate(y=180)
    return join(lathe(profile, "teal", segments=14), top, hoops, rivets)


def _eye() -> Shape:
    outline = [(-0.075, -0.005), *arc(0.075, 215, 380, 4)]
    brow = box((0.21, 0.04, 0.06), "iron", (0, 0.035, 0.01)).rotate(z=14)
    vent = join(
        extrude(outline, 0.05, "flame", bevel=0),
        patch(circle(0.02, 6), "black", (-0.012, -0.025, 0.028)),
        brow,
    )
    return vent.rotate(x=-18).move(0, 0.88, 0.375).rotate(y=23)


def _firebox() -> Shape:
    outline = arch(0.42, 0.36, rise=0.15, steps=6)
    soot = patch(outline, "black", (0, 0, 0.003))
    coals = soot + ellipsoid((0.055, 0.05, 0.025), "ember", (-0.135, 0.05, 0.01), 5).row(4, (0.09, 0, 0))
    return join(
        extrude(outline, 0.2, "iron", (0, 0, -0.1), bevel=0),
        coals,
        beading(outline, 0.06, "iron"),
        box((0.52, 0.035, 0.2), "iron", (0, -0.035, 0.02)),
    )


def _grate() -> Shape:
    bars = join(
        box((0.035, height, 0.025), "iron", (x, height / 2, 0.012), bevel=0)
        for x, height in ((0.04, 0.34), (0.12, 0.31))
    )
    frame = beading(arch(0.39, 0.34, rise=0.14, steps=6), 0.04, "brass")
    return join(bars.mirrored(), frame, knob(0.03, "cream").move(0.195, 0.15, 0.02))


def _flue() -> Shape:
    joints = [
        (0, HOTPLATE, -0.24),
        (0, 1.55, -0.24),
        (-0.2, 1.75, -0.24),
        (-0.16, 2.02, -0.24),
        (0.02, 2.16, -0.24),
        (0.03, 2.36, -0.24),
    ]
    collars = join(
        cylinder(0.115, 0.045, "copper", (x, y, -0.24), segments=8)
        for x, y in ((0, HOTPLATE), (0, 1.42), (-0.18, 1.87), (0.03, 2.3))
    )
    cowl = cylinder(0.2, 0.17, "copper", top=0, segments=8).rotate(z=-12).move(0.04, 2.37, -0.24)
    return join(
        tube(joints, 0.095, "iron", sides=8).shade(0.15),
        collars,
        cowl,
        ellipsoid(0.09, "ember", (0.03, 2.36, -0.24), 6),
    )


@model()
def stove(m: Model) -> None:
    m.add(
        at_corners(claw_foot(0.21, "iron"), 0.25, 0.25),
        _belly(),
        _eye().mirrored(),
        _firebox().at(MOUTH),
        _flue(),
    )
    m.part("Grate", (-0.21, 0.5, 0.5), _grate().at(MOUTH).move(z=0.036)).opens(rotation=(0, -120, 0))
    tongues = (
        (-0.12, 0.24, "ember"),
        (0.1, 0.27, "ember"),
        (-0.02, 0.31, "flame"),
        (-0.1, 0.16, "flame"),
        (0.09, 0.18, "flame"),
    )
    blaze = join(
        flame(height, colour).scale(1, 1, 0.2).move(x, 0.02, 0.008 + n * 0.003)
        for n, (x, height, colour) in enumerate(tongues)
    )
    m.part("Flames", MOUTH, blaze.at(MOUTH)).opens(rotation=(6, 0, 0), offset=(0, 0.04, 0.05))
    handle = tube(in_space(arc(0.115, -10, 190, 6, at=(0, 0.2))), [0.01, 0.02, 0.01], "dark_wood", sides=5)
    seat = (0.1, HOTPLATE, 0.12)
    m.part("Kettle", seat, (kettle("copper", "brass") + handle).scale(1.2).rotate(y=-20).at(seat)).wobbles(
        rotation=(0, 0, 14)
    )
    m.collider((0, 0.7, 0.04), (0.9, 1.4, 0.98))
    m.light((0, 0.6, 0.85), "#ff8a38", radius=6.0, intensity=1.8)
    m.emerge = (0, 0.8, 0.6)
