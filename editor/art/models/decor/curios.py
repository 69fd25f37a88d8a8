"""Things on the wall that the story uses."""

from models.house.carving import rectangle, rosette, scroll, shell
from models.kit import (
    Model,
    Shape,
    arch,
    board,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    quad,
    spiral,
    star,
    symmetric,
    tube,
)
from models.wedding.trimmings import heart

from .pictures import CANVAS, surround


def looking_glass(m: Model, width: float, height: float, at: tuple[float, float, float]) -> None:
    """Adds the part `Glass`, with its pivot in its middle."""
    m.part("Glass", at, patch(rectangle(-width / 2, -height / 2, width / 2, height / 2), "glass", at))


def _pediment(top: float, span: float) -> Shape:
    curl = scroll(0.12, 0.034, "gold").rotate(z=150).move(0.3, top + 0.07, 0.08)
    path = [(0.35, top + 0.17, 0.08), (0.35 + span * 0.4, top + 0.05, 0.09), (0.35 + span, top + 0.01, 0.09)]
    return (
        shell(0.3, "gold").move(0, top - 0.04, 0.1)
        + (curl + tube(path, [0.03, 0.036, 0], "gold", 5, 2)).mirrored()
    )


@model()
def pier_glass(m: Model) -> None:
    x, y, border = 0.56, 0.86, 0.13
    corner = rosette(0.1, "gold").move(x + 0.05, y + 0.07, 0.09).mirrored().mirrored("y")
    beads = ellipsoid(0.024, "gold", (x + 0.05, -0.66, 0.06), 5).row(12, (0, 0.12, 0)).mirrored()
    apron = shell(0.16, "gold").rotate(z=180).move(0, -y - 0.05, 0.1)
    m.add(surround(rectangle(-x, -y, x, y), "teal", border), corner, beads, apron)
    m.add(_pediment(0, 0.4).scale(0.72).move(0, y + border - 0.03, 0.02))
    looking_glass(m, 2 * x, 2 * y, (0, 0, CANVAS))


@model()
def empty_frame(m: Model) -> None:
    x, y, border = 0.75, 0.5, 0.2
    fan = shell(0.25, "gold", 3).move(y=-0.08).rotate(z=-45).move(x + 0.12, y + 0.12, 0.13)
    side = rosette(0.09, "gold").move(x + 0.13, 0, 0.14) + scroll(0.08, 0.026, "gold").move(
        0.45, -y - 0.17, 0.15
    )
    plate = [(-0.3, -0.06), (0.3, -0.06), (0.35, 0), (0.3, 0.06), (-0.3, 0.06), (-0.35, 0)]
    words = (
        board((left, -0.012, 0.015), (right, 0.012, 0.022), "dark_wood", 0)
        for left, right in ((-0.24, -0.05), (0.05, 0.24))
    )
    name = join(extrude(plate, 0.035, "cream").shade(0.3), words, heart(0.06, "red").move(z=0.02))
    m.add(
        surround(rectangle(-x, -y, x, y), "velvet_red", border), fan.mirrored().mirrored("y"), side.mirrored()
    )
    m.add(_pediment(y + border, 0.4).move(z=0.04), heart(0.18, "rose").move(0, y + border, 0.19))
    m.add(name.move(0, -y - 0.13, 0.16))
    # The game puts its own picture in place of this material.
    m.part("Picture", (0, 0, 0.04), quad(2 * x, 2 * y, "screen", (0, 0, 0.04)))


