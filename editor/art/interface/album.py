"""The photograph album, and the prints that go in it."""

import numpy as np

from interface.kit import rim
from interface.materials import AMETHYST, BRASS, Material, cast
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import Shape, box, curve, diamond, disc, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

LEATHER: Material = ("#16060e", "#34101c", "#581c2a", "#7c3038", "#a85850")
CARD: Material = ("#0e0812", "#1e1424", "#34243c", "#54405c", "#8c7890")
SEPIA = "#7a4c2a"
PAGE_WIDTH, PAGE_HALF_HEIGHT = 646, 366


def aged(sheet: Sheet, depth: Field, reach: float) -> Field:
    """Cream paper that browns within `reach` of its edge, with a little foxing there."""
    margin = fade(depth, reach, 0)
    foxing = fade(sheet.noise(14, roughness=2.2), 2.1, 3.2) * fade(depth, reach * 1.5, 0)
    stain = 0.07 + sheet.noise(130, roughness=1.9) * 0.028 + margin**2 * (0.3 + sheet.noise(40) * 0.06)
    return ramp(stain + foxing * 0.3 + fade(depth, 5, 0) * 0.2, "#f6e9c8", "#dfc28c", "#b07c44", "#5e361e")


def ruled_border(half_width: float, half_height: float) -> Shape:
    """Hairlines with a flourish in each corner."""
    curl = motifs.scroll((4, 4), (22, -1), (42, 2), (45, 13), (35, 12), weight=3.2)
    flourish = curl + curl.stretched(1, -1).at(turn=90) + motifs.leaf(26, 0).at(5, 5, turn=135)
    rules = box(0, -half_height, half_width - 58, 1.4 - half_height) + box(
        -half_width, 0, 1.4 - half_width, half_height - 58
    )
    return (
        flourish.at(-half_width, -half_height) + rules + diamond(9, 4).at(0, half_height - 0.7)
    ).quartered()


def cover(sheet: Sheet) -> None:
    """It fills the picture to its brass corners, so that the file needs no alpha."""
    sheet.fill(LEATHER[0])
    grain = sheet.noise(4) * 0.035 + sheet.noise(60) * 0.04 - fade(np.abs(sheet.x), 46, 30) * 0.16
    cast(sheet, box(-698, -398, 698, 398, 3), LEATHER, 9, 0, grain)
    stitches = union(box(x, 386, x + 8, 387.6) for x in range(52, 610, 14)) + union(
        box(686, y, 687.6, y + 8) for y in range(3, 310, 14)
    )
    sheet.paint(stitches.quartered(), BRASS[3], 0.7)
    guard = polygon([(698, 398), (604, 398), (612, 376), (676, 312), (698, 304)]).quartered()
    cast(sheet, guard, BRASS, 5, 2, sheet.noise(20) * 0.03)
    cast(sheet, disc(7, 684, 384).quartered(), AMETHYST, 7)


def book(sheet: Sheet) -> None:
    cover(sheet)
    across = np.abs(sheet.x)
    for leaf in range(5, -1, -1):
        half_width, half_height = PAGE_WIDTH + leaf * 4, PAGE_HALF_HEIGHT + leaf * 1.4
        # The leaves dip into the gutter.
        height = half_height - 10 * np.exp(-across / 34)
        depth = np.minimum(half_width - across, height - np.abs(sheet.y))
        page = np.clip(depth * 2, 0, 1) * sheet.mask(
            box(-half_width, -half_height, half_width, half_height, 9)
        )
        if leaf == 5:
            sheet.paint(sheet.blur(page, 5), LEATHER[0], 1.5)
        sheet.paint(page, ramp(fade(depth, 3, 0), "#d8bc88", "#6e4426") if leaf else aged(sheet, depth, 60))
    sheet.paint(ruled_border(282, 336).at(338, 0).mirrored(), SEPIA, 0.55)
    sheet.paint(page, "#4a2814", 0.5 * np.exp(-across / 17) + 0.55 * np.exp(-across / 2.2))
    sheet.paint(union(box(-1, y, 1, y + 46, 1) for y in range(-283, 280, 104)), "#e6d6b8", 0.7)


def blank_print(sheet: Sheet) -> None:
    """The picture goes at x 30..354 and y 30..246 from the top left. The corners stop short of it."""
    deckle = np.sin(sheet.x * 0.7) * fade(np.abs(sheet.y + 2), 112, 120) + np.sin(sheet.y * 0.7) * fade(
        np.abs(sheet.x), 166, 174
    )
    edge = sheet.blur(box(-179, -127, 179, 123), 2) + deckle * 0.17 + sheet.noise(7) * 0.04
    paper = fade(edge, 0.44, 0.56)
    sheet.shadow(paper, 4.5, 0.65)
    sheet.paint(sheet.grow(paper, 1.1), SEPIA, 0.5)
    sheet.paint(paper, ramp(fade(sheet.depth(paper), 5, 0), "#fdf9ee", "#e6dac0"))
    window = box(-162, -110, 162, 106)
    sheet.paint(window, "#e4dcc8")
    sheet.paint(rim(sheet, window, 1), "#b8ac94")
    corners = polygon([(183, 129), (142, 129), (183, 88)]).quartered().at(0, -2)
    cast(sheet, corners, CARD, 2.5, 0.6)
    gilt = stroke(curve((152, 126), (166, 112), (180, 98)), 1.4) + disc(2.2, 174, 120)
    sheet.paint(gilt.quartered().at(0, -2), BRASS[3])


def spoilt(sheet: Sheet) -> None:
    """A negative that fogged, then caught in the lamp. Something was nearly in it."""
    fog = 0.36 + sheet.noise(90, 1.6, 20, 2) * 0.06 - sheet.radius / 900
    sitter = sheet.blur(motifs.ghost().at(-40, 6, 72, -8), 3) * (0.27 + sheet.noise(30) * 0.03)
    leak = fade(sheet.x + sheet.y * 0.3, -110, -240) * 0.35
    sheet.fill(
        ramp(fog + sitter + leak + sheet.noise(1.5) * 0.015, "#140c18", "#40343e", "#8a7a74", "#e6d6b8")
    )
    sheet.paint(sheet.scatter(box(-0.3, -70, 0.3, 70), 9, 0.3, 5), "#e6d6b8", 0.3)
    sheet.paint(box(-192, 104, 192, 128).quartered(), "#1a0e10", 0.85)
    sheet.paint(union(box(x, 110, x + 12, 122, 2.5) for x in range(6, 192, 24)).quartered(), "#b8a484")
    burn = np.minimum(np.hypot(sheet.x - 150, sheet.y - 84) - 88, np.hypot(sheet.x - 92, sheet.y + 54) - 9)
    burn += sheet.noise(34, roughness=1.9) * 7
    scorch = ramp(burn / 36 + 0.2, "#0c060c", "#0c060c", "#b87434", "#6a3418", "#3c1a10", "#2a140c")
    sheet.paint(fade(burn, 36, 12), scorch)
