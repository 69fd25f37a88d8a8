"""Groin vaults. Each hangs from the middle of a room of the size in its name."""

import math

from models.kit import Model, Shape, join, model

from .flats import INSET, rib, underside

# Just below the beams.
CROWN = -0.275
STEPS = 3


def _vault(bays: int, bay: float, span: float, rise: float, material: str, ribs: str) -> Shape:
    """Bays in a row along X. They spring from the joints of the wall modules, clear of windows and doors."""
    x, z = bay / 2, span / 2 - INSET
    angles = [math.pi / 2 * n / STEPS for n in range(-STEPS, STEPS + 1)]
    curve = [(math.sin(angle), CROWN - rise * (1 - math.cos(angle))) for angle in angles]
    barrel = underside([[(x * abs(k), y, z * k), (x, y, z * k)] for k, y in curve], "stone")
    lunette = underside([[(x * k, y, z * abs(k)), (x * k, y, z)] for k, y in curve], "stone")
    webs = (barrel.mirrored() + lunette.mirrored("z")).flat().material(material)
    groins = rib([(x * k, y + 0.02, z * k) for k, y in curve], 0.15, ribs).mirrored()
    arch = rib([(x, y + 0.03, z * k) for k, y in curve], 0.3, ribs)
    step = (bay, 0, 0)
    return join((webs + groins).row(bays, step), arch.row(bays - 1, step)).move(-x * (bays - 1))


@model("Stone Vault")
def stone_vault_10x8(m: Model) -> None:
    m.occlusion = 0
    m.add(_vault(5, 2, 8, 0.95, "wallpaper/cellar_stone", "driftwood"))


@model("Painted Vault")
def painted_vault_12x8(m: Model) -> None:
    m.occlusion = 0
    m.add(_vault(3, 4, 8, 0.85, "wallpaper/midnight_gold", "brass"))
