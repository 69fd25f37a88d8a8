"""The florist's work."""

import math
import random

from models.decor.flats import face_up, layer
from models.house.carving import raised_panel, rectangle, relief
from models.kit import (
    Model,
    Point,
    arc,
    arch,
    board,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    sheet,
    torus,
    tube,
)

from .trimmings import PINK, bow, festoon, heart, heart_outline, posy, rose, sag


@model()
def flower_stand(m: Model) -> None:
    m.occlusion = 0.5
    foot = [(0.24, 0), (0.24, 0.06), (0.15, 0.11), (0.12, 0.17)]
    bowl = [(0.11, 0.86), (0.06, 0.93), (0.19, 1.02), (0.25, 1.13), (0.2, 1.13)]
    m.add(
        lathe(foot, "white").shade(0.3),
        lathe([(0.11, 0.15), (0.115, 0.4), (0.085, 0.85)], "white", segments=16, flutes=0.16).shade(0.3),
        torus(0.125, 0.025, "gold", (0, 0.17, 0), sides=4),
        lathe(bowl, "gold").smooth(70).shade(0.1),
        posy((0.3, 0.22, 0.3), 19, 0.11).move(y=1.21),
        bow(0.36, tails=1.1).move(0, 0.78, 0.12),
    )
    trail = festoon([(0.24, 1.15, 0), (0.33, 1.0, 0), (0.3, 0.72, 0)], 0.045, 3)
    m.add(trail.rotate(y=15), trail.flipped().rotate(y=-20).move(y=0.06))


@model()
def flower_arch(m: Model) -> None:
    m.occlusion = 0.5
    hoop = in_space([(1.08, 0.9), *arc(1.08, 0, 180, 10, (0, 1.72)), (-1.08, 0.9)])
    rope = festoon(hoop, 0.115, 27)
    back = join(
        rose(0.15, (PINK, "white")[n % 2]).rotate(x=-90).at(point).move(z=-0.11)
        for n, point in enumerate(hoop)
    )
    post = join(
        box((0.4, 0.14, 0.4), "white", (0, 0.07, 0), 0.03).shade(0.3),
        lathe([(0.14, 0.14), (0.11, 0.85)], "white", segments=16, flutes=0.15).shade(0.3),
        torus(0.15, 0.03, "gold", (0, 0.16, 0), sides=4),
        lathe([(0.11, 0.8), (0.2, 0.92), (0.2, 0.97)], "gold"),
        bow(0.42, tails=1.1).move(0, 0.76, 0.15),
    )
    bell = lathe([(0.11, -0.22), (0.075, -0.17), (0.06, -0.05), (0, 0)], "gold", segments=10).smooth(70)
    bell += ellipsoid(0.03, "copper", (0, -0.23, 0), 5)
    m.add(rope, back, post.move(1.08).mirrored(), bell.rotate(z=24).move(0.04, 2.64).mirrored().shade(0.2))
    m.add(bow(0.36, "white", 0).move(0, 2.63, 0.1))


@model()
def garland(m: Model) -> None:
    m.occlusion = 0.4
    m.add(
        festoon(sag((-0.82, 0.22, 0.13), (0.82, 0.22, 0.13), 0.42), 0.07, 15),
        tube(sag((-0.82, 0.24, 0.05), (0.82, 0.24, 0.05), 0.18), [0.015, 0.04, 0.015], "white", 5).shade(0.3),
        bow(0.38, tails=1.6).move(0.81, 0.25, 0.22).mirrored(),
        board((0.77, 0.2, 0), (0.85, 0.28, 0.2), "gold", 0).mirrored(),
        heart(0.2, "gold").move(0, 0.08, 0.1),
    )


