"""Hand props for the band, the conjuror and those who come and go."""

from models.kit import (
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    in_space,
    join,
    lathe,
    patch,
    star,
    torus,
    tube,
)

from .hand_props import hand_prop
from .trimmings import PINK


@hand_prop
def triangle() -> Shape:
    corners = [*arc(0.03, -90, 30, 3, (0.18, 0.03)), *arc(0.03, 30, 150, 3, (0, 0.34))]
    return join(
        tube(in_space([(-0.15, 0), *corners, (-0.2, 0.055)]), 0.022, "silver").shade(0.2),
        torus(0.045, 0.012, "red", segments=8, sides=4).rotate(x=90, y=50).move(y=0.39),
        tube([(0.02, 0.12, 0.04), (0.27, 0.3, 0.04)], 0.012, "gold"),
        ellipsoid(0.028, "gold", (0.02, 0.12, 0.04), 6),
    )


@hand_prop
def baton() -> Shape:
    grip = lathe([(0.015, 0), (0.042, 0.03), (0.045, 0.07), (0.024, 0.15)], "mahogany", segments=8)
    return join(
        grip.smooth(70).shade(0.2),
        cylinder(0.03, 0.03, "gold", (0, 0.14, 0), segments=8),
        cylinder(0.02, 0.41, "eye_white", (0, 0.16, 0), top=0.012, segments=6),
        ellipsoid(0.02, "gold", (0, 0.575, 0), 6),
    )


@hand_prop
def spyglass() -> Shape:
    """Looks towards +X."""
    draws = (
        (0.042, 0, 0.03, "gold"),
        (0.032, 0.03, 0.13, "brass"),
        (0.054, 0.15, 0.025, "gold"),
        (0.046, 0.17, 0.14, "brass"),
        (0.072, 0.3, 0.03, "gold"),
        (0.064, 0.33, 0.19, "velvet_red"),
        (0.086, 0.51, 0.06, "gold"),
    )
    barrel = join(
        cylinder(radius, length, colour, (0, y, 0), segments=10) for radius, y, length, colour in draws
    )
    lens = ellipsoid((0.07, 0.022, 0.07), "ghost_blue", (0, 0.57, 0), 10)
    return (barrel + lens).rotate(z=-90)


@hand_prop
def suitcase() -> Shape:
    labels = join(
        patch(circle(0.06, 10), "paper", (-0.03, 0.24, 0.088)),
        patch(star(0.048, 0.02), "red", (-0.03, 0.24, 0.09)),
        patch([(-0.02, 0.06), (0.1, 0.08), (0.09, 0.16), (-0.03, 0.14)], "teal", (0, 0, 0.088)),
    )
    side = join(
        box((0.05, 0.39, 0.182), "dark_wood", (0.165, 0.19, 0), 0),
        box((0.07, 0.055, 0.196), "gold", (0.165, 0.29, 0), 0),
        box((0.075, 0.075, 0.184), "brass", (0.248, 0.033, 0)).row(2, (0, 0.314, 0)),
    )
    return join(
        box((0.56, 0.38, 0.17), "leather", (0, 0.19, 0), 0.025).shade(0.1),
        side.mirrored(),
        labels.ring(2),
        tube(
            in_space(
                [(-0.085, 0.37), (-0.08, 0.44), (-0.04, 0.465), (0.04, 0.465), (0.08, 0.44), (0.085, 0.37)]
            ),
            0.02,
            "dark_wood",
        ),
    )


@hand_prop
def lantern() -> Shape:
    """Unlit, and unglazed so that its candle shows."""
    bar = tube([(0, 0.04, 0.115), (0, 0.3, 0.145)], 0.013, "brass", 4).rotate(y=45)
    return join(
        lathe([(0.15, 0), (0.15, 0.025), (0.125, 0.05)], "brass", segments=4).rotate(y=45).shade(0.2),
        bar.ring(4),
        # Only the far panes are drawn, whichever side it is seen from.
        cylinder(0.11, 0.25, "glass", (0, 0.045, 0), top=0.14, segments=4)
        .rotate(y=45)
        .inside_out()
        .shade(-0.3),
        cylinder(0.035, 0.14, "eye_white", (0, 0.05, 0), segments=8),
        cylinder(0.007, 0.035, "black", (0, 0.19, 0), segments=4),
        lathe([(0.185, 0.29), (0.185, 0.31), (0.06, 0.39), (0.06, 0.42)], "red", segments=4).rotate(y=45),
        torus(0.06, 0.014, "brass", segments=10, sides=4).rotate(x=90).move(y=0.47),
    )


@hand_prop
def rabbit() -> Shape:
    ear = ellipsoid((0.04, 0.12, 0.022), "white", (0, 0.1, 0), 6) + patch(
        circle(0.018, 6, height=0.075), PINK, (0, 0.1, 0.023)
    )
    side = join(
        ear.rotate(z=-14).move(0.04, 0.34, 0.04),
        ellipsoid((0.018, 0.025, 0.014), "pupil", (0.048, 0.31, 0.132), 5),
        ellipsoid((0.045, 0.03, 0.085), "white", (0.085, 0.03, 0.08), 6),
        ellipsoid((0.028, 0.045, 0.035), "white", (0.05, 0.16, 0.12), 5),
    )
    return join(
        ellipsoid((0.13, 0.13, 0.145), "white", (0, 0.13, -0.02), 9),
        ellipsoid((0.1, 0.088, 0.095), "white", (0, 0.29, 0.06), 9),
        ellipsoid((0.02, 0.015, 0.014), "tongue", (0, 0.28, 0.155), 5),
        ellipsoid(0.05, "white", (0, 0.08, -0.18), 5),
        side.mirrored(),
    ).shade(0.2)


@hand_prop
def frog() -> Shape:
    side = join(
        ellipsoid(0.052, "eye_white", (0.07, 0.24, 0.07), 7),
        ellipsoid((0.024, 0.028, 0.014), "pupil", (0.072, 0.245, 0.114), 5),
        ellipsoid((0.05, 0.075, 0.1), "leaf", (0.145, 0.08, -0.05), 6),
        tube([(0.09, 0.11, 0.07), (0.125, 0.06, 0.1), (0.1, 0.01, 0.12)], 0.02, "leaf", 4),
        (cylinder(0.05, 0.018, "lime", (x, 0, z), segments=3) for x, z in ((0.1, 0.135), (0.18, 0.04))),
    )
    smile = [(x * 0.128, 0.17 - 0.03 * z, 0.045 + z * 0.112) for x, z in arc(1, 20, 160, 6)]
    return join(
        ellipsoid((0.13, 0.095, 0.14), "leaf", (0, 0.1, -0.02), 8),
        ellipsoid((0.135, 0.075, 0.115), "leaf", (0, 0.165, 0.045), 9),
        ellipsoid((0.09, 0.07, 0.06), "lime", (0, 0.085, 0.075), 6),
        tube(smile, 0.009, "mouth", 3),
        side.mirrored(),
    )
