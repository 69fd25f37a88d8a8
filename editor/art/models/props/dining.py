"""Meals that were laid long ago."""

from models.kit import (
    Model,
    Shape,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    spline,
    symmetric,
    torus,
    tube,
)

from .joinery import at_corners, bowed_leg, drape, panel, table, turned_leg
from .tableware import (
    bottle,
    candle,
    candle_branches,
    cheese,
    fruit,
    fruit_bowl,
    goblet,
    plate,
    spill,
    teacup,
    teapot,
    toadstools,
)

TABLE_TOP = 0.8


def _roast() -> Shape:
    drumstick = join(
        tube([(0, 0.1, 0.11), (0.12, 0.17, 0.13), (0.2, 0.24, 0.11)], [0.05, 0.07, 0.02], "leather"),
        tube([(0.18, 0.22, 0.11), (0.26, 0.3, 0.1), (0.29, 0.33, 0.1)], [0.014, 0.014, 0.034], "white", 5),
    )
    bird = ellipsoid((0.22, 0.14, 0.16), "leather", (0, 0.13, 0)) + drumstick.mirrored("z")
    mould = ellipsoid((0.1, 0.05, 0.1), "lime", (-0.08, 0.22, 0.03), 7) + toadstools(0.15).move(
        -0.08, 0.25, 0.03
    )
    return join(plate(0.25, "silver").scale(1.35, z=1), bird.shade(0.15), mould)


def _slumped_cake() -> Shape:
    tiers = (
        (
            cylinder(radius, 0.13, "rose", segments=10)
            + torus(radius - 0.01, 0.026, "cream", (0, 0.125, 0), 10, 4)
        )
        .rotate(z=-5 * n)
        .move(0.018 * n * n, 0.08 + 0.13 * n)
        for n, radius in enumerate((0.2, 0.145, 0.09))
    )
    stand = lathe([(0.12, 0), (0.04, 0.04), (0.25, 0.08)], "silver")
    return join(stand, tiers, fruit("red", (0.1, 0.47, 0), 0.04), toadstools(0.13).move(-0.13, 0.22, 0.08))


def _place_setting(wine_spilt: bool) -> Shape:
    knife = box((0.025, 0.01, 0.22), "silver", (0.2, 0.005, 0), 0)
    cup = (
        goblet().rotate(z=80, y=30).move(y=0.04) + spill(0.11, "plum", 1).move(-0.2, 0, 0.05)
        if wine_spilt
        else goblet()
    )
    return join(plate(0.15), knife, cup.move(0.26, 0, -0.16))


@model()
def dining_table(m: Model) -> None:
    m.add(at_corners(turned_leg(0.7, 0.12, "mahogany"), 1.3, 0.42))
    levels = [(TABLE_TOP, 1.56, 0.61, 0), (TABLE_TOP - 0.03, 1.6, 0.65, 0), (0.48, 1.61, 0.66, 0.035)]
    m.add(drape(levels, "linen", 16, 0.25).shade(0.1))
    m.collider((0, TABLE_TOP / 2, 0), (3.2, TABLE_TOP, 1.3))
    tail = extrude(
        [(-0.22, 0), (-0.22, -0.3), (0, -0.44), (0.22, -0.3), (0.22, 0)], 0.02, "velvet_red", bevel=0
    )
    foot = lathe([(0.12, 0), (0.04, 0.05), (0.025, 0.14), (0.05, 0.2), (0.02, 0.32)], "brass", segments=8)
    feast = join(
        box((3.22, 0.012, 0.44), "velvet_red", bevel=0).shade(0.15),
        tail.rotate(x=-8, y=90).move(1.61).mirrored(),
        foot + candle_branches(0.24, 2).move(y=0.3),
        _roast().move(-0.62),
        _slumped_cake().move(0.62),
        fruit_bowl().move(-1.22, 0, -0.03),
        cheese().move(1.25, 0, 0.05),
        bottle().move(0.25, 0, -0.3),
        (_place_setting(x > 0).move(x, 0, 0.43).rotate(y=turn) for x in (-0.8, 0.8) for turn in (0, 180)),
    )
    m.add(feast.move(y=TABLE_TOP))
    m.light((0, 1.9, 0), radius=7.5, intensity=1.8)


