"""Likenesses in marble."""

from models.kit import Model, Shape, box, cylinder, ellipsoid, join, lathe, model, torus, tube

from .joinery import drape


def _head() -> Shape:
    return join(
        ellipsoid((0.15, 0.185, 0.155), "marble", segments=12),
        ellipsoid((0.035, 0.055, 0.05), "marble", (0, -0.015, 0.15), 6),
        ellipsoid((0.025, 0.045, 0.03), "marble", (0.15, 0, 0), 6).mirrored(),
    )


@model("Bust of the Colonel")
def bust(m: Model) -> None:
    m.add(
        box((0.5, 0.12, 0.5), "dark_stone", (0, 0.06, 0), 0.03),
        box((0.44, 0.08, 0.44), "dark_stone", (0, 1.06, 0), 0.025),
    )
    m.add(
        cylinder(0.21, 0.07, "brass", (0, 0.12, 0), top=0.17),
        cylinder(0.15, 0.07, "brass", (0, 0.95, 0), top=0.2),
    )
    m.add(lathe([(0.17, 0.19), (0.18, 0.45), (0.145, 0.95)], "teal", segments=20, flutes=0.14))
    m.collider((0, 0.9, 0), (0.5, 1.8, 0.5))
    half_face = join(
        tube(
            [(0, -0.06, 0.16), (0.08, -0.09, 0.16), (0.16, -0.06, 0.13), (0.19, 0.01, 0.12)],
            [0.025, 0.04, 0.022, 0],
            "dark_stone",
            smooth=2,
        ),
        tube(
            [(0.015, 0.06, 0.15), (0.07, 0.09, 0.14), (0.13, 0.11, 0.1)],
            [0.016, 0.026, 0.006],
            "dark_stone",
            5,
        ),
        ellipsoid((0.026, 0.02, 0.015), "pupil", (0.062, 0.04, 0.134), 6),
        ellipsoid((0.05, 0.06, 0.1), "stone", (0.13, 0.07, -0.04), 7),
    )
    monocle = torus(0.042, 0.008, "gold", segments=10, sides=4).rotate(x=90, y=15).move(0.064, 0.038, 0.152)
    chest = lathe(
        [(0.13, 1.1), (0.07, 1.17), (0.18, 1.25), (0.26, 1.4), (0.2, 1.47), (0.09, 1.5)], "marble"
    ).scale(1, z=0.62)
    epaulette = cylinder(0.085, 0.06, "gold", top=0.065, segments=8, bevel=0.02).rotate(z=-22).move(0.2, 1.41)
    m.add(chest.smooth(70), epaulette.mirrored(), cylinder(0.09, 0.09, "marble", (0, 1.46, 0), top=0.11))
    m.add(ellipsoid((0.035, 0.035, 0.015), "gold", (-0.1, 1.34, 0.13), 6))
    m.add(join(_head(), half_face.mirrored(), monocle).rotate(x=-8, z=4).move(0, 1.68, 0.01))


def _wing() -> Shape:
    feathers = (
        ellipsoid((0.065, length, 0.03), "marble", (0, -length * 0.85, 0), 6)
        .rotate(z=30 - 10 * n)
        .move(0.27 - 0.055 * n, 0.42 - 0.075 * n)
        for n, length in enumerate((0.22, 0.32, 0.37, 0.35))
    )
    bone = tube(
        [(0, 0, 0), (0.1, 0.28, 0), (0.24, 0.46, 0), (0.33, 0.38, 0)], [0.06, 0.065, 0.03], "marble", smooth=2
    )
    return join(feathers, bone)


@model("Mourning Angel")
def statue(m: Model) -> None:
    m.add(
        box((0.8, 0.14, 0.8), "dark_stone", (0, 0.07, 0), 0.035),
        box((0.74, 0.1, 0.74), "dark_stone", (0, 0.62, 0), 0.03),
    )
    m.add(
        box((0.66, 0.46, 0.66), "stone", (0, 0.36, 0)).taper(0.92),
        box((0.34, 0.16, 0.03), "brass", (0, 0.37, 0.32)),
    )
    m.collider((0, 1.1, 0), (0.8, 2.2, 0.8))
    gown = [
        (1.78, 0.05, 0.05, 0),
        (1.7, 0.19, 0.11, 0),
        (1.55, 0.16, 0.14, 0.003),
        (1.38, 0.11, 0.1, 0.006),
        (1.15, 0.2, 0.18, 0.02),
        (0.85, 0.22, 0.2, 0.03),
        (0.67, 0.31, 0.29, 0.04),
    ]
    arm = tube(
        [(0.17, 1.68, 0), (0.21, 1.5, 0.16), (0.08, 1.74, 0.24)], [0.06, 0.065, 0.035], "marble", smooth=2
    )
    hand = ellipsoid((0.05, 0.085, 0.028), "marble", (0.055, 1.83, 0.225), 7)
    hair = ellipsoid((0.175, 0.19, 0.17), "stone", (0, 0.035, -0.04)) + ellipsoid(
        0.095, "stone", (0, 0.1, -0.2), 8
    )
    halo = torus(0.15, 0.018, "gold", (0, 0.32, -0.03), 14, 5).rotate(z=14)
    figure = join(
        drape(gown, "marble", 8, 1),
        torus(0.115, 0.02, "gold", (0, 1.38, 0), 10, 4),
        (arm + hand).mirrored(),
        join(_head(), hair, halo).scale(0.9).rotate(x=18).move(0, 1.9, 0.06),
        _wing().rotate(y=22).move(0.08, 1.58, -0.13).mirrored(),
    )
    m.add(figure.lean(0.03, 0.03).shade(0.08))
