"""Emblems for what the player may choose: to change the cards on offer, take a curse or play on."""

import math

from models.kit import Shape, arc, box, ellipsoid, extrude, join, star, torus, tube

from .counters import skull
from .magic import blaze, faceted
from .parts import glowing, sparkle, stem


def _card(field: str) -> Shape:
    return box((0.66, 0.92, 0.06), "paper", bevel=0.02) + box((0.54, 0.8, 0.02), field, (0, 0, 0.035), 0)


def reroll() -> Shape:
    pip = ellipsoid((0.05, 0.05, 0.015), "pupil", (0, 0, 0.25))
    corner = pip.move(0.12, 0.12)
    die = join(
        box((0.5, 0.5, 0.5), "white", bevel=0.06).shade(0.2),
        pip + corner.ring(4, "z"),
        (pip + corner.ring(2, "z")).rotate(y=90),
        corner.ring(2, "z").rotate(x=-90),
    )
    head = extrude([(-0.2, 0), (0.2, 0), (0, 0.27)], 0.16, "leaf", (0.55, 0, 0), 0.03).rotate(z=140)
    arrow = stem(arc(0.55, 22, 142, 6), [0.04, 0.08, 0.085], "leaf") + head
    return die.rotate(y=-28).rotate(x=24, z=8) + arrow.ring(2, "z").shade(0.25)


def skip() -> Shape:
    point = extrude([(0, -0.36), (0.44, 0), (0, 0.36)], 0.2, "sky", bevel=0.04)
    bar = box((0.16, 0.72, 0.2), "yellow", (0.44, 0, 0), 0.04)
    arrows = join(point.move(-0.48), point.move(-0.08, 0, 0.02), bar).shade(0.15).rotate(y=-12)
    return _card("velvet_blue").scale(1.15).rotate(z=12).move(z=-0.4) + arrows.scale(0.95)


def banish() -> Shape:
    stroke = box((1.0, 0.18, 0.12), "red", bevel=0.035).rotate(z=45).shade(0.2)
    card = _card("ebony") + faceted(star(0.24, 0.11), 0.04, "gold").move(0, 0.14, 0.05)
    return card.scale(1.1).rotate(z=-12) + (stroke + stroke.flipped().move(z=0.01)).move(z=0.25)


def curse() -> Shape:
    """Horned and chained, so that it is not taken for the hex."""
    horn = stem([(0.28, 0.28), (0.56, 0.4), (0.56, 0.8)], [0.14, 0.1, 0], "velvet_purple").shade(0.3)
    link = torus(0.085, 0.035, "silver").scale(1.35, 1, 1)
    chain = join(
        link.rotate(x=90 if n % 2 else 25).move(y=-0.72).rotate(z=14 * n).move(0, 0.14, 0.3)
        for n in range(-4, 5)
    )
    eye = glowing(ellipsoid((0.075, 0.065, 0.03), "ghost_violet", (0.175, -0.035, 0.44)))
    mark = glowing(extrude(star(0.13, 0.05, 4), 0.03, "velvet_purple", (0, 0.24, 0.36), 0))
    fire = blaze(("velvet_purple", "ghost_violet")).scale(0.8).move(0, 0.08, -0.4)
    return join(fire, skull(), (horn + eye).mirrored(), mark, chain)


def endless() -> Shape:
    # The seam lies under the crossing.
    turns = [math.tau * step / 48 for step in range(-12, 36)]
    loop = [(0.54 * math.cos(turn), 0.28 * math.sin(2 * turn), 0.13 * math.sin(turn)) for turn in turns]
    band = tube(loop, 0.095, "gold", 10, closed=True).shade(0.25).rotate(z=20)
    return join(band, sparkle(-0.2, 0.42, 0.16, "ghost_blue"), sparkle(0.22, -0.42, 0.13, "ghost_blue"))


ICONS = [reroll, skip, banish, curse, endless]
