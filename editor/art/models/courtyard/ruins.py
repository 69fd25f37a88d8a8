"""What is left of the cloister: stumps, fallen stone, a pool and candles, all low enough to walk over."""

from models.dungeon.stonework import DOWN, gravel, stone, without
from models.kit import Model, Shape, arc, circle, join, lathe, model, patch, star
from models.reef.hollow import turned

from .growth import moss_patch
from .paving import STONE, round_kerb
from .runes import crescent, hoop, laid, rune


def _rubble(count: int, reach: float, seed: int) -> Shape:
    return gravel(count, (reach, reach * 0.8), "dark_stone", seed, 0.5).shade(0.1)


@model()
def stump(m: Model) -> None:
    m.occlusion = 0.6
    shaft = lathe([(0.62, 0.16), (0.6, 0.24)], "stone", segments=20, flutes=0.16).smooth(25)
    # The break leaves the back standing higher, in two jagged steps.
    steps = [
        lathe([(0.58, 0.2), (0.55, top)], "stone", segments=spread // 18, arc=spread, flutes=0.16).rotate(
            y=turn
        )
        for top, spread, turn in ((0.38, 216, 160), (0.55, 108, 195))
    ]
    m.add(
        stone((1.7, 0.16, 1.7), STONE, (0, -0.03, 0), 1, 0.6).shade(-0.05),
        turned([(0.8, 0.11), (0.76, 0.19), (0.55, 0.2)], "dark_stone", 12).shade(-0.1),
        without(shaft, DOWN).shade(-0.4),
        without(join(steps), DOWN).smooth(25).shade(-0.05),
        moss_patch(0.5, 3).move(-0.75, 0.04, 0.7),
    )


@model()
def fallen_pillar(m: Model) -> None:
    """Its drums have sunk into the floor."""
    m.occlusion = 1

    def drum(length: float) -> Shape:
        profile = [
            (0.48, -length / 2),
            (0.56, 0.08 - length / 2),
            (0.56, length / 2 - 0.08),
            (0.48, length / 2),
        ]
        upright = lathe(profile, "stone", segments=24, flutes=0.2)
        lying = upright.rotate(z=90).warp(lambda x, y, z: (x, max(y * 0.58, -0.02), z))
        return without(lying, DOWN).smooth(40).shade(-0.12)

    m.add(
        drum(1.5).move(x=-1.1),
        drum(0.9).rotate(y=-16).move(0.3, 0, 0.12),
        stone((0.7, 0.26, 1.45), "stone", (0, 0, 0), 4).rotate(y=20).move(1.45, 0, 0.1).shade(-0.45),
        _rubble(6, 1.7, 5),
        moss_patch(0.7, 8).move(-0.9, 0, 0.6),
    )


@model()
def fallen_slabs(m: Model) -> None:
    m.occlusion = 0.6
    tablet = stone((1.1, 0.14, 1.6), "dark_stone", (0, 0, 0), 2, 0).shade(0.05)
    carved = tablet + laid(rune(5, 0.8, 0.09, "lamp_shade"), 0.15).shade(-1)
    m.add(
        stone((1.6, 0.13, 1.0), STONE, (0.55, 0, 0.2), 7, 1).shade(-0.15),
        carved.rotate(z=8).rotate(y=24).move(-0.45, 0.07, 0),
        _rubble(6, 1.5, 11),
    )


@model()
def pool(m: Model) -> None:
    m.occlusion = 0
    water = [
        laid(patch(circle(radius, 20, (drift, drift)), "velvet_blue"), 0.02 + 0.008 * n).shade(shade)
        for n, (radius, drift, shade) in enumerate(((2.2, 0, -0.55), (1.85, -0.08, -0.4), (1.2, -0.2, -0.28)))
    ]
    moon = crescent(0.5, "sky")
    ripples = hoop(0.8, 0.03, "blue", 16) + hoop(1.1, 0.02, "blue", 16)
    pad = patch([(0, 0), *arc(0.34, 20, 340, 7)], "dark_leaf")
    pads = ((1.25, 0.7, 1.1, 30), (0.7, 1.3, 0.8, 170), (1.2, -0.9, 0.9, 260), (-1.35, 0.9, 0.75, 80))
    lily = laid(patch(star(0.22, 0.1, 6), "lavender"), 0.08)
    m.add(
        *water,
        join(round_kerb(2.1, 2.65, 14, 0.11)).shade(0.16),
        laid(moon + ripples, 0.05).move(-0.25, 0, 0.25).shade(-0.2),
        *(laid(pad.scale(size).rotate(z=turn).move(x, y), 0.06) for x, y, size, turn in pads),
        lily.move(1.25, 0, -0.7),
    )


@model()
def candles(m: Model) -> None:
    m.occlusion = 0
    for x, z, height in ((0, -0.2, 0.19), (-0.27, 0.1, 0.14), (0.22, 0.14, 0.11), (0.52, -0.14, 0.08)):
        wax = turned([(0.17, 0), (0.11, 0.04), (0.105, height), (0, height)], "driftwood", 7).shade(0.1)
        flame = turned([(0, 0), (0.06, 0.06), (0, 0.2)], "lamp_shade", 5).rotate(x=-48).move(y=height + 0.01)
        m.add((wax + flame.shade(0.3)).move(x, 0, z))
