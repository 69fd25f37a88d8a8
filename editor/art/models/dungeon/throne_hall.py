"""The Hollow: a throne hall of black marble. Silver edges catch the torch where the stone does not."""

import random

from models.house.carving import block, rectangle
from models.kit import (
    Model,
    Shape,
    arch,
    board,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    symmetric,
    tube,
)

from .bones import skull
from .corridor import JOINT, LENGTH, flat, in_aisle, lay
from .regalia import CROWN, candelabrum, snuffed_candle
from .stonework import AISLE, BACK, DOWN, splayed, stack, stone, without

TOP = 3.4
TILE = 2.0
CARPET = 1.7


def _vein(chance: random.Random) -> Shape:
    """Wanders across one tile."""
    spine = [(x, chance.uniform(-0.2, 0.2) + 0.5 * x) for x in (-0.9, -0.5, -0.1, 0.4, 0.9)]
    back = [(x, y + chance.uniform(0.03, 0.06)) for x, y in spine[-2:0:-1]]
    return patch([*spine, *back], "stone", (0, chance.uniform(-0.25, 0.25), 0.008)).shade(-0.3)


def _floor(seed: int) -> Shape:
    """A chequer of veined marble, with a carpet up the middle."""
    chance = random.Random(seed)
    half = TILE / 2 - 0.015

    def tile(column: int, row: int) -> Shape:
        colour, shade = ("black", 0.3) if (column + row) % 2 else ("dark_stone", -0.22)
        slab = block(rectangle(-half, -half, half, half), -JOINT, 0, colour, 0.03).shade(shade)
        veined = slab + _vein(chance).rotate(z=90 * chance.randrange(4))
        return veined.rotate(x=-90).move((column + 0.5) * TILE, 0, -(row + 0.5) * TILE)

    carpet = flat(rectangle(-CARPET, 0, CARPET, LENGTH), "dark_stone", 0.014).shade(0.12)
    braid = flat(rectangle(CARPET - 0.3, 0, CARPET - 0.18, LENGTH), "marble", 0.022).shade(-0.2).mirrored()
    crowns = flat(CROWN, "stone", 0.022).scale(1.5, 1, 1.5).shade(-0.1).move(z=-2).row(3, (0, 0, -4))
    return join((tile(column, row) for column in range(-5, 5) for row in range(6)), carpet, braid, crowns)


def _pillar(seed: int) -> Shape:
    shaft = lathe([(0.42, 0.3), (0.36, 2.7)], "dark_stone", segments=12, flutes=0.18).flat().shade(-0.2)
    band = lathe([(0.42, 0), (0.5, 0.08), (0.42, 0.2)], "silver", segments=8).smooth().shade(-0.15)
    stubs = [
        snuffed_candle(height, 0.11).move(x, 3.03, z)
        for height, x, z in ((0.5, -0.15, -0.1), (0.28, 0.18, 0.12))
    ]
    return join(
        stone((1.1, 0.34, 1.1), "dark_stone", (0, 0, 0), seed, 0.5),
        without(join(shaft, band.move(y=0.32), band.move(y=2.58)), DOWN, 0.95),
        stone((1.0, 0.3, 1.0), "dark_stone", (0, 2.75, 0), seed, 0.5).shade(-0.2),
        stubs,
    )


def _banner() -> Shape:
    hem = [(-0.65, 3.1), (-0.65, 0.8), (-0.35, 1.2), (-0.1, 0.6), (0.25, 1.15), (0.65, 0.7), (0.65, 3.1)]
    rod = box((1.7, 0.1, 0.1), "silver", (0, 3.1, 0.3), 0)
    return join(patch(hem, "stone", (0, 0, 0.28)).shade(-0.1), patch(CROWN, "black", (0, 2.1, 0.3)), rod)


def _blind_window() -> Shape:
    outline = arch(1.4, 2.3, 1.0, 6)
    tracery = tube(in_space(outline), 0.08, "silver", 4, closed=True) + box(
        (0.08, 2.3, 0.08), "silver", (0, 1.15, 0), 0
    )
    return (patch(outline, "black").shade(-1) + tracery.shade(-0.2)).move(0, 0.7, 0.18)


