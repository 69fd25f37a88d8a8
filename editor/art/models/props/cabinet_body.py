"""The carved penny-arcade case that the four cabinets share."""

from dataclasses import dataclass

from models.house.carving import block, lozenge, rectangle, relief, scroll
from models.kit import (
    Model,
    Shape,
    arch,
    board,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    patch,
    quad,
    spiral,
    symmetric,
    tube,
)

from .emblems import glowing

SCREEN = (0.76, 0.4275)
SCREEN_CENTRE = (0, 1.44, 0.14)
SCREEN_TILT = -6
MARQUEE = (0.676, 0.26)
MARQUEE_CENTRE = (0, 1.85, 0.205)
ROOF = 2.04
# A side's front edge as (z, y), from foot to top. It falls back behind the screen, so as never to hide it.
CHEEK = [
    (0.27, 0.12),
    (0.22, 0.34),
    (0.26, 0.66),
    (0.38, 0.88),
    (0.39, 1.02),
    (0.2, 1.13),
    (0.11, 1.26),
    (0.08, 1.62),
    (0.17, 1.74),
    (0.18, 2.0),
]


@dataclass(frozen=True)
class Livery:
    wood: str
    field: str
    metal: str
    glow: str
    buttons: tuple[str, str, str]
    light: str


def _case(livery: Livery) -> Shape:
    cheek = extrude([(-0.38, 0.12), *CHEEK, (-0.38, 2.0)], 0.06, livery.wood, bevel=0).rotate(y=-90)
    piping = tube([(0.435, y, z) for z, y in CHEEK], 0.022, livery.metal, sides=4).smooth()
    paw = lathe([(0.06, 0), (0.075, 0.04), (0.04, 0.09), (0.06, 0.14)], livery.metal, segments=5).smooth()
    inlay = relief(
        arch(0.36, 1.35, steps=4), [(-0.005, 0), (0.02, 0.012), (0.04, 0.002)], livery.metal, False
    )
    inlay += patch(arch(0.33, 1.32, steps=4), livery.field, (0, 0.015, 0.003))
    inlay += glowing(lozenge(0.12, 0.3, livery.glow).scale(1, 1, 0.3).move(0, 0.9, 0.003))
    return join(
        join(cheek.move(0.435), piping, inlay.rotate(y=90).move(0.465, 0.4, -0.14)).mirrored(),
        paw.move(0.4, 0, 0.27).mirrored().mirrored("z").move(z=-0.03),
        board((-0.41, 0.14, -0.37), (0.41, 1.0, 0.2), livery.wood, 0),
        board((-0.41, 1.0, -0.37), (0.41, 2.0, 0.09), livery.field, 0).shade(-0.1),
        board((-0.475, 0.11, -0.39), (0.475, 0.21, 0.35), livery.wood, 0.025).shade(-0.05),
        board((-0.475, ROOF - 0.05, -0.39), (0.475, ROOF, 0.25), livery.wood, 0.02),
    )


def _coin_gobbler(livery: Livery) -> Shape:
    """The face on the coin door, whose mouth takes the pennies."""
    outline = [(x, y + 0.26) for x, y in arch(0.58, 0.6, 0.2, 6)]
    eye = patch([(0.04, 0.6), (0.13, 0.575), (0.2, 0.62), (0.21, 0.7)], livery.glow)
    grin = [(0, 0.33), (0.12, 0.35), (0.2, 0.43), (0.23, 0.53), (0.12, 0.48), (0, 0.47)]
    fang = patch([(0.06, 0.478), (0.1, 0.39), (0.135, 0.487)], "black", (0, 0, 0.006))
    brow = tube(
        in_space([(0.02, 0.615), (0.12, 0.675), (0.24, 0.735)], 0.01), [0.02, 0.022, 0], livery.metal, 4
    )
    tooth = patch([(-0.04, 0.335), (0, 0.328), (0.04, 0.335), (0, 0.42)], "black", (0, 0, 0.006))
    face = join(
        glowing(eye).mirrored(), (fang + brow).mirrored(), glowing(patch(symmetric(grin), livery.glow)), tooth
    )
    return join(
        relief(outline, [(-0.012, 0.2), (0.012, 0.235), (0.04, 0.21)], livery.metal, filled=False),
        patch(outline, livery.field, (0, 0, 0.21)),
        face.move(z=0.216),
    )


