"""What Lord Grimsby carries. Each thing faces +Z."""

from models.furniture.trinkets import bat_crest
from models.kit import Shape, circle, ellipsoid, extrude, join, lathe, patch, star, torus, tube

from .limbs import solid, spectral


def stovepipe(colour: str) -> Shape:
    brim = lathe([(0.22, 0), (0.39, 0.005), (0.4, 0.035), (0.22, 0.04)], colour, segments=18)
    curled = brim.warp(lambda x, y, z: (x, y + 0.8 * x * x, z))
    band = lathe([(0.245, 0.03), (0.228, 0.16)], "ebony", segments=16)
    crown = lathe([(0.218, 0.15), (0.22, 0.3), (0.285, 0.53), (0.265, 0.555)], colour, segments=16)
    return spectral(crown, band, curled) + solid(bat_crest(0.3).move(0, 0.13, 0.25))


def monocle(radius: float) -> Shape:
    gleam = patch([(0.35, 0.75), (0.2, 0.62), (0.62, 0.15), (0.76, 0.3)], "eye_white").scale(radius)
    return torus(radius, 0.014, "gold", segments=14, sides=4).rotate(x=90).shade(0.3) + gleam


def pocket_watch(radius: float) -> Shape:
    """Hangs from the origin, stopped at five to twelve."""
    case = lathe([(0.7, -0.22), (1, -0.05), (1, 0.14), (0.82, 0.2)], "gold", segments=14).rotate(x=90)
    tick = patch([(-0.035, 0.58), (0.035, 0.58), (0.035, 0.74), (-0.035, 0.74)], "pupil", (0, 0, 0.26))
    hand = patch([(0, -0.14), (0.09, 0.05), (0, 0.62), (-0.09, 0.05)], "red", (0, 0, 0.28))
    return (
        join(
            case.shade(0.2),
            patch(circle(0.82, 14), "eye_white", (0, 0, 0.23)),
            tick.ring(12, "z"),
            hand.rotate(z=36) + hand.scale(1, 0.7).move(z=0.02).paint("pupil"),
            torus(0.2, 0.07, "gold", segments=6, sides=3).rotate(x=90).move(y=1.15),
        )
        .move(y=-1.35)
        .scale(radius)
    )


def cane() -> Shape:
    """Gripped at the origin."""
    shaft = tube([(0, -0.62, 0), (0, 0.16, 0)], [0.016, 0.026], "cream")
    collar = lathe([(0.028, 0.12), (0.045, 0.15), (0.03, 0.17), (0.07, 0.22)], "gold", segments=8)
    ferrule = lathe([(0.012, -0.68), (0.026, -0.58)], "gold", segments=6)
    return join(shaft, collar.shade(0.2), ferrule, ellipsoid(0.085, "ectoplasm", (0, 0.28, 0), 8))


def carnation() -> Shape:
    leaf = patch(circle(0.025, 6, (0, -0.085), 0.055), "leaf").shade(0.2)
    return join(
        leaf.rotate(z=25) + leaf.rotate(z=-25),
        extrude(star(0.075, 0.056, 7), 0.025, "eye_white", bevel=0),
        patch(star(0.042, 0.028, 5), "ghost_pink", (0, 0, 0.018)),
    )
