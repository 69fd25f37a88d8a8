"""The paper and the colliders of a wall module, which are alike indoors and out but for their height."""

from models.kit import Model, Point2, decal

from .arches import rim
from .carving import rectangle
from .styles import ARCH_HALF_WIDTH, ARCH_HEIGHT, DOOR_HALF_WIDTH, DOOR_HEIGHT, PAPER, TRIM
from .windows import opening_edge

# The paper stops inside the frame, clear of the reveal.
DOOR_PAPER_EDGE = DOOR_HALF_WIDTH + 0.1
ARCH_PAPER_EDGE = ARCH_HALF_WIDTH + 0.06


def plain_shell(m: Model, height: float) -> None:
    m.part("Paper").add(decal(rectangle(-1, 0, 1, height), "wallpaper", (0, 0, PAPER)))
    _block_off(m, -1, 1, 0, height)


def door_shell(m: Model, height: float) -> None:
    top = DOOR_HEIGHT + 0.08
    _paper_round(m, [(0, top), (DOOR_PAPER_EDGE, top), (DOOR_PAPER_EDGE, 0)], height)
    _block_round(m, DOOR_HALF_WIDTH, DOOR_HEIGHT, height)


def arch_shell(m: Model, height: float) -> None:
    edge = rim(ARCH_PAPER_EDGE - ARCH_HALF_WIDTH)
    _paper_round(m, edge[len(edge) // 2 :: -1], height)
    _block_round(m, ARCH_HALF_WIDTH, ARCH_HEIGHT, height)


def window_shell(m: Model, height: float) -> None:
    _paper_round(m, [*reversed(opening_edge()), (0, 0)], height)
    _block_off(m, -1, 1, 0, height)


def _paper_round(m: Model, inner_edge: list[Point2], height: float) -> None:
    """Papers both halves of a module, given the right half's inner edge from the opening's top down."""
    half = [(0, height), *inner_edge, (1, 0), (1, height)]
    m.part("Paper").add(decal(half, "wallpaper", (0, 0, PAPER)).mirrored())


def _block_round(m: Model, half_width: float, headroom: float, height: float) -> None:
    _block_off(m, -1, -half_width, 0, height)
    _block_off(m, half_width, 1, 0, height)
    _block_off(m, -half_width, half_width, headroom, height)


def _block_off(m: Model, left: float, right: float, foot: float, top: float) -> None:
    m.collider(((left + right) / 2, (foot + top) / 2, TRIM / 2), (right - left, top - foot, TRIM))
