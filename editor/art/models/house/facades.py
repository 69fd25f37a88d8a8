"""The outside of a house. Its modules are a whole storey high, so that they stack."""

import random
from itertools import pairwise

from models.kit import Model, Shape, board, box, extrude, join, model, patch, symmetric

from .arches import arch_frame, jamb_stones
from .carving import block, lozenge, moulding, rectangle, relief, rosette
from .shells import ARCH_PAPER_EDGE, DOOR_PAPER_EDGE, arch_shell, door_shell, plain_shell, window_shell
from .styles import DADO, DOOR_HALF_WIDTH, DOOR_HEIGHT, PAPER, STONE, STOREY
from .windows import HALF_WIDTH, PANE, SPRING, TOP, glazing_bars, pane_outline

PLINTH = 0.62
WEATHERING = [(0.19, PLINTH), (0.26, PLINTH + 0.01), (0.26, PLINTH + 0.08), (PAPER, PLINTH + 0.17)]
STRING_COURSE = [
    (PAPER, 4.16),
    (0.21, 4.18),
    (0.22, 4.28),
    (0.31, 4.35),
    (0.31, 4.46),
    (0.27, STOREY),
    (0, STOREY),
]


@model()
def facade(m: Model) -> None:
    plain_shell(m, STOREY)
    m.add(_plinth(-1, 1), _plinth_stones(), _string_course())


@model()
def facade_door(m: Model) -> None:
    door_shell(m, STOREY)
    m.add(_plinth(DOOR_PAPER_EDGE, 1).mirrored(), _string_course(), _door_case())


@model()
def facade_arch(m: Model) -> None:
    arch_shell(m, STOREY)
    m.add(_plinth(ARCH_PAPER_EDGE, 1).mirrored(), _string_course(), arch_frame(STONE))


@model()
def facade_window(m: Model) -> None:
    window_shell(m, STOREY)
    m.add(_plinth(-1, 1), _plinth_stones(), _string_course(), _lit_window())
    m.add(_shutter(-1.0), _shutter(2.5).flipped())


@model()
def facade_corner_post(m: Model) -> None:
    chance = random.Random(6)
    count = 10
    rise = STOREY / count
    for course in range(count):
        width = 0.72 if course in (0, count - 1) else 0.7 - 0.11 * (course % 2)
        stone = box((width, rise, width), "stone", (0, (course + 0.5) * rise, 0), bevel=0.04)
        m.add(stone.rotate(y=chance.uniform(-3, 3)).shade(chance.uniform(-0.18, 0.08)))


def _plinth(left: float, right: float) -> Shape:
    mortar = moulding([(0.19, 0), (0.19, PLINTH)], left, right, "dark_stone").shade(-0.2)
    return mortar + moulding(WEATHERING, left, right, "stone").shade(0.1)


def _plinth_stones() -> Shape:
    chance = random.Random(1)
    return join(
        block(
            rectangle(left + 0.012, 0, right - 0.012, PLINTH - 0.015),
            0.19,
            chance.uniform(0.235, 0.27),
            "stone",
            bevel=0.04,
        ).shade(chance.uniform(-0.2, 0))
        for left, right in pairwise((-1, -0.3, 0.28, 1))
    )


def _string_course() -> Shape:
    bracket = block(rectangle(-0.07, 4.1, 0.07, 4.35), PAPER, 0.29, "dark_stone").shade(0.1)
    return moulding(STRING_COURSE, -1, 1, "stone") + bracket.move(-2 / 3).row(3, (2 / 3, 0, 0))


def _door_case() -> Shape:
    inner = DOOR_HALF_WIDTH
    gable = symmetric([(0.98, 0), (0.98, 0.1), (0, 0.62)])
    pediment = join(
        extrude(gable, 0.28, "stone", (0, 0, 0.26), 0.03),
        patch([(-0.66, 0.12), (0.66, 0.12), (0, 0.47)], "dark_stone", (0, 0, 0.403)),
        rosette(0.12, "verdigris").move(y=0.27, z=0.403),
    )
    return join(
        board((-inner, 0, 0), (inner, 0.008, 0.24), "dark_stone", bevel=0),
        jamb_stones(inner, DOOR_HEIGHT, "stone"),
        block(rectangle(-0.94, DOOR_HEIGHT, 0.94, DOOR_HEIGHT + 0.34), 0, 0.3, "stone", 0.03).shade(-0.1),
        pediment.rotate(z=-1.8).move(y=DOOR_HEIGHT + 0.3),
    )


def _lit_window() -> Shape:
    outline = pane_outline()
    drape = [(HALF_WIDTH, DADO), (HALF_WIDTH, TOP), (0.1, TOP), (0.2, 2.4), (0.46, 1.7), (0.38, DADO)]
    curtains = patch(drape, "ember", (0, 0, PANE + 0.006)).shade(-0.4).mirrored()
    casing = [(-0.11, PAPER), (-0.1, 0.23), (-0.02, 0.23), (0.02, PANE)]
    keystone = [(-0.07, 0), (0.07, 0), (0.12, 0.28), (-0.11, 0.3)]
    return join(
        (patch(outline, "lamp_shade", (0, 0, PANE)) + curtains).material("glowing_palette"),
        relief(outline, casing, "stone", filled=False),
        glazing_bars("dark_wood"),
        block(keystone, PAPER, 0.29, "stone").move(y=TOP - 0.03).shade(0.1),
        board((-0.72, DADO - 0.11, 0.02), (0.72, DADO + 0.03, 0.35), "stone", bevel=0.03),
    )


def _shutter(sag: float) -> Shape:
    """The right one, standing far enough off the wall to fit the module."""
    height = SPRING - DADO
    planks = (
        extrude(
            [(left, 0), (left + 0.12, 0), (left + 0.12, height + top), (left, height + top - 0.1)],
            0.04,
            "teal",
            bevel=0,
        ).shade(shade)
        for left, top, shade in ((0, 0.1, -0.1), (0.13, 0.21, -0.22), (0.26, 0.32, -0.05))
    )
    strap = board((-0.03, -0.04, -0.025), (0.37, 0.04, 0.035), "iron", bevel=0)
    straps = (strap + lozenge(0.06, 0.06, "brass").move(0.3, 0, 0.035)).move(y=0.25).row(2, (0, 1.15, 0))
    return join(planks, straps).rotate(y=-32, z=sag).move(0.625, DADO + 0.07, 0.25)
