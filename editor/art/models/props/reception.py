"""What stood ready for the wedding's guests."""

import math
from itertools import pairwise

from models.house.carving import rosette
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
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
    star,
    torus,
    tube,
)
from models.wedding.trimmings import bow, festoon, posy, sag

from .joinery import bowed_leg, turned_leg
from .tableware import goblet, plate, spill

TABLE_TOP = 0.8
STEP = 0.25
OLD_ROSES = ("velvet_red", "white", "rose")


def _cover(seed: int) -> Shape:
    """One guest's place, for a guest who sits at +Z."""
    knife = box((0.026, 0.01, 0.22), "iron", (0.22, 0.005, 0), 0)
    napkin = lathe([(0.07, 0.02), (0.04, 0.08), (0, 0.17)], "rose", segments=6, flutes=0.45).flat()
    cup = goblet()
    if seed % 5 == 2:
        cup = cup.rotate(z=80, y=30).move(y=0.045) + spill(0.09, "plum", seed).move(-0.17, 0.006, 0.03)
    return join(
        plate(0.18, "gold"),
        plate(0.135).move(y=0.014),
        knife.mirrored(),
        napkin.crooked(10, seed),
        cup.move(0.3, 0, -0.07),
    )


def _valance(length: float) -> Shape:
    """The cloth's fall on one side, facing +Z."""

    def fall(u: float, v: float) -> Point:
        wave = math.sin(u * length * 15) * (1 - v)
        return (u - 0.5) * length, 0.36 + 0.42 * v + 0.012 * wave, 0.03 * (1 - v) + 0.025 * wave

    count = round(length / 1.5)
    span = length / count
    swag = tube(sag((0, 0.75, 0.02), (span, 0.75, 0.02), 0.2, 6), [0.015, 0.05, 0.015], "velvet_red", 5)
    swags = swag.warp(lambda x, y, z: (x, y, z + (0.75 - y) * 0.2)).row(count, (span, 0, 0)).move(-length / 2)
    bosses = rosette(0.07, "gold").move(span - length / 2, 0.73, 0.04).row(count - 1, (span, 0, 0))
    return join(sheet(fall, round(length * 9), 1, "linen").shade(0.15), swags, bosses)


@model()
def banquet_table(m: Model) -> None:
    leg = turned_leg(0.72, 0.12, "mahogany").move(0.52, 0, -4.2).row(4, (0, 0, 2.8))
    m.add(
        leg.mirrored(),
        board((-0.75, 0.72, -4.5), (0.75, TABLE_TOP - 0.004, 4.5), "linen", 0.025).sliced(6, "z").shade(0.2),
    )
    m.add(_valance(9).move(z=0.74).rotate(y=90).ring(2), _valance(1.5).move(z=4.49).ring(2))
    m.add(ellipsoid(0.05, "gold", (0.74, 0.74, 4.49), 6).mirrored().mirrored("z"))
    m.add(board((-0.27, 0.79, -4.505), (0.27, TABLE_TOP + 0.002, 4.505), "gold", 0).shade(0.1))
    m.add(board((-0.23, 0.79, -4.51), (0.23, TABLE_TOP + 0.007, 4.51), "teal", 0).shade(0.1))
    for n in range(14):
        m.add(_cover(n).move(1.2 * (n % 7 - 3), TABLE_TOP - 0.004, 0.55).rotate(y=90 if n < 7 else -90))
    m.collider((0, TABLE_TOP / 2, 0), (1.5, TABLE_TOP, 9))


@model()
def dinner_gong(m: Model) -> None:
    foot = tube(
        [(0, 0.05, -0.28), (0, 0.15, -0.13), (0, 0.15, 0.13), (0, 0.05, 0.28)], 0.05, "mahogany", 6, 2
    )
    post = join(
        foot,
        ellipsoid((0.065, 0.05, 0.075), "brass", (0, 0.05, 0.28), 6).mirrored("z"),
        turned_leg(1.4, 0.065, "mahogany").move(y=0.15),
    )
    lintel = [(-0.72, 1.65, 0), (-0.5, 1.55, 0), (0, 1.56, 0), (0.5, 1.55, 0), (0.72, 1.65, 0)]
    m.add(post.move(0.55).mirrored(), tube(lintel, [0.03, 0.07, 0.07, 0.03], "mahogany", 6, 2))
    m.add(
        tube([(-0.55, 0.3, 0), (0.55, 0.3, 0)], 0.035, "mahogany"), rosette(0.11, "gold").move(0, 1.59, 0.06)
    )
    m.add(ellipsoid(0.05, "gold", lintel[-1], 6).mirrored())
    m.snug_collider()
    face = [(0, -0.02), (0.42, -0.04), (0.43, 0.02), (0.38, 0.045), (0.15, 0.035), (0.12, 0.07), (0, 0.1)]
    disc = join(
        lathe(face, "brass", segments=24).shade(0.15).rotate(x=90),
        torus(0.33, 0.012, "copper", (0, 0.045, 0), 24, 4).rotate(x=90),
        extrude(star(0.3, 0.17, 12), 0.016, "gold", (0, 0, 0.042), 0).shade(0.3),
    )
    cord = tube([(0.17, 1.3, 0), (0.22, 1.54, 0)], 0.016, "velvet_red", 4).mirrored()
    m.part("Gong", (0, 1.54, 0), disc.move(y=0.93), cord).wobbles(rotation=(16, 0, 0))
    beater = tube([(0, 0, 0), (0, -0.5, 0)], 0.018, "oak") + ellipsoid(0.08, "cream", (0, -0.55, 0), 8)
    m.add(
        beater.rotate(z=5).move(0.63, 1.3, 0.09),
        tube([(0.55, 1.28, 0), (0.65, 1.3, 0.12)], 0.014, "brass", 4),
    )


