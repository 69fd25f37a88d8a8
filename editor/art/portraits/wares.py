"""The films, powders and gear in the mansion's shop."""

from models.gear.pickups import LIGHTNING
from models.kit import (
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    patch,
    spiral,
    spline,
    star,
    symmetric,
    torus,
    tube,
)

from .relics.parts import drop, glowing, sparkle

HEM = [(0, -0.95), (0.22, -0.74), (0.42, -0.92), (0.62, -0.7), (0.56, -0.3)]
GHOST = spline(symmetric([*HEM, (0.95, -0.06), (0.92, 0.18), *arc(0.6, -5, 90, 3, (0, 0.4))]), 3, closed=True)


def _emblem(shape: Shape, x: float, y: float, z: float = 0.5) -> Shape:
    """Edged in ink, so that it stands out from what it is printed on."""
    edge = join(shape.move(dx, dy) for dx, dy in circle(0.022, 8)).scale(1, 1, 0.01).paint("pupil")
    return (glowing(shape.move(z=0.02 - shape.low[2])) + edge).move(x, y, z)


def _ghost(size: float, colour: str) -> Shape:
    eyes = patch(circle(0.13, 10, (0.24, 0.42), 0.19), "pupil", (0, 0, 0.02)).mirrored()
    mouth = patch(circle(0.14, 10, (0, -0.08), 0.19), "pupil", (0, 0, 0.02))
    return (patch(GHOST, colour) + eyes + mouth).scale(size)


def _film(colour: str, length: float = 0.75, metal: str = "brass") -> Shape:
    """A roll at the origin, whose strip is drawn out to the right."""
    end = 0.2 + length
    holes = box((0.06, 0.06, 0.05), "cream", (0.33, 0.29, 0), 0).row(round(length / 0.13) - 1, (0.13, 0, 0))
    roll = join(
        cylinder(0.23, 0.86, colour, (0, -0.43, 0), segments=20).shade(0.1),
        cylinder(0.26, 0.1, metal, (0, 0.4, 0), segments=20, bevel=0.025).mirrored("y").shade(0.15),
        cylinder(0.08, 0.12, "silver", (0, 0.5, 0)),
    )
    strip = box((end, 0.74, 0.03), "walnut", (end / 2, 0, 0)) + box(
        (length - 0.14, 0.44, 0.05), "ebony", (0.22 + length / 2, 0, 0), 0
    ).shade(-0.2)
    return join(roll.rotate(x=12), strip, glowing(holes.mirrored("y")))


def boon_fastfilm() -> Shape:
    bolt = patch([(x * 0.5, y * 0.52) for x, y in LIGHTNING], "flame")
    streaks = join(
        tube([(-0.3, y, 0), (-0.3 - length, y, 0)], [0.04, 0.012], "flame")
        for y, length in ((0.25, 0.2), (0, 0.3), (-0.25, 0.2))
    )
    return (_film("red", 0.6) + _emblem(bolt, 0.5, 0) + glowing(streaks)).rotate(z=-12)


def boon_widefilm() -> Shape:
    half = [(0, -0.07), (0.24, -0.07), (0.24, -0.21), (0.5, 0), (0.24, 0.21), (0.24, 0.07), (0, 0.07)]
    return (_film("leaf", 1.12) + _emblem(patch(symmetric(half), "lime"), 0.79, 0)).rotate(z=20)


def boon_echofilm() -> Shape:
    twins = _emblem(_ghost(0.33, "ghost_violet"), 0.8, 0.12, 0.4) + _emblem(
        _ghost(0.35, "ectoplasm"), 0.48, -0.08
    )
    return (_film("velvet_purple") + twins).rotate(z=8)


def boon_silverfilm() -> Shape:
    moon = [*arc(0.34, 50, 310, 14), *arc(0.26, 266, 94, 12, (0.17, 0))]
    marks = _emblem(patch(moon, "china").rotate(z=25), 0.58, 0) + sparkle(0.76, 0.06, 0.17, "eye_white").move(
        z=0.3
    )
    return (_film("silver", metal="china") + marks + sparkle(-0.2, 0.42, 0.2, "eye_white")).rotate(z=8)


def _tin(colour: str, emblem: Shape) -> Shape:
    """Open, with its rim 0.35 above the origin."""
    can = join(
        cylinder(0.44, 0.8, colour, (0, -0.45, 0), segments=24).shade(0.1),
        torus(0.44, 0.04, "brass", (0, -0.45, 0), 24).row(2, (0, 0.8, 0)).shade(0.15),
    )
    return can.rotate(x=12) + _emblem(emblem, 0, -0.14, 0.6)


def _heap(colour: str) -> Shape:
    return (
        lathe([(0.4, 0.35), (0.25, 0.47), (0.08, 0.62), (0, 0.64)], colour, segments=16).smooth().rotate(x=12)
    )


