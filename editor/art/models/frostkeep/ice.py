"""The glacier breaking through. It is a deeper blue than the hero, and duller than his crystals."""

import random

from models.kit import Model, Shape, circle, loft, model
from models.mire.footings import bank, boulders, solid

from .snow import SNOW, dusting


def _shard(radius: float, height: float, colour: str, seed: int, sides: int = 5) -> Shape:
    uniform = random.Random(seed).uniform
    plan = [(x * uniform(0.85, 1.1), z * uniform(0.85, 1.1)) for x, z in circle(radius, sides)]
    shoulder = [(x, height * uniform(0.66, 0.8), z) for x, z in plan]
    rings = [[(x * 0.8, 0, z * 0.8) for x, z in plan], shoulder, [(radius * 0.2, height, 0)] * sides]
    return loft(rings, colour, caps=False).flat().rotate(y=seed * 53)


@model()
def ice_crag(m: Model) -> None:
    m.occlusion = 0.5
    m.add(bank(2.6, 0.45, SNOW, 2).shade(-0.1), boulders(2.6, 0.62, "dark_stone", 8).shade(-0.05))
    m.add(_shard(0.68, 2.9, "teal", 1, 6).rotate(z=5).shade(0.2))
    for n, height in enumerate((2.1, 1.5, 1.9, 1.3, 2.3, 1.4)):
        shard = _shard(0.2 + height * 0.12, height, ("blue", "glass")[n % 2], n + 2)
        m.add(shard.rotate(z=-13 - 6 * (n % 2)).move(0.55, 0.1, 0).rotate(y=60 * n + 10))
    for n in range(4):
        spark = _shard(0.13, 0.75, "ectoplasm", n, 4).shade(-0.7)
        m.add(spark.rotate(z=-25).move(0.95, 0.35, 0).rotate(y=90 * n + 5))
    solid(m, 2.6, 2.6)


@model()
def ice_shards(m: Model) -> None:
    m.occlusion = 0
    m.add(dusting(0.7, 3))
    places = (
        (0, 0, 0.62),
        (0.3, 0.15, 0.42),
        (-0.28, 0.18, 0.36),
        (0.05, -0.3, 0.4),
        (0.95, -0.4, 0.3),
        (-0.8, 0.6, 0.26),
    )
    for n, (x, z, height) in enumerate(places):
        shard = _shard(0.06 + height * 0.2, height, ("teal", "blue", "glass")[n % 3], n, 4)
        m.add(shard.rotate(z=-x * 40, x=z * 50).move(x, -0.02, z))
