"""The bones of a whale that sank into the trench."""

import math

from models.kit import Model, Point, ellipsoid, join, loft, model, tube
from models.warband.forms import horn, spike

from .corals import barnacles, bubbles, rosette
from .obstacles import add_obstacle, plinth
from .stone import planted

BONE = "cream"


def _section(z: float, width: float, height: float) -> list[Point]:
    turns = [math.tau * n / 10 for n in range(10)]
    return [(width * math.cos(turn), height * max(math.sin(turn), -0.3), z) for turn in turns]


@model()
def whale_skull(m: Model) -> None:
    sections = (
        (-1.1, 0.35, 0.3),
        (-0.85, 0.8, 0.72),
        (-0.35, 0.92, 0.8),
        (0.1, 0.62, 0.5),
        (0.7, 0.42, 0.3),
        (1.25, 0.16, 0.14),
    )
    cranium = loft([_section(*section) for section in sections], BONE).smooth()
    socket = join(
        ellipsoid((0.27, 0.08, 0.3), "pupil", segments=8), ellipsoid(0.08, "ectoplasm", (0, 0.07, 0), 6)
    ).aim((0.55, 0.75, 0.42))
    nostril = ellipsoid((0.06, 0.05, 0.2), "pupil", (0.1, 0.36, 0.48), 6)
    jawline = [(0.88, -0.1, -0.6), (0.92, -0.2, 0.1), (0.6, -0.22, 0.85), (0.06, -0.2, 1.4)]
    teeth = [
        spike((x, -0.16, z), (x * 0.95, 0.26, z), 0.09, "eye_white", 5)
        for x, z in ((0.87, 0.25), (0.75, 0.56), (0.58, 0.86), (0.36, 1.12))
    ]
    side = join(socket.move(0.5, 0.54, -0.12), nostril, tube(jawline, [0.18, 0.1], BONE, 6, 2), teeth)
    skull = (cranium + side.mirrored()).rotate(y=-22).move(0, 0.6, -0.05)
    growths = ((barnacles(0.4), 0.2, -0.7), (bubbles(0.55, "ectoplasm", 3), 0.85, 0.8))
    add_obstacle(m, 2.7, planted(plinth(2.7, 0.28, 37, "velvet_blue") + skull, *growths))


@model()
def whale_ribs(m: Model) -> None:
    """Lies on its back along X, as long as a wall."""
    for n in range(10):
        x, size = 0.68 * n - 3.1, 1 - 0.055 * n
        vertebra = tube([(-0.27, 0, 0), (0.27, 0, 0)], [0.36, 0.26, 0.36], BONE, 6, 2)
        wing = spike((0, 0, 0.15), (0.1, 0.1, 0.75), 0.16, BONE).mirrored("z")
        m.add((vertebra + wing).scale(1, size, size).move(x, 0.2 * size, 0))
    for n, size in enumerate((0.8, 0.97, 1.0, 0.94, 0.82, 0.66, 0.48)):
        path = [(0, 0.2, 0.2), (0.05, 0.3, 1.2), (0.25, 1.0, 1.9), (0.7, 1.9, 1.75)]
        rib = horn(path, 0.21, BONE, 5).scale(size)
        broken = tube(path[:3], 0.18, BONE, 5, 2).scale(size)
        m.add(((broken if n in (1, 4) else rib) + rib.flipped("z")).crooked(4, n).move(0.68 * n - 3.1))
    m.add(
        bubbles(0.9, "ectoplasm", 4).move(2.0, 0, 0.8),
        rosette(0.6, "ghost_violet", "ectoplasm").move(-1.4, 0.4, 0),
        barnacles(0.6).move(2.7, 0, -0.7),
    )
