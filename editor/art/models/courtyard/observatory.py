"""The observatory: deep blue tiles, inlaid with brass charts of the sky."""

import itertools
import math
import random

from models.dungeon.gems import faceted
from models.house.carving import rectangle
from models.kit import (
    Model,
    Shape,
    arc,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spiral,
    star,
    torus,
    tube,
)

from .fixtures import DEPTH, PILLAR_RADIUS, RIM_RADIUS, add_collider, band, coping, plinth, pool, shaft
from .runes import hoop, laid, line, rune
from .tiling import HALF, TILE, WELLS, aprons, bed, drift, paver, stone_ring, wrapped

NIGHT = "velvet_blue"
CELLS = 14
DIAL_RADIUS = 6.2
TARNISH = -0.58
CONSTELLATIONS = (
    [(-14, 9), (-12.2, 10.4), (-10.2, 10), (-8.6, 11.2), (-6, 11), (-5.6, 13.2), (-8.2, 13.4), (-8.6, 11.2)],
    [(5.5, -12.5), (7.4, -9.6), (9.4, -11.6), (11.6, -8.8), (13.8, -10.6)],
    [(1, 13.6), (3.2, 11.4), (1.4, 9.2), (-0.8, 11), (1, 13.6)],
    [(-14, -1.6), (-12, 1.6), (-9.6, 0.4), (-9.2, 3.6)],
    [(9.4, -3.6), (11.6, -1.2), (14, -2.4), (13.6, 1)],
    [(-4.6, -13.6), (-2.4, -11), (0.6, -12), (0.2, -9)],
)


def _tiles() -> Shape:
    """Octagons, with a small square at each corner."""
    chance, side = random.Random(5), TILE / CELLS
    far, near = side / 2 - 0.01, side / 2 - 0.38
    octagon = [(far, -near), (far, near), (near, far), (-near, far)]
    octagon += [(-x, -y) for x, y in octagon]
    tiles = []
    for column, row in itertools.product(range(CELLS), repeat=2):
        x, y = (column + 0.5) * side - HALF, (row + 0.5) * side - HALF
        if math.hypot(x, y) > DIAL_RADIUS - 1.6:
            shade = -0.7 + 0.04 * drift((x, y)) + 0.03 * ((column + row) % 2) + chance.uniform(-0.015, 0.015)
            tiles.append(paver([(x + u, y + v) for u, v in octagon], NIGHT).shade(shade))
            tiles.append(paver(circle(0.37, 4, (x + side / 2, y + side / 2)), "iron", 0, 0.05).shade(-0.52))
    return wrapped(join(tiles))


def _dial() -> Shape:
    ray = patch([(0, 0), (0.5, 1.1), (0, 3.5)], NIGHT)
    point = ray.shade(-0.46) + ray.flipped().shade(-0.6)
    ticks = patch(rectangle(-0.025, 3.9, 0.025, 4.2), "brass").ring(48, "z")
    signs = (rune(n, 0.5, 0.06, "brass").move(y=4.85).rotate(z=30 * n + 15) for n in range(12))
    brass = join(ticks, signs, (hoop(radius, 0.06, "brass", 48) for radius in (3.9, 4.2, 2.3)))
    return join(
        stone_ring(5.5, DIAL_RADIUS, 24, "iron", 0.036).shade(-0.5),
        laid(patch(circle(5.6, 48), NIGHT), 0.012).shade(-0.68),
        laid(
            hoop(4.85, 1.3, NIGHT, 48).shade(-0.52) + point.scale(0.7).ring(4, "z").rotate(z=45), 0.02
        ).shade(-0.06),
        laid(point.ring(4, "z"), 0.028),
        laid(brass, 0.036).shade(TARNISH),
    )


def _charts() -> Shape:
    lines = join(line(stars, 0.045, "brass") for stars in CONSTELLATIONS)
    places = sorted({place for stars in CONSTELLATIONS for place in stars})
    stars = join(patch(star(0.3, 0.1, 4), "sky").move(*place) for place in places)
    orbits = join(hoop(2.75, 0.07, "brass").move(*well) for well in WELLS)
    return join(
        laid(lines, 0.01).shade(TARNISH), laid(stars, 0.02).shade(-0.62), laid(orbits, 0.04).shade(TARNISH)
    )


@model()
def observatory_floor(m: Model) -> None:
    m.occlusion = 0
    m.add(bed(NIGHT).shade(-1), _tiles(), aprons("iron").shade(-0.5), _dial(), _charts())


@model()
def observatory_well(m: Model) -> None:
    """A galaxy turns at the bottom."""
    m.occlusion = 0
    arm = patch([*spiral(0.3, 1.75, 0, 230, 12), *spiral(1.5, 0.05, 200, 20, 10)], "ghost_blue").ring(3, "z")
    stars = join(
        patch(star(0.16, 0.05, 4), "eye_white").move(y=0.7 + 0.13 * n).rotate(z=137 * n) for n in range(8)
    )
    galaxy = laid(arm, 0.09 - DEPTH) + laid(stars + patch(star(0.55, 0.2, 8), "eye_white"), 0.11 - DEPTH)
    stud = laid(extrude(star(0.22, 0.09, 4), 0.08, "flame", bevel=0), 0.36).move(z=2.06).ring(8)
    m.add(coping(NIGHT, 8, 0.32), shaft("iron", "china_blue"), pool("china_blue", "blue"), stud)
    m.add(galaxy.material("glowing_palette"))
    m.add(*(torus(radius, 0.06, "brass", (0, 0.3, 0), 32, 4).shade(0.1) for radius in (1.85, 2.24)))
    add_collider(m, RIM_RADIUS)


