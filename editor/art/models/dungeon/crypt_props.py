"""What stands in the crypt's aisles and lies on its floor."""

from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    symmetric,
    tube,
)

from .bones import bone, skull
from .stonework import DOWN, gravel, pebble, rock, stack, stone, trodden, without


def _cross(height: float) -> list[tuple[float, float]]:
    half = [(0.08, 0), (0.06, 0.58), (0.3, 0.55), (0.3, 0.77), (0.06, 0.74), (0.1, 1)]
    return [(x * height, y * height) for x, y in symmetric(half)]


@model()
def crypt_tomb(m: Model) -> None:
    """A knight lies on the lid, with his feet towards +Z."""
    chest = stack(
        [(1.6, 0.25, 2.8), (1.25, 0.6, 2.45), (1.55, 0.22, 2.75)], ["dark_stone", "stone", "stone"], (0, 0, 0)
    )
    limbs = tube([(0.3, 0.12, -0.5), (0.4, 0.14, -0.15), (0.05, 0.32, -0.2)], 0.1, "marble", 5) + ellipsoid(
        (0.12, 0.22, 0.12), "marble", (0.13, 0.16, 1.0), segments=5
    )
    knight = join(
        tube(
            [(0, 0.06, -0.62), (0, 0.06, -0.35), (0, 0.04, 0.3), (0, 0.04, 0.95)],
            [0.26, 0.36, 0.27, 0.22],
            "marble",
        ),
        skull(0.5).rotate(x=-50).move(0, 0.14, -0.6),
        limbs.mirrored(),
        extrude(_cross(1.2), 0.06, "iron", bevel=0).rotate(x=-86).move(0, 0.3, 0.8).shade(0.2),
    )
    m.add(chest, knight.move(y=1.0).shade(-0.1))


@model()
def crypt_coffin(m: Model) -> None:
    """The lid has been pushed aside, from within."""
    plan = symmetric([(0.34, -1.1), (0.62, 0.5), (0.38, 1.1)])
    case = extrude(plan, 0.7, "stone", bevel=0.06).rotate(x=-90).move(y=0.32)
    hollow = patch(plan, "black").scale(0.8, 0.9).rotate(x=-90).move(y=0.68)
    lid = extrude(plan, 0.18, "stone", bevel=0.05).shade(0.15) + extrude(
        _cross(1.3), 0.1, "marble", (0, -0.6, 0.1), 0
    )
    m.add(without(case, DOWN), hollow, lid.rotate(x=-90).rotate(y=38, z=-6).move(0.3, 0.78, 0.5))
    m.add(skull(0.5).move(-0.05, 0.58, -0.65), bone(0.7).rotate(y=60).move(-0.9, 0, 0.5))


@model()
def crypt_skulls(m: Model) -> None:
    places = [
        (-0.6, 0, 0.35, -25),
        (0, 0, 0.6, 5),
        (0.6, 0, 0.3, 35),
        (-0.3, 0.42, 0.1, -10),
        (0.3, 0.42, 0.1, 20),
        (0, 0.85, -0.15, 0),
    ]
    m.add(rock((1.7, 0.85, 1.4), "dark_stone", (0, 0, -0.25), 2))
    m.add(join(skull(0.58).rotate(y=turn).move(x, y, z) for x, y, z, turn in places))
    m.add(bone(0.8).rotate(y=25).move(0.7, 0, 1.0), bone(0.7).rotate(y=-50).move(-0.8, 0, 1.0))


@model()
def crypt_mourner(m: Model) -> None:
    robe = lathe([(0.55, 0.5), (0.4, 1.1), (0.44, 1.55), (0.2, 1.8)], "marble", segments=12, flutes=0.16)
    cowl = tube(
        [(0, 1.9, 0.26), (0, 1.95, 0.02), (0, 2.1, -0.25), (0, 2.15, -0.48)],
        [0.29, 0.35, 0.2, 0],
        "marble",
        7,
    )
    sleeve = tube([(0.36, 1.58, 0), (0.46, 1.25, 0.2), (0.08, 1.3, 0.46)], [0.15, 0.16, 0.12], "marble", 5)
    feathers = [
        (0, 0),
        (0.35, -0.6),
        (0.42, -0.2),
        (0.62, -0.35),
        (0.62, 0.1),
        (0.8, 0.05),
        (0.6, 0.85),
        (0.2, 0.6),
    ]
    wing = extrude(feathers, 0.12, "stone", bevel=0).rotate(y=18).move(0.2, 1.5, -0.3).shade(0.15)
    face = ellipsoid((0.21, 0.22, 0.06), "black", (0, 1.9, 0.26), segments=6)
    m.add(stack([(1.4, 0.3, 1.4), (1.15, 0.28, 1.15)], ["dark_stone", "stone"], (0, 0, 0), 4), face)
    m.add(join(robe, cowl, sleeve.mirrored()).shade(-0.15), wing.mirrored())


@model()
def crypt_graves(m: Model) -> None:
    def headstone(height: float) -> Shape:
        slab = extrude(arch(0.85, height, steps=5), 0.24, "stone", bevel=0.05).smooth(60).shade(0.15)
        return slab + patch(_cross(0.5), "dark_stone", (0, height - 0.72, 0.13)).shade(-0.3)

    m.add(
        headstone(1.2).rotate(-10, 12, 7).move(-1.0, -0.05, 0.3),
        headstone(0.95).rotate(-6, -15, -9).move(1.0, -0.05, 0.5),
    )
    m.add(extrude(_cross(1.8), 0.22, "marble", bevel=0).rotate(x=-7, z=-5).move(0, 0.2, -0.3).shade(-0.2))
    m.add(stone((0.8, 0.3, 0.7), "stone", (0, 0, -0.3)))


@model()
def crypt_bones(m: Model) -> None:
    m.occlusion = 0
    ribs = [
        tube([(x, 0.02 + y * 0.16, z - y * 0.3) for x, y in arc(size, 0, 180, 4)], 0.035, "linen", 3)
        for size, z in ((0.26, -0.2), (0.32, 0), (0.28, 0.2))
    ]
    limbs = [
        bone(0.7).rotate(y=turn).move(x, 0, z)
        for x, z, turn in (
            (0, 0.1, 90),
            (0.65, -0.1, 40),
            (-0.35, 0.95, 65),
            (0.5, 1.1, -40),
            (-1.3, -0.5, 10),
        )
    ]
    head = skull(0.46).rotate(x=-68).move(0.05, 0, -0.42).scale(1, 0.4, 1)
    m.add(trodden(join(ribs, limbs, head)).shade(-0.1), gravel(5, (1.4, 1.6), "stone", 8))


@model()
def crypt_slabs(m: Model) -> None:
    """A gravestone let into the floor, with a corner broken off."""
    m.occlusion = 0
    plan = [(-0.65, -1.1), (0.2, -1.1), (0.3, -0.75), (0.65, -0.55), (0.65, 1.1), (-0.65, 1.1)]
    slab = extrude(plan, 0.14, "stone", bevel=0.05) + extrude(
        _cross(1.4), 0.06, "stone", (0, -0.6, 0.08), 0
    ).shade(-0.3)
    m.add(
        without(slab.rotate(x=-90), DOWN).shade(-0.3),
        pebble(0.6, "stone", 0.75, 1.1),
        gravel(8, (1.5, 2.2), "stone", 5),
    )
