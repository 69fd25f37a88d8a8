"""The wall modules: each family plain, with a doorway and with a window."""

from functools import partial

from models.kit import Model, Point2, decal, register

from .carving import rectangle
from .door_frames import door_frame
from .styles import DOOR_HALF_WIDTH, DOOR_HEIGHT, HEIGHT, PAINTED, PAPER, STONE, TRIM, WALNUT, Style
from .trim import lower_trim, rails, upper_trim
from .windows import opening_edge, window

FAMILIES = {"wall": WALNUT, "painted_wall": PAINTED, "stone_wall": STONE}


def plain(m: Model, style: Style) -> None:
    m.part("Paper").add(decal(rectangle(-1, 0, 1, HEIGHT), "wallpaper", (0, 0, PAPER)))
    m.add(lower_trim(style), upper_trim(style))
    _block_off(m, -1, 1)


def with_door(m: Model, style: Style) -> None:
    # The paper stops inside the frame, clear of the reveal.
    side, top = DOOR_HALF_WIDTH + 0.1, DOOR_HEIGHT + 0.08
    _paper_round(m, [(0, HEIGHT), (0, top), (side, top), (side, 0)])
    m.add(rails(style, side, 1).mirrored(), upper_trim(style), door_frame(style))
    _block_off(m, -1, -DOOR_HALF_WIDTH)
    _block_off(m, DOOR_HALF_WIDTH, 1)
    _block_off(m, -DOOR_HALF_WIDTH, DOOR_HALF_WIDTH, foot=DOOR_HEIGHT)


def with_window(m: Model, style: Style) -> None:
    _paper_round(m, [(0, HEIGHT), *reversed(opening_edge()), (0, 0)])
    m.add(lower_trim(style), upper_trim(style), window(style))
    _block_off(m, -1, 1)


def _paper_round(m: Model, inner_edge: list[Point2]) -> None:
    """Papers both halves of a module, given the right half's inner edge from ceiling to floor."""
    m.part("Paper").add(decal([*inner_edge, (1, 0), (1, HEIGHT)], "wallpaper", (0, 0, PAPER)).mirrored())


def _block_off(m: Model, left: float, right: float, foot: float = 0) -> None:
    m.collider(((left + right) / 2, (foot + HEIGHT) / 2, TRIM / 2), (right - left, HEIGHT - foot, TRIM))


for family, family_style in FAMILIES.items():
    for suffix, builder in (("", plain), ("_door", with_door), ("_window", with_window)):
        name = family + suffix
        register(name, name.replace("_", " ").title(), partial(builder, style=family_style))
