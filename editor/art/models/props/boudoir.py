"""Where the bride got ready, and where her dog slept."""

from models.decor.curios import looking_glass
from models.furniture.joinery import claw_foot
from models.house.carving import rectangle, scroll, shell
from models.kit import (
    Model,
    Point,
    Shape,
    board,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    sheet,
    spline,
    torus,
    tube,
)
from models.wedding.trimmings import bow, heart, rose

from .joinery import at_corners, bowed_leg, cushion, panel, turned_leg
from .tableware import candle, plate


@model()
def cheval_mirror(m: Model) -> None:
    x, foot, top = 0.45, 0.25, 1.95
    middle = (foot + top) / 2
    frame = tube(
        in_space(rectangle(-x - 0.045, foot - 0.045, x + 0.045, top + 0.045)), 0.055, "mahogany", closed=True
    )
    lip = tube(
        in_space(rectangle(-x - 0.01, foot - 0.01, x + 0.01, top + 0.01), 0.035),
        0.016,
        "gold",
        4,
        closed=True,
    )
    toes = tube([(0, 0.04, -0.3), (0, 0.17, -0.15), (0, 0.17, 0.15), (0, 0.04, 0.3)], 0.042, "mahogany", 6, 2)
    post = join(
        toes,
        ellipsoid((0.055, 0.045, 0.07), "brass", (0, 0.045, 0.3), 6).mirrored("z"),
        turned_leg(1.1, 0.055, "mahogany").move(y=0.18),
        lathe([(0.055, 1.28), (0.02, 1.32), (0.05, 1.38), (0, 1.48)], "gold", segments=8).smooth(70),
        tube([(-0.1, 1.18, 0), (0.08, 1.18, 0)], [0.02, 0.02, 0.045], "brass"),
    )
    crest = shell(0.22, "gold").move(0, top + 0.06, 0.03)
    crest += scroll(0.085, 0.026, "gold").rotate(z=150).move(0.24, top + 0.15, 0.01).mirrored()
    m.add(
        frame, lip, post.move(0.62).mirrored(), crest, board((-x, foot, -0.03), (x, top, 0.01), "walnut", 0)
    )
    m.add(tube([(-0.62, 0.13, -0.15), (0.62, 0.13, -0.15)], 0.028, "mahogany"))
    m.snug_collider()
    looking_glass(m, 2 * x, top - foot, (0, middle, 0.02))


def _scent(colour: str, height: float) -> Shape:
    flask = lathe([(0.25, 0), (0.45, 0.3), (0.12, 0.65), (0.12, 0.75)], colour, segments=7).smooth(70)
    return (flask + ellipsoid(0.17, "gold", (0, 0.85, 0), 5)).scale(height)


@model()
def dressing_table(m: Model) -> None:
    m.add(at_corners(bowed_leg(0.5, 0.05, "cream"), 0.55, 0.18))
    m.add(
        box((0.36, 0.3, 0.48), "cream", (0.46, 0.6, 0), 0.025).mirrored(),
        box((0.6, 0.13, 0.44), "cream", (0, 0.68, 0)),
    )
    m.add(box((1.4, 0.06, 0.58), "rose", (0, 0.77, 0), 0.025))
    m.add(panel(0.3, 0.12, "cream", (0.46, 0.53, 0.24)).row(2, (0, 0.135, 0)).mirrored())
    m.add(panel(0.48, 0.11, "cream", (0, 0.675, 0.28)).crooked(3, 1))

    def glass(radius: float, height: float) -> Shape:
        outline = circle(radius, 18, (0, height), height)
        glint = (
            box((0.035, height * 0.9, 0.004), "china", bevel=0)
            .rotate(z=-30)
            .move(-radius * 0.25, height * 1.15, 0.017)
        )
        pane = extrude(outline, 0.03, "glass", bevel=0).shade(-0.1)
        return join(pane, glint, tube(in_space(outline), 0.032, "gold", 5, closed=True))

    m.add(
        glass(0.31, 0.43).move(0, 0.84, -0.2),
        glass(0.16, 0.28).rotate(y=-28).move(0.5, 0.83, -0.13).mirrored(),
    )
    m.snug_collider()
    m.add(bow(0.34, "rose", 0).move(0, 1.72, -0.16))
    pearls = join(ellipsoid(0.016, "white", (x, 0.015, z), 4) for x, z in circle(0.09, 13, height=0.055))
    puff = cylinder(0.07, 0.05, "teal", segments=10, bevel=0.01) + ellipsoid(
        (0.06, 0.03, 0.06), "white", (0, 0.06, 0), 7
    )
    things = join(
        _scent("velvet_purple", 0.2).move(-0.5, 0, 0.08),
        _scent("lamp_rose", 0.14).move(-0.35, 0, 0.14),
        pearls.shade(0.3).move(-0.05, 0, 0.14),
        puff.move(0.25, 0, 0.1),
        rose(0.06, "velvet_red").move(0.12, 0.02, 0),
        (plate(0.07, "brass") + candle(0.14)).move(0.55, 0, 0.14),
    )
    m.add(things.move(y=0.8))


