"""What the glacier has kept."""

from models.courtyard.runes import laid
from models.kit import Model, box, circle, ellipsoid, join, model, patch, spline
from models.mire.footings import slab
from models.reef.hollow import sleeve

from .heraldry import drape
from .snow import cap, dusting

IVORY = "sandstone"


@model()
def mammoth_bones(m: Model) -> None:
    """Lies on its side: seen square from above, tusks and ribs would make a beetle."""
    m.occlusion = 0.3
    curl = spline([(0, 0.1, 0), (0.45, 0.12, 0.55), (1.15, 0.2, 0.55), (1.5, 0.4, -0.1)], 2)
    tusk = sleeve(curl, [0.16, 0.15, 0.11, 0], "cream", 5).shade(-0.2)
    m.add(
        ellipsoid((0.55, 0.36, 0.55), IVORY, (0.55, 0.05, -0.4), 8).shade(-0.1),
        ellipsoid((0.3, 0.24, 0.45), IVORY, (0.85, 0.05, 0.05), 6).shade(-0.1),
        laid(patch(circle(0.15, 7), "black"), 0).rotate(x=14, z=-14).move(0.72, 0.39, -0.24),
        tusk.move(0.85, 0, 0.25),
        tusk.scale(0.75).rotate(y=22).move(1.0, 0, 0),
        dusting(0.75, 3).move(-1.5, 0.04, 0.55),
    )
    for n, size in enumerate((0.85, 1, 1, 0.85, 0.6)):
        path = [(0, 0.1, 0), (-0.14, 0.4, 0.45), (-0.14, 0.36, 0.95), (0.05, 0, 1.35)]
        rib = sleeve(path, [0.08, 0.11, 0.09, 0.06], IVORY, 4).scale(size)
        vertebra = ellipsoid((0.2, 0.17, 0.24), IVORY, (0, 0.08, 0), 5)
        m.add((rib + vertebra).move(-0.2 - 0.42 * n, 0, -0.75 + 0.06 * (n - 1.5) ** 2).shade(-0.12))


@model()
def lost_sledge(m: Model) -> None:
    m.occlusion = 0.5
    runner = sleeve([(-1, 0.04, 0), (0.8, 0.04, 0), (1.2, 0.2, 0), (1.15, 0.48, 0)], [0.06], "mahogany", 4)
    planks = (
        slab(0.28, 1.15, 0.1, 0.18, "walnut", 0.025)
        .crooked(3, n)
        .move(x=0.33 * n - 0.75)
        .shade(-0.25 - 0.12 * (n % 2))
        for n in range(5)
    )
    m.add(
        join(runner.move(z=0.45).mirrored("z"), planks),
        ellipsoid((0.3, 0.18, 0.38), "burlap", (-0.55, 0.28, 0), 7).jitter(0.05, 2).shade(-0.25),
        (box((0.5, 0.4, 0.5), "walnut", (0, 0.1, 0), 0.04) + cap(0.46, 0.46, 2, 0.07).move(y=0.3))
        .rotate(y=30, x=10)
        .move(-0.5, 0, 1.05),
        laid(drape(0.55, 0.9), 0.2).rotate(y=15).move(0.15, 0, -0.4).shade(-0.5),
        dusting(0.5, 8).move(-1.05, 0.04, -0.45),
    )
