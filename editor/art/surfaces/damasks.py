"""The grand wallpapers: mirrored foliage with something unpleasant hidden in it."""

import numpy as np

from surfaces.toolkit.fields import mix
from surfaces.toolkit.motifs import (
    bat,
    crescent,
    fleur,
    leaf,
    palmette,
    rosette,
    scroll,
    skull,
    spider,
    twinkle,
)
from surfaces.toolkit.shapes import Shape, box, curve, diamond, disc, oval, ring, star, stroke, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import age_paper, emboss

COLUMNS, ROWS = 3, 2


def ogee(sheet: Sheet, width: float) -> Shape:
    """One repeat of the onion-shaped frame between the motifs."""
    along = np.linspace(-0.5, 0.5, 80)
    across = (1 + np.cos(along * 2 * np.pi)) * sheet.width / COLUMNS / 4
    return stroke(np.stack([across, along * sheet.height / ROWS], -1), width).mirrored()


def skull_foliage() -> Shape:
    side = (
        scroll((2, 50), (24, 34), (48, 18), (58, -6), (46, -22), (35, -12), (42, -3), leaves=5)
        + scroll((2, -26), (12, -36), (28, -44), (35, -35), (28, -30), weight=3)
        + scroll((1, 74), (8, 58), (21, 49), (27, 56), (21, 60), weight=2.8)
    )
    return (
        side.mirrored() + fleur().at(0, -62, 25) + leaf(30, 0).at(0, 62, turn=180) + diamond(6, 10).at(0, 36)
    )


def bat_foliage() -> Shape:
    side = scroll(
        (1, 62), (10, 40), (30, 24), (45, 28), (42, 41), (33, 38), leaves=3, side=-1, weight=3.4
    ) + scroll((1, -22), (8, -40), (22, -52), (31, -44), (24, -38), weight=3.2)
    return side.mirrored() + palmette(30).at(0, -56) + palmette(32).at(0, 56, turn=180)


def silk(sheet: Sheet, dark: str, light: str) -> None:
    """A ground that is lighter behind each motif, with a woven rib."""
    halo = np.cos(sheet.x / sheet.width * 2 * np.pi * COLUMNS) * np.cos(
        sheet.y / sheet.height * 2 * np.pi * ROWS
    )
    sheet.fill(mix(dark, light, halo**2))
    sheet.shade(np.sin(sheet.x * np.pi / 2) * 0.03)


def plum_damask(sheet: Sheet) -> None:
    silk(sheet, "#5e3080", "#783f96")
    emboss(
        sheet,
        sheet.repeat(ogee(sheet, 7), COLUMNS, ROWS) - sheet.repeat(ogee(sheet, 2.4), COLUMNS, ROWS),
        "#9a60b4",
    )
    for foliage, secret, drop in (
        (skull_foliage(), skull().at(0, -2, 25), False),
        (bat_foliage(), bat().at(0, -4, 56), True),
    ):
        emboss(sheet, sheet.repeat(foliage, COLUMNS, ROWS, drop), "#ab72c0")
        emboss(sheet, sheet.repeat(secret, COLUMNS, ROWS, drop), "#b67fc6")
        emboss(sheet, sheet.repeat(rosette().at(0, 128, 11), COLUMNS, ROWS, drop), "#dba765")
    age_paper(sheet)


def crimson_damask(sheet: Sheet) -> None:
    silk(sheet, "#8e1e36", "#a82a3a")
    bouquet = (
        scroll((2, 66), (26, 52), (50, 30), (62, 2), (52, -20), (38, -14), (44, -2), weight=5.6, leaves=6)
        + scroll((4, -34), (16, -48), (34, -54), (42, -42), (33, -36), weight=3.6, leaves=3, side=-1)
    ).mirrored()
    bouquet += palmette(52).at(0, -52) + palmette(40).at(0, 68, turn=180) + oval(28, 40).at(0, 6)
    emboss(sheet, sheet.repeat(bouquet - oval(23, 35).at(0, 6), COLUMNS, ROWS), "#cf4c50")
    emboss(sheet, sheet.repeat(skull().at(0, 6, 19), COLUMNS, ROWS), "#e08660")
    emboss(
        sheet, sheet.repeat(bat_foliage().at(scale=1.1) + bat().at(0, -4, 62), COLUMNS, ROWS, True), "#621430"
    )
    emboss(sheet, sheet.repeat(twinkle().at(0, 128, 11), COLUMNS, ROWS), "#e5a455")
    age_paper(sheet)


def midnight_gold(sheet: Sheet) -> None:
    silk(sheet, "#202c6e", "#30449a")
    emboss(sheet, sheet.repeat(ogee(sheet, 12), COLUMNS, ROWS), "#3f58ad")
    emboss(sheet, sheet.repeat(ogee(sheet, 2.6), COLUMNS, ROWS), "#dcae55")
    rays = leaf(20, 0, 0.2).at(0, -33).around(12) + disc(1.8, 0, -40).at(turn=15).around(12)
    moon = ring(29, 2.4) + rays + crescent().at(0, 0, 21, -25) + star(5, 7, 3).at(8, -4)
    moon += palmette(28).at(0, -58) + palmette(28).at(0, 58, turn=180)
    arm = scroll((0, 18), (16, 30), (38, 24), (45, 4), weight=3.6) + scroll(
        (0, 8), (14, 10), (22, -10), weight=3
    )
    candle = box(-7, -2, 7, 1, 1) + box(-2.5, -18, 2.5, 0) + leaf(13, 0.1, 0.5).at(0, -19)
    chandelier = (arm + candle.at(45, 2) + candle.at(22, -12) + diamond(3, 6).at(28, 39)).mirrored()
    chandelier += stroke(curve((0, -92), (0, -30), (0, 36)), 1, 2, 2, 8, 3) + fleur().at(0, -52, 14)
    chandelier += union(disc(1.3, 0, y) for y in range(40, 58, 5)) + spider().at(0, 68, 13, 180)
    gold = mix("#c8913c", "#f3d07c", np.clip(sheet.noise(40) * 0.25 + 0.5, 0, 1))
    emboss(sheet, sheet.repeat(moon, COLUMNS, ROWS) + sheet.repeat(chandelier, COLUMNS, ROWS, True), gold)
    age_paper(sheet)