@model()
def streamers(m: Model) -> None:
    m.occlusion = 0.2
    for n in range(8):

        def crepe(u: float, v: float) -> Point:
            turn, across = v * math.tau * 1.5, (u - 0.5) * 0.15
            y = -0.12 - 0.5 * (1 - (2 * v - 1) ** 2)
            return across * math.cos(turn), y + across * math.sin(turn), 0.08 + 1.24 * v

        end = rose(0.13, ("white", PINK)[n % 2]).rotate(x=180).move(0, -0.06, 1.3)
        length = 0.5 + 0.22 * (n % 2)
        charm = heart(0.17, ("gold", "rose")[n % 2]).move(y=-length)
        drop = tube([(0, -0.05, 0), (0, -length, 0)], 0.006, "gold", 3) + charm
        ribbon = sheet(crepe, 1, 16, (PINK, "white")[n % 2]).shade(0.3)
        m.add(join(ribbon, end, drop.move(z=1.32)).rotate(y=45 * n))
    bell = [(0, -0.62), (0.26, -0.66), (0.19, -0.53), (0.15, -0.3), (0.03, -0.2), (0.03, -0.1)]
    m.add(lathe(bell, "white", segments=20, flutes=0.2).shade(0.3), ellipsoid(0.06, "gold", (0, -0.69, 0), 6))
    m.add(lathe([(0, -0.18), (0.2, -0.12), (0.26, 0)], "gold", segments=16, flutes=0.15))


@model()
def petal_carpet(m: Model) -> None:
    m.occlusion = 0
    chance = random.Random(4)
    carpet = [
        layer(rectangle(-0.7, -2, 0.7, 2), "gold", 0.024),
        layer(rectangle(-0.64, -1.94, 0.64, 1.94), "white", 0.027).shade(0.3),
        layer(rectangle(0.55, -1.88, 0.58, 1.88), PINK, 0.03).mirrored(),
    ]
    # Each petal has a square to itself, because two that overlap at one height would flicker.
    for column in range(9):
        for row in range(23):
            if chance.random() < 0.62:
                petal = layer(heart_outline(1)[::2], chance.choice((PINK, "rose", PINK, "tongue")), 0)
                petal = petal.scale(chance.uniform(0.08, 0.125)).rotate(z=chance.uniform(0, 360))
                x, y = ((n + chance.uniform(-0.3, 0.3)) * 0.17 for n in (column - 4, row - 11))
                lift = 0.034 + 0.002 * (column % 2) + 0.004 * (row % 2)
                carpet.append(petal.move(x * 1.02, y, lift).shade(chance.uniform(-0.1, 0.25)))
    m.add(face_up(join(carpet)))


@model()
def old_door(m: Model) -> None:
    m.occlusion = 0.5
    opening = arch(1.36, 2.5, 0.4)
    leaf = join(
        raised_panel(rectangle(0.09, 0.2, 0.6, 0.85), 0.04, "white", "gold"),
        raised_panel(rectangle(0.09, 1.2, 0.6, 2.02), 0.04, "white", "gold"),
        heart(0.2, PINK).move(0.345, 1.62, 0.075),
        extrude(circle(0.04, 8, height=0.1), 0.02, "gold", (0.09, 1.02, 0.05)),
        ellipsoid((0.045, 0.045, 0.03), "gold", (0.09, 1.02, 0.085), 8),
    )
    pilaster = join(
        board((0.67, 0, 0), (0.83, 2.12, 0.08), "white", 0.02),
        board((0.65, 0, 0), (0.85, 0.24, 0.1), "gold", 0.02),
        board((0.65, 2.06, 0), (0.85, 2.16, 0.1), "gold", 0.02),
    )
    head = [(x, y + 2.12) for x, y in arch(1.66, 0.54, 0.53)]
    m.add(
        extrude(opening, 0.04, "white", (0, 0, 0.02), 0).shade(0.2),
        board((-0.008, 0, 0.03), (0.008, 2.12, 0.044), "oak", 0),
        (leaf + pilaster).mirrored().shade(0.25),
        relief(head, [(0, 0), (0, 0.06), (0.04, 0.07), (0.06, 0.05)], "gold", filled=False),
        relief(head, [(0.06, 0.05), (0.07, 0.048)], PINK).shade(0.1),
        heart(0.26, "gold").move(0, 2.34, 0.07),
    )
    crown = [(x * 0.74, 2.14 + y * 0.54) for x, y in arc(1, 0, 180, 8)]
    flowers = festoon(in_space([(0.75, 1.35), *crown, (-0.75, 1.35)]), 0.068, 24)
    flowers += bow(0.22, tails=1.6).move(0.74, 1.3, 0.08).mirrored()
    # The flowers are pressed flat, so that the door fits on a wall.
    back, depth = flowers.low[2], flowers.size[2]
    m.add(flowers.move(z=-back).scale(1, 1, 0.09 / depth).move(z=0.03))
    m.warp(lambda x, y, z: (min(max(x, -0.85), 0.85), min(y, 2.8), z))
