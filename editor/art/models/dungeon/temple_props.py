"""What stands in the temple's aisles and lies on its floor."""

from models.kit import (
    Model,
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    tube,
)

from .stonework import DOWN, gravel, pebble, stack, stone, trodden, without
from .temple import PALE, SAND, root


@model()
def temple_idol(m: Model) -> None:
    """A scowling head in a feathered crown."""
    side = join(
        stone((0.6, 0.2, 0.3), SAND, (0, 0, 0)).rotate(z=12).move(0.33, 1.12, 0.58),
        ellipsoid((0.19, 0.13, 0.08), "gold", (0.34, 0.98, 0.6), segments=6),
        cylinder(0.24, 0.14, "brass", segments=6).rotate(x=90).move(0.82, 0.55, 0.15),
        box((0.16, 0.14, 0.05), PALE, (0.11, 0.39, 0.62), bevel=0),
    )
    feather = extrude([(-0.1, 0.3), (0.1, 0.3), (0.22, 0.9), (0, 1.15), (-0.22, 0.9)], 0.16, PALE, bevel=0)
    head = join(
        box((1.4, 1.55, 1.2), SAND, (0, 0.77, 0), bevel=0.2).smooth(),
        stone((0.36, 0.55, 0.36), SAND, (0, 0.58, 0.66), 3).taper(0.55),
        box((0.8, 0.26, 0.04), "black", (0, 0.33, 0.6), bevel=0),
        stone((1.5, 0.22, 1.3), "brass", (0, 1.4, 0), 1, 0),
        feather.ring(5, "z", 120).rotate(z=-60).move(0, 1.3, -0.2).shade(-0.1),
        side.mirrored(),
    )
    m.add(stone((2.0, 0.35, 1.8), SAND, (0, 0, 0)), head.rotate(x=-12).move(0, 0.25, 0.1))


def _urn(colour: str) -> Shape:
    profile = [(0.28, 0), (0.22, 0.12), (0.52, 0.6), (0.5, 0.85), (0.24, 1.08), (0.36, 1.25), (0.26, 1.25)]
    band = lathe([(0.535, 0.62), (0.52, 0.8)], "dark_wood", segments=9)
    return join(
        lathe(profile, colour, segments=9).smooth(),
        band.smooth(),
        cylinder(0.27, 0.02, "black", (0, 1.24, 0), segments=6).smooth(),
    )


@model()
def temple_urns(m: Model) -> None:
    handle = tube([(0.3, 1.15, 0), (0.6, 1.15, 0), (0.5, 0.82, 0)], 0.055, "brass", 4)
    m.add(
        (_urn(PALE) + handle.mirrored()).scale(1.35).move(-0.3, 0, -0.4),
        _urn("driftwood").scale(0.9).move(0.8, 0, 0.15),
    )
    m.add(_urn("burlap").scale(0.75).rotate(x=80).rotate(y=-35).move(-0.3, 0.32, 0.55))


@model()
def temple_altar(m: Model) -> None:
    steps = stack([(2.3, 0.3, 2.0), (1.4, 0.6, 1.1), (1.9, 0.25, 1.45)], [SAND, SAND, PALE], (0, 0, 0), 2)
    bowl = lathe([(0.25, 0), (0.12, 0.15), (0.48, 0.42), (0.4, 0.42), (0, 0.25)], "brass", segments=8)
    horn = tube([(0.72, 1.05, 0.5), (0.82, 1.3, 0.56), (0.74, 1.55, 0.5)], [0.16, 0.11, 0], SAND, 4)
    coins = [
        pebble(0.2, "gold", x, z, 1, 0.05).move(y=0.3)
        for x, z in ((0.3, 0.8), (0.6, 0.75), (-0.7, 0.8), (0.95, 0.3))
    ]
    m.add(steps, bowl.move(y=1.08), horn.mirrored().mirrored("z"), join(coins))


@model()
def temple_cat(m: Model) -> None:
    side = join(
        tube([(0.2, 1.3, 0.25), (0.2, 0.55, 0.42), (0.2, 0.5, 0.62)], [0.15, 0.11, 0.12], SAND, 5),
        ellipsoid((0.22, 0.35, 0.42), SAND, (0.36, 0.72, -0.12), segments=6),
        cylinder(0.17, 0.45, SAND, top=0, segments=4).rotate(z=-14).move(0.22, 2.08, 0.15),
        ellipsoid((0.1, 0.06, 0.05), "black", segments=5).rotate(z=20).move(0.17, 2.03, 0.48),
    )
    m.add(
        stone((1.3, 0.45, 1.6), PALE, (0, 0, 0), 4).shade(-0.15),
        tube([(0, 0.45, -0.25), (0, 1.0, -0.08), (0, 1.75, 0.15)], [0.45, 0.42, 0.24], SAND, 7),
        ellipsoid((0.42, 0.35, 0.37), SAND, (0, 1.95, 0.18), segments=8),
        ellipsoid((0.17, 0.12, 0.15), PALE, (0, 1.86, 0.52), segments=5),
        lathe([(0.42, -0.1), (0.28, 0.1)], "gold", segments=7).rotate(x=20).move(0, 1.52, 0.12),
        side.mirrored(),
    )


@model()
def temple_inlay(m: Model) -> None:
    """A calendar stone let into the floor."""
    m.occlusion = 0

    def ring(inner: float, outer: float, count: int) -> Shape:
        half = 180 / count - 2 / outer
        tile = extrude(
            [*arc(outer, -half, half, 1), *arc(inner, half, -half, 1)], 0.14, "driftwood", bevel=0.04
        )
        tiles = (tile.shade(-0.2), tile.paint("teal").shade(-0.4))
        return join(tiles[n % 2].rotate(z=360 * n / count) for n in range(count))

    boss = extrude(circle(0.5, 8), 0.16, "driftwood", bevel=0.05).shade(-0.2)
    layers = join(
        patch(circle(1.76, 14), "soil", (0, 0, 0.02)), ring(1.2, 1.75, 14), ring(0.56, 1.17, 8), boss
    )
    m.add(without(layers.rotate(x=-90), DOWN))


@model()
def temple_roots(m: Model) -> None:
    """Creeps towards +Z from the foot of a wall."""
    m.occlusion = 0
    paths = [
        [(0, 0), (0.3, 0.8), (-0.2, 1.6), (0.3, 2.4), (0.1, 3.1)],
        [(0.3, 0.8), (0.9, 1.1), (1.2, 1.8), (1.8, 2.1)],
        [(-0.7, 0), (-0.9, 0.6), (-1.5, 1.0), (-1.5, 1.8)],
    ]
    roots = join(root([(x, 0.03, z) for x, z in path], 0.17 - 0.03 * n) for n, path in enumerate(paths))
    m.add(trodden(roots), gravel(8, (1.8, 1.3), SAND, 9).move(z=1.4))