def _duck() -> Shape:
    return join(
        ellipsoid((0.1, 0.065, 0.075), "yellow", (0, 0.03, 0), 8).shade(0.2),
        ellipsoid(0.055, "yellow", (0.05, 0.12, 0), 8).shade(0.2),
        ellipsoid((0.04, 0.013, 0.03), "orange", (0.11, 0.11, 0), 6),
        ellipsoid(0.011, "pupil", (0.08, 0.14, 0.036), 4).mirrored("z"),
    )


@model()
def bathtub(m: Model) -> None:
    def slipper(x: float, y: float, z: float) -> Point:
        """Stretches a bowl into a tub, with a high back at -X."""
        rise = max(-x / 0.42, 0) ** 2 * max(y - 0.3, 0) * 0.55
        return x * 1.3 + 0.36 * max(min(x / 0.15, 1), -1), y + rise, z

    rim = [(0.385, 0.63), (0.43, 0.64), (0.44, 0.68), (0.4, 0.71), (0.36, 0.68), (0.34, 0.5), (0.385, 0.63)]
    hollow = lathe([(0.2, 0.15), (0.32, 0.22), (0.37, 0.42), (0.39, 0.65), (0.34, 0.48)], "teal", segments=20)
    m.add((hollow + lathe(rim, "china", segments=20).smooth(70).shade(0.2)).warp(slipper))
    m.add(
        cylinder(0.355, 0.02, "sky", (0, 0.54, 0), segments=20).warp(
            lambda x, y, z: (slipper(x, y, z)[0], y, z)
        )
    )
    m.add(claw_foot(0.27, "gold").rotate(y=35).move(0.52, 0, 0.22).mirrored().mirrored("z"))
    m.snug_collider()
    handle = box((0.14, 0.025, 0.025), "gold", (0, 0.85, 0), 0).ring(2, arc=90)
    tap = join(
        cylinder(0.028, 0.16, "brass", (0, 0.69, 0), segments=7),
        handle,
        ellipsoid(0.028, "china", (0, 0.87, 0), 5),
    )
    spout = tube(
        [(0.89, 0.68, 0), (0.89, 0.98, 0), (0.77, 1.06, 0), (0.68, 0.94, 0)],
        [0.03, 0.03, 0.045],
        "brass",
        7,
        3,
    )
    m.add(
        tap.move(0.84, 0, 0.16).mirrored("z"),
        spout,
        _duck().rotate(y=-50).move(0.2, 0.6, 0.05).scale(1.3, about=(0.2, 0.58, 0)),
    )
    suds = (
        (-0.55, 0.05, 0.15),
        (-0.38, -0.12, 0.13),
        (-0.35, 0.14, 0.1),
        (-0.2, -0.02, 0.08),
        (0.55, -0.12, 0.1),
    )
    m.add(*(ellipsoid(r, "white", (x, 0.6, z), 8).shade(0.35) for x, z, r in suds))
    fold = spline([(0.36, 0.445), (0.62, 0.455), (0.725, 0.42), (0.68, 0.345), (0.58, 0.335)], 2)
    m.add(sheet(lambda u, v: (-0.2 + 0.34 * u, *fold[round(v * 8)]), 1, 8, "rose").shade(0.15))


@model()
def dog_basket(m: Model) -> None:
    def scooped(x: float, y: float, z: float) -> Point:
        return x * 1.2, y * (1 - 0.55 * max(z / 0.42, 0) ** 3), z

    coils = (
        torus(0.35 + 0.018 * n, 0.034, "wicker", (0, 0.035 + 0.058 * n, 0), 18, 5).shade(0.12 * (n % 2))
        for n in range(4)
    )
    stake = tube([(0, 0.01, 0.378), (0, 0.25, 0.445)], 0.014, "leather", 4).ring(14)
    m.add(join(coils, stake, torus(0.42, 0.04, "leather", (0, 0.265, 0), 18, 5)).warp(scooped))
    m.add(cushion((0.74, 0.14, 0.6), "velvet_blue").move(y=0.08).shade(0.15))
    knuckle = ellipsoid(0.035, "cream", (0.11, 0, 0.024), 6).mirrored().mirrored("z")
    bone = tube([(-0.11, 0, 0), (0.11, 0, 0)], 0.024, "cream") + knuckle
    m.add(bone.rotate(y=25).move(0.05, 0.175, 0.03).shade(0.3), heart(0.1, "gold").move(0, 0.07, 0.455))
