"""What the game lays over a picture: three frames of a fixed size, and a keyhole."""

import numpy as np

from interface.carving import GILT, LACQUER, acanthus, carve, jewel, petals
from interface.materials import BRASS, GOLD, INK, IVORY, Material, cast, screw
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade
from surfaces.toolkit.shapes import Shape, box, curve, disc, oval, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

# Half the size of the window, around which each frame is 60 pixels wide.
X, Y = 420, 280
OAK: Material = ("#2c160c", "#5c3418", "#96602c", "#c48c48", "#ecc484")
SATIN: Material = ("#6c2448", "#b8507c", "#ec8cb0", "#ffc0d4", "#fff4f8")
LEAF: Material = ("#10301c", "#286034", "#50984c", "#8cc870", "#e0f8c0")


def _border(out: float, rounding: float = 0) -> Shape:
    return box(-X - out, -Y - out, X + out, Y + out, rounding)


def _band(inner: float, outer: float, rounding: float = 0) -> Shape:
    return _border(outer, rounding) - _border(inner)


def _along(shape: Shape, out: float, spacing: float) -> Shape:
    """Copies all round, `out` from the window, each with its top away from the picture."""
    copies = []
    for turn, reach, half in ((0, Y, X), (90, X, Y), (180, Y, X), (270, X, Y)):
        places = np.linspace(-half - out, half + out, round(2 * (half + out) / spacing), endpoint=False)
        copies += [shape.at(x, -reach - out).at(turn=turn) for x in places]
    return union(copies)


def _open_window(sheet: Sheet) -> None:
    sheet.erase(((np.abs(sheet.x) < X) & (np.abs(sheet.y) < Y)).astype(np.float32))


def gilt(sheet: Sheet) -> None:
    cast(sheet, _band(0, 52, 6), LACQUER, 3, 2, 0.05)
    carve(sheet, _band(36, 54, 8), 9)
    carve(sheet, _along(oval(3, 9.5).at(turn=40), 45, 13), 3, sheen=0.1)
    carve(sheet, _band(1, 13), 5)
    carve(sheet, _along(disc(4), 24, 19), 4, sheen=0.1)
    for layer in acanthus(92):
        arms = layer.stretched(0.5, 1).at(X + 26, Y + 30, turn=-90) + layer.stretched(0.5, 1).at(
            X + 30, Y + 26
        )
        pair = layer.stretched(0.5, 0.9).at(10, Y + 30, turn=90) + layer.stretched(0.5, 0.7).at(X + 30, -8)
        carve(sheet, (arms + pair).quartered(), 4, GILT)
    for layer in petals(29):
        carve(sheet, layer.at(X + 29, Y + 29).quartered(), 5)
    jewel(sheet, disc(10, X + 29, Y + 29).quartered(), 10)
    jewel(sheet, (oval(19, 14).at(0, Y + 30) + oval(12, 16).at(X + 30, 0)).quartered(), 13)
    _open_window(sheet)


def oak(sheet: Sheet) -> None:
    rail = polygon([(-X - 56, Y + 56), (-X, Y), (X, Y), (X + 56, Y + 56)])
    stile = polygon([(X + 56, -Y - 56), (X, -Y), (X, Y), (X + 56, Y + 56)])
    for boards, turn in ((rail, 0), (stile, 90)):
        grain = np.sin(sheet.noise(26, 14, turn, 3) * 7) * 0.045 + sheet.noise(3, 22, turn) * 0.035
        cast(sheet, boards.quartered(), OAK, 11, 2, grain)
    groove = sheet.mask(_band(17, 21))
    sheet.paint(sheet.shift(groove, 1, 1.5), OAK[4], 0.5)
    sheet.paint(groove, OAK[0], 0.8)
    carve(sheet, _band(1, 7), 3, BRASS)
    arm = [(X + 58, Y - 44), (X + 43, Y - 60), (X + 28, Y - 44)]
    strap = polygon(
        [(X + 58, Y + 58), *arm, (X + 28, Y + 28), *((X - Y + y, Y - X + x) for x, y in arm[::-1])]
    )
    carve(sheet, strap.quartered(), 4, BRASS, 0.08)
    for x, y in ((X + 43, Y + 43), (X + 43, Y - 34), (X - 34, Y + 43)):
        for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            screw(sheet, x * across, y * down, 6.5)
    _open_window(sheet)


def lace(sheet: Sheet) -> None:
    cloth = _border(40) + _along(disc(17), 40, 31)
    eyelet = oval(2.2, 4).at(0, -10)
    holes = _along(union(eyelet.at(turn=turn) for turn in (-68, -23, 23, 68)) + disc(2.6), 40, 31)
    holes += _along(disc(2), 29, 10)
    sheet.paint(sheet.grow(cloth, 1.6), "#6a5460")
    cast(sheet, cloth - _border(0) - holes, IVORY, 2, 0, 0.2 + sheet.noise(2) * 0.025)
    sheet.erase(sheet.grow(holes, -0.7))
    carve(sheet, _band(9, 22), 4, SATIN, 0.08)
    carve(sheet, _along(box(-4, -9, 4, 9, 3), 15.5, 44), 2.5, IVORY, 0.2)
    carve(sheet, _band(0.5, 4), 2, GOLD)
    sprigs = union(motifs.leaf(56, 0.1, 0.3).at(X + 30, Y + 30, turn=turn) for turn in (-4, -98))
    carve(sheet, sprigs.quartered(), 4, LEAF)
    for radius, count, sheen in ((28, 6, 0.02), (19, 5, 0.1), (10, 3, 0.16)):
        bloom = (disc(0.48, 0, -0.54).around(count) + disc(0.5)).at(X + 29, Y + 29, radius, radius * 7)
        carve(sheet, bloom.quartered(), 5, SATIN, sheen)
    wing = polygon(curve((0, 0), (34, -21), (62, -15), (58, 15), (28, 13), closed=True))
    tail = stroke(curve((0, 0), (44, 18), (78, 8), (112, 16)), 8, 15, 5)
    for piece in (tail, wing, oval(10, 13)):
        carve(sheet, piece.mirrored().at(0, -Y - 32), 7, SATIN, 0.08)
    sheet.paint(oval(14, 3).at(27, -Y - 35, turn=-10).mirrored(), INK, 0.35)
    _open_window(sheet)


def keyhole(sheet: Sheet) -> None:
    """The blur stops short of the edges, so that the black can be carried on past them."""
    hole = disc(196, 0, -47) + polygon([(-92, 90), (92, 90), (168, 243), (-168, 243)])
    sheet.fill("#000000")
    sheet.erase(fade(sheet.blur(hole, 9), 0.15, 0.97))


FRAMES = (gilt, oak, lace)