@model()
def sideboard(m: Model) -> None:
    m.add(at_corners(bowed_leg(0.24, 0.06, "mahogany"), 0.76, 0.16))
    m.add(box((1.7, 0.7, 0.48), "mahogany", (0, 0.56, 0), 0.03).taper(1.03, 0.97))
    m.add(box((1.84, 0.08, 0.56), "marble", (0, 0.94, 0), 0.025))
    m.snug_collider()
    m.add(panel(0.48, 0.56, "mahogany", (0.55, 0.56, 0.245), (-0.14, 0.05, 0)).mirrored())
    m.add(
        *(
            panel(0.52, 0.17, "mahogany", (0, 0.36 + 0.2 * n, 0.245 + 0.05 * (n % 2))).crooked(2, n)
            for n in range(3)
        )
    )
    crest = spline([(0.86, 0.0), (0.84, 0.2), (0.55, 0.17), (0.25, 0.36), (0, 0.42)])
    m.add(extrude(symmetric(crest), 0.05, "mahogany", (0, 0.97, -0.24), 0.015))
    dome = lathe([(0.2, 0.02), (0.18, 0.12), (0.1, 0.2), (0.015, 0.22), (0.035, 0.26), (0, 0.29)], "silver")
    dressing = join(
        (plate(0.22, "silver") + dome).scale(1.25, z=1).move(0, 0, 0.03),
        fruit_bowl().move(-0.6, 0, 0.02),
        bottle("plum", 0.4, 0.075).move(0.7, 0, -0.06),
        goblet().move(0.45, 0, 0.12).row(2, (0.14, 0, 0.04)),
    )
    m.add(dressing.move(y=0.98))


@model()
def tea_table(m: Model) -> None:
    m.add(bowed_leg(0.52, 0.055, "walnut").move(z=0.28).ring(4).rotate(y=45))
    m.add(cylinder(0.45, 0.07, "walnut", (0, 0.5, 0), segments=16, bevel=0.025))
    m.snug_collider(inset=0.03)
    m.add(cylinder(0.37, 0.008, "linen", (0, 0.57, 0), segments=16).shade(0.2))
    bun = cylinder(0.035, 0.04, "pine", top=0.05, segments=6) + fruit("rose", (0, 0.02, 0), 0.045)
    service = join(
        teapot().rotate(y=-20).move(-0.08, 0, -0.1),
        teacup().move(0.24, 0, -0.05),
        teacup().rotate(y=140).move(-0.2, 0, 0.2),
        (plate(0.13) + bun.move(0.06, 0.02).ring(3)).move(0.1, 0, 0.2),
    )
    m.add(service.move(y=0.578))


@model()
def kitchen_table(m: Model) -> None:
    m.add(table(2.0, 0.85, 1.0, "pine", 0.1), box((1.7, 0.04, 0.7), "oak", (0, 0.2, 0)))
    m.snug_collider()
    m.add(panel(0.6, 0.13, "oak", (0.4, 0.69, 0.43)).mirrored())
    lobe = ellipsoid((0.1, 0.16, 0.12), "orange", (0, 0.16, 0.1), 7)
    pumpkin = lobe.ring(7) + tube(
        [(0, 0.27, 0), (0.01, 0.37, 0), (0.06, 0.41, 0)], [0.035, 0.02], "dark_leaf", 5
    )
    blade = extrude([(-0.13, 0), (0.12, 0), (0.13, 0.16), (-0.13, 0.14)], 0.018, "silver")
    cleaver = blade + tube([(0.12, 0.13, 0), (0.32, 0.14, 0)], 0.023, "dark_wood")
    carrot = tube([(0, 0.03, 0), (0.24, 0.012, 0)], [0.034, 0.005], "orange") + tube(
        [(0, 0.03, 0), (-0.14, 0.06, 0)], [0.008, 0.035], "leaf", 4
    )
    loaf = ellipsoid((0.2, 0.08, 0.1), "oak", (0, 0.06, 0)) + ellipsoid(
        (0.015, 0.03, 0.07), "cream", (-0.08, 0.112, 0), 5
    ).row(3, (0.08, 0, 0))
    dressing = join(
        pumpkin.move(-0.65, 0, -0.12),
        box((0.55, 0.06, 0.38), "walnut", (0, 0.03, 0.12)).rotate(y=8),
        cleaver.rotate(z=24).move(0, 0.07, 0.1),
        carrot.rotate(y=-20).move(-0.6, 0, 0.28).row(2, (0.08, 0, 0.08)),
        loaf.rotate(y=30).move(0.68, 0, 0.24),
        cheese().move(0.68, 0, -0.2),
        (plate(0.09, "brass") + candle(0.12)).move(0.25, 0, -0.28),
    )
    pot = lathe([(0.14, 0), (0.2, 0.06), (0.19, 0.2), (0.22, 0.23), (0.16, 0.2)], "copper", segments=10)
    m.add(dressing.move(y=0.85), pot.move(-0.4, 0.22), pot.scale(0.75).move(0.3, 0.22, 0.1))
