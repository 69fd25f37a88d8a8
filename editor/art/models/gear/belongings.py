"""What the wedding party throws. Each is centred on the origin."""

import math

from models.decor.pictures import surround
from models.furniture.hardware import bail_handle
from models.house.carving import rectangle, rosette, shell
from models.kit import (
    Model,
    Shape,
    arc,
    box,
    circle,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    star,
    torus,
    tube,
)
from models.props import emblems
from models.props.emblems import glowing
from models.props.laundry import SOCK
from models.props.lettering import capital
from models.props.reflectors import glints
from models.wedding.trimmings import bow, posy


def _thrown(m: Model, *shapes: Shape) -> None:
    m.occlusion = 0.3
    whole = join(shapes).shade(0.15)
    m.add(whole.at([-value for value in whole.centre]))


@model()
def mirror_shard(m: Model) -> None:
    outline = [(-0.06, -0.34), (0.1, -0.12), (0.08, -0.04), (0.21, 0.16), (0.02, 0.34), (-0.2, 0.14)]
    face = glowing(patch([(x * 0.82, y * 0.86) for x, y in outline], "sky")) + glints(0.27).move(
        0, 0.09, 0.003
    )
    twinkle = glowing(extrude(star(0.11, 0.025, 4), 0.085, "eye_white", (0.12, 0.21, 0), 0))
    _thrown(
        m, extrude(outline, 0.06, "silver", bevel=0.016).flat(), face.move(z=0.032).mirrored("z"), twinkle
    )


@model()
def cork(m: Model) -> None:
    """Flies towards +Z, with its foam behind it."""
    profile = [(0.125, 0), (0.1, 0.19), (0.16, 0.21), (0.17, 0.3), (0.12, 0.37), (0, 0.385)]
    wire = tube([(0.105, 0.185, 0), (0.17, 0.21, 0), (0.178, 0.3, 0), (0.11, 0.385, 0)], 0.011, "gold", 4)
    bubbles = (
        ellipsoid(0.095 - 0.005 * n, "eye_white", (0.09 + 0.025 * (n % 3), -0.02 - 0.02 * n, 0), 8).rotate(
            y=137 * n
        )
        for n in range(13)
    )
    whole = join(
        lathe(profile, "pine").smooth(60),
        lathe([(0.12, 0.372), (0.1, 0.395), (0, 0.405)], "red"),
        torus(0.108, 0.014, "gold", (0, 0.18, 0), sides=4) + wire.ring(4),
        glowing(*bubbles),
    )
    _thrown(m, whole.rotate(x=90))


@model()
def pearl(m: Model) -> None:
    _thrown(m, emblems.pearl(0.15, (0, 0, 0)).shade(-0.2))


@model()
def alphabet_block(m: Model) -> None:
    def faces(letter: str, colour: str) -> Shape:
        face = box((0.37, 0.37, 0.02), "eye_white") + capital(letter, 0.27, colour).shade(-0.2).move(z=0.012)
        return face.move(z=0.225).ring(2)

    sides = faces("A", "red"), faces("B", "blue").rotate(y=90), faces("C", "leaf").rotate(x=-90)
    _thrown(m, box((0.46, 0.46, 0.46), "orange", bevel=0.035), *sides)


@model()
def planet(m: Model) -> None:
    colours = ("orange", "yellow", "ember", "cream", "orange", "yellow")
    belts = (
        lathe(arc(0.2, -90 + 30 * n, -60 + 30 * n, 2), colour, segments=16)
        for n, colour in enumerate(colours)
    )
    rings = (
        torus(radius, 0.028, colour, segments=24, sides=4).scale(1, 0.5)
        for radius, colour in ((0.265, "ghost_violet"), (0.322, "ghost_blue"))
    )
    _thrown(m, glowing(join(belts, rings)).rotate(x=18, z=20).shade(-0.15))


@model()
def suitcase(m: Model) -> None:
    half = join(
        box((0.76, 0.5, 0.115), "teal", (0, 0, 0.068), 0.035),
        box((0.06, 0.515, 0.13), "leather", (0.22, 0, 0.068)).mirrored(),
        box((0.085, 0.07, 0.02), "gold", (0.22, 0.12, 0.135)).mirrored(),
        box((0.1, 0.1, 0.1), "brass", (0.34, 0.21, 0.085), 0.03).mirrored().mirrored("y"),
        patch(circle(0.085, 10), "cream", (-0.05, 0.08, 0.128)),
        patch(star(0.065, 0.028), "red", (-0.05, 0.08, 0.131)),
        patch(rectangle(-0.09, -0.05, 0.09, 0.05), "yellow").rotate(z=16).move(0.05, -0.11, 0.128),
    )

    def sock(colour: str) -> Shape:
        stripes = box((0.128, 0.04, 0.058), "white", (0, -0.2, 0)).row(2, (0, -0.07, 0))
        return (extrude(SOCK, 0.05, colour, bevel=0.015) + stripes).scale(0.7)

    socks = join(
        sock("red").rotate(z=205).move(-0.19, 0.13),
        sock("yellow").rotate(z=55).move(0.22, 0.08),
        sock("rose").rotate(z=-20).move(-0.1, -0.1),
    )
    handle = bail_handle(0.28, "leather").rotate(z=180).move(0.03, 0.245)
    m.occlusion = 0.3
    m.add(join(half.ring(2), box((0.72, 0.46, 0.03), "white"), socks, handle).shade(0.15))


@model()
def bouquet(m: Model) -> None:
    frill = lathe([(0.035, -0.2), (0.27, 0), (0, -0.03)], "white", segments=20, flutes=0.14)
    stalks = (
        tube([(0, -0.15, 0), (0.05 * math.sin(n), -0.4, 0.05 * math.cos(n))], 0.018, "leaf", 4)
        for n in range(6)
    )
    flowers = posy((0.18, 0.15, 0.18), 15, 0.08, ("ghost_pink", "red", "white", "yellow")).move(y=0.075)
    _thrown(m, glowing(frill).shade(-0.15), join(stalks), flowers, bow(0.24).move(0, -0.21, 0.06))


@model()
def gilt_frame(m: Model) -> None:
    """Carved on both sides, since it is seen from behind once it has passed."""
    x, y, border = 0.45, 0.68, 0.14
    side = join(
        surround(rectangle(-x, -y, x, y), "gold", border),
        rosette(0.085, "gold").move(x + 0.065, y + 0.08, 0.1).mirrored().mirrored("y"),
        shell(0.15, "gold").move(0, y + 0.005, 0.1).mirrored("y"),
        ellipsoid((0.04, 0.07, 0.03), "red", (x + 0.075, 0, 0.1), 6).mirrored(),
    )
    _thrown(m, side.move(z=-0.014).mirrored("z"))
