"""Trophies and arms."""

import math

from models.house.carving import block, lozenge, relief, rosette
from models.kit import (
    Model,
    Point,
    arc,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    sheet,
    star,
    symmetric,
    tube,
)

ESCUTCHEON = symmetric([(0, -0.4), (0.17, -0.3), (0.28, -0.1), (0.31, 0.28), (0.14, 0.29), (0, 0.36)])


@model()
def antlers(m: Model) -> None:
    """A stag's skull with a squint."""
    beam = [(0.06, 0.1, 0.16), (0.22, 0.16, 0.2), (0.42, 0.22, 0.27), (0.56, 0.38, 0.3), (0.54, 0.58, 0.28)]
    tines = [
        [(0.17, 0.14, 0.19), (0.17, 0.26, 0.27), (0.12, 0.36, 0.33)],
        [(0.34, 0.19, 0.24), (0.35, 0.34, 0.27), (0.29, 0.49, 0.28)],
        [(0.5, 0.28, 0.29), (0.65, 0.32, 0.33), (0.73, 0.45, 0.35)],
    ]
    side = join(
        tube(beam, [0.042, 0.036, 0.028, 0], "sandstone", sides=5, smooth=2),
        (tube(tine, [0.028, 0.022, 0], "sandstone", sides=5, smooth=2) for tine in tines),
        ellipsoid((0.045, 0.05, 0.03), "black", segments=6).rotate(y=35, z=-20).move(0.068, 0.02, 0.222),
        ellipsoid(0.014, "ember", (0.074, 0.015, 0.25), segments=5),
        ellipsoid((0.012, 0.028, 0.012), "black", (0.022, -0.2, 0.305), segments=5),
    )
    skull = lathe(
        [(0, -0.3), (0.055, -0.27), (0.06, -0.16), (0.125, -0.02), (0.11, 0.08), (0, 0.13)],
        "cream",
        segments=8,
    )
    plaque = block(ESCUTCHEON, 0, 0.06, "brass") + block(ESCUTCHEON, 0, 0.09, "mahogany").scale(0.86, 0.86)
    trophy = join(
        plaque.scale(0.8, 0.8), skull.smooth().rotate(x=-28).move(z=0.15).shade(0.15), side.mirrored()
    )
    m.add(trophy.rotate(z=-4))


@model()
def shield(m: Model) -> None:
    sword = join(
        extrude(symmetric([(0.045, -0.42), (0.055, 0.55), (0, 0.72)]), 0.03, "silver", bevel=0.012),
        tube([(-0.16, -0.38, 0), (-0.08, -0.43, 0), (0.08, -0.43, 0), (0.16, -0.38, 0)], 0.024, "gold", 5),
        tube([(0, -0.62, 0), (0, -0.43, 0)], 0.025, "leather", sides=5),
        ellipsoid((0.045, 0.045, 0.03), "gold", (0, -0.64, 0), segments=6),
    )
    chevron = symmetric([(0, -0.06), (0.19, -0.2), (0.245, -0.09), (0, 0.1)])
    arms = join(
        relief(
            ESCUTCHEON, [(-0.02, 0.02), (-0.02, 0.1), (0.01, 0.12), (0.04, 0.095)], "silver", filled=False
        ),
        relief(ESCUTCHEON, [(0.035, 0.095), (0.1, 0.11)], "red"),
        extrude(chevron, 0.04, "gold", (0, 0, 0.115)),
        extrude(star(0.07, 0.03), 0.03, "white", (0.15, 0.15, 0.115), bevel=0).mirrored(),
        rosette(0.055, "white").move(y=-0.2, z=0.11),
    )
    m.add(sword.rotate(z=42).move(z=0.03), sword.rotate(z=-46).move(z=0.05), arms.rotate(z=3))


def _ripple(x: float, y: float, z: float) -> Point:
    """Lays flat work on the banner's folds, which deepen towards the hem."""
    return x, y, z + 0.085 + 0.022 * (0.6 - y) * math.sin(x * 13 + y * 1.5)


@model()
def banner(m: Model) -> None:
    def cloth(u: float, v: float) -> Point:
        hem = -0.5 - 0.6 * abs(u - 0.5)
        return (u - 0.5) * 0.72, hem + (0.6 - hem) * v, 0

    border = [*(cloth(0, 1 - n / 6) for n in range(6)), *(cloth(n / 10, 0) for n in range(10))]
    border += [cloth(1, n / 6) for n in range(7)]
    crescent = tube(in_space(arc(0.17, 70, 330, 12, (0, 0.03))), [0, 0.055, 0.07, 0.055, 0], "gold", sides=4)
    drape = join(
        sheet(cloth, 10, 6, "velvet_blue", two_sided=False).shade(0.1),
        tube(border, 0.02, "gold", sides=4),
        crescent.scale(1, 1, 0.3).move(z=0.005),
        extrude(star(0.08, 0.035), 0.02, "white", (0.07, 0.08, 0.01), bevel=0),
        lozenge(0.11, 0.16, "gold").move(-0.22, 0.44, 0.003).row(3, (0.22, 0, 0)),
    )
    spear = lathe([(0.025, 0), (0.025, 0.44), (0.055, 0.48), (0, 0.58)], "brass", segments=6).rotate(z=-90)
    cord = tube([(0.38, 0.6, 0.085), (0, 0.74, 0.05)], 0.01, "gold", sides=3)
    hanger = (spear.move(y=0.6, z=0.085) + cord).mirrored() + rosette(0.05, "brass").scale(1, 1, 2.5).move(
        y=0.72
    )
    m.add((drape.warp(_ripple) + hanger).rotate(z=1.5))