def _barley_twist(livery: Livery) -> Shape:
    """One of the columns that hold up the controls."""
    rings = [[(x, 0.29 + 0.04 * level, z) for x, z in circle(0.047, 4, height=0.028)] for level in range(14)]
    foot = lathe([(0.06, 0.2), (0.062, 0.24), (0.035, 0.3)], livery.metal, segments=6).smooth()
    capital = lathe([(0.035, 0.8), (0.055, 0.84), (0.04, 0.87), (0.07, 0.96)], livery.metal, segments=6)
    return (loft(rings, livery.metal).twist(600).smooth() + foot + capital.smooth()).move(0.35, 0, 0.265)


def _controls(livery: Livery) -> Shape:
    stick = join(
        lathe([(0.06, 0), (0.015, 0.03), (0.012, 0.09)], livery.metal, segments=6).smooth(),
        ellipsoid(0.042, "red", (0, 0.11, 0), 7).shade(0.2),
    )
    buttons = join(
        glowing(lathe([(0.038, 0), (0.032, 0.022), (0, 0.03)], colour, segments=7).smooth()).move(
            0.06 + 0.105 * index, 0, 0.03 - 0.035 * (index % 2)
        )
        for index, colour in enumerate(livery.buttons)
    )
    deck = box((0.82, 0.1, 0.32), livery.wood, (0, -0.05, 0), 0.02)
    top = patch(rectangle(-0.37, -0.13, 0.37, 0.12), livery.field).rotate(x=-90).move(y=0.003).shade(0.15)
    strip = glowing(patch(rectangle(-0.37, -0.062, 0.37, -0.04), livery.glow, (0, 0, 0.163)))
    return join(deck, top, strip, stick.move(-0.2, 0, 0.02), buttons).rotate(x=18).move(0, 1.05, 0.25)


def _bezel(size: tuple[float, float], livery: Livery) -> Shape:
    x, y = size[0] / 2 + 0.038, size[1] / 2 + 0.038
    outline = rectangle(-x, -y, x, y)
    frame = relief(outline, [(0, -0.12), (0, 0.004), (0.012, 0.014), (0.026, 0.006)], livery.metal, False)
    return frame + glowing(relief(outline, [(0.026, 0.006), (0.04, -0.002)], livery.glow, False))


def _carving(livery: Livery) -> Shape:
    volute = tube(
        in_space(spiral(0.085, 0.02, -110, 290, 12)), [0.028, 0.018], livery.metal, sides=4
    ).smooth()
    pediment = symmetric([(0.4, 0), (0.36, 0.05), (0.2, 0.07), (0.12, 0.14), (0, 0.17)])
    bulb = glowing(lathe([(0.026, 0), (0.02, 0.022), (0, 0.032)], livery.glow, segments=5).smooth())
    drop = extrude(symmetric([(0, -0.035), (0.036, 0), (0.036, 0.025)]), 0.012, livery.metal, bevel=0)
    tendril = scroll(0.05, 0.012, livery.metal, 1).scale(1.5, 0.7, 1).move(0.13, 1.152, 0.1)
    return join(
        drop.move(-0.4, ROOF - 0.022, 0.256).row(11, (0.08, 0, 0)).shade(0.15),
        tendril.mirrored(),
        glowing(lozenge(0.07, 0.08, livery.glow)).move(0, 1.15, 0.09),
        extrude(pediment, 0.06, livery.wood, (0, ROOF, -0.04), bevel=0),
        volute.flipped().move(0.4, ROOF + 0.08, 0.02).mirrored(),
        block(rectangle(-0.43, 1.7, 0.43, 2.0), 0.09, 0.18, livery.wood, 0.01),
        bulb.rotate(x=90).move(0.41, 1.76, 0.19).row(3, (0, 0.09, 0)).mirrored(),
    )


def build_cabinet(m: Model, livery: Livery, crest: Shape) -> None:
    """`crest` stands on the origin, and goes on the roof."""
    m.occlusion = 0.6
    m.add(_case(livery), _coin_gobbler(livery), _controls(livery), _carving(livery))
    m.add(_barley_twist(livery).mirrored())
    m.add(_bezel(SCREEN, livery).rotate(x=SCREEN_TILT).at(SCREEN_CENTRE))
    m.add(_bezel(MARQUEE, livery).at(MARQUEE_CENTRE), crest.move(0, ROOF, 0.15))
    m.part("Screen", SCREEN_CENTRE, quad(*SCREEN, "screen").rotate(x=SCREEN_TILT).at(SCREEN_CENTRE))
    m.part("Marquee", MARQUEE_CENTRE, quad(*MARQUEE, "marquee", MARQUEE_CENTRE))
    m.collider((0, ROOF / 2, 0), (0.95, ROOF, 0.8))
    m.light((0, 1.6, 0.85), livery.light, radius=4.5, intensity=1.3)
