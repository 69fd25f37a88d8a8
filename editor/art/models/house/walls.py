"""The wall modules: each family plain, with a doorway, an arch and a window, and its cornice alone."""

from functools import partial

from models.kit import Model, register

from .arches import arch_frame
from .door_frames import door_frame
from .shells import ARCH_PAPER_EDGE, DOOR_PAPER_EDGE, arch_shell, door_shell, plain_shell, window_shell
from .styles import HEIGHT, PAINTED, STONE, WALNUT, Style
from .trim import lower_trim, rails, upper_trim
from .windows import window

FAMILIES = {"wall": WALNUT, "painted_wall": PAINTED, "stone_wall": STONE}


def plain(m: Model, style: Style) -> None:
    plain_shell(m, HEIGHT)
    m.add(lower_trim(style), upper_trim(style))


def with_door(m: Model, style: Style) -> None:
    door_shell(m, HEIGHT)
    m.add(rails(style, DOOR_PAPER_EDGE, 1).mirrored(), upper_trim(style), door_frame(style))


def with_arch(m: Model, style: Style) -> None:
    arch_shell(m, HEIGHT)
    m.add(rails(style, ARCH_PAPER_EDGE, 1).mirrored(), upper_trim(style), arch_frame(style))


def with_window(m: Model, style: Style) -> None:
    window_shell(m, HEIGHT)
    m.add(lower_trim(style), upper_trim(style), window(style))


def cornice(m: Model, style: Style) -> None:
    m.add(upper_trim(style).move(y=-HEIGHT))


BUILDERS = {"": plain, "_door": with_door, "_arch": with_arch, "_window": with_window, "_cornice": cornice}

for family, family_style in FAMILIES.items():
    for suffix, builder in BUILDERS.items():
        name = family + suffix
        register(name, name.replace("_", " ").title(), partial(builder, style=family_style))
