"""The mine's guardian: a heap of boulders in a miner's helmet, with a pick in each fist."""

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    in_space,
    join,
    lathe,
    model,
    torus,
    tube,
)
from models.wasteland.limbs import add_limbs

from .guardians import ARM_SWING, TILT, add_gem
from .mine import ROCK, TIMBER, timber

SHOULDER = (1.15, 2.35, -0.1)
FIST = (1.75, 1.6, 0.85)


def _boulder(radii: Point, at: Point, seed: int, colour: str = ROCK) -> Shape:
    return (
        ellipsoid(1, colour, segments=8)
        .jitter(0.2, seed, 1.3)
        .scale(radii[0], radii[1], radii[2])
        .flat()
        .at(at)
    )


def _head() -> Shape:
    side = join(
        ellipsoid((0.21, 0.16, 0.08), "black", (0.28, 0.06, 0.53), 8),
        ellipsoid((0.12, 0.1, 0.06), "flame", (0.27, 0.05, 0.59), 8),
        box((0.48, 0.15, 0.24), "dark_stone", bevel=0.04).rotate(z=18).move(0.28, 0.21, 0.55),
        tube(
            [(0.02, -0.22, 0.66), (0.36, -0.28, 0.66), (0.66, -0.36, 0.52), (0.86, -0.16, 0.45)],
            [0.12, 0.19, 0.12, 0],
            "marble",
            5,
        ).flat(),
    )
    helmet = join(
        lathe([(0.8, 0), (0.8, 0.06), (0.62, 0.12), *arc(0.6, 20, 90, 3)], "brass", segments=12),
        tube(in_space(arc(0.6, 10, 170, 6)), 0.07, "brass", 4).rotate(y=90).shade(0.2),
        (
            cylinder(0.2, 0.24, "iron", top=0.25, segments=8)
            + ellipsoid((0.19, 0.08, 0.19), "flame", (0, 0.24, 0), 8)
        )
        .rotate(x=85)
        .move(0, 0.36, 0.45),
    )
    return join(
        box((1.2, 1.0, 1.1), ROCK, bevel=0.2).flat().shade(0.15),
        _boulder((0.17, 0.18, 0.18), (0, -0.09, 0.66), 1).shade(0.3),
        side.mirrored(),
        helmet.rotate(x=-12, z=5).move(0, 0.36, -0.05),
    )


def _pick() -> Shape:
    """Held at the origin."""
    head = tube(in_space(arc(1.1, 48, 132, 6, (0, 0.7))), [0, 0.12, 0.18, 0.12, 0], "silver", 4).flat()
    collar = box((0.32, 0.42, 0.36), "iron", (0, 1.78, 0), 0.05).shade(0.2)
    return join(head, collar, cylinder(0.09, 2.65, TIMBER, (0, -0.6, 0), segments=6))


def _arm() -> Shape:
    knuckles = _boulder((0.26, 0.12, 0.16), (0, -0.2, 0.33), 7).row(3, (0, 0.21, 0)).shade(0.2)
    ore = [_boulder((0.16, 0.2, 0.16), at, 3, "gold") for at in ((1.3, 2.92, 0), (1.56, 2.76, 0.16))]
    return join(
        _boulder((0.62, 0.56, 0.62), (1.3, 2.38, -0.1), 4).shade(0.1),
        _boulder((0.38, 0.48, 0.38), (1.68, 1.75, -0.05), 5, "dark_stone").shade(0.2),
        torus(0.34, 0.1, "iron", segments=8, sides=4).rotate(x=90).move(1.8, 1.6, 0.36).shade(0.25),
        join(_boulder((0.42, 0.42, 0.42), (0, 0, 0), 6), knuckles, _pick()).rotate(x=-16, z=-8).at(FIST),
        ore,
    )


@model()
def foreman(m: Model) -> None:
    m.occlusion = 0.6
    belt = lathe([(0.8, 0.88), (0.92, 1.16)], "leather", segments=10).scale(1, 1, 0.85)
    brace = tube(
        [(0.62, 1.1, 0.55), (0.8, 1.9, 0.62), (0.72, 2.6, 0.2), (0.6, 2.4, -0.75)], 0.11, "leather", 4, 2
    )
    rubble = [
        ((0.6, 0.42, 0.55), (0, 0.72, 0.1)),
        ((0.3, 0.26, 0.3), (0.3, 0.26, 0.4)),
        ((0.22, 0.2, 0.22), (-0.4, 0.24, 0.45)),
    ]
    m.add(
        _boulder((1.2, 0.95, 0.85), (0, 1.85, -0.05), 2),
        join(_boulder(radii, at, 8, "dark_stone").shade(0.25) for radii, at in rubble),
        belt,
        brace.mirrored(),
        timber((-1.2, 2.6, -0.75), (1.2, 2.66, -0.75), 0.36),
        _head().rotate(x=TILT).move(0, 3.0, 0.05),
    )
    add_gem(m, (0, 1.65, 0.9), "iron")
    add_limbs(m, "Arm", SHOULDER, _arm(), ARM_SWING)
