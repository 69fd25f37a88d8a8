"""Anything laid in pieces: boards, tiles, bricks and stones."""

import numpy as np
from scipy.spatial import cKDTree

from surfaces.toolkit.fields import Colour, Field, fade, ramp
from surfaces.toolkit.shapes import box, union
from surfaces.toolkit.sheet import Sheet


class Paving:
    """A sheet divided into numbered pieces, each with a colour, a tilt and a grain of its own."""

    def __init__(self, sheet: Sheet, labels: Field, wobble: float = 0.5) -> None:
        self.sheet = sheet
        self.labels = sheet.warp(labels, *(sheet.noise(24, roughness=2.3) * wobble for _ in range(2)))

    def each(self, low: float = 0, high: float = 1) -> Field:
        """One random value for each piece."""
        return self.sheet.random.uniform(low, high, self.labels.max() + 1).astype(np.float32)[self.labels]

    def tones(self, *colours: str) -> Field:
        return ramp(self.each(), *colours)

    def cut_from(self, material: Field) -> Field:
        """Takes each piece from another part of `material`, so that no grain runs across a joint."""
        return self.sheet.warp(material, self.each(0, self.sheet.width), self.each(0, self.sheet.height))

    def point(self, mortar: Colour, gap: float = 1.2, bevel: float = 3, rounding: float = 1) -> Field:
        """Bevels the pieces and fills the joints. Returns the mask of the joints."""
        sheet, labels = self.sheet, self.labels
        interior = (labels == np.roll(labels, 1, 0)) & (labels == np.roll(labels, 1, 1))
        depth = sheet.depth(interior)
        # Blurring lowers the distance most where two joints meet, which rounds the corners.
        depth = np.minimum(depth, sheet.blur(depth, rounding) - rounding * 0.55) - gap
        face = sheet.blur(1 - (1 - np.clip(depth / bevel, 0, 1)) ** 2, 0.5)
        sheet.relief += face * bevel * 0.55 * self.each(0.75, 1.25)
        catch_light = face - sheet.shift(face, bevel * 0.25, 1 + bevel * 0.35)
        sheet.shade(catch_light * 0.42 - fade(depth, bevel * 3.5, 0) * 0.16)
        joints = fade(depth, 0.5, -0.3)
        sheet.paint(joints, mortar)
        return joints


def courses(sheet: Sheet, rows: int, per_row: int, bond: float = 0.5, unevenness: float = 0) -> Field:
    """Labels for rows of pieces, each row shifted by `bond` of a piece."""
    length, rise = sheet.width / per_row, sheet.height / rows
    pieces = []
    for row in range(rows):
        starts = (
            np.arange(per_row) + row * bond % 1 + sheet.random.uniform(-1, 1, per_row) * unevenness
        ) * length
        for left, right in zip(starts, [*starts[1:], starts[0] + sheet.width], strict=True):
            pieces.append(box(left, row * rise, right, (row + 1) * rise))
    return sheet.labels(union(pieces).at(-sheet.width / 2, -sheet.height / 2))


def nearest(sheet: Sheet, centres: Field) -> Field:
    """Labels every sample with its nearest centre, across the edges too."""
    size = (sheet.width, sheet.height)
    return cKDTree(centres % size, boxsize=size).query(np.stack([sheet.x, sheet.y], -1) % size)[1]


def wood_grain(sheet: Sheet, turn: float = 0) -> Field:
    """Light and dark to shade with: growth rings over fine fibres."""
    rings = np.sin(sheet.noise(34, 9, turn, 3.2) * 9)
    return sheet.noise(4, 22, turn, 1.8) * 0.05 - fade(rings, 0.55, 1) * 0.17 + rings * 0.03 + 0.04


def marble_veins(sheet: Sheet) -> Field:
    bold = np.abs(sheet.noise(110, 2.2, 35, 2.0))
    fine = np.abs(sheet.noise(70, 2, -20, 2.0))
    return fade(bold, 0.09, 0) * 0.6 + fade(bold, 0.55, 0) * 0.3 + fade(fine, 0.05, 0) * 0.3


def chisel(paving: Paving) -> None:
    """Flaking layers and pits, for rough stone."""
    sheet = paving.sheet
    layers = sheet.blur(paving.cut_from(np.round(sheet.noise(44, roughness=3) * 1.1)), 0.8)
    flaking = fade(sheet.noise(36, roughness=2.4), -0.2, 1)
    sheet.relief += layers * flaking * 0.9 + sheet.noise(9, roughness=2.4) * 0.25
    sheet.shade(layers * 0.035 + (layers - sheet.shift(layers, 1, 1.5)) * flaking * 0.28)
    sheet.paint(fade(sheet.noise(4, roughness=2.8), 2.5, 2.9), "#241c30", 0.35, -0.8)
