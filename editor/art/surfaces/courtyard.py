"""The courtyard's ground. It covers 8 x 8 m, and stays dark and calm under the crowds and the bolts."""

import numpy as np

from surfaces.paving import Paving, chisel
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import fade
from surfaces.toolkit.shapes import box, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import brushwork, cracks, gouge

# One letter for each flag. Mixed sizes leave no long joint for the eye to follow.
BOND = (
    "AABBBCDD",
    "AABBBEEF",
    "GHHIIEEF",
    "JHHIIKLL",
    "JMNNOKLL",
    "PPNNQQRS",
    "PPTTQQUU",
    "VWTTXCDD",
)


def _flags(sheet: Sheet) -> Paving:
    side = sheet.width / len(BOND)
    cells = [(column, row) for row in range(len(BOND)) for column in range(len(BOND))]
    grid = union(box(0, 0, side, side).at(column * side, row * side) for column, row in cells)
    letters = np.array([ord(BOND[row][column]) for column, row in cells])
    return Paving(sheet, letters[sheet.labels(grid.at(-sheet.width / 2, -sheet.height / 2))], 1.1)


def courtyard(sheet: Sheet) -> None:
    flags = _flags(sheet)
    sheet.fill(flags.tones("#283254", "#2e3a60", "#2c345a", "#2c3e5e", "#364268"))
    chisel(flags)
    sheet.relief += sheet.blur(flags.cut_from(sheet.noise(150, roughness=4)), 1.5) * 1.6
    gouge(sheet, cracks(sheet, 7, 6), 0.4)
    joints = flags.point("#161936", 0.9, 5, 3.5)
    damp = fade(sheet.noise(60, roughness=2.2), 0.5, 1.4)
    sheet.paint(fade(sheet.blur(joints, 3) + sheet.noise(6) * 0.05, 0.12, 0.24) * damp, "#1f4650", 0.6)
    brushwork(sheet, 0.025)


PICTURES = {"ground/courtyard.jpg": Picture(courtyard, 512, 512, tiling=True)}
