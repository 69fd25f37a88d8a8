"""The rug atlas. Each rug is woven at the proportions it is shown in, then squeezed into its square."""

import numpy as np
from scipy import ndimage

from surfaces.toolkit import motifs
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import fade
from surfaces.toolkit.shapes import Shape, arc, box, diamond, disc, polygon, ring, star, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import brushwork, stains

GOLD, IVORY, NAVY = "#dfa648", "#ecd9ae", "#252c5c"
RED, TEAL, PLUM = "#a82636", "#1f7c84", "#67327e"


def weave(sheet: Sheet, shape: Shape, colour: str) -> None:
    """Knotted rugs outline every figure in dark wool."""
    mask = sheet.mask(shape)
    sheet.paint(sheet.blur(mask, 1.3), "#24122c", 1.5)
    sheet.paint(mask, colour)


def wear(sheet: Sheet) -> None:
    sheet.shade(sheet.noise(2, roughness=2) * 0.05 + sheet.noise(9, 20) * 0.03)
    sheet.paint(fade(sheet.noise(90, roughness=1.15), 0.7, 2.6), "#b89878", 0.3)
    brushwork(sheet, 0.02)
    stains(sheet)


def bordered(sheet: Sheet, ground: str, border: str, emblem: Shape, scale: float = 1) -> tuple[float, float]:
    """Lays the ground inside a border of emblems. Returns the ground's half width and half height."""
    half_width, half_height = sheet.width / 2, sheet.height / 2

    def inset(distance: float) -> Shape:
        x, y = half_width - distance * scale, half_height - distance * scale
        return box(-x, -y, x, y)

    def band(distance: float, figures: list[Shape], pitch: float) -> Shape:
        x, y = half_width - distance * scale, half_height - distance * scale
        sides = [
            union(
                figures[index % len(figures)].at(along, -across, scale)
                for index, along in enumerate(
                    np.linspace(-reach, reach, 2 * round(reach / pitch / scale) + 1)[:-1]
                )
            )
            .at(turn=turn)
            .around(2)
            for reach, across, turn in ((x, y, 0), (y, x, 90))
        ]
        return union(sides)

    sheet.fill(border)
    for distance, colour in ((7, GOLD), (20, border), (70, IVORY), (82, ground)):
        weave(sheet, inset(distance), colour)
    sheet.paint(band(13.5, [diamond(5, 4.5)], 13) + band(76, [disc(3)], 12), ground)
    weave(sheet, band(45, [motifs.rosette().at(scale=18), Shape()], 50), IVORY)
    weave(sheet, band(45, [Shape(), emblem], 50), GOLD)
    return half_width - 82 * scale, half_height - 82 * scale


def medallion(radius: float, lobes: int) -> Shape:
    ripple = 0.88 + 0.12 * np.abs(np.cos(np.linspace(0, np.pi * lobes, 360)))
    return polygon(arc(ripple * radius, steps=360))


