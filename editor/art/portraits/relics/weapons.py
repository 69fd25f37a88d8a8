"""Blades, hafted weapons and the stone that sharpens them."""

from models.kit import Shape, box, cylinder, extrude, join, lathe, spline, symmetric, torus

from .parts import blade, gem, glowing, grip, haft, sparkle, stem, sword


def whetstone() -> Shape:
    wheel = cylinder(0.4, 0.24, "pine", (0, -0.12, 0), segments=24, bevel=0.03)
    groove = torus(0.26, 0.016, "oak", (0, 0.12, 0), 24)
    hub = cylinder(0.1, 0.5, "silver", (0, -0.25, 0), bevel=0.02)
    legs = box((0.11, 0.6, 0.07), "mahogany", (0, -0.28, 0.17)).rotate(z=28).mirrored().mirrored("z")
    stand = join(
        (wheel + groove + hub).rotate(x=90), legs, box((0.85, 0.11, 0.48), "mahogany", (0, -0.54, 0))
    )
    return join(
        stand.rotate(y=-24).rotate(x=10),
        sword(0.95, 0.12).scale(0.85).rotate(z=-80).move(-0.26, 0.42, 0.4),
        sparkle(0.3, 0.3, 0.2, "ember").move(z=0.2),
        sparkle(0.55, 0.08, 0.12),
    )


def twin_blades() -> Shape:
    one = sword(1, 0.095).move(y=-0.36)
    return one.rotate(z=42) + one.rotate(z=-42).move(z=0.12)


def lance() -> Shape:
    shaft = join(
        cylinder(0.14 - n * 0.018, 0.16, ("red", "white")[n % 2], (0, n * 0.16, 0), 0.122 - n * 0.018, 16)
        for n in range(5)
    )
    plate = lathe([(0.26, -0.14), (0.26, -0.1), (0.17, -0.02), (0.14, 0.06)], "gold", segments=16)
    pennant = extrude([(0, 0.78), (0, 0.42), (0.5, 0.36), (0.35, 0.53), (0.52, 0.64)], 0.03, "blue")
    head = blade([(0.04, 0.76), (0.13, 0.9), (0, 1.24)])
    return join(shaft, plate, pennant, head, grip(0.36, 0.06, "leather").move(y=-0.48)).rotate(z=-45)


def greatsword() -> Shape:
    guard = symmetric([(0, -0.1), (0.26, -0.06), (0.42, -0.12), (0.4, 0.14), (0.24, 0.07), (0, 0.14)])
    runes = glowing(extrude([(0, -0.08), (0.05, 0), (0, 0.08), (-0.05, 0)], 0.04, "blue", (0, 0.28, 0.12)))
    return join(
        blade([(0.17, 0), (0.2, 0.2), (0.24, 0.85), (0, 1.16)]),
        runes.row(3, (0, 0.22, 0.005)),
        extrude(guard, 0.24, "gold", bevel=0.03),
        gem(0.085, "blue").move(z=0.12),
        grip(0.3, 0.06, "velvet_blue").move(y=-0.38),
        gem(0.11, "gold").move(y=-0.46),
    ).rotate(z=-45)


def maul() -> Shape:
    head = join(
        box((0.66, 0.38, 0.38), "stone", bevel=0.04),
        box((0.15, 0.48, 0.48), "silver", (0.33, 0, 0), 0.05).mirrored(),
        box((0.17, 0.43, 0.43), "gold", bevel=0.02),
    )
    return (head.flat() + haft(0.95, 0.06)).rotate(x=10, y=-22).rotate(z=-38)


def axe() -> Shape:
    edge = spline([(0.36, -0.38), (0.52, -0.16), (0.53, 0.14), (0.38, 0.36)], 4)
    inner = [(x * 0.8, y * 0.78) for x, y in edge]
    cheek = extrude([(0, -0.09), (0.2, -0.13), *inner, (0.2, 0.13), (0, 0.09)], 0.1, "stone", bevel=0.02)
    bit = extrude([*edge, *reversed(inner)], 0.07, "china", bevel=0.015)
    socket = cylinder(0.085, 0.3, "red", (0, -0.15, 0), bevel=0.02)
    spike = blade([(0.07, 0.15), (0, 0.38)])
    return join((cheek + bit).mirrored().flat(), socket, spike, haft(0.9)).rotate(y=-12).rotate(z=-36)


def pick() -> Shape:
    head = stem([(0, 0.02), (0.33, -0.03), (0.62, -0.2)], [0.11, 0.085, 0], "silver").mirrored()
    socket = box((0.2, 0.27, 0.24), "copper", bevel=0.03)
    return join(head, socket, haft(0.95, 0.06)).rotate(y=-10).rotate(z=-40)


ICONS = [whetstone, twin_blades, lance, greatsword, maul, axe, pick]
