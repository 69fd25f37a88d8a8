"""Props for the puzzles of the Story's second chapter."""

from models.kit import Model, box, cylinder, ellipsoid, extrude, join, lathe, model, star, tube

GLOWING = "glowing_palette"


@model("Long Johns")
def long_johns(m: Model) -> None:
    """They stand by themselves, with their arms up."""
    leg = tube([(0.12, 0.9, 0), (0.24, 0.5, 0.08), (0.2, 0.14, 0)], [0.15, 0.11, 0.08], "red", 8)
    arm = tube([(0.17, 1.36, 0), (0.46, 1.3, 0.04), (0.6, 1.62, 0.06)], [0.11, 0.085, 0.065], "red", 8)
    cuffs = cylinder(0.09, 0.12, "cream", (0.2, 0.04, 0)) + ellipsoid(0.08, "cream", (0.61, 1.65, 0.06), 7)
    button = ellipsoid(0.03, "cream", (0, 0.95, 0.185), 6)
    m.add(
        lathe([(0.2, 0.75), (0.28, 0.9), (0.26, 1.35), (0.11, 1.5)], "red", segments=10).scale(1, 1, 0.7),
        cylinder(0.12, 0.06, "cream", (0, 1.47, 0)),
        (leg + arm + cuffs).mirrored(),
        button.row(4, (0, 0.13, 0)),
        box((0.32, 0.24, 0.04), "cream", (0, 0.95, -0.19)),
    )


@model("Weight Plate")
def walking_plate(m: Model) -> None:
    """A weight plate with eyes and four boots."""
    boot = join(
        tube([(0.26, 0.2, 0), (0.3, 0.05, 0)], 0.03, "iron", 5),
        ellipsoid((0.07, 0.05, 0.12), "red", (0.3, 0.05, 0.04), 7),
    )
    eye = ellipsoid(0.08, "white", (0.12, 0.3, 0.4), 8).material(GLOWING) + ellipsoid(
        0.04, "pupil", (0.12, 0.31, 0.46), 6
    )
    m.add(
        cylinder(0.5, 0.04, "iron", (0, 0.18, 0), segments=24),
        cylinder(0.405, 0.054, "brass", (0, 0.2, 0), segments=24, bevel=0.014).shade(0.2),
        extrude(star(0.37, 0.29, 16), 0.004, "gold", bevel=0).rotate(x=90).move(y=0.256).shade(0.35),
        (boot.move(z=-0.24).row(2, (0, 0, 0.48)) + eye).mirrored(),
    )


@model("Ice")
def door_ice(m: Model) -> None:
    """A drift and a fringe of icicles, to stand against a door."""
    m.occlusion = 0.2
    for n in range(9):
        x, colour = (n - 4) * 0.21, ("sky", "china")[n % 2]
        rise, drop = 1.3 - 0.13 * abs(n - 4) + 0.25 * (n * 5 % 3), 0.45 + 0.2 * (n * 3 % 4)
        spike = tube([(x, 0, 0), (x, rise * 0.6, 0), (x * 1.1, rise, 0)], [0.19, 0.14, 0.01], colour, 5)
        icicle = tube([(x, 2.6, 0), (x, 2.6 - drop, 0)], [0.13, 0.01], colour, 5)
        m.add((spike + icicle).flat().shade(-0.15).material(GLOWING))