def sprinkle(sheet: Sheet, reach: tuple[float, float], colour: str) -> None:
    """Fills the ground with a quiet repeat."""
    figures = sheet.repeat(motifs.rosette(4).at(scale=11), sheet.width // 40, sheet.height // 40)
    figures += sheet.repeat(disc(3), sheet.width // 40, sheet.height // 40, True)
    sheet.paint(figures, colour, (np.abs(sheet.x) < reach[0] - 2) & (np.abs(sheet.y) < reach[1] - 2))


def red(sheet: Sheet) -> None:
    x, y = bordered(sheet, RED, NAVY, motifs.bat().at(scale=27))
    sprinkle(sheet, (x, y), "#c84c42")
    weave(
        sheet,
        polygon(np.r_[[(0, 0)], arc(84 + 6 * np.cos(np.linspace(0, 8 * np.pi, 96)), 180, 270)])
        .at(x, y)
        .quartered(),
        TEAL,
    )
    weave(
        sheet,
        (motifs.palmette(60).at(x - 10, y - 10, turn=-45) + motifs.fleur().at(196, 0, 36, 90)).quartered(),
        GOLD,
    )
    for radius, colour in ((128, GOLD), (120, NAVY), (58, IVORY), (52, RED)):
        weave(sheet, medallion(radius, 12).stretched(1.28, 1), colour)
    weave(
        sheet,
        motifs.palmette(42).at(0, -62).around(8).stretched(1.28, 1) + motifs.rosette(10).at(scale=40),
        GOLD,
    )
    wear(sheet)


def teal(sheet: Sheet) -> None:
    x, y = bordered(sheet, TEAL, PLUM, motifs.skull().at(scale=17))
    sprinkle(sheet, (x, y), "#3c9e9a")
    weave(sheet, polygon([(x, y), (x - 130, y), (x, y - 86)]).quartered(), NAVY)
    for size, colour in ((1, IVORY), (0.95, NAVY), (0.44, GOLD), (0.39, PLUM)):
        weave(sheet, diamond(236, 156).at(scale=size), colour)
    tendril = motifs.scroll(
        (2, 112),
        (34, 84),
        (72, 62),
        (104, 36),
        (128, 22),
        (140, 34),
        (128, 42),
        weight=4.2,
        leaves=5,
        side=-1,
    )
    tips = motifs.palmette(46).at(152, 0, turn=90) + motifs.palmette(44).at(x - 10, y - 8, turn=-52)
    weave(sheet, (tendril + tips).quartered(), GOLD)
    weave(sheet, motifs.spider().at(scale=38), IVORY)
    wear(sheet)


def circular(sheet: Sheet) -> None:
    sheet.fill(NAVY)
    for radius, colour in ((248, GOLD), (237, TEAL), (190, IVORY), (180, PLUM)):
        weave(sheet, disc(radius), colour)
    sheet.paint(diamond(5, 4).at(0, -242.5).around(96) + disc(2.6, 0, -185).around(80), PLUM)
    weave(sheet, motifs.crescent().at(0, -213, 16, -90).around(12), IVORY)
    weave(sheet, motifs.bat().at(0, -213, 29).at(turn=15).around(12), GOLD)
    weave(sheet, motifs.palmette(54).at(0, -114).around(8), "#b070b8")
    weave(sheet, star(8, 172, 84).at(turn=22.5), GOLD)
    weave(sheet, star(8, 150, 74).at(turn=22.5), NAVY)
    weave(sheet, disc(64), RED)
    weave(
        sheet,
        ring(64, 5)
        + motifs.rosette(12).at(scale=54)
        + motifs.twinkle().at(0, -98, 14).at(turn=22.5).around(8),
        IVORY,
    )
    wear(sheet)


def runner(sheet: Sheet) -> None:
    reach = bordered(sheet, RED, NAVY, motifs.fleur().at(scale=19), 0.62)
    sprinkle(sheet, reach, "#c0443e")
    places = np.linspace(-456, 456, 5)
    for size, colour in ((1, GOLD), (0.91, NAVY)):
        weave(sheet, union(medallion(76, 8).stretched(1, 1.15).at(0, y, size) for y in places), colour)
    weave(sheet, union(motifs.palmette(34).at(0, -26).around(4).at(0, y) for y in places), GOLD)
    weave(sheet, union(motifs.rosette().at(0, y, 23) for y in places), IVORY)
    weave(sheet, union(motifs.bat().at(0, y + 114, 48) for y in places[:-1]), IVORY)
    wear(sheet)


RUGS = {
    "red": Picture(red, 680, 510),
    "teal": Picture(teal, 680, 510),
    "round": Picture(circular, 512, 512),
    "runner": Picture(runner, 280, 1200),
}


def atlas(sheet: Sheet) -> None:
    cell = sheet.x.shape[0] // 2
    woven = [rug.render(name).premultiplied for name, rug in RUGS.items()]
    cells = [
        ndimage.zoom(rug, (cell / rug.shape[0], cell / rug.shape[1], 1), order=1, mode="nearest")
        for rug in woven
    ]
    sheet.fill(np.vstack([np.hstack(cells[:2]), np.hstack(cells[2:])]))