def _urn() -> Shape:
    profile = [(0.16, 0), (0.06, 0.09), (0.07, 0.15), (0.24, 0.27), (0.22, 0.45), (0.31, 0.55), (0.24, 0.55)]
    return lathe(profile, "marble", segments=16, flutes=0.07) + posy(
        (0.26, 0.2, 0.26), 9, 0.12, OLD_ROSES
    ).move(y=0.62)


def _pier(height: float) -> Shape:
    cap = box((0.52, 0.09, 0.52), "marble", (0, height - 0.045, 0), 0.025)
    return box((0.42, height, 0.42), "stone", (0, height / 2, 0), 0.025).shade(0.1) + cap


@model()
def garden_steps(m: Model) -> None:
    for step in range(3):
        top, front = STEP * (step + 1), 1.5 - step
        m.add(
            board((-3.46, 0, -1.48), (3.46, top - 0.06, front - 0.05), "dark_stone", 0)
            .sliced(7, "x")
            .shade(0.15)
        )
        joints = [-3.5, *(n + 0.5 * (step % 2) - 2.5 for n in range(6 - step % 2)), 3.5]
        for n, (left, right) in enumerate(pairwise(joints)):
            slab = board(
                (left + 0.006, top - 0.09, max(front - 1.05, -1.5)),
                (right - 0.006, top, front),
                "stone",
                0.028,
            )
            m.add(slab.shade(0.2 + 0.07 * ((n * 2 + step) % 3)))
    m.collider((0, 1.5 * STEP, 0), (7, 3 * STEP, 3))
    spindle = lathe([(0.08, 0), (0.045, 0.1), (0.1, 0.25), (0.04, 0.52), (0.07, 0.68)], "marble", segments=6)
    wing = join(
        spindle.smooth().move(1.75, 0, 0).row(5, (0.29, 0, 0)),
        board((1.4, 0.68, -0.12), (3.1, 0.8, 0.12), "marble", 0.03),
        (_pier(0.9) + ellipsoid(0.17, "marble", (0, 1.05, 0))).move(3.22, 0, 0.08),
        _pier(0.9).scale(0.75, 1, 0.75).move(1.42),
    )
    m.add(
        wing.move(0, 3 * STEP, -1.3).mirrored(),
        (_pier(0.4) + _urn().move(y=0.4)).move(3.15, STEP, 1.05).mirrored(),
    )
    hoop = in_space([(1.42, 1.6), *arc(1.42, 0, 180, 10, (0, 2.45)), (-1.42, 1.6)], -1.3)
    m.add(festoon(hoop, 0.125, 30, 1, OLD_ROSES), bow(0.6, "linen").move(0, 3.8, -1.08))


@model()
def low_tea_table(m: Model) -> None:
    m.add(bowed_leg(0.5, 0.06, "mahogany").move(z=0.3).ring(4).rotate(y=45))
    top = [(0.4, 0.45), (0.42, 0.53), (0.48, 0.54), (0.5, 0.57), (0.48, 0.598), (0.3, 0.598)]
    m.add(lathe(top, "mahogany", segments=24), torus(0.412, 0.012, "gold", (0, 0.46, 0), 24, 4))
    inlay = extrude(circle(0.42, 24), 0.004, "gold", bevel=0) + extrude(
        circle(0.4, 24), 0.008, "velvet_green", bevel=0
    )
    m.add(inlay.rotate(x=90).move(y=0.598))
    m.collider((0, 0.3, 0), (0.94, 0.6, 0.94))
