"""The sunken ship, 15 m long with its bow towards +X. Only its +Z side and its deck are ever seen."""

import math
import random
from functools import partial

from models.kit import Model, Point, Shape, board, box, cylinder, join, model, sheet, sweep, torus, tube

from .corals import barnacles, bubbles, plates, sponges, starfish
from .stone import planted
from .wreckage import barrel

STERN, BOW, BEAM = -6.5, 6.5, 1.75
STRAKES = 5
# Where each strake, from the keel up, breaks off and starts again, as fractions of the length.
BREACH = ((0.5, 0.5), (0.48, 0.57), (0.42, 0.61), (0.45, 0.66), (0.4, 0.63))


def _on_hull(along: float, up: float) -> Point:
    plan = min(0.75 + along, 1) * (1 - max((along - 0.55) / 0.45, 0) ** 2.4)
    sheer = 1.9 + 2.4 * (along - 0.42) ** 2
    x = STERN + (BOW - STERN) * along + 1.1 * (up - 1) * along**4
    return x, up * sheer, BEAM * plan * (0.68 + 0.34 * math.sin(up * 2.0))


def _strake_point(u: float, v: float, start: float, end: float, strake: int) -> Point:
    x, y, z = _on_hull(start + (end - start) * u, (strake + v) / STRAKES)
    # Each plank laps over the one below it.
    return x, y, z + 0.07 * (1 - v)


def _strake(strake: int, start: float, end: float) -> Shape:
    surface = partial(_strake_point, start=start, end=end, strake=strake)
    return sheet(surface, 7, 1, ("dark_wood", "walnut", "oak", "walnut", "teal")[strake])


def _rail(start: float, end: float) -> Shape:
    path = [_on_hull(start + (end - start) * n / 7, 1) for n in range(8)]
    return tube(path, 0.14, "pine", 4).smooth()


def _hull() -> Shape:
    near = [_strake(n, *span) for n, (left, right) in enumerate(BREACH) for span in ((0, left), (right, 1))]
    far = join(join(_strake(n, 0, 1) for n in range(STRAKES)).paint("dark_wood"), _rail(0, 1)).flipped("z")
    ribs = [
        tube([_on_hull(along, up * top / 4) for up in range(5)], 0.12, "pine", 4).smooth().move(z=-0.1)
        for along, top in ((0.45, 1.1), (0.5, 0.8), (0.55, 1.15), (0.6, 1.0))
    ]
    port = (
        torus(0.22, 0.07, "brass", segments=8, sides=3) + cylinder(0.2, 0.03, "ectoplasm", segments=8)
    ).rotate(x=82)
    ports = [port.at(_on_hull(along, 0.62)).move(z=0.1) for along in (0.1, 0.21, 0.32, 0.7)]
    stem = tube(
        [_on_hull(1, n / 3) for n in range(4)] + [(8.6, 3.3, 0)], [0.2, 0.22, 0.22, 0.2, 0.08], "oak", 5
    ).smooth()
    hold = board((-2.5, 0, -1.2), (2.8, 0.25, 1.1), "soil", 0).shade(-0.4)
    return join(near, far, ribs, ports, stem, hold, _rail(0, 0.38), _rail(0.65, 1))


def _deck_point(u: float, v: float, start: float, end: float, plank: int) -> Point:
    x, y, z = _on_hull(start + (end - start) * u, 0.86)
    return x, y, z * (1 - (plank + v * 0.9) / 3)


def _deck() -> Shape:
    chance = random.Random(4)
    planks = []
    for n in range(6):
        gap = 0.15 - 0.024 * n
        for start, end in (
            (0, 0.53 - gap + chance.uniform(-0.03, 0.03)),
            (0.53 + gap + chance.uniform(-0.03, 0.03), 1),
        ):
            plank = sheet(partial(_deck_point, start=start, end=end, plank=n), 5, 1, "oak", two_sided=False)
            planks.append(plank.shade(chance.uniform(-0.3, 0)))
    return join(planks)


def _cabin() -> Shape:
    window = box((0.5, 0.55, 0.08), "pine", bevel=0) + box((0.36, 0.41, 0.12), "lamp_shade", bevel=0)
    roof = [
        board((-6.9, 2.85, z), (-3.7, 3.0, z + 0.54), "walnut", 0.04).crooked(1.5, n)
        for n, z in enumerate((-1.45, -0.87, -0.29, 0.29, 0.87))
    ]
    return join(
        board((-6.7, 0.2, -1.1), (-6.3, 2.2, 1.1), "dark_wood", 0),
        board((-6.7, 1.7, -1.25), (-3.9, 2.85, 1.25), "teal", 0.06).smooth(),
        window.move(-6.1, 2.45, 1.25).row(3, (0.8, 0, 0)),
        join(roof).smooth(),
    )


def _rigging() -> Shape:
    def canvas(u: float, v: float) -> Point:
        rag = 1 - 0.3 * (round(u * 8) % 2) * v - 0.25 * u
        drop = v * rag
        return (
            2.3 + 2.4 * u - 0.3 * drop,
            3.1 + 0.3 * u - 1.3 * drop**2,
            -0.3 + 2.3 * drop + 0.12 * math.sin(u * 12),
        )

    stump = cylinder(0.3, 1.5, "walnut", top=0.25, segments=7).warp(
        lambda x, y, z: (x, y * (1 + 0.9 * x * math.cos(z * 20)), z)
    )
    yard = sweep(
        [(1.8, 3.05, -0.3), (5.2, 3.48, -0.3)], [(0.1, 0), (0, 0.1), (-0.1, 0), (0, -0.1)], "pine"
    ).smooth()
    return join(
        stump.move(-2.4, 1.5, -0.1),
        cylinder(0.26, 2.6, "walnut", (3.5, 1.7, -0.55), 0.18, 7),
        yard,
        sheet(canvas, 8, 3, "cream"),
        barrel().scale(0.9).rotate(z=80, y=30).move(0.6, 0.65, 0.2),
    )


@model()
def sunken_ship(m: Model) -> None:
    m.add(
        planted(
            join(_hull(), _deck(), _cabin(), _rigging()).scale(1, 0.85, 1).rotate(x=3, z=2).move(y=-0.05),
            (plates(1.5, "teal", "ghost_mint", 2), -5.9, 0.3),
            (starfish(0.9, "ghost_amber"), -4.5, 0.9),
            (sponges(1.1, "velvet_purple", 3), -3.1, 0.9),
            (barnacles(0.7), -1.7, -0.4),
            (bubbles(0.8, "lamp_green", 4), 5.2, 0.4),
        )
    )
    m.light((0.4, 1.6, 1.2), "#8dffd8", 6.0, 0.8)


@model()
def cargo(m: Model) -> None:
    crate = box((1.1, 1.0, 1.1), "walnut", (0, 0.5, 0), 0.06) + box(
        (1.2, 1.08, 0.2), "pine", (0, 0.52, 0.42), 0.03
    ).mirrored("z")
    m.add(
        crate.smooth().rotate(x=8, y=25).move(-0.8, -0.1, -0.2),
        barrel().scale(1.2).rotate(z=-10).move(0.55, -0.05, -0.4),
        barrel().scale(1.1).rotate(z=86, y=-25).move(0.9, 0.42, 0.9),
    )
