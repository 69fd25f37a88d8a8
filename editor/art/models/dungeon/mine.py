"""The mine's rock and timbering. Each module runs along X, and faces the corridor with its foot on z=0."""

import math

from models.kit import Model, Point, Shape, box, join, model, tube

from .stonework import AISLE, gravel, rock, splayed, weathered

ROCK, TIMBER = "driftwood", "burlap"
MIDDLE = -0.45


def timber(start: Point, end: Point, width: float, seed: int = 0, depth: float | None = None) -> Shape:
    """A beam whose ends lie in one XY plane, or nearly."""
    length = math.dist(start, end)
    beam = box((width, length, depth or width), TIMBER, (0, length / 2, 0), bevel=0.05).smooth()
    direction = [b - a for a, b in zip(start, end, strict=True)]
    return weathered(beam, seed, 1).shade(-0.08).aim(direction).at(start)


def _strap(x: float, y: float) -> Shape:
    return box((0.5, 0.16, 0.5), "iron", (x, y, 0), bevel=0).shade(0.2)


def _frame(half_span: float, height: float, seed: int) -> Shape:
    """Two props, two shoulders and a cap, in the XY plane."""
    knee = height - 1.15

    def side(n: int) -> Shape:
        return join(
            timber((half_span, 0, 0), (half_span, knee + 0.55, 0), 0.42, seed + n),
            timber((half_span, knee - 0.1, 0), (half_span - 1.05, height, 0), 0.32, seed + n + 1),
            _strap(half_span, knee - 0.15),
            _strap(half_span, 0.45),
        )

    cap = timber((0.5 - half_span, height, 0), (half_span - 0.5, height + 0.06, 0), 0.42, seed)
    return join(side(1), side(3).flipped(), cap)


def _crag(x: float, seed: int) -> Shape:
    foot = rock((1.1, 1.5, 1.3), ROCK, (x, 0, -0.75), seed)
    return (foot + rock((0.85, 1.3, 0.95), ROCK, (x, 1.1, -0.8), seed + 1)).shade(-0.2)


@model()
def mine_arcade(m: Model) -> None:
    m.occlusion = 0.5
    lagging = [
        timber((x, 3.3, MIDDLE + 0.45), (x + skew, 3.32, MIDDLE - 0.55), 0.36, n, 0.1)
        for n, (x, skew) in enumerate(((-0.9, 0.1), (-0.35, -0.08), (0.75, 0.12)))
    ]
    rope = tube(
        [(-1.5, 2.5, MIDDLE), (-0.6, 2.1, MIDDLE), (0.5, 2.4, MIDDLE), (0.9, 2.95, MIDDLE)],
        0.045,
        "driftwood",
        4,
        2,
    )
    m.add(splayed(join(_frame(1.9, 3.05, 1).move(z=MIDDLE), _crag(-2.55, 1), _crag(2.55, 5), lagging, rope)))
    m.add(gravel(6, (1.8, 0.4), ROCK, 2, 0.6).move(z=-0.7))


@model()
def mine_ruin(m: Model) -> None:
    """A narrow frame beside a rockfall that has been fenced off."""
    m.occlusion = 0.5
    fence = [
        timber((0.2, 0.95, -0.2), (2.8, 0.65, -0.2), 0.26, 1, 0.1),
        timber((0.2, 0.3, -0.22), (2.7, 1.3, -0.3), 0.26, 2, 0.1),
        timber((2.6, 0, MIDDLE), (2.75, 1.9, MIDDLE), 0.4, 3),
    ]
    fall = [
        rock((size, size * 0.75, size), ROCK, (x, 0, z), n)
        for n, (size, x, z) in enumerate(
            ((1.3, 1.0, -1.1), (0.9, 2.0, -1.0), (0.6, 1.6, -1.7), (0.7, -2.6, -1.1))
        )
    ]
    m.add(splayed(join(_frame(1.35, 3.0, 9).move(-1.3, 0, MIDDLE), fence)), join(fall))


@model()
def mine_parapet(m: Model) -> None:
    """Low, so that what stands behind it can be seen."""
    m.occlusion = 0.5
    posts = [
        timber((x, 0, MIDDLE), (x + 0.08, top, MIDDLE), 0.34, n)
        for n, (x, top) in enumerate(((-1.8, 1.4), (0, 1.2), (1.8, 1.5)))
    ]
    rails = [
        timber((-2.1, 1.05, -0.24), (0.3, 0.85, -0.24), 0.26, 1, 0.1),
        timber((-0.2, 0.5, -0.24), (2.1, 1.15, -0.24), 0.26, 2, 0.1),
    ]
    boulders = [rock((1.1, 0.9, 1.1), ROCK, (x, 0, -0.65), n + 7) for n, x in enumerate((-2.5, 2.5))]
    m.add(splayed(join(posts, rails, boulders)), gravel(7, (1.8, 0.5), ROCK, 12, 0.7).move(z=-0.8))


@model()
def mine_aisle(m: Model) -> None:
    """Twelve metres of rock face, and a frame across the aisle that faces the camera."""
    m.occlusion = 0.5
    low = [rock((2.2, 1.3 + n % 3 * 0.35, 1.6), ROCK, (n * 1.7 - 5.1, 0, -0.55), n + 20) for n in range(7)]
    high = [rock((2.7, 2.7 + n % 2 * 0.7, 1.9), ROCK, (n * 2 - 5, 0, -1.35), n + 40) for n in range(6)]
    shoring = [
        timber((-4.3, 0, 0.65), (-4.2, 2.5, 0.1), 0.32, 1),
        timber((-2.1, 0, 0.65), (-2.2, 2.5, 0.1), 0.32, 2),
        timber((-4.8, 2.1, 0.35), (-1.6, 2.2, 0.35), 0.34, 3, 0.14),
    ]
    across = _frame(1.6, 3.1, 30).rotate(y=90).move(z=-3.0)
    m.add(splayed(join(join(low).shade(-0.15), join(high).shade(-0.28), shoring).move(z=-AISLE) + across))
