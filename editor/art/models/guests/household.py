"""Pomfret and Biscuit as they were. They wear their ghosts' heads, so that the player knows them at once."""

from collections.abc import Mapping
from dataclasses import replace

from models.ghosts import biscuit, pomfret
from models.ghosts.eyes import Glance
from models.ghosts.face import Expression
from models.ghosts.limbs import OPEN
from models.ghosts.mouths import Mouth
from models.ghosts.sculpt import melt, sausage
from models.ghosts.trimmings import bow, buttons
from models.kit import Model, Shape, ellipsoid, join, lathe, model, torus

from .bodies import GLOVES, Hand, arm, leg, morning_coat, stand, trousered, trunk
from .favours import salver
from .heads import FAIR, Complexion


def _revived(shape: Shape, flesh: Mapping[str, Complexion]) -> Shape:
    singly = ((Shape((piece,)), flesh.get(piece.colour)) for piece in shape.pieces)
    return join(part if skin is None else skin.on(part) for part, skin in singly)


@model("Pomfret")
def living_pomfret(m: Model) -> None:
    """It is all going perfectly, and he has permitted himself a smile."""
    face = replace(pomfret.FACE, blush="rose")
    content = Expression(
        Glance(style="shut", frown=-0.15, brow=0.25), Mouth(0.07, 0.0, 0.01, 0.03, 0.008), bristle=14
    )
    flesh = {pomfret.SKIN: FAIR, "sky": replace(FAIR, lift=0.2), "lavender": replace(FAIR, lift=0.15)}
    head = (
        _revived(pomfret.head() + face.pose(face.draw(content)), flesh).move(y=-0.55).scale(0.68).move(y=1.35)
    )
    figure = trunk(-0.02)
    collar = lathe([(0.06, 1.27), (0.055, 1.32), (0.075, 1.39)], "white", segments=8).shade(0.3)
    coat = morning_coat(figure, pomfret.COAT, "yellow", pomfret.HAIR, 0.2) + buttons(
        figure, (0.98, 0.9, 0.82), 0.014, "gold"
    )
    bearing = arm(
        [(-0.16, 1.19, 0), (-0.39, 1.14, 0.05), (-0.45, 1.39, 0.12)],
        Hand((-1, 0.15, 0), (0, 1, 0), OPEN),
        GLOVES,
        pomfret.COAT,
        "white",
    )
    folded = arm(
        [(0.16, 1.19, 0), (0.33, 0.98, -0.06), (0.14, 0.92, -0.18)],
        Hand((-1, 0, 0), (0, 0, -1), triangles=90),
        GLOVES,
        pomfret.COAT,
        "white",
    )
    sponge = lathe([(0.15, 0), (0.15, 0.1), (0.1, 0.105), (0.1, 0.2), (0, 0.21)], "white").shade(0.25)
    icing = torus(0.15, 0.02, "rose", (0, 0.1, 0), 10, 3) + torus(0.1, 0.018, "rose", (0, 0.2, 0), 8, 3)
    cake = join(
        salver(0.23), sponge.move(y=0.015), icing.move(y=0.015), ellipsoid(0.032, "red", (0, 0.25, 0), 6)
    )
    upper = join(head, collar, coat, bearing, folded, cake.move(-0.52, 1.43, 0.12)).move(y=0.2)
    striding = leg(
        [(0.07, 0.98, 0), (0.08, 0.56, 0.17), (0.09, 0.13, 0.3)], "dark_stone", "black", 15, -20, 0.07
    )
    behind = leg(
        [(-0.07, 0.98, 0), (-0.07, 0.55, -0.04), (-0.08, 0.15, -0.22)], "dark_stone", "black", -15, 30, 0.07
    )
    stand(m, upper, trousered(striding + behind, "dark_stone", -0.02))


@model("Biscuit")
def living_biscuit(m: Model) -> None:
    """At full gallop, a minute before he is told to stay."""
    joy = Expression(
        Glance(frown=-0.3, brow=0.1, squint=0.1, pupil=0.86, look=(0.2, 0.02)),
        Mouth(0.115, 0.02, 0.075, 0.04, loll=0.12),
    )
    ear = biscuit.long_ear(190)
    ears = (
        ear.rotate(x=38, z=62, about=biscuit.EAR_ROOT)
        + ear.rotate(x=42, z=40, about=biscuit.EAR_ROOT).flipped()
    )
    head = biscuit.head() + biscuit.FACE.pose(biscuit.FACE.draw(joy) + ears)
    forelegs = [
        [(0.11, -0.12, 0), (0.16, -0.2, 0.18), (0.18, -0.16, 0.34)],
        [(-0.11, -0.12, 0), (-0.13, -0.3, 0.08), (-0.13, -0.42, 0.17)],
    ]
    hindlegs = [
        [(0.1, -0.14, -0.45), (0.16, -0.27, -0.58), (0.17, -0.25, -0.79)],
        [(-0.1, -0.14, -0.45), (-0.15, -0.31, -0.5), (-0.15, -0.43, -0.65)],
    ]
    legs = forelegs + hindlegs
    back = sausage(
        [(0, 0.06, 0.03), (0, -0.1, -0.08), (0, -0.12, -0.28), (0, -0.1, -0.45)], [0.12, 0.18, 0.15, 0.15]
    )
    body = melt(back + join(sausage(path, [0.095, 0.058, 0.05]) for path in legs), biscuit.COAT, 520)
    paws = join(ellipsoid((0.068, 0.06, 0.08), "white", path[-1], 6) for path in legs)
    brush = sausage(
        [(0, -0.02, -0.54), (0.03, 0.08, -0.68), (0.08, 0.24, -0.73), (0.1, 0.36, -0.66)],
        [0.04, 0.065, 0.07, 0.014],
    )
    whites = join(
        paws, melt(brush, "white", 90), ellipsoid((0.115, 0.13, 0.09), "white", (0, -0.13, 0.055), 7)
    ).shade(0.3)
    ribbon = torus(0.155, 0.026, "blue", segments=10, sides=3).rotate(x=30).move(0, -0.01, 0.03) + bow(
        0.1, "blue"
    ).move(0, -0.08, 0.2)
    cushion = biscuit.ring_cushion().rotate(x=-18, z=-10).move(0, -0.1, 0.2)
    dog = _revived(head + body, {biscuit.COAT: Complexion("oak", 0.2)})
    stand(m, join(dog, whites, ribbon, cushion).move(z=0.2).scale(0.72))
