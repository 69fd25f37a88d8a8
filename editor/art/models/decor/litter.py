"""What each room has dropped on its floor, flat enough to walk over."""

import math
import random
from collections.abc import Callable

from models.house.carving import rectangle
from models.kit import Model, Point2, Shape, circle, join, lathe, model, quad, spline, symmetric

from .flats import face_up, layer

# Above the rugs' pile.
LIFT = 0.02


def _strewn(count: int, reach: float, piece: Callable[[int], Shape]) -> Shape:
    """Thinning from the middle outwards. Each lies at its own height, so that overlaps do not flicker."""
    chance = random.Random(count)
    return join(
        piece(n)
        .rotate(z=chance.uniform(0, 360))
        .move(reach * ((n + chance.random()) / count) ** 0.75, 0, LIFT + 0.003 * (n % 5))
        .rotate(z=137.5 * n)
        for n in range(count)
    )


def _pool(radius: float, seed: int) -> list[Point2]:
    chance = random.Random(seed)
    lobes = [(x * k, y * k) for x, y in circle(radius, 8) for k in [chance.uniform(0.55, 1.15)]]
    return spline(lobes, 3, closed=True)


def _add(m: Model, *drawing: Shape) -> None:
    m.occlusion = 0
    m.add(face_up(join(drawing)))


@model()
def fallen_leaves(m: Model) -> None:
    blade = symmetric([(0, -0.14), (0.075, -0.03), (0, 0.16)])
    colours = ("yellow", "leaf", "wicker", "lime", "oak")
    _add(m, _strewn(48, 1.9, lambda n: layer(blade, colours[n % 5], 0).scale(0.7 + 0.2 * (n % 4))))


@model()
def petals(m: Model) -> None:
    petal = symmetric([(0, -0.08), (0.07, 0.025), (0, 0.07)])
    _add(m, _strewn(44, 1.3, lambda n: layer(petal, "rose" if n % 3 else "white", 0)))


@model()
def playing_cards(m: Model) -> None:
    def card(n: int) -> Shape:
        face = layer(rectangle(-0.09, -0.13, 0.09, 0.13), "white", 0)
        if n % 3 == 2:
            return face + layer(rectangle(-0.07, -0.11, 0.07, 0.11), "blue", 0.0015)
        return face + layer(circle(0.045, 4, height=0.065), "red" if n % 3 else "black", 0.0015)

    _add(m, _strewn(16, 0.95, card))


@model()
def dropped_prints(m: Model) -> None:
    def photograph(n: int) -> Shape:
        border = layer(rectangle(-0.18, -0.22, 0.18, 0.2), "white", 0)
        return border + quad(0.3, 0.33, "paintings", (0, 0.005, 0.0015), n % 12, 4)

    _add(m, _strewn(13, 1.35, photograph))


@model()
def suds(m: Model) -> None:
    chance = random.Random(3)
    shore = _pool(1.05, 2)
    bubble = lathe([(1, 0), (0.75, 0.5), (0, 0.75)], "china", segments=6).smooth()
    foam = (
        bubble.scale(chance.uniform(0.05, 0.14)).move(x + chance.uniform(-0.1, 0.1), 0, -y)
        for x, y in shore[:7] + shore[11:17] + shore[12:15]
    )
    water = layer(shore, "sky", 0.008) + layer(_pool(0.25, 5), "sky", 0.008).move(1.3, -0.5)
    _add(m, water.shade(-0.1))
    m.add(join(foam).shade(0.3))


@model()
def odd_socks(m: Model) -> None:
    leg = [(-0.06, 0.2), (-0.06, -0.08), (0, -0.15), (0.17, -0.14), (0.19, -0.06), (0.06, -0.02), (0.06, 0.2)]
    colours = ("yellow", "rose", "lime", "lavender", "blue")

    def sock(n: int) -> Shape:
        return layer(leg, colours[n % 5], 0) + layer(rectangle(-0.065, 0.13, 0.065, 0.21), "white", 0.0015)

    _add(m, _strewn(9, 1.3, sock))


@model()
def spilt_flour(m: Model) -> None:
    """A cat has walked through it, towards +X."""
    paw = layer(circle(0.045, 5), "white", LIFT) + join(
        layer(circle(0.024, 4), "white", LIFT).move(0.08).rotate(z=turn) for turn in (-40, 0, 40)
    )
    trail = (paw.move(0.75 + 0.25 * n, 0.3 * math.sin(n * 0.5) + 0.14 * (n % 2)) for n in range(8))
    dust = _strewn(14, 0.85, lambda n: layer(circle(0.1 - 0.005 * n, 5), "white", 0))
    _add(m, dust, join(trail))
    m.add(lathe([(0.4, 0), (0.2, 0.04), (0, 0.09)], "white", segments=9).jitter(0.05, 2).smooth())


@model()
def spilt_wine(m: Model) -> None:
    pools = ((0.85, 0, 0), (0.25, 1.1, 0.3), (0.14, -0.5, 1.0))
    _add(
        m, *(layer(_pool(size, n), "velvet_purple", 0.008).move(x, y) for n, (size, x, y) in enumerate(pools))
    )