@model()
def service_bell(m: Model) -> None:
    m.occlusion = 0.5
    plaque = extrude(arch(0.2, 0.46, 0.1), 0.035, "walnut", (0, -0.2, 0.0175), 0.012)
    spring = [(0, y, z) for z, y in spiral(0.025, 0.085, -540, 0, 18, (0.12, 0.17))]
    spring = [(x, 0.34 - y, z) for x, y, z in spring]
    m.add(
        plaque,
        rosette(0.045, "brass").move(0, 0.17, 0.035),
        board((-0.06, -0.17, 0.03), (0.06, -0.12, 0.04), "paper", 0),
    )
    m.add(
        tube([(0, 0.17, 0.03), (0, 0.17, 0.1)], 0.012, "iron"),
        tube([*spring, (0, 0.08, 0.2)], 0.009, "iron", 4),
    )
    profile = [
        (0, -0.04),
        (0.09, -0.1),
        (0.105, -0.1),
        (0.075, -0.055),
        (0.06, 0.03),
        (0.035, 0.065),
        (0, 0.08),
    ]
    bell = lathe(profile, "gold", segments=14).smooth(60).shade(0.15)
    bell += ellipsoid(0.028, "iron", (0.015, -0.11, 0), 6)
    m.part("Bell", (0, 0.08, 0.2), bell.move(z=0.2)).wobbles(rotation=(0, 0, 28))


@model("Gargoyle")
def bat_target(m: Model) -> None:
    m.occlusion = 0.8
    wing = [
        (0.1, -0.08),
        (0.17, -0.03),
        (0.22, -0.06),
        (0.25, 0.03),
        (0.31, 0.03),
        (0.3, 0.17),
        (0.22, 0.27),
        (0.1, 0.1),
    ]
    toe = ellipsoid((0.018, 0.026, 0.035), "stone", (0.055, -0.185, 0.26), 5).row(3, (0.033, 0, -0.006))
    side = join(
        extrude(wing, 0.04, "dark_stone", (0, 0, 0.04), 0.012).shade(0.2),
        tube(
            in_space([(0.1, 0.1), (0.22, 0.27), (0.3, 0.17), (0.31, 0.03)], 0.06), [0.022, 0.01], "stone", 4
        ),
        tube([(0.09, 0.18, 0.17), (0.14, 0.24, 0.18), (0.12, 0.31, 0.19)], [0.038, 0], "sandstone", 5, 2),
        ellipsoid((0.034, 0.03, 0.02), "flame", (0.055, 0.15, 0.28), 7),
        ellipsoid((0.011, 0.018, 0.008), "pupil", (0.048, 0.147, 0.298), 5),
        tube([(0.012, 0.16, 0.3), (0.1, 0.2, 0.262)], 0.018, "dark_stone", 5),
        ellipsoid((0.055, 0.075, 0.08), "stone", (0.125, -0.11, 0.17), 7),
        tube([(0.14, 0.02, 0.14), (0.17, -0.02, 0.23), (0.09, -0.05, 0.28)], [0.04, 0.028], "stone", 6),
        cylinder(0.016, 0.05, "white", top=0, segments=4).rotate(z=180).move(0.072, 0.09, 0.29),
        toe,
    )
    corbel = extrude(
        symmetric([(0.03, -0.3), (0.09, -0.26), (0.17, -0.23), (0.17, -0.19)]),
        0.27,
        "dark_stone",
        (0, 0, 0.135),
    )
    m.add(
        corbel,
        ellipsoid((0.16, 0.15, 0.14), "stone", (0, -0.06, 0.15), 12).shade(0.1),
        ellipsoid((0.15, 0.115, 0.125), "stone", (0, 0.11, 0.17), 12).shade(0.15),
        ellipsoid((0.1, 0.042, 0.05), "mouth", (0, 0.06, 0.25), 8),
        ellipsoid((0.032, 0.02, 0.025), "stone", (0, 0.12, 0.3), 6),
        side.mirrored(),
    )
    coin = join(
        extrude(circle(0.06, 14), 0.02, "gold", bevel=0.006).shade(0.3),
        extrude(star(0.035, 0.016), 0.028, "yellow", bevel=0).shade(0.3),
    ).material("glowing_palette")
    glint = extrude(star(0.045, 0.009, 4), 0.004, "flame", (0.045, 0.025, 0.018), 0).shade(0.5)
    m.part("Coin", (0, 0.03, 0.31), (coin + glint).move(0, 0.03, 0.31))
