"""The forge: iron plates, sooty brick, and furnaces that went out long ago."""

import random

from models.house.carving import block, rectangle
from models.house.fittings import chain
from models.kit import (
    Model,
    Shape,
    arc,
    board,
    box,
    circle,
    cylinder,
    extrude,
    join,
    lathe,
    model,
    patch,
    spline,
    symmetric,
    tube,
)

from .corridor import JOINT, flat, in_aisle, lay
from .stonework import AISLE, BACK, DOWN, facing, rock, splayed, stone, voussoirs, without

BRICK = "driftwood"
TOP = 3.2
PLATE = 2.0


def anvil() -> Shape:
    """Stands on the origin, 0.9 m tall, with its horn towards +X."""
    waist = symmetric([(0.55, 0), (0.52, 0.14), (0.24, 0.28), (0.22, 0.48), (0.48, 0.64)])
    horn = tube([(0.45, 0.72, 0), (0.85, 0.76, 0), (1.2, 0.88, 0)], [0.19, 0.14, 0], "silver")
    face = box((1.3, 0.28, 0.56), "silver", (-0.1, 0.76, 0), 0.04)
    return extrude(waist, 0.5, "iron", bevel=0.04).shade(0.25) + (face + horn).shade(-0.22)


def hammer() -> Shape:
    """Stands on the end of its handle."""
    head = box((0.6, 0.32, 0.32), "silver", (0, 1.1, 0), 0.05).shade(-0.25)
    return head + cylinder(0.06, 1.34, "burlap", segments=5)


def _cog(radius: float, teeth: int) -> Shape:
    profile = ((0.78, 0), (1, 0.15), (1, 0.42), (0.78, 0.57))
    turns = [(size * radius, (n + share) * 360 / teeth) for n in range(teeth) for size, share in profile]
    wheel = extrude([arc(size, turn, turn, 1)[0] for size, turn in turns], 0.2, "silver", bevel=0)
    hole = patch(circle(radius * 0.15, 6, (0, radius * 0.46)), "black", (0, 0, 0.11))
    hub = block(circle(radius * 0.2, 6), 0.1, 0.24, "iron")
    return without(wheel, BACK).shade(-0.35) + hole.ring(5, "z") + hub


def _floor(seed: int) -> Shape:
    """Riveted plates, of which a few are gratings and a few have a tread."""
    chance = random.Random(seed)
    half = PLATE / 2 - 0.02
    rivet = patch(circle(0.07, 5, (0.78, 0.78)), "silver", (0, 0, 0.012)).shade(-0.3)
    slots = patch(rectangle(-0.66, -0.6, -0.52, 0.6), "black", (0, 0, 0.012)).row(5, (0.295, 0, 0))
    rib = patch([(0.1, 0.1), (0.42, 0.3), (0.52, 0.52), (0.3, 0.42)], "dark_stone", (0, 0, 0.012))

    def plate(column: int, row: int) -> Shape:
        sheet = block(rectangle(-half, -half, half, half), -JOINT, 0, "dark_stone", 0.04)
        (marks,) = chance.choices((Shape(), slots, rib.ring(4, "z").shade(0.3)), (5, 1, 2))
        laid = join(sheet.shade(chance.uniform(-0.12, 0.14)), rivet.ring(4, "z"), marks).rotate(x=-90)
        return laid.move((column + 0.5) * PLATE, 0, -(row + 0.5) * PLATE)

    hearths = flat(rectangle(6, 0, 9.5, 12), BRICK, 0).shade(-0.4).mirrored()
    return join(plate(column, row) for column in range(-3, 3) for row in range(6)) + hearths


def _furnace() -> Shape:
    curve = arc(0.8, 0, 180, 5, (0, 0.9))
    mouth = join(
        voussoirs(curve, 0.38, 0.4, ["stone"], 4),
        stone((0.4, 0.92, 0.4), "stone", (1, 0, 0), 1, 0.5).mirrored(),
        patch([(0.82, 0), *curve, (-0.82, 0)], "black", (0, 0, 0.02)).shade(-1),
        board((-0.5, 0, 0.1), (-0.42, 0.8, 0.18), "silver", 0).row(4, (0.31, 0, 0)).shade(-0.35),
    )
    breast = extrude(symmetric([(1.35, 0), (1.35, 2.0), (0.6, 2.9)]), 1.0, "iron", bevel=0.06).shade(0.15)
    flue = lathe([(0.5, 2.8), (0.42, 3.6), (0.56, 3.65), (0.56, 3.85), (0.4, 3.85)], "iron", segments=8)
    soot = flat(circle(0.4, 8), "black", 3.86)
    ash = rock((1.5, 0.3, 0.9), "stone", (0, 0, 0.9), 3).shade(0.15)
    return join(without(breast, BACK), without(mouth, BACK).move(z=0.5), flue.shade(0.2), soot, ash).move(
        z=0.3
    )


