"""The hero: an apprentice whose hat is pushed far back, so that the camera above still sees a face."""

from models.dungeon.gems import faceted
from models.kit import Model, Shape, arc, ellipsoid, extrude, join, lathe, model, star, tube
from models.reef.hollow import sleeve, turned

from .mage_body import CRYSTAL, GRIP, add_limbs, head, staff_arm


def _robe() -> Shape:
    skirt = turned([(0.42, 0.22), (0.3, 0.48), (0.2, 0.8)], "china", 12).shade(0.3)
    hem = turned([(0.43, 0.14), (0.46, 0.18), (0.405, 0.27)], "flame", 12)
    mantle = turned([(0.33, 0.53), (0.35, 0.6), (0.18, 0.84)], "ectoplasm", 12)
    clasp = extrude(star(0.11, 0.055), 0.04, "yellow", bevel=0).rotate(x=-35).move(0, 0.62, 0.35)
    return join(skirt, hem, mantle, clasp.shade(0.3))


def _hat() -> Shape:
    profile = [(0.22, -0.03), (0.52, -0.03), (0.53, 0.02), (0.27, 0.06)]
    brim = turned(profile, "china", 16).shade(0.4)
    # Like the hem and the mantle, this gives light, to mark the hero out in any crowd or shadow.
    edging = turned([(0.52, -0.045), (0.59, 0), (0.52, 0.04)], "ectoplasm", 16)
    spine = [(0, 0.02, 0), (0, 0.24, 0.03), (0.02, 0.46, 0.08), (0.14, 0.63, 0.12), (0.36, 0.62, 0.14)]
    peak = sleeve(spine, [0.31, 0.23, 0.15, 0.09, 0.02], "china", 10).shade(0.35)
    band = turned([(0.335, 0.04), (0.325, 0.1), (0.265, 0.2)], "teal", 10).move(z=0.01).shade(1)
    badge = extrude(star(0.13, 0.06), 0.04, "yellow", bevel=0).rotate(x=-20).move(0, 0.16, 0.32).shade(0.4)
    bobble = ellipsoid(0.08, "yellow", spine[-1], 6).shade(0.3)
    curled = (brim + edging).warp(lambda x, y, z: (x, y + 0.5 * max(z, 0) ** 2, z * (0.72 if z > 0 else 0.9)))
    return join(curled, peak, band, badge, bobble).rotate(x=-30, z=-6).move(0, 1.15, -0.11)


def _staff() -> Shape:
    shaft = tube([(-0.48, 0.04, 0.2), GRIP, (-0.59, 1.0, 0.31), (-0.66, 1.26, 0.34)], [0.03, 0.05], "oak", 5)
    horns = [(x, y, 0) for x, y in arc(0.22, 160, 380, 7)]
    return shaft + tube(horns, [0, 0.05, 0.06, 0.05, 0], "yellow", 4).rotate(x=-30).at(CRYSTAL).shade(0.2)


@model()
def mage(m: Model) -> None:
    m.occlusion = 0
    m.add(_robe(), head("mahogany"), _hat(), staff_arm("china"), _staff())
    add_limbs(m, sleeves="china", cape="ghost_blue", boots="gold", hose="velvet_blue")
    crystal = lathe([(0, -0.18), (0.14, 0), (0, 0.26)], "ghost_blue", segments=5)
    m.part("Gem", CRYSTAL, faceted(crystal).shade(0.3).rotate(x=-30).at(CRYSTAL))
