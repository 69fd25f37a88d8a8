"""Brass, walnut and enamel: flat shapes are given a rounded edge and lit from the top left."""

import numpy as np

from surfaces.toolkit.fields import Colour, Field, dome, fade, ramp
from surfaces.toolkit.shapes import box, disc
from surfaces.toolkit.sheet import Area, Sheet

INK, PLUM, CREAM, WHITE, MINT = "#160b22", "#2b1b3d", "#fff1d2", "#ffffff", "#8dffd8"

# A material is its colours from full shadow to full light.
Material = tuple[str, ...]
BRASS = ("#33180f", "#6e401a", "#b47c2e", "#e6b856", "#fff3c0")
GOLD = ("#7a3a10", "#cc7c1c", "#ffbc3c", "#ffe384", "#fffdea")
WALNUT = ("#1c0d0e", "#381f18", "#5a3726", "#805234", "#b07c50")
IVORY = ("#6a5460", "#b09c8c", "#e6d6b8", "#fbf0d6", "#ffffff")
AMETHYST = ("#1e0c34", "#421c6c", "#7a38b0", "#b274e4", "#f4dcff")
ECTOPLASM = ("#14606c", "#30b0a0", "#74f2cc", "#bcffe8", "#ffffff")
PEWTER = ("#26222e", "#504c5e", "#84808f", "#aaa8b6", "#dcdce6")

LIGHT = np.array([-0.42, 0.72, 0.55], np.float32)


def outline(sheet: Sheet, area: Area, width: float, colour: Colour = INK) -> None:
    sheet.paint(sheet.grow(area, width), colour)


def cast(
    sheet: Sheet, area: Area, material: Material, bevel: float, edge: float = 1.2, sheen: Field | float = 0
) -> None:
    """Paints a solid piece with a dark `edge`. `sheen` adds light or shade across its face."""
    mask = sheet.mask(area)
    if edge:
        outline(sheet, mask, edge)
    # Smoothing the distance first keeps the stair-steps of the outline from ribbing the bevel.
    depth = sheet.blur(sheet.depth(mask), min(bevel * 0.14, 1.3))
    normals = sheet.normals(sheet.blur(dome(depth, bevel), 0.35 + bevel * 0.08))
    lit = normals @ LIGHT
    # Light bounced onto the underside is what tells metal from matt paint.
    bounce = fade(-lit, -0.1, 0.6) * 0.28
    sheet.paint(
        mask, ramp(0.14 + np.maximum(lit, 0) * 0.72 + fade(lit, 0.88, 1) * 0.2 + bounce + sheen, *material)
    )


def recess(sheet: Sheet, area: Area, colour: Colour, depth: float) -> None:
    """Paints a sunken face, shadowed by its own rim."""
    mask = sheet.mask(area)
    sheet.paint(mask, colour)
    sheet.paint(mask * (1 - sheet.blur(sheet.shift(mask, 0, depth * 0.4), depth)), "#0a0412", 0.9)


def screw(sheet: Sheet, x: float, y: float, radius: float) -> None:
    cast(sheet, disc(radius, x, y), BRASS, radius * 0.8)
    sheet.paint(box(-0.8, -0.13, 0.8, 0.13).at(x, y, radius, sheet.random.uniform(0, 180)), BRASS[0])
