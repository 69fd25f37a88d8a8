"""Ricochet's HUD icons, and its weapons, each drawn as what it does when it bounces."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from interface.materials import IVORY, WHITE, Material, cast
from interface.neon import CYAN, GOLD, INK, MAGENTA, RIM, back_with, bolt, posterise, streak
from interface.ricochet_logo import logo
from surfaces.toolkit.export import Picture
from surfaces.toolkit.shapes import Point, box, disc, oval, polygon, ring, star, stroke, union
from surfaces.toolkit.sheet import Sheet

WALL: Material = ("#181a44", "#30327c", "#5052b0", "#8488e0", "#d0d4ff")
FIRE: Material = ("#7a1c10", "#f04818", "#ff8c28", "#ffd23f", WHITE)
MINT: Material = ("#0c5048", "#18b884", "#5cffb0", "#c4ffe0", WHITE)
VIOLET: Material = ("#2c1458", "#7c48e0", "#b388ff", "#dcc8ff", WHITE)
ICE: Material = ("#1c3c8c", "#4c8cf0", "#9cd0ff", "#dcf2ff", WHITE)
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


def spark(sheet: Sheet) -> None:
    bolt(sheet, (-84, 0), (-54, 52), 6, GOLD)
    chain: list[Point] = [
        (-54, 54),
        (-46, 4),
        (-18, 14),
        (-24, -48),
        (20, -30),
        (24, -62),
        (60, -40),
        (36, -6),
        (60, 22),
    ]
    for width, colour in ((10, GOLD[1]), (7.5, GOLD[2]), (3.5, WHITE)):
        sheet.paint(union(streak(start, end, width, width) for start, end in pairwise(chain)), colour)
    for x, y, size in ((-24, -48, 33), (60, -44, 25), (60, 22, 27)):
        for share, colour in ((1, VIOLET[1]), (0.74, GOLD[2]), (0.46, WHITE)):
            sheet.paint(star(7, size * share, size * share * 0.55).at(x, y), colour)
    _wall(sheet, -54)


def rime(sheet: Sheet) -> None:
    bolt(sheet, (-84, -6), (-50, 52), 6, ICE)
    bolt(sheet, (-50, 54), (22, -26), 26, ICE, 5)
    sheet.paint(star(3, 50, 50).at(22, -26), ICE[0])
    twig = box(-3.5, -21, 3.5, 0, 3).at(0, -29, turn=52).mirrored()
    flake = (box(-4.5, -56, 4.5, 0, 4) + twig).around(6).at(22, -26)
    sheet.paint(sheet.grow(flake, 3.5), ICE[1])
    sheet.paint(flake + star(6, 22, 13).at(22, -26), WHITE)
    sheet.paint(star(3, 8, 8).at(22, -26), ICE[2])
    for x, height in ((18, 14), (38, 26), (58, 19)):
        cast(sheet, polygon([(x - 11, FLOOR + 2), (x, FLOOR - height), (x + 11, FLOOR + 2)]), ICE, 6, 0, 0.2)
    _wall(sheet, -50)


def echo(sheet: Sheet) -> None:
    for radius, width, colour in ((80, 7, VIOLET[1]), (60, 10, VIOLET[2]), (38, 12, VIOLET[3])):
        sheet.paint(ring(radius, width).at(0, FLOOR - 6) - box(-96, FLOOR - 3, 96, 160), colour)
    bolt(sheet, (-72, -62), (0, 52), 7, VIOLET)
    bolt(sheet, (0, 54), (52, -56), 26, VIOLET, 5)
    _wall(sheet, 0)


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
    "spark": (spark, 192),
    "rime": (rime, 192),
    "echo": (echo, 192),
    "skull": (skull, 96),
    "clock": (clock, 96),
}
PICTURES = {"ricochet/logo.png": Picture(logo, 1000, 400)} | {
    f"ricochet/{name}.png": Picture(partial(_sticker, painter=painter), side, side, density=3)
    for name, (painter, side) in STICKERS.items()
}
