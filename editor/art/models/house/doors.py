"""The double doors between rooms, and the front door that will not open."""

from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    board,
    box,
    circle,
    decal,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    spline,
    sweep,
    torus,
    tube,
)

from .carving import block, lozenge, raised_panel, rectangle, relief, rosette, scroll, shell
from .fittings import chain
from .styles import DOOR_HALF_WIDTH, DOOR_HEIGHT
from .trim import panel_outline

LEAF_FACE = 0.035
OPEN_ANGLE = 88
FRONT_FACE = 0.17
FRONT_HALF_WIDTH = 0.86
FRONT_SPRING = 2.4


@model()
def door(m: Model) -> None:
    # The slab runs on into the frame, so that no light shows round a shut door.
    corner = (DOOR_HALF_WIDTH + 0.015, DOOR_HEIGHT + 0.015, LEAF_FACE)
    slab = board((0, 0.005, -LEAF_FACE), corner, "mahogany", bevel=0.01)
    leaf = slab.shade(-0.1) + _leaf_face().mirrored("z")
    m.part("LeafLeft", (-DOOR_HALF_WIDTH, 0, 0), leaf.flipped()).opens(rotation=(0, OPEN_ANGLE, 0))
    m.part("LeafRight", (DOOR_HALF_WIDTH, 0, 0), leaf).opens(rotation=(0, -OPEN_ANGLE, 0))


def _leaf_face() -> Shape:
    outlines = [rectangle(-0.24, 0.2, 0.24, 0.92), panel_outline(0.48, 1.36, 2.48)]
    panels = join(raised_panel(outline, LEAF_FACE, "mahogany", "brass") for outline in outlines)
    studs = join(lozenge(0.1, 0.2, "brass").move(y=y, z=LEAF_FACE + 0.03) for y in (0.56, 1.9))
    plate = block(circle(0.06, 8, (0.1, 1.14), height=0.17), LEAF_FACE, LEAF_FACE + 0.015, "brass", 0.01)
    grip = [(0.1, 1.18, 0.04), (0.11, 1.18, 0.1), (0.2, 1.2, 0.105), (0.29, 1.16, 0.1), (0.33, 1.19, 0.1)]
    keyhole = lozenge(0.03, 0.07, "black").move(0.1, 1.07, LEAF_FACE + 0.015)
    hinge = box((0.04, 0.18, 0.03), "brass", (0.675, 0.45, LEAF_FACE), bevel=0).row(2, (0, 1.7, 0))
    handle = tube(grip, [0.022, 0.02, 0.016, 0.024], "gold", sides=5, smooth=2)
    return join((panels + studs).move(0.35), plate, handle, keyhole, hinge)


@model()
def front_door(m: Model) -> None:
    m.add(
        _front_leaf().mirrored(),
        _fanlight(),
        _portal(),
        _chains(),
        _padlock().rotate(z=-9).move(0, 1.12, 0.36),
    )
    m.collider((0, 1.7, 0.19), (2.4, 3.4, 0.38))


def _front_leaf() -> Shape:
    outlines = [rectangle(-0.3, 0.2, 0.3, 0.95), panel_outline(0.6, 1.12, 2.28)]
    panels = join(raised_panel(outline, FRONT_FACE, "teal", "brass") for outline in outlines)
    knocker = rosette(0.085, "gold") + torus(0.085, 0.017, "gold", sides=4).rotate(x=80).move(y=-0.08, z=0.04)
    return join(
        board((0, 0, 0), (FRONT_HALF_WIDTH, FRONT_SPRING, FRONT_FACE), "teal").shade(-0.2),
        panels.move(0.42).shade(-0.08),
        knocker.move(0.42, 1.95, FRONT_FACE + 0.03),
    )


def _fanlight() -> Shape:
    # The pane carries on down behind the door, so that the view keeps its proportions.
    glass = arch(2 * FRONT_HALF_WIDTH, FRONT_SPRING + FRONT_HALF_WIDTH, steps=10)
    ray = box((0.035, FRONT_HALF_WIDTH, 0.05), "dark_wood", (0, FRONT_HALF_WIDTH / 2, 0), bevel=0)
    bars = ray.ring(5, "z", arc=120).rotate(z=-60) + tube(in_space(arc(0.55, 0, 180)), 0.022, "dark_wood", 4)
    return join(
        decal(glass, "night", (0, 0, 0.12)),
        (bars + shell(0.3, "brass").move(y=0.04, z=0.03)).move(y=FRONT_SPRING, z=0.14),
        box((1.8, 0.12, 0.26), "dark_wood", (0, FRONT_SPRING, 0.13), bevel=0.025),
    )


def _portal() -> Shape:
    opening = arch(2 * FRONT_HALF_WIDTH, FRONT_SPRING + FRONT_HALF_WIDTH, steps=10)
    surround = [(-0.26, 0), (-0.26, 0.2), (-0.2, 0.25), (-0.12, 0.22), (-0.06, 0.26), (0, 0.22), (0, 0.1)]
    # Left alone, the surround would carry on under the floor.
    casing = relief(opening, surround, "stone", filled=False).warp(lambda x, y, z: (x, max(y, 0), z))
    shaft = lathe([(0.14, 0.4), (0.1, 0.5), (0.115, 1.2), (0.085, 2.2), (0.14, 2.34)], "marble", segments=8)
    column = join(
        shaft.move(1.04, z=0.25),
        box((0.34, 0.42, 0.42), "dark_stone", (1.04, 0.21, 0.21), bevel=0.03),
        box((0.36, 0.16, 0.42), "dark_stone", (1.04, 2.41, 0.21), bevel=0.03),
        scroll(0.16, 0.04, "brass").rotate(z=200).move(0.42, 3.4, 0.28),
    )
    keystone = extrude(
        [(-0.11, 3.18), (0.11, 3.18), (0.2, 3.66), (-0.18, 3.7)], 0.36, "stone", (0, 0, 0.18), 0.03
    )
    return join(casing, column.mirrored(), keystone, rosette(0.11, "brass").move(y=3.47, z=0.36))


def _chains() -> Shape:
    ends = [(-0.85, 2.05), (0.85, 1.85), (-0.85, 0.6), (0.85, 0.75)]
    return join(
        chain(
            spline([(x, y, 0.24), (x / 2, (y + 1.38) / 2 - 0.07, 0.27), (0, 1.38, 0.3)]), 0.14, "silver"
        ).shade(-0.15)
        + rosette(0.09, "iron").move(x, y, 0.24)
        for x, y in ends
    )


def _padlock() -> Shape:
    body = extrude([(x, 0.16 - y) for x, y in arch(0.38, 0.36)], 0.12, "gold", bevel=0.025)
    shackle = sweep(
        in_space([(0.11, 0.14), *arc(0.11, 0, 180, 6, (0, 0.23)), (-0.11, 0.14)]), circle(0.03, 6), "iron"
    )
    keyhole = ellipsoid((0.04, 0.04, 0.01), "black", (0, 0.02, 0.06), segments=6) + extrude(
        [(-0.035, -0.11), (0.035, -0.11), (0, 0.03)], 0.01, "black", (0, 0, 0.06), bevel=0
    )
    return body + shackle.smooth() + keyhole
