"""The garrison's red: banners, and the arms that it dropped."""

import math

from models.courtyard.runes import laid
from models.kit import Model, Point, Shape, model, patch, sheet, star
from models.reef.hollow import sleeve
from models.wasteland.arms import shield

from .armour import helm, spear
from .snow import dusting

CLOTH, TRIM = "velvet_red", "yellow"


def drape(width: float, length: float) -> Shape:
    """A swallow-tailed hanging, facing +Z with its top edge on the origin."""
    half = width / 2
    outline = [(-half, 0), (-half, -length), (0, -length * 0.8), (half, -length), (half, 0)]
    badge = patch(star(half * 0.72, half * 0.26, 4), TRIM, (0, -length * 0.4, 0.012))
    return patch(outline, CLOTH).shade(0.25) + badge


@model()
def red_banner(m: Model) -> None:
    """The wind lifts its cloth towards level, so that it shows from above at any turn."""
    m.occlusion = 0

    def cloth(u: float, v: float) -> Point:
        along = v * (1.15 + 0.7 * abs(u - 0.5))
        return (
            (0.5 - u) * (0.8 - 0.15 * v) + 0.08 * math.sin(along * 4),
            1.95 - 0.55 * along + 0.09 * math.sin(along * 6 + u),
            0.06 + along * 0.9,
        )

    def stripe(u: float, v: float) -> Point:
        x, y, z = cloth(0.42 + 0.16 * u, v)
        return x, y + 0.03, z

    m.add(
        spear(2.1),
        sleeve([(-0.5, 1.96, 0.04), (0.5, 1.96, 0.04)], [0.04], "brass", 4),
        sheet(cloth, 2, 6, CLOTH).shade(0.05),
        sheet(stripe, 1, 6, TRIM, two_sided=False).shade(-0.15),
        dusting(0.35, 2),
    )


@model()
def frozen_arms(m: Model) -> None:
    m.occlusion = 0.3
    rag = laid(drape(0.6, 1.0), 0.04).shade(-0.55)
    m.add(
        shield("iron", CLOTH, TRIM).rotate(x=-76, y=30).move(-0.2, 0.14, 0.2).shade(-0.28),
        spear(1.7).rotate(z=-86, y=20).move(-0.9, 0.04, -0.45),
        rag.rotate(y=20).move(0.35, 0, -0.88),
        spear(1.0).rotate(z=58, y=25).move(-0.7, 0, 0.5),
        helm().rotate(z=14, y=-25).move(0.85, 0, 0.7),
        dusting(0.5, 1).move(-0.55, 0, 0.55),
    )
