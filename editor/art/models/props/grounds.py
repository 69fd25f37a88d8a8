"""What stands about in the garden."""

from models.house.foliage import leafy_ball
from models.kit import Model, Point, Shape, cylinder, ellipsoid, extrude, join, lathe, model, torus, tube


@model()
def topiary(m: Model) -> None:
    pot = [(0.26, 0), (0.22, 0.08), (0.33, 0.4), (0.38, 0.42), (0.38, 0.52), (0.3, 0.52), (0.29, 0.45)]
    m.add(
        lathe(pot, "terracotta", segments=10),
        cylinder(0.3, 0.02, "soil", (0, 0.46, 0), segments=10),
        tube([(0, 0.45, 0), (-0.04, 1.1, 0), (0.06, 1.6, 0), (-0.03, 2.1, 0)], [0.06, 0.03], "dark_wood"),
        leafy_ball((0.43, 0.35, 0.43), (-0.02, 0.98, 0), 120, 0.21, 1),
        leafy_ball((0.31, 0.26, 0.31), (0.05, 1.64, 0), 70, 0.18, 2),
        leafy_ball((0.19, 0.18, 0.19), (-0.03, 2.13, 0), 30, 0.13, 3),
    )
    m.collider((0, 1.1, 0), (0.76, 2.2, 0.76))


@model()
def garden_tree(m: Model) -> None:
    trunk = [(0, 0.05, 0), (0, 0.5, 0), (0.12, 1.3, 0.04), (-0.14, 2.2, -0.05), (0.2, 3.2, 0), (0, 4.6, 0.1)]
    root = tube([(0, 0.6, 0.1), (0.03, 0.2, 0.32), (0.12, 0, 0.68)], [0.18, 0.14, 0.04], "dark_wood", 5, 2)
    wood = tube(trunk, [0.36, 0.26, 0.23, 0.17, 0.08], "dark_wood", 8, 2) + root.ring(5)
    boughs: list[tuple[list[Point], float]] = [
        ([(-0.12, 2.1, 0), (-0.75, 2.6, 0.15), (-1.0, 3.2, 0.1), (-1.35, 3.7, 0.25)], 0.85),
        ([(0.05, 2.7, 0), (0.8, 3.0, 0.2), (1.0, 3.6, 0.3), (1.3, 4.05, 0.3)], 0.9),
        ([(0.1, 2.9, 0), (0.1, 3.2, -0.6), (-0.2, 3.9, -1.15)], 0.85),
        ([(0.15, 3.1, 0), (0, 3.4, 0.6), (-0.15, 4.0, 1.1)], 0.7),
    ]
    for seed, (path, size) in enumerate(boughs):
        wood += tube(path, [0.15, 0.06], "dark_wood", 6, 2)
        m.add(leafy_ball((size, size * 0.6, size), path[-1], 90, 0.5, seed))
    twig = [(0.05, 1.9, 0), (0.6, 2.3, -0.1), (0.95, 2.25, -0.15), (1.15, 2.5, -0.1), (1.0, 2.62, -0.1)]
    wood += tube(twig, [0.09, 0.05, 0], "dark_wood", 5, 2)
    m.add(
        wood.warp(lambda x, y, z: (x, max(y, 0), z)).shade(0.1),
        leafy_ball((1.15, 0.7, 1.1), (0, 4.78, 0), 140, 0.5, 7),
    )
    m.collider((0, 1.25, 0), (0.66, 2.5, 0.66))


@model()
def bird_bath(m: Model) -> None:
    stem = [(0.3, 0), (0.3, 0.08), (0.16, 0.15), (0.09, 0.26), (0.16, 0.44), (0.08, 0.68), (0.14, 0.78)]
    bowl = [(0.12, 0), (0.36, 0.07), (0.47, 0.2), (0.4, 0.2), (0.33, 0.12)]
    basin = join(
        lathe(bowl, "stone", segments=20, flutes=0.06).shade(0.1),
        cylinder(0.37, 0.02, "teal", (0, 0.14, 0)).shade(0.25),
        _crow().rotate(y=-60).move(0.38, 0.2, -0.18),
    )
    m.add(lathe(stem, "stone", segments=8), basin.rotate(z=2).move(y=0.76))
    m.collider((0, 0.48, 0), (0.8, 0.96, 0.8))


def _crow() -> Shape:
    return join(
        ellipsoid((0.07, 0.075, 0.11), "ebony", segments=7).rotate(x=-25).move(y=0.08),
        ellipsoid(0.055, "ebony", (0, 0.19, 0.06), 7),
        cylinder(0.024, 0.09, "orange", top=0, segments=4).rotate(x=100).move(0, 0.19, 0.1),
        ellipsoid(0.015, "flame", (0.038, 0.205, 0.092), 4).mirrored(),
        extrude([(-0.02, 0), (0.02, 0), (0.05, 0.16), (-0.05, 0.16)], 0.02, "ebony", bevel=0)
        .rotate(x=-80)
        .move(0, 0.06, -0.07),
    )


@model()
def lamp_post(m: Model) -> None:
    foot = [(0.22, 0), (0.22, 0.1), (0.14, 0.18), (0.12, 0.6), (0.15, 0.66), (0.06, 0.8)]
    stem = [(0, 0.7, 0), (-0.04, 1.3, 0), (-0.02, 1.8, 0), (0.04, 2.25, 0)]
    arm = tube([(0, 2.02, 0), (0.3, 2.02, 0)], 0.022, "iron", 4) + ellipsoid(0.04, "brass", (0.3, 2.02, 0), 5)
    m.add(
        lathe(foot, "iron", segments=8),
        tube(stem, [0.06, 0.045], "iron", smooth=2),
        torus(0.07, 0.025, "brass", (0, 0.79, 0), 8, 4),
        arm.mirrored(),
        _lantern().rotate(z=-6).move(0.04, 2.22),
    )
    m.collider((0, 1.5, 0), (0.36, 3.0, 0.36))
    m.light((0.08, 2.5, 0.12), radius=8.0, intensity=1.7)


def _lantern() -> Shape:
    glass = lathe([(0.15, 0.08), (0.26, 0.5)], "lamp_shade", segments=4).material("glowing_palette")
    bar = tube([(0, 0.08, 0.15), (0, 0.5, 0.26)], 0.02, "iron", 4)
    hood = lathe([(0.33, 0.48), (0.33, 0.52), (0.13, 0.63), (0.05, 0.73)], "iron", segments=4)
    cup = lathe([(0.05, 0), (0.19, 0.06), (0.19, 0.1)], "iron", segments=4)
    return join(glass, bar.ring(4), hood, cup, ellipsoid(0.045, "brass", (0, 0.75, 0), 6)).rotate(y=45)
