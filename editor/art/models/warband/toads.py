"""The mire's leaper, and the queen who spawned it."""

from functools import partial

from models.kit import (
    Model,
    Point,
    Shape,
    circle,
    ellipsoid,
    join,
    lathe,
    model,
    patch,
    register,
    spline,
    torus,
)
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import claws, horn, on_dome, ragged, spike
from .fungus import toadstool
from .marks import oval, pressed, studs

# The jaws are discs of this width and depth, hinged at the back.
JAW = (0.46, 1, 0.36)
HINGE = (0, 0, -0.26)


def _jaws(skin: str, lip: str, segments: int) -> tuple[Shape, Shape]:
    """The upper and the lower, meeting at y=0."""
    gum = patch(circle(0.97, segments), "mouth")
    upper = turned([(1, 0.02), (0.93, 0.13), (0.6, 0.24), (0, 0.27)], skin, segments) + gum.rotate(x=90)
    lower = turned([(0, -0.26), (0.8, -0.19), (1.04, -0.05)], "paper", segments) + gum.rotate(x=-90).move(
        y=-0.02
    )
    lips = turned([(1.04, -0.06), (1.13, -0.025), (1.0, 0.0)], lip, segments)
    return upper.scale(*JAW), (lower + lips).scale(*JAW)


def _eyes(skin: str, glow: str, segments: int) -> tuple[Shape, Shape]:
    """Lids and pupils, and the eyeballs."""

    def placed(shape: Shape) -> Shape:
        return shape.rotate(x=-32, y=14).move(0.23, 0.26, 0.08).mirrored()

    ball = ellipsoid(0.13, glow, segments=segments)
    lid = turned([(0.152, 0), (0.115, 0.1), (0, 0.15)], skin, segments).rotate(x=-22, z=26).shade(-0.15)
    return placed(lid + pressed(oval((-0.01, -0.025), 0.032, 0.06, "pupil", 6), ball)), placed(ball)


def _haunch(skin: str, segments: int) -> Shape:
    thigh = ellipsoid((0.16, 0.21, 0.3), skin, segments=segments).rotate(x=-28, y=22).move(0.43, 0.26, -0.2)
    return thigh.shade(-0.1) + claws((0.46, 0.08, -0.16), (0.55, 0.06, 1), 0.36, "yellow")


def _foreleg(skin: str, path: list[Point], heading: Point, sides: int) -> Shape:
    return sleeve(spline(path, 2), [0.14, 0.105, 0.065], skin, sides) + claws(
        path[-1], heading, 0.22, "yellow"
    )


@model()
def toad(m: Model) -> None:
    m.occlusion = 0.25
    skin, back, neck = "orange", (0.43, 0.34, 0.46), (0, 0.47, 0.2)
    upper, lower = _jaws(skin, "red", 10)
    lids, eyes = _eyes("red", "eye_white", 8)
    places = [
        (88, 0),
        (62, 60),
        (62, -60),
        (66, 180),
        (52, 115),
        (52, -115),
        (38, 155),
        (36, -160),
        (25, 110),
        (25, -110),
        (12, 180),
    ]
    warts = studs([on_dome(back, *place) for place in places], 0.11, "yellow", 0.7).shade(0.2)
    tusk = spike((0.24, -0.02, 0.31), (0.28, 0.15, 0.37), 0.045, "eye_white", 3)
    m.add(
        (ellipsoid(back, skin) + warts).rotate(x=-14).move(0, 0.4, -0.16).shade(-0.08),
        join((upper + lids).rotate(x=-7, about=HINGE), lower, tusk.mirrored()).rotate(x=-14).at(neck),
    )
    m.part("Gem", neck, eyes.rotate(x=-7, about=HINGE).rotate(x=-14).at(neck))
    # A toad kicks with both legs at once.
    m.part("Haunches", (0, 0.36, -0.25), _haunch(skin, 7).mirrored()).wobbles(rotation=(26, 0, 0))
    leg = _foreleg(skin, [(0.26, 0.36, 0.14), (0.4, 0.22, 0.24), (0.33, 0.04, 0.36)], (0.1, 0.1, 1), 5)
    m.part("Forelegs", (0, 0.36, 0.14), leg.mirrored()).wobbles(rotation=(-26, 0, 0))


def _crown() -> Shape:
    points = ragged([(0.17, -0.08), (0.14, 0)], "yellow", 5, 0.13).flipped("y").shade(0.15)
    pearls = ellipsoid(0.03, "white", (0, 0.22, 0.194), 5).ring(5).rotate(y=54)
    cushion = turned([(0.14, 0.02), (0.11, 0.1), (0, 0.13)], "velvet_red", 8).shade(0.2)
    return join(
        points, points.inside_out(), pearls, cushion, torus(0.145, 0.025, "gold", segments=10, sides=4)
    )


def _lantern(root: Point, tip: Point) -> tuple[Shape, Shape]:
    """A crooked bough with a cage hanging from `tip`, and the light in it."""
    x, y, z = tip
    bough = horn([root, (x * 0.62, y - 0.12, z), (x * 0.85, y + 0.05, z), (x * 1.1, y, z)], 0.04, "oak", 4)
    roof = turned([(0.11, -0.11), (0.03, -0.05), (0, 0.04)], "plum", 5)
    foot = turned([(0, -0.32), (0.08, -0.25), (0, -0.25)], "plum", 5)
    light = turned([(0.06, -0.26), (0.095, -0.19), (0.075, -0.11)], "flame", 5).shade(0.3)
    return bough + (roof + foot).at(tip), light.at(tip)