def boon_sneezepowder() -> Shape:
    bridge = [(0.03, 0.3), (-0.06, 0.12), (-0.24, -0.04), (-0.26, -0.17), (-0.12, -0.22), (0.05, -0.2)]
    nose = patch(
        spline([*bridge, (0.2, -0.19), (0.23, -0.06), (0.14, 0.04), (0.14, 0.26)], 3, True), "ghost_pink"
    )
    nostril = patch(circle(0.07, 10, (0.03, -0.12), 0.036), "mouth", (0, 0, 0.01))
    puffs = (
        (-0.2, 0.46, 0.19),
        (0.16, 0.48, 0.21),
        (-0.04, 0.66, 0.21),
        (0.26, 0.73, 0.14),
        (-0.3, 0.7, 0.11),
    )
    specks = ((0.54, 0.8, 0.05), (-0.53, 0.58, 0.05), (0.53, 0.55, 0.04))
    cloud = join(ellipsoid(radius, "cream", (x, y, 0.1), 14) for x, y, radius in (*puffs, *specks))
    return (_tin("teal", nose + nostril) + cloud.shade(0.25)).rotate(z=-8)


def boon_gluepowder() -> Shape:
    runs = join(
        tube([(x, 0.34, z), (x, 0.3 - length * 0.6, z + 0.02)], [0.1, 0.045], "lime", 10)
        + ellipsoid((0.07, 0.09, 0.07), "lime", (x, 0.26 - length * 0.6, z + 0.02))
        for x, z, length in ((-0.38, 0.3, 0.7), (-0.2, 0.48, 0.15), (0.24, 0.46, 0.2), (0.42, 0.2, 0.95))
    )
    brush = tube([(0.05, 0.4, 0), (0.34, 0.88, 0)], [0.05, 0.075], "oak", 10)
    goo = ellipsoid((0.47, 0.16, 0.47), "lime", (0, 0.38, 0), 20).rotate(x=12)
    blob = drop("lime").scale(0.5).move(y=-0.1)
    return join(_tin("plum", blob), (goo + runs).shade(0.15), brush).rotate(z=6)


def boon_blastpowder() -> Shape:
    burst = patch(star(0.33, 0.18, 9), "flame") + patch(star(0.19, 0.1, 9), "ember", (0, 0, 0.01))
    fuse = tube(
        [(0, 0.55, 0.1), (0.03, 0.74, 0.1), (0.2, 0.8, 0.1), (0.33, 0.73, 0.1)], 0.035, "burlap", smooth=3
    )
    spark = _emblem(patch(star(0.22, 0.09, 7), "flame"), 0.4, 0.72)
    return join(_tin("red", burst), _heap("iron"), fuse, spark).rotate(z=-8)


def boon_slowpowder() -> Shape:
    foot = spline(
        [(-0.32, -0.2), (0.2, -0.21), (0.32, -0.08), (0.3, 0.08), (0.19, 0.06), (0.12, -0.08)], 3, True
    )
    horns = join(tube([(0.25, 0.05, 0), (x, 0.24, 0)], [0.014, 0.028], "cream") for x in (0.2, 0.33))
    whorl = tube(in_space(spiral(0.02, 0.16, 0, 600, 28, (-0.06, 0.04)), 0.03), 0.018, "dark_wood")
    snail = join(
        patch(foot, "cream"),
        horns,
        patch(circle(0.21, 20, (-0.06, 0.04)), "ghost_amber", (0, 0, 0.01)),
        whorl,
    )
    zed = [
        (-1, 1),
        (1, 1),
        (1, 0.55),
        (-0.2, -0.5),
        (1, -0.5),
        (1, -1),
        (-1, -1),
        (-1, -0.55),
        (0.2, 0.5),
        (-1, 0.5),
    ]
    snore = _emblem(patch(zed, "sky").scale(0.14), 0.36, 0.72) + _emblem(
        patch(zed, "sky").scale(0.09), -0.3, 0.7
    )
    return join(_tin("blue", snail), _heap("lavender").shade(0.2), snore).rotate(z=6)


