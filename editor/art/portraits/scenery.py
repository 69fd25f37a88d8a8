"""Toy-theatre sets for the landscapes. Each fills a view 12 m wide and 8 m tall that stands on y=0."""

import math
import random

from models.kit import (
    Point,
    Shape,
    arch,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    sheet,
    symmetric,
    tube,
)

from .cast import posed


def _glowing(shape: Shape) -> Shape:
    return shape.material("ghost_face").shade(0.5)


def _hill(x: float, top: float, z: float, width: float, colour: str) -> Shape:
    return ellipsoid((width, 3, 1.5), colour, (x, top - 3, z), 28).jitter(0.25, int(x), 0.7)


def _bough(start: Point, angle: float, length: float, radius: float, chance: random.Random) -> Shape:
    path = [start]
    for _ in range(3):
        angle += chance.uniform(-0.5, 0.5)
        x, y, z = path[-1]
        path.append((x + math.sin(angle) * length / 3, y + math.cos(angle) * length / 3, z))
    if radius < 0.035:
        return tube(path, [radius, 0], "dark_wood", 4)
    forks = (
        _bough(path[-1], angle + side * chance.uniform(0.35, 0.8), length * 0.68, radius * 0.6, chance)
        for side in (-1, 1)
    )
    return tube(path, [radius, radius * 0.62], "dark_wood", 6, 2) + join(forks)


def _tree(at: Point, height: float, seed: int) -> Shape:
    return _bough(at, 0, height * 0.42, height * 0.055, random.Random(seed))


def _bat(at: Point, tilt: float) -> Shape:
    half = [
        (0, -0.12),
        (0.12, -0.02),
        (0.22, -0.06),
        (0.3, 0.04),
        (0.46, 0.02),
        (0.26, 0.2),
        (0.07, 0.07),
        (0.05, 0.16),
        (0, 0.1),
    ]
    return extrude(symmetric(half), 0.02, "black", bevel=0).rotate(z=tilt).at(at)


def _tower(x: float, width: float, storeys: int, roof: float, lean: float) -> Shape:
    height = storeys * 0.85
    panes = max(int(width / 0.6), 1)
    pane = extrude(arch(0.26, 0.48), 0.05, "flame", (-(panes - 1) * 0.3, 0.22, width / 2), 0)
    slates = lathe([(width * 0.9, 0), (width * 0.45, roof * 0.35), (0, roof)], "plum", segments=4).rotate(
        y=45
    )
    tower = join(
        box((width, height + 1, width), "dark_stone", (0, height / 2 - 0.5, 0)),
        _glowing(pane.row(panes, (0.6, 0, 0)).row(storeys, (0, 0.8, 0))),
        slates.move(y=height),
    )
    return tower.lean(x=lean).move(x)


def manor() -> Shape:
    house = join(
        _tower(0, 2.0, 3, 1.7, 0.1), _tower(-1.6, 1.4, 2, 1.0, -0.15), _tower(1.6, 1.3, 2, 1.0, 0.15)
    )
    turrets = _tower(-2.6, 0.8, 3, 1.6, -0.45) + _tower(2.5, 0.8, 4, 1.6, 0.5)
    paling = lathe([(0.04, 0), (0.04, 1.2), (0.1, 1.25), (0, 1.55)], "black", segments=4)
    fence = join(paling.crooked(7, n).move(-5.8 + 0.42 * n, 0.2 - 0.06 * n, 6) for n in range(9))
    return join(
        (house + turrets).rotate(y=-12).move(0.2, 2.1, -1),
        _hill(0, 2.3, 1, 6, "teal"),
        _hill(-5, 1.0, 4, 5, "dark_leaf"),
        _hill(5, 1.2, 4, 4, "dark_leaf"),
        fence,
        _tree((4.9, 0.6, 5), 4.6, 3),
        _bat((-3.6, 6.2, 0), 20),
        _bat((-4.6, 5.3, 0), -15),
    )


def graveyard() -> Shape:
    slab = extrude(arch(1, 1.6), 0.25, "stone", bevel=0.06)
    epitaph = box((0.55, 0.07, 0.3), "dark_stone", (0, 0.6, 0)).row(3, (0, 0.22, 0))
    cross = box((0.3, 2.1, 0.25), "stone", (0, 1, 0)) + box((1.15, 0.3, 0.25), "stone", (0, 1.45, 0))
    plots = [
        (-4.2, 0.5, 6, 1.5),
        (-1.6, 0.3, 6, 1.3),
        (3.9, 0.1, 6, 1.7),
        (-2.8, 2.3, 2, 0.7),
        (1.2, 0.6, 6, 1.0),
        (-0.6, 2.3, 2, 0.7),
        (3.0, 1.9, 2, 0.8),
        (4.8, 1.7, 2, 0.7),
    ]
    graves = join(
        (cross if n % 2 else slab + epitaph).scale(size).crooked(14, n).move(x, y, z)
        for n, (x, y, z, size) in enumerate(plots)
    )
    mourner = _glowing(posed("shy")).scale(2).rotate(y=-15, z=8).move(1.1, 4.4, 4)
    return join(
        graves,
        mourner,
        _hill(-2, 2.6, 1, 9, "teal"),
        _hill(-1, 1.0, 5.5, 10, "dark_leaf"),
        _tree((-4.6, 2, 2), 5.6, 8),
    )