def _side(seed: int) -> Shape:
    panel = block(rectangle(-6, 0.5, -3, TOP), -0.1, 0.12, "dark_stone", 0.1).shade(-0.35)
    core = without(board((-6, 0, -3), (6, TOP, -0.02), "black", bevel=0), DOWN)
    skirting = board((-6, 0, 0), (6, 0.5, 0.3), "dark_stone", 0)
    cornice = board((-6, TOP - 0.1, -0.3), (6, TOP + 0.1, 0.3), "stone", 0).shade(-0.25)
    bays = [(_banner() if (n + seed) % 2 else _blind_window()).move(n * 3 - 4.5) for n in range(4)]
    wall = join(panel.row(4, (3, 0, 0)), core, without(skirting + cornice, BACK), bays).move(z=-AISLE)
    kerb = [stone((3.0, 0.2, 0.4), "marble", (n * 3 - 4.5, 0, -0.1), n, 0.2).shade(-0.4) for n in range(4)]
    pillars = [_pillar(seed + x).move(x, 0, -0.85) for x in (-3, 3)]
    return splayed(join(wall, pillars)) + join(kerb)


def _throne() -> Shape:
    """An earlier king still sits in it, or his head does."""
    back = symmetric([(0.6, 0), (0.62, 1.5), (0.82, 2.2), (0.36, 1.85), (0, 2.6)])
    arm = box((0.24, 0.85, 0.9), "stone", (0.6, 0.42, 0.05), 0.05) + ellipsoid(
        0.16, "silver", (0.6, 0.92, 0.42), 6
    )
    chair = join(
        extrude(back, 0.2, "silver", (0, 0, -0.45), 0.04).shade(-0.2),
        patch(back, "ebony").scale(0.74, 0.8, 1).move(0, 0.1, -0.34),
        box((1.0, 0.55, 0.9), "ebony", (0, 0.27, 0.05), 0.08),
        arm.mirrored(),
        skull(0.55).move(0, 0.55, 0.15),
    )
    return stack([(1.9, 0.2, 1.9), (1.65, 0.2, 1.5)], ["dark_stone", "stone"], (0, 0, 0)) + chair.move(y=0.35)


def _sentinel() -> Shape:
    """A suit of armour that rests on its sword."""
    side = join(
        cylinder(0.17, 0.9, "stone", (0.2, 0, 0), 0.2, 5),
        ellipsoid((0.28, 0.22, 0.27), "silver", (0.46, 1.6, 0), 6),
        tube([(0.48, 1.5, 0), (0.46, 1.15, 0.2), (0.05, 1.2, 0.45)], 0.12, "stone", 4),
    )
    sword = symmetric(
        [(0, 0), (0.1, 0.2), (0.1, 0.95), (0.32, 0.95), (0.32, 1.06), (0.05, 1.06), (0.05, 1.4)]
    )
    figure = join(
        side.mirrored(),
        lathe([(0.44, 0.7), (0.3, 1.05), (0.43, 1.5), (0.2, 1.75)], "stone", segments=7).scale(1, 1, 0.8),
        lathe([(0.27, 1.72), (0.3, 2.15), (0, 2.5)], "silver", segments=7),
        box((0.4, 0.09, 0.14), "black", (0, 2.05, 0.24), 0),
        extrude(sword, 0.07, "silver", (0, 0, 0.52), 0).shade(0.2),
    )
    return stone((1.3, 0.4, 1.4), "dark_stone", (0, 0, 0.1)) + figure.shade(-0.1).move(y=0.38)


def _candle_stand() -> Shape:
    return cylinder(0.45, 0.2, "dark_stone", top=0.2, segments=6) + candelabrum(1.3).scale(1.2).move(y=0.15)


@model("Hollow Corridor 1")
def corridor_hollow_1(m: Model) -> None:
    props = [
        (_throne(), -1, 5.6),
        (_throne(), 1, 5.6),
        (_candle_stand(), -1, 11.4),
        (_candle_stand(), 1, 11.4),
    ]
    lay(m, _floor(1), _side(0), _side(1), *(in_aisle(*prop) for prop in props))


@model("Hollow Corridor 2")
def corridor_hollow_2(m: Model) -> None:
    props = [
        (_sentinel(), -1, 5.6),
        (_sentinel(), 1, 5.6),
        (_sentinel(), -1, 11.4),
        (_candle_stand(), 1, 11.4),
    ]
    lay(m, _floor(2), _side(2), _side(3), *(in_aisle(*prop) for prop in props))
