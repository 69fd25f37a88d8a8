"""A domed sea chest with a hoard inside, and teeth."""

import random

from models.kit import (
    Model,
    Point2,
    Shape,
    arc,
    board,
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

from .hardware import keyhole, ring_pull, rivet
from .joinery import at_corners, bun_foot, caricature, moulding, tray

WIDTH, DEPTH, FOOT, RIM = 1.0, 0.6, 0.07, 0.52
FRONT = DEPTH / 2


def _dome(radius: float, start: float = 0, end: float = 180, steps: int = 6) -> list[Point2]:
    return [(x, y * 0.85) for x, y in arc(radius, start, end, steps)]


def _vault(
    inner: float, outer: float, length: float, colour: str, start: float = 0, end: float = 180
) -> Shape:
    """A curved shell that runs along X."""
    steps = round((end - start) / 30)
    outline = [*_dome(outer, start, end, steps), *_dome(inner, end, start, steps)]
    return extrude(outline, length, colour, bevel=0.009).rotate(y=90)


def _band(y: float) -> Shape:
    profile = [(-0.03, 0), (0.018, 0), (0.024, 0.03), (0.018, 0.06), (-0.03, 0.06)]
    hoop = moulding(WIDTH, DEPTH, profile, "brass", hollow=True)
    return (hoop + rivet().move(-0.46, 0.03, FRONT + 0.022).row(6, (0.184, 0, 0))).move(y=y)


def _lid() -> Shape:
    planks = join(
        _vault(0.265, FRONT, WIDTH, "teal", a, a + 30).shade(0.12 * (a // 30 % 2)) for a in range(0, 180, 30)
    )
    end = extrude(_dome(0.285), 0.04, "teal", bevel=0).rotate(y=90).move(x=0.47)
    lining = _vault(0.25, 0.27, 0.9, "velvet_red").shade(0.4)
    straps = _vault(0.28, 0.318, 0.07, "brass").move(x=0.48) + _vault(0.28, 0.315, 0.08, "leather").move(
        x=0.25
    )
    hasp = box((0.09, 0.17, 0.035), "gold", (0, -0.03, FRONT + 0.03))
    teeth = join(
        cylinder(0.036, 0.17 if n in (1, 6) else 0.11, "white", (n * 0.11 - 0.385, 0, 0), top=0, segments=5)
        for n in range(8)
    )
    gum = tube([(-0.45, -0.01, 0.23), (0.45, -0.01, 0.23)], 0.045, "tongue").shade(0.3)
    shell = join(
        gum,
        planks,
        lining,
        (end + straps).mirrored(),
        hasp,
        teeth.flipped("y").move(0, -0.02, 0.215).shade(0.4),
    )
    return shell.move(y=RIM + 0.05) + _band(RIM)


def _hoard() -> Shape:
    chance = random.Random(3)
    mound = ellipsoid((0.44, 0.13, 0.24), "brass", segments=14).jitter(0.03, frequency=14).flat()
    heap = mound + box((0.89, 0.02, 0.51), "brass", (0, 0.02, 0), bevel=0)
    finds = []
    for index in range(46):
        x, z = chance.uniform(-0.39, 0.39), chance.uniform(-0.17, 0.2)
        y = 0.13 * max(1 - (x / 0.44) ** 2 - (z / 0.24) ** 2, 0.1) ** 0.5
        gem = lathe(
            [(0, -0.02), (0.045, 0.025), (0.025, 0.05)], ("red", "ectoplasm", "blue")[index % 3], segments=5
        ).flat()
        find = gem if index < 5 else patch(circle(0.04, 8), "gold").rotate(x=-75).move(y=0.012)
        finds.append(find.crooked(30, index).move(x, y + 0.01, z).shade(0.35))
    points = cylinder(0.032, 0.09, "gold", (0, 0.04, 0.085), top=0, segments=4).ring(6)
    crown = join(
        cylinder(0.095, 0.05, "gold", top=0.11, segments=10),
        points,
        ellipsoid(0.08, "velvet_red", (0, 0.055, 0), 8),
    )
    pearls = tube(
        [(0.1, 0.14, 0), (0.25, 0.13, 0.08), (0.33, 0.08, 0.05)],
        [0.008, 0.022] * 4 + [0.008],
        "white",
        5,
        smooth=4,
    )
    return join(heap, finds, crown.rotate(12, 0, 14).move(-0.08, 0.12, 0).shade(0.3), pearls.shade(0.3))


@model()
def trunk(m: Model) -> None:
    m.add(
        at_corners(bun_foot(FOOT + 0.01, "brass"), 0.45, 0.25),
        tray(WIDTH - 0.02, DEPTH - 0.02, RIM - FOOT - 0.01, "velvet_red", 0.04).move(y=FOOT),
    )
    for course in range(3):
        plank = moulding(
            WIDTH, DEPTH, [(-0.012, 0), (0, 0.012), (0, 0.108), (-0.012, 0.12)], "teal", hollow=True
        )
        m.add(plank.move(y=FOOT + 0.045 + course * 0.118).shade(0.1 * (course % 2)))
    strap = board((0.21, FOOT, FRONT - 0.01), (0.29, RIM - 0.04, FRONT + 0.016), "leather")
    buckle = box((0.11, 0.08, 0.02), "gold", (0.25, 0.32, FRONT + 0.02)) + box(
        (0.06, 0.04, 0.02), "leather", (0.25, 0.32, FRONT + 0.024), 0
    )
    corner = board((0.44, FOOT, 0.24), (0.515, RIM - 0.04, 0.315), "brass").mirrored("z")
    handle = ring_pull(0.07, "brass").rotate(y=90).move(WIDTH / 2, 0.36, 0)
    m.add(
        join(strap, buckle, corner, handle).mirrored(),
        _band(FOOT),
        _band(RIM - 0.062),
        keyhole(0.2).move(0, 0.36, FRONT),
    )
    m.part("Lid", (0, RIM, -FRONT), _lid()).opens(rotation=(-72, 0, 0))
    m.part("Hoard", (0, 0.34, 0), _hoard().move(y=0.34)).opens(offset=(0, 0.12, 0))
    caricature(m, flare=0.16)
    m.snug_collider(inset=0.03)
    m.emerge = (0, 0.75, 0.1)