def _sail(width: float, height: float, at: Point) -> Shape:
    def canvas(u: float, v: float) -> Point:
        tatter = 0.22 * (round(u * 8) % 2) * (v == 0)
        return (
            (u - 0.5) * width * (1.1 - 0.2 * v) + 0.3 * math.sin(v * math.pi),
            (v - 1) * height + tatter,
            0.15 + 0.4 * math.sin(u * math.pi) * math.sin(v * 2.6),
        )

    return (sheet(canvas, 8, 5, "cream", two_sided=False) + box((width * 1.05, 0.08, 0.08), "dark_wood")).at(
        at
    )


def _wave(level: float, z: float, phase: float, colour: str) -> Shape:
    def crest(x: float) -> float:
        return level + 0.75 * (1 - abs(math.sin(x * 0.95 + phase))) ** 1.3 + 0.3 * math.sin(x * 0.5 + phase)

    def water(u: float, v: float) -> Point:
        x = 13 * u - 6.5
        return x, crest(x) - 3 * (1 - v), z + 1.4 * (1 - v) ** 2

    foam = tube([water(n / 80, 1) for n in range(81)], 0.07, "china", 4)
    return sheet(water, 80, 4, colour, two_sided=False) + foam


def ship() -> Shape:
    outline = [
        (-2.3, -0.6),
        (1.7, -0.6),
        (2.7, 0.4),
        (3, 1.1),
        (1.6, 0.7),
        (-1.3, 0.7),
        (-1.4, 1.2),
        (-2.9, 1.5),
    ]
    port = _glowing(ellipsoid(0.13, "flame", (-2, 0.3, 0.5), 8)).row(6, (0.72, 0, 0))
    rig = join(
        join(
            cylinder(0.07, height, "dark_wood", (x, 0.6, 0), segments=5),
            _sail(1.6, height * 0.4, (x, height * 0.45 + 0.9, 0)),
            _sail(1.15, height * 0.28, (x, height * 0.76 + 0.9, 0)),
            extrude([(0, 0), (0.8, 0.12), (0, 0.3)], 0.02, "red", (x, height + 0.35, 0), 0),
        )
        for x, height in ((-1.7, 3.4), (0, 4.4), (1.7, 3.3))
    )
    bowsprit = tube([(2.6, 0.9, 0), (4, 1.7, 0)], [0.08, 0.03], "dark_wood")
    vessel = (
        join(extrude(outline, 1, "walnut", bevel=0.15), port, rig, bowsprit).rotate(z=9).move(-0.6, 2.4, 0)
    )
    return join(
        vessel,
        _wave(2.3, -4, 0, "velvet_blue"),
        _wave(1.5, 1, 1.2, "teal"),
        _wave(0.5, 4, 2.6, "velvet_blue"),
    )


def dead_wood() -> Shape:
    trees = [
        (-4.8, 9.5, 6),
        (4.6, 9, 6),
        (-2.6, 6.5, 2),
        (2.7, 6.8, 2),
        (-1.2, 4, -2),
        (1.5, 3.6, -2),
        (-3.7, 4.5, -2),
        (3.8, 4.2, -2),
    ]
    eyes = _glowing(ellipsoid((0.15, 0.09, 0.05), "flame").rotate(z=25).move(0.2).mirrored())
    toadstool = cylinder(0.08, 0.4, "cream") + _glowing(
        lathe([(0.36, 0.35), (0.24, 0.58), (0, 0.66)], "ember")
    )
    return join(
        join(_tree((x, 1.3 - z * 0.2, z), height, n + 11) for n, (x, height, z) in enumerate(trees)),
        _hill(0, 2.1, -2, 14, "plum"),
        _hill(-4, 1.3, 2, 6, "ebony"),
        _hill(4.5, 1.2, 3, 6, "ebony"),
        (eyes.move(-3.3, 0.7) + eyes.scale(0.8).move(3.3, 0.6)).move(z=8),
        join(
            toadstool.scale(size).crooked(15, 2).move(x, 0.25, 8)
            for x, size in ((-1.8, 1.2), (-1.2, 0.7), (1.9, 0.9))
        ),
        _bat((0.2, 5.2, 0), 10),
    )