def _column(top: float, flutes: float) -> Shape:
    column = lathe([(0.6, 1.2), (0.48, top - 0.3)], NIGHT, segments=20, flutes=flutes).smooth(25).shade(0.1)
    capital = [
        (0.52, top - 0.4),
        (0.56, top - 0.3),
        (0.5, top - 0.24),
        (0.7, top - 0.08),
        (0.7, top),
        (0.2, top + 0.06),
    ]
    return join(
        plinth(PILLAR_RADIUS, "iron", 16),
        band("gold"),
        column,
        lathe(capital, "brass", segments=16).smooth(30),
    )


@model()
def observatory_pillar(m: Model) -> None:
    """It carries a ringed planet."""
    rings = lathe([(0.58, 0), (0.8, 0), (0.8, 0.03), (0.58, 0.03), (0.58, 0)], "cream", segments=24)
    belts = torus(0.43, 0.04, "china", (0, 0.16, 0), 16, 4) + torus(0.3, 0.035, "blue", (0, 0.34, 0), 16, 4)
    planet = join(ellipsoid(0.47, "sky", segments=16), rings.shade(0.2), belts).rotate(x=8, z=20)
    m.add(_column(2.6, 0.14), cylinder(0.16, 0.3, "brass", (0, 2.6, 0), 0.07, 8), planet.move(y=3.3))
    add_collider(m, PILLAR_RADIUS)


@model()
def observatory_pillar_2(m: Model) -> None:
    """It carries a crescent moon that cradles a star."""
    horn = tube(in_space(arc(0.52, 110, 400, 12)), [0, 0.15, 0.21, 0.15, 0], "silver", 6).shade(0.2)
    light = extrude(star(0.3, 0.14), 0.16, "flame", (0.05, 0.1, 0), 0.05)
    spangle = patch(star(0.13, 0.05, 4), "flame").rotate(x=-6)
    spangles = (
        spangle.move(0, 1.55 + 0.4 * (n % 2), 0.58 - 0.042 * (n % 2)).rotate(y=36 * n) for n in range(10)
    )
    m.add(_column(2.6, 0), join(spangles), (horn + light).move(y=0.62).rotate(x=-32).move(0, 2.68, 0.25))
    add_collider(m, PILLAR_RADIUS)


def _armillary() -> Shape:
    def ring(radius: float, width: float, colour: str) -> Shape:
        section = [(radius - 0.1, -width), (radius, -width), (radius, width), (radius - 0.1, width)]
        return lathe([*section, section[0]], colour, segments=28).smooth(30).shade(0.1)

    signs = (rune(n, 0.2, 0.04, "flame").move(z=1.31).rotate(y=30 * n) for n in range(12))
    zodiac = join(ring(1.3, 0.17, NIGHT), ring(1.33, 0.025, "gold").move(y=0.18).mirrored("y"), signs)
    axis = cylinder(0.045, 3.2, "brass", (0, -1.6, 0), segments=6) + cylinder(
        0.16, 0.34, "gold", (0, 1.5, 0), 0, 6
    )
    sun = faceted(ellipsoid(0.52, "flame", segments=8))
    planets = ellipsoid(0.2, "sky", (0.9, 0, 0.2)) + ellipsoid(0.15, "verdigris", (-0.7, 0, 0.62))
    sphere = join(
        ring(1.45, 0.06, "brass").rotate(x=90).rotate(y=35),
        ring(1.36, 0.05, "brass").rotate(x=90).rotate(y=-55),
        zodiac.rotate(x=-10),
        (ring(0.97, 0.03, "silver") + planets).rotate(x=25, z=-30),
        axis,
        sun,
    )
    return sphere.rotate(z=-18)


@model()
def observatory_monument(m: Model) -> None:
    """An armillary sphere round a small sun."""
    stem = (
        lathe([(1.2, 0.6), (1.1, 0.95), (0.6, 1.2), (0.42, 1.55)], NIGHT, segments=16).smooth(30).shade(0.1)
    )
    cup = lathe([(0.5, 1.45), (0.52, 1.58), (0.3, 1.66), (0.55, 1.95)], "brass", segments=12)
    buttress = tube(
        [(0, 0.62, 1.2), (0, 1.1, 1.15), (0, 1.45, 0.7), (0, 2.05, 0.8)], [0.13, 0.07], "brass", 5, 3
    )
    m.add(plinth(1.5, "iron", 16), stem, cup, buttress.ring(4).rotate(y=45), _armillary().move(y=3.28))
    m.add(torus(1.3, 0.08, "gold", (0, 0.62, 0), 24, 4))
    add_collider(m, 1.5)