def _gears() -> Shape:
    return _cog(1.1, 10).move(-0.6, 1.6, 0.35) + _cog(0.7, 7).move(1.0, 2.1, 0.4)


def _tool_rack() -> Shape:
    rail = board((-1.4, 2.1, 0.2), (1.4, 2.3, 0.34), "burlap", 0).shade(-0.2)
    tongs = tube([(0.2, 0.9, 0), (-0.04, 1.9, 0), (-0.17, 2.15, 0), (-0.03, 2.45, 0)], 0.05, "silver", 4)
    hammers = hammer().move(0.95, 1.3).mirrored()
    links = chain(spline([(-1.5, 3.1, 0), (0, 2.65, 0), (1.5, 3.1, 0)]), 0.42, "silver")
    return rail + join(hammers, (tongs.mirrored() + links).shade(-0.3)).move(z=0.45)


def _side(seed: int, *details: Shape) -> Shape:
    courses = facing(-6, 6, (0, 0.8, 1.6, 2.4, TOP), 1.5, BRICK, seed).shade(-0.2)
    core = without(board((-6, 0, -3), (6, TOP, -0.02), "black", bevel=0), DOWN)
    pipe = cylinder(0.24, 12, "iron", (0, -6, 0), segments=6).shade(0.25)
    flanges = cylinder(0.33, 0.18, "silver", (0, -4.6, 0), segments=6).shade(-0.35).row(4, (0, 3, 0))
    wall = join(courses, core, (pipe + flanges).rotate(z=90).move(0, TOP, 0.1), *details).move(z=-AISLE)
    post = box((0.4, 2.9, 0.4), "iron", (0, 1.45, -0.45), 0.04) + box(
        (0.7, 0.3, 0.7), "iron", (0, 0.15, -0.45)
    )
    jib = box((0.36, 0.36, 2.8), "iron", (0, 2.95, -1.5), 0.04)
    brace = tube([(0, 1.9, -0.45), (0, 2.9, -1.5)], 0.13, "iron", 4)
    kerb = [stone((2.0, 0.22, 0.4), "stone", (n * 2 - 5, 0, -0.1), n, 0.4).shade(-0.15) for n in range(6)]
    return splayed(wall + join(post, jib, brace).shade(0.3).move(0.1)) + join(kerb)


def _smithy() -> Shape:
    stump = cylinder(0.75, 0.55, BRICK, top=0.65, segments=8, bevel=0.05)
    return join(stump, anvil().move(y=0.53), hammer().rotate(x=-25, z=-15).move(-0.6, 0, 1.0))


def _crucible() -> Shape:
    pot = lathe(
        [(0.4, 0), (0.72, 0.4), (0.72, 1.0), (0.82, 1.15), (0.62, 1.15), (0.6, 0.9)], "iron", segments=9
    )
    slag = cylinder(0.6, 0.06, "silver", (0, 0.9, 0), segments=9).shade(-0.15)
    trestle = extrude([(-0.5, 0), (0.5, 0), (0.12, 1.3), (-0.12, 1.3)], 0.18, "stone", bevel=0.03)
    tipped = (pot.shade(0.3) + slag).move(y=-0.7).rotate(x=22).move(y=1.1)
    return tipped + trestle.rotate(y=90).move(0.85).mirrored()


def _ingots() -> Shape:
    ingot = without(box((0.42, 0.26, 1.0), "silver", (0, 0.13, 0), 0), DOWN).taper(0.76).shade(-0.2)
    pile = join(ingot.row(3 - n, (0.46, 0, 0)).move(0.23 * n - 0.6, 0.26 * n, 0.4) for n in range(3))
    coal = [rock((0.8, 0.7, 0.8), "iron", (x, 0, z), 1, 5) for x, z in ((-0.4, -0.7), (0.4, -0.6), (0, -1.1))]
    return join(pile, coal)


@model("Forge Corridor 1")
def corridor_forge_1(m: Model) -> None:
    left = _side(1, _furnace().move(3), _gears().move(-3))
    right = _side(2, _furnace().move(3), _tool_rack().move(-3))
    props = [(_smithy(), -1, 3), (_crucible(), 1, 8), (_ingots(), -1, 11), (_smithy(), 1, 11.2)]
    lay(m, _floor(1), left, right, *(in_aisle(*prop) for prop in props))


@model("Forge Corridor 2")
def corridor_forge_2(m: Model) -> None:
    left = _side(3, _furnace().move(-3), _tool_rack().move(3))
    right = _side(4, _furnace().move(-3), _gears().move(3))
    props = [(_crucible(), -1, 8), (_smithy(), 1, 3.2), (_smithy(), -1, 11.2), (_ingots(), 1, 11)]
    lay(m, _floor(2), left, right, *(in_aisle(*prop) for prop in props))
