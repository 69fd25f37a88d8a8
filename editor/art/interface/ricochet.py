"""Ricochet's HUD icons, and its weapons, each drawn as what it does when it bounces."""

from collections.abc import Callable
from functools import partial

from interface.materials import IVORY, WHITE, Material, cast
from interface.neon import CYAN, GOLD, INK, MAGENTA, RIM, back_with, bolt, posterise
from interface.ricochet_logo import logo
from surfaces.toolkit.export import Picture
from surfaces.toolkit.shapes import box, disc, oval, polygon, star, stroke
from surfaces.toolkit.sheet import Sheet

WALL: Material = ("#181a44", "#30327c", "#5052b0", "#8488e0", "#d0d4ff")
FIRE: Material = ("#7a1c10", "#f04818", "#ff8c28", "#ffd23f", WHITE)
MINT: Material = ("#0c5048", "#18b884", "#5cffb0", "#c4ffe0", WHITE)
VIOLET: Material = ("#2c1458", "#7c48e0", "#b388ff", "#dcc8ff", WHITE)
FLOOR = 62


def _wall(sheet: Sheet, strike: float) -> None:
    sheet.paint(star(8, 30, 12).at(strike, FLOOR - 7, turn=10), GOLD[2])
    cast(sheet, box(-82, FLOOR, 82, FLOOR + 22, 8), WALL, 6, 2.5)
    sheet.paint(oval(30, 3.5).at(strike, FLOOR + 4), WHITE)


def plain_bolt(sheet: Sheet) -> None:
    bolt(sheet, (-80, -46), (-26, 52), 8, CYAN)
    bolt(sheet, (-26, 54), (46, -48), 28, CYAN, 6)
    _wall(sheet, -26)


def prism(sheet: Sheet) -> None:
    for head, material in (((-58, -32), MAGENTA), ((0, -62), GOLD), ((58, -32), CYAN)):
        bolt(sheet, (0, 44), head, 20, material, 2)
    _wall(sheet, 0)
    cast(sheet, polygon([(0, 2), (36, 62), (-36, 62)]), VIOLET, 20, 3, 0.15)


def comet(sheet: Sheet) -> None:
    bolt(sheet, (-82, -6), (-52, 52), 6, FIRE)
    for tail, head in (((-58, -4), (20, -56)), ((4, 50), (58, -20))):
        bolt(sheet, tail, head, 17, FIRE)
    bolt(sheet, (-52, 54), (34, -34), 47, FIRE, 5)
    _wall(sheet, -52)


def mine(sheet: Sheet) -> None:
    bolt(sheet, (-84, 0), (-54, 52), 6, MAGENTA)
    bolt(sheet, (-54, 54), (0, 0), 12, MAGENTA, 4)
    for outer, colour in ((68, MAGENTA[2]), (54, GOLD[2])):
        sheet.paint(star(10, outer, outer * 0.66).at(16, -16, turn=8), colour)
    _wall(sheet, -54)
    cast(sheet, box(-5, -42, 5, -20, 4).around(8).at(16, -16) + disc(30, 16, -16), WALL, 18, 2.5, -0.2)
    bolt(sheet, (16, -15), (16, -16), 13, MAGENTA)


def needle(sheet: Sheet) -> None:
    bolt(sheet, (-82, -10), (-46, 52), 5, MINT)
    dart = polygon([(0, -66), (11, -30), (0, 66), (-11, -30)])
    for x, y in ((-14, -24), (10, -4), (48, 0)):
        sheet.paint(sheet.grow(dart.at(x, y, turn=36), 3), MINT[1])
        sheet.paint(dart.at(x, y, turn=36), MINT[2])
        sheet.paint(dart.stretched(0.4, 0.8).at(x, y, turn=36), WHITE)
    _wall(sheet, -40)


def skull(sheet: Sheet) -> None:
    cast(sheet, stroke([(20, -14), (32, -22), (33, -40)], 16, 12, 1).mirrored(), MAGENTA, 5, 0)
    cast(sheet, oval(33, 29).at(0, -4) + box(-19, 10, 19, 39, 7), IVORY, 10, 2, 0.15)
    eye = polygon([(5, 3), (25, -8), (26, 5), (19, 13), (8, 12)])
    sheet.paint((eye + box(5, 28, 8, 40)).mirrored() + polygon([(0, 14), (5, 23), (-5, 23)]), INK)
    sheet.paint(disc(3.6, 16, 5).mirrored(), MAGENTA[2])


def clock(sheet: Sheet) -> None:
    cast(sheet, box(-10, -41, 10, -31, 3) + box(-4, -34, 4, -24), GOLD, 3, 0)
    cast(sheet, disc(34, 0, 6), GOLD, 7, 2)
    cast(sheet, disc(25, 0, 6), IVORY, 3, 2, 0.2)
    sheet.paint(box(-1.5, -23, 1.5, -18).around(4).at(0, 6), CYAN[1])
    hands = box(-2.5, -17, 2.5, 2, 2) + box(-2.5, -13, 2.5, 2, 2).at(turn=120) + disc(4)
    sheet.paint(hands.at(0, 6), INK)


def _sticker(sheet: Sheet, painter: Callable[[Sheet], None]) -> None:
    painter(sheet)
    back_with(sheet, INK, sheet.width / 48)
    back_with(sheet, RIM, sheet.width / 75)
    posterise(sheet)


STICKERS = {
    "bolt": (plain_bolt, 192),
    "prism": (prism, 192),
    "comet": (comet, 192),
    "mine": (mine, 192),
    "needle": (needle, 192),
    "skull": (skull, 96),
    "clock": (clock, 96),
}
PICTURES = {"ricochet/logo.png": Picture(logo, 1000, 400)} | {
    f"ricochet/{name}.png": Picture(partial(_sticker, painter=painter), side, side, density=3)
    for name, (painter, side) in STICKERS.items()
}