def boon_decoy() -> Shape:
    figure = symmetric([(0.34, -0.5), (0.42, 0), (0.34, 0.14), (0.14, 0.2), *arc(0.25, -45, 90, 6, (0, 0.4))])
    hat = [
        (-0.36, 0.52),
        (0.36, 0.52),
        (0.36, 0.61),
        (0.22, 0.61),
        (0.19, 0.82),
        (-0.19, 0.82),
        (-0.22, 0.61),
        (-0.36, 0.61),
    ]
    coat = symmetric([(0.29, -0.45), (0.36, -0.01), (0.3, 0.09), (0.12, 0.14)])
    paint = join(
        patch(coat, "teal"),
        patch(circle(0.035, 8, (0.09, 0.43)), "pupil").mirrored(),
        tube(in_space(arc(0.12, 210, 330, 6, (0, 0.39))), 0.018, "pupil"),
        box((0.48, 0.32, 0.04), "mahogany", (0, -0.13, 0.02)),
        glowing(patch(circle(0.09, 14, (0, -0.13)), "sky", (0, 0, 0.06))),
        torus(0.11, 0.03, "gold", segments=14).rotate(x=90).move(0, -0.13, 0.06),
    )
    flash = _emblem(patch(star(0.24, 0.11, 8), "flame"), 0.44, 0.22, 0.1)
    stand = box((0.12, 0.3, 0.05), "oak", (0, -0.6, -0.04)) + box((0.7, 0.09, 0.3), "oak", (0, -0.74, 0))
    card = extrude(figure, 0.07, "pine").shade(0.15) + extrude(hat, 0.09, "leather")
    return join(card, paint.move(z=0.04), flash, stand).rotate(x=6, y=-20, z=5)


def _slipper() -> Shape:
    return join(
        ellipsoid((0.56, 0.07, 0.24), "cream", (0, 0, 0), 20).shade(0.2),
        ellipsoid((0.3, 0.05, 0.17), "rose", (-0.2, 0.04, 0), 14),
        ellipsoid((0.35, 0.21, 0.23), "velvet_red", (0.2, 0.1, 0), 18).warp(
            lambda x, y, z: (x, max(y, 0.02), z)
        ),
        tube([(-0.04, y, z) for z, y in arc(0.22, 0, 180, 8, (0, 0.05))], 0.07, "white", 8).shade(0.3),
        ellipsoid(0.12, "white", (0.33, 0.33, 0.04), 12).shade(0.3),
    )


def boon_slippers() -> Shape:
    slipper = _slipper().rotate(y=-22).rotate(x=28, z=-8)
    return slipper.move(0.12, 0.46, -0.6) + slipper


def boon_springs() -> Shape:
    upper = [
        (-0.32, 0.05),
        (-0.33, 0.35),
        (-0.3, 0.62),
        (0.04, 0.62),
        (0.08, 0.36),
        (0.4, 0.3),
        (0.54, 0.16),
        (0.5, 0.05),
    ]
    coil = [(x, -0.04 - 0.0125 * n, z) for n, (x, z) in enumerate(spiral(0.15, 0.22, 0, 1080, 42))]
    boot = join(
        extrude(spline(upper, 3, True), 0.3, "leather", bevel=0.06).smooth(70).shade(0.15),
        box((0.92, 0.09, 0.36), "dark_wood", (0.1, 0.02, 0), 0.03),
        box((0.46, 0.11, 0.36), "cream", (-0.13, 0.63, 0), 0.04),
        ellipsoid(0.035, "gold", (-0.03, 0.5, 0.16)).row(3, (0.025, -0.1, 0)),
        tube(coil, 0.038, "silver", 8).move(-0.08).shade(0.2),
        cylinder(0.26, 0.06, "red", (-0.08, -0.63, 0), segments=16, bevel=0.02),
    )
    swish = join(
        tube(in_space(arc(radius, -50, -5, 5, (0, -0.15))), 0.022, "flame") for radius in (0.38, 0.52)
    )
    return (boot.rotate(x=10, y=-15) + glowing(swish)).rotate(z=14)


def boon_satchel() -> Shape:
    flap = symmetric([(0, -0.1), (0.36, -0.08), (0.5, 0.04), (0.51, 0.34)])
    buckle = tube(
        in_space([(-0.08, -0.07), (0.08, -0.07), (0.08, 0.07), (-0.08, 0.07)]), 0.024, "gold", closed=True
    )
    strap = box((0.11, 0.6, 0.04), "dark_wood", (0, 0.04, 0.24)) + buckle.move(0, -0.1, 0.27).shade(0.2)
    return join(
        box((1.0, 0.74, 0.36), "leather", (0, -0.05, 0), 0.09),
        extrude(flap, 0.42, "oak", bevel=0.04).shade(0.1),
        strap.move(0.27).mirrored(),
        tube(in_space(arc(0.44, 0, 180, 14, (0, 0.28))), 0.045, "dark_wood", 8).shade(0.2),
        glowing(_ghost(0.15, "ectoplasm")).move(0, 0.12, 0.22),
    ).rotate(x=10, y=-20, z=-6)


WARES = [
    boon_fastfilm,
    boon_widefilm,
    boon_echofilm,
    boon_silverfilm,
    boon_sneezepowder,
    boon_gluepowder,
    boon_blastpowder,
    boon_slowpowder,
    boon_decoy,
    boon_slippers,
    boon_springs,
    boon_satchel,
]
