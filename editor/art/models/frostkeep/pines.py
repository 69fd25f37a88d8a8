"""What still grows on the glacier."""

from models.dungeon.stonework import gravel
from models.kit import Model, Shape, circle, join, loft, model
from models.mire.footings import bank, boulders, solid
from models.mire.plants import tuft
from models.reef.hollow import turned

from .snow import GRASS, SNOW


def _skirt(radius: float, foot: float, top: float, colour: str, tips: int) -> Shape:
    """A cone whose hem droops to points."""
    rise = top - foot
    spokes = list(enumerate(circle(radius, tips * 2)))
    hem = [(x * k, foot + rise * 0.2 * (n % 2), z * k) for n, (x, z) in spokes for k in [1 - 0.18 * (n % 2)]]
    return loft([hem, [(0, top, 0)] * len(hem)], colour, caps=False).smooth()


def _pine(height: float, radius: float, tiers: int, tips: int) -> Shape:
    tree = turned([(radius * 0.16, 0), (radius * 0.12, height * 0.4)], "dark_wood", 4)
    for n in range(tiers):
        share = n / tiers
        reach, foot = radius * (1 - 0.85 * share), height * (0.18 + 0.72 * share)
        top = min(foot + height * 1.3 / tiers, height - 0.05)
        needles = _skirt(reach, foot, top, "velvet_green", tips).shade(0.05)
        snow = _skirt(reach * 0.66, foot + (top - foot) * 0.44, top + 0.05, SNOW, tips).shade(0.1)
        tree += (needles + snow).rotate(y=n * 180 / tips)
    return tree


@model()
def frozen_pines(m: Model) -> None:
    m.occlusion = 0.3
    m.add(
        bank(2.6, 0.45, SNOW, 5).shade(-0.1),
        boulders(2.6, 0.55, "dark_stone", 20).shade(-0.05),
        _pine(2.9, 1.2, 3, 8).move(-0.25, 0.22, -0.25),
        _pine(1.8, 0.72, 3, 6).rotate(z=-5).move(0.58, 0.3, 0.35),
        _pine(1.25, 0.58, 2, 6).rotate(x=6).move(-0.45, 0.35, 0.7),
    )
    solid(m, 2.6, 2.6)


@model()
def pine_saplings(m: Model) -> None:
    m.occlusion = 0
    for n, (x, z, height) in enumerate(((0, 0, 0.9), (0.85, 0.45, 0.62), (-0.6, 0.7, 0.5))):
        m.add(_pine(height, height * 0.5, 2, 6).crooked(6, n).move(x, 0, z))
    m.add(tuft(0.35, 5, GRASS, 1).shade(-0.1).move(0.5, 0, -0.6))


@model()
def winterberry(m: Model) -> None:
    m.occlusion = 0
    berry = turned([(0, -0.06), (0.075, 0), (0, 0.07)], "red", 4)
    for n, (x, z, size) in enumerate(((0, 0, 0.6), (0.75, 0.4, 0.42))):
        berries = (
            berry.move(size * (0.25 + 0.12 * (k % 3)), size * 0.62, 0).rotate(y=k * 75) for k in range(5 - n)
        )
        m.add(join(tuft(size, 9, "velvet_green", n).shade(-0.15), berries).move(x, 0, z))


@model()
def frost_grass(m: Model) -> None:
    """Cheap cover for the ground between the landmarks."""
    m.occlusion = 0
    for n, (x, z, height) in enumerate(((0, 0, 0.5), (0.5, 0.35, 0.34), (-1.2, 0.7, 0.4), (1.2, -0.9, 0.38))):
        m.add(tuft(height, 6, GRASS, n).shade(-0.1).move(x, 0, z))
    m.add(gravel(4, (1.2, 1.1), "dark_stone", 4).shade(0.1))
