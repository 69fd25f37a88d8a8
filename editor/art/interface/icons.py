"""Viewfinder marks, ghost tallies and pickups."""

import numpy as np

from interface.materials import (
    AMETHYST,
    BRASS,
    CREAM,
    ECTOPLASM,
    GOLD,
    INK,
    IVORY,
    MINT,
    PEWTER,
    WHITE,
    cast,
    outline,
    recess,
)
from surfaces.toolkit import motifs
from surfaces.toolkit.shapes import Shape, arc, box, curve, disc, oval, polygon, ring, stroke, union
from surfaces.toolkit.sheet import Sheet

TALLY_SIZE = 27


def mark(sheet: Sheet, shape: Shape, edge: float) -> None:
    """White with a dark edge, which reads against both a lamp and a dark room."""
    sheet.paint(sheet.grow(shape, edge), INK, 0.85)
    sheet.paint(shape, WHITE)


def corner(sheet: Sheet, turn: float) -> None:
    """Unturned, the bracket is the top left one."""
    bracket = box(-56, -56, 56, -46, 5) + box(-56, -56, -46, 56, 5)
    inner = box(-36, -36, 0, -32, 2) + box(-36, -36, -32, 0, 2)
    mark(sheet, (bracket + inner).at(turn=turn), 3)


def reticle(sheet: Sheet) -> None:
    arcs = stroke(arc(72, 14, 76), 2, 4.2, 2).around(4)
    mark(sheet, arcs + box(-1.8, -90, 1.8, -60, 1.8).around(4), 1.4)


def instant(sheet: Sheet) -> None:
    """The ring around a ghost in the instant in which a shot staggers it."""
    sheet.paint(sheet.blur(ring(232, 22), 7), WHITE, 0.5)
    sheet.paint(ring(232, 13), WHITE)


def pip(sheet: Sheet) -> None:
    mark(sheet, disc(7.5), 3)


def arrow(sheet: Sheet) -> None:
    barb = [curve((0, -41), (14, -4), (36, 36)), curve((36, 36), (16, 22), (0, 17))]
    mark(sheet, polygon(np.concatenate(barb)).mirrored(), 4)


def tally_hidden(sheet: Sheet) -> None:
    body = motifs.ghost_body().at(scale=TALLY_SIZE)
    sheet.paint(sheet.grow(body, 2.5), INK, 0.75)
    sheet.paint(sheet.mask(body) * (1 - sheet.grow(body, -3.6)), "#d6c6ee")


def tally_roaming(sheet: Sheet) -> None:
    body = motifs.ghost_body().at(scale=TALLY_SIZE - 1)
    sheet.paint(sheet.blur(body, 2.4), MINT, 2)
    outline(sheet, body, 1.6, "#0c3a40")
    cast(sheet, body, ECTOPLASM, 9, 0, 0.08)
    sheet.paint((motifs.ghost_eyes() + oval(0.16, 0.2).at(0, 0.24)).at(scale=TALLY_SIZE - 1), INK)
    sheet.paint(disc(1.4, -8, -9.5) + disc(1.4, 5.6, -9.5), WHITE)


def tally_banished(sheet: Sheet) -> None:
    cast(sheet, motifs.ghost_body().at(scale=TALLY_SIZE), PEWTER, 7, 2.5, 0.06)
    crosses = box(-6.5, -1.6, 6.5, 1.6, 1.5).at(turn=45).mirrored().at(8, -7).mirrored()
    sheet.paint(crosses + stroke(curve((-7, 8), (-2.5, 5.5), (2.5, 8.5), (7, 6)), 2.6), INK)


def coin(sheet: Sheet) -> None:
    cast(sheet, disc(40, 3, 2), BRASS, 4, 3, -0.1)
    cast(sheet, disc(40, -2, -2), GOLD, 5, 1.5)
    cast(sheet, disc(31, -2, -2), GOLD, 3, 0, -0.22)
    sheet.shadow(motifs.skull().at(-2, -2, 23), 2, 0.8, GOLD[0])
    cast(sheet, motifs.skull().at(-2, -2, 23), GOLD, 3, 0, 0.16)
    sheet.paint(motifs.twinkle().at(-27, -27, 14), WHITE)


def page(sheet: Sheet) -> None:
    torn = [(-29 + 3.5 * (step % 2), y) for step, y in enumerate(range(38, -39, -7))]
    cast(
        sheet,
        polygon([(-27, -38), (13, -38), (30, -21), (30, 38), *torn]).at(turn=-8),
        IVORY,
        3,
        3,
        0.06 - sheet.y / 300,
    )
    cast(sheet, polygon([(13, -38), (30, -21), (13, -21)]).at(turn=-8), IVORY, 2, 1.2, -0.15)
    along = np.linspace(0, 1, 40)
    lines = union(
        stroke(np.stack([-18 + along * length, y + np.sin(along * length * 0.8) * 1.1], -1), 2.6)
        for y, length in ((-25, 24), (-14, 38), (-3, 36), (8, 20), (19, 16))
    )
    sheet.paint(lines.at(turn=-8), "#5a3726")
    cast(sheet, disc(4.5, 0, 8).around(8).at(19, 21) + disc(9, 19, 21), AMETHYST, 5, 1.5)


def film(sheet: Sheet) -> None:
    cast(sheet, box(-4, -21, 43, 25, 4), ("#2a140c", "#5c3018", "#96562a", "#c07c3c", "#f0b870"), 2, 3)
    sheet.paint(union(box(x, y, x + 4.5, y + 5, 1) for x in (12, 22, 32) for y in (-17, 16)), CREAM)
    sheet.paint(box(12, -8, 37, 12, 2), INK, 0.7)
    cast(sheet, box(-25, -44, -7, -30, 3), PEWTER, 4, 2.5)
    cast(sheet, box(-39, -30, 7, 36, 3), AMETHYST, 16, 3)
    cast(sheet, box(-42, -35, 10, -25, 4) + box(-42, 31, 10, 41, 4), BRASS, 5, 2.2, 0.08)
    recess(sheet, disc(16, -16, 3), INK, 1)
    sheet.paint(motifs.ghost().at(-16, 3, 12), MINT)