def _bog_mother(m: Model, casting: bool) -> None:
    m.occlusion = 0.25
    skin, back = "lime", (0.52, 0.44, 0.52)

    def reared(shape: Shape) -> Shape:
        return shape.rotate(x=-20 if casting else 0, about=(0, 0.1, -0.3)).move(y=0.05 * casting)

    def on_neck(shape: Shape) -> Shape:
        return reared(shape.rotate(x=8 if casting else -12).move(0, 0.62, 0.24))

    def on_snout(shape: Shape) -> Shape:
        return on_neck(shape.rotate(x=-38 if casting else -6, about=HINGE))

    upper, lower = _jaws(skin, "tongue", 16)
    lids, eyes = _eyes("velvet_purple", "flame", 10)
    lashes = join(spike((0.3, 0.35, z), (0.47, 0.45, z + 0.02), 0.025, "pupil", 3) for z in (0.08, 0))
    nostrils = pressed(oval((0.06, 0.13), 0.02, 0.014, "pupil", 5).mirrored(), upper)
    tusks = join(
        spike(on_dome((0.45, 0, 0.36), 0, yaw), on_dome((0.58, 0.5, 0.46), tall, yaw), 0.04, "eye_white")
        for yaw, tall in ((16, 11), (42, 22))
    )
    places = [
        (pitch, side * yaw) for pitch, yaw in ((30, 80), (12, 100), (30, 125), (14, 155)) for side in (1, -1)
    ]
    warts = studs([on_dome(back, *place) for place in places], 0.085, "ghost_violet", 0.7)
    grove = join(
        toadstool(0.3, 0.56, "red").rotate(x=-10, z=-12).move(0.08, 0.82, -0.32),
        toadstool(0.2, 0.38, "velvet_purple").shade(0.2).rotate(x=-8, z=30).move(-0.22, 0.78, -0.26),
        toadstool(0.16, 0.27, "velvet_purple").shade(0.2).rotate(z=-48).move(0.36, 0.7, -0.2),
        toadstool(0.18, 0.28, "red").rotate(x=-50, z=14).move(-0.1, 0.68, -0.52),
    )
    bough, light = _lantern((0.25, 0.72, -0.1), (0.68, 1.2, -0.02))
    beads = join(
        ellipsoid(0.045, "ghost_violet", on_dome((0.42, 0, 0.44), 0, a), 5) for a in range(-56, 57, 14)
    )
    m.add(
        reared((ellipsoid(back, skin, segments=14).shade(-0.18) + warts).move(0, 0.46, -0.14)),
        reared(
            ellipsoid((0.42, 0.34, 0.36), "paper", (0, 0.33, 0.14), 10)
            + beads.rotate(x=14).move(0, 0.42, 0.1)
        ),
        reared(grove + bough.mirrored()),
        on_neck(lower + tusks.mirrored()),
        on_snout(join(upper, lids.shade(0.15), lashes.mirrored(), nostrils)),
        on_snout(_crown().scale(1.2).rotate(x=8, z=-8).move(0, 0.36, -0.1)),
    )
    m.part("Gem", (0, 0, 0), on_snout(eyes), reared(light.mirrored()))
    add_limbs(m, "Leg", (0.43, 0.36, -0.25), _haunch(skin, 10).move(x=0.05).shade(-0.1), (12, 0, 0))
    if casting:
        arm = _foreleg(skin, [(0.36, 0.66, 0.05), (0.7, 0.7, 0.12), (0.84, 1.0, 0.12)], (0.3, 1, 0.1), 7)
        add_limbs(m, "Arm", (0.36, 0.66, 0.05), arm, (0, 0, 12))
        bile = lathe([(0, -0.1), (0.2, -0.02), (0.19, 0.1), (0, 0.19)], "lamp_green").smooth()
        tongue = horn(
            [(0, 0.02, 0.1), (0.03, 0.06, 0.4), (0.08, -0.1, 0.54), (0.14, -0.14, 0.72)], 0.09, "tongue"
        )
        m.part("Gem", (0, 0, 0), on_neck(bile.scale(0.75).move(0, 0.1, 0.17)))
        m.add(on_neck(tongue + ellipsoid((0.42, 0.25, 0.26), "mouth", (0, 0.07, -0.05), 10)))
    else:
        arm = _foreleg(skin, [(0.34, 0.46, 0.14), (0.52, 0.28, 0.28), (0.42, 0.04, 0.42)], (0.1, 0.1, 1), 7)
        add_limbs(m, "Arm", (0.34, 0.46, 0.14), arm, (-16, 0, 0))
    # She is modelled at the size of a toad, to share its parts.
    m.warp(lambda x, y, z: (x * 2.9, y * 3.1, z * 2.9))


register("bog_mother", "Bog Mother", partial(_bog_mother, casting=False))
register("bog_mother_casting", "Bog Mother", partial(_bog_mother, casting=True))
