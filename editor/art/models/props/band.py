"""The music room's band, which has not stopped playing."""

from models.kit import (
    Model,
    Shape,
    box,
    circle,
    cylinder,
    decal,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spiral,
    torus,
    tube,
)


def _stand(height: float, spread: float, colour: str) -> Shape:
    leg = tube([(0, 0.28, 0), (0, 0.16, spread * 0.7), (0, 0, spread)], 0.016, colour, 4)
    return leg.ring(3) + tube([(0, 0.2, 0), (0, height, 0)], 0.018, colour, 4)


def drum(radius: float, depth: float, segments: int = 10) -> Shape:
    """Centred on the origin, with its skins up and down."""
    half = depth / 2
    hoop = lathe([(radius * 1.05, half - 0.05), (radius * 1.05, half + 0.008)], "gold", segments=segments)
    skin = patch(circle(radius * 0.92, segments), "cream").rotate(x=-90).move(y=half + 0.012).shade(0.3)
    zigzag = [(x, (half - 0.04) * (-1) ** n, z) for n, (x, z) in enumerate(circle(radius * 1.03, segments))]
    return join(
        cylinder(radius, depth, "red", (0, -half, 0), segments=segments),
        hoop.mirrored("y"),
        skin,
        tube(zigzag, 0.011, "white", 3, closed=True),
    )


def _cymbal(radius: float, height: float, tilt: float) -> Shape:
    dish = lathe([(0, 0), (radius, 0), (0.06, 0.035), (0, 0.07)], "gold", segments=12).shade(0.2)
    return _stand(height, 0.24, "silver") + dish.rotate(x=tilt).move(y=height - 0.02)


def _note(colour: str) -> Shape:
    """A quaver with its head on the origin."""
    stem = tube([(0.06, 0, 0), (0.06, 0.27, 0), (0.15, 0.2, 0), (0.14, 0.12, 0)], 0.016, colour, 3)
    return stem + ellipsoid((0.07, 0.05, 0.04), colour, segments=6).rotate(z=20)


@model()
def drum_kit(m: Model) -> None:
    badge = decal(circle(0.38, 14), "paintings", cell=12, grid=4)
    spur = tube([(0.36, 0.3, 0.12), (0.55, 0, 0.25)], 0.02, "silver", 4)
    stick = tube([(0, 0, 0), (0.1, 0.26, -0.26)], [0.012, 0.02], "pine", 4)
    m.add(
        drum(0.5, 0.46, 14).rotate(x=90).move(y=0.52),
        badge.rotate(z=6).move(0, 0.52, 0.248),
        spur.mirrored(),
        tube([(0.25, 1.15, 0), (0, 0.98, 0), (-0.25, 1.15, 0)], 0.022, "silver", 4),
        drum(0.2, 0.24).rotate(x=-20, z=8).move(0.26, 1.22, 0),
        drum(0.17, 0.22).rotate(x=-20, z=-8).move(-0.24, 1.2, 0),
        (_stand(0.6, 0.26, "silver") + drum(0.27, 0.36).move(y=0.72)).move(-0.84, 0, -0.05),
        _cymbal(0.34, 1.6, 18).move(0.85, 0, -0.1),
        _cymbal(0.28, 1.75, 24).move(-0.62, 0, -0.45),
        stick.move(0.2, 1.45, -0.05),
        stick.flipped().move(-0.2, 1.52, -0.05),
    )
    m.collider((0, 0.7, -0.1), (2.2, 1.4, 0.85))
    m.light((0, 1.5, 1.7), "#ffd9a8", 6.5, 1.4)


@model()
def music_stand(m: Model) -> None:
    rule = patch([(-0.09, 0), (0.09, 0), (0.09, 0.008), (-0.09, 0.008)], "ebony", (0, 0.08, 0.003))
    page = join(
        patch([(-0.115, 0), (0.115, 0), (0.115, 0.36), (-0.115, 0.36)], "paper").shade(0.3),
        rule.row(4, (0, 0.07, 0)),
        (
            patch(circle(0.017, 5), "black", (0.06 * (n % 3 - 1), 0.09 + 0.035 * (n * 5 % 7), 0.005))
            for n in range(7)
        ),
    )
    desk = join(
        extrude([(-0.27, 0), (0.27, 0), (0.29, 0.3), (0, 0.42), (-0.29, 0.3)], 0.02, "mahogany", bevel=0),
        box((0.56, 0.025, 0.08), "brass", (0, 0, 0.03), 0),
        _note("gold").scale(0.9, 0.9, 0.3).rotate(y=180).move(0.03, 0.09, -0.015),
        page.rotate(z=3).move(-0.12, 0.02, 0.014),
        page.rotate(z=-5).move(0.12, 0.02, 0.022),
    )
    m.add(_stand(1.1, 0.25, "brass"), desk.rotate(x=-20, z=3).move(0, 1.05, 0.03))
    m.collider((0, 0.7, 0), (0.36, 1.4, 0.36))


@model()
def tuba(m: Model) -> None:
    coil = in_space(spiral(0.17, 0.4, -200, 360, 18, (0, 0.62)))
    path = [*((x, y, 0.14 - n * 0.008) for n, (x, y, _) in enumerate(coil)), (0.36, 1.0, 0), (0.3, 1.25, 0)]
    flare = [(0.13, 0), (0.17, 0.25), (0.28, 0.43), (0.46, 0.52), (0.44, 0.55), (0.24, 0.45), (0.1, 0.2)]
    bell = join(
        lathe(flare, "gold", segments=14).smooth(75), cylinder(0.19, 0.02, "ghost_pink", (0, 0.34, 0))
    )
    valve = lathe([(0.03, 0), (0.03, 0.3), (0.012, 0.32), (0.04, 0.4)], "silver", segments=5).smooth()
    notes = [
        (0.2, 1.95, 0.35, "ectoplasm"),
        (-0.15, 2.25, 0.3, "lamp_rose"),
        (0.3, 2.55, 0.4, "flame"),
        (-0.05, 2.9, 0.3, "ectoplasm"),
    ]
    m.add(
        cylinder(0.36, 0.14, "velvet_purple", segments=10),
        torus(0.36, 0.025, "gold", (0, 0.03, 0), 10, 4),
        tube(path, [0.03, 0.055, 0.085, 0.135], "gold", 7),
        bell.rotate(x=28, z=10).move(0.3, 1.19, -0.02),
        valve.move(-0.1, 0.5, 0.18).row(3, (0.09, 0, 0)),
        tube([(-0.16, 0.68, 0.14), (-0.25, 1.1, 0.1), (-0.45, 1.2, 0.1)], [0.028, 0.016, 0.04], "silver", 5),
        *(_note(colour).rotate(z=x * 60).move(x, y, z) for x, y, z, colour in notes),
    )
    m.collider((0.05, 0.8, 0), (0.9, 1.6, 0.7))
    m.light((0.2, 2.2, 0.9), "#ff9ad0", 5.0, 0.8)
