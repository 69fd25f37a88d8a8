"""A house of cards, before and after."""

import math
import random

from models.house.carving import rectangle
from models.kit import Model, Shape, box, circle, join, model, patch
from models.wedding.trimmings import heart_outline

WIDTH, LENGTH, THICKNESS = 0.1, 0.154, 0.003
LEAN = 19


def _card(number: int) -> Shape:
    """Stands on the origin, with its face towards +Z."""
    pips = (
        patch(heart_outline(0.06), "red"),
        patch(heart_outline(0.056), "black").rotate(z=180)
        + patch([(-0.012, -0.04), (0.012, -0.04), (0, -0.01)], "black"),
        patch(circle(0.028, 4, height=0.04), "red"),
    )
    back = patch(rectangle(-0.04, -0.066, 0.04, 0.066), "velvet_red") + patch(
        circle(0.024, 4, height=0.04), "gold", (0, 0, 0.001)
    )
    lift = THICKNESS / 2 + 0.001
    return join(
        box((WIDTH, LENGTH, THICKNESS), "white", bevel=0).shade(0.3),
        pips[number % 3].move(z=lift),
        back.move(z=lift).rotate(y=180).shade(0.15),
    ).move(y=LENGTH / 2)


def _pair(number: int) -> Shape:
    reach = LENGTH * math.sin(math.radians(LEAN))
    return join(_card(number + n).rotate(x=-LEAN).move(z=reach).rotate(y=180 * n) for n in range(2))


@model("House of Cards")
def card_house(m: Model) -> None:
    m.occlusion = 0.25
    storey, bay = LENGTH * math.cos(math.radians(LEAN)) + 0.005, 0.112
    cards = []
    for level in range(3):
        for n in range(3 - level):
            z = (n - (2 - level) / 2) * bay
            cards.append(
                _pair(level + 2 * n).rotate(y=3 * (-1) ** (n + level)).move(0, level * storey + 0.001, z)
            )
            if n:
                floor = _card(n).move(y=-LENGTH / 2).rotate(x=-90 + 1.5)
                cards.append(floor.move(0, (level + 1) * storey - 0.002, z - bay / 2))
    # Turned part of the way, it shows both its gables and its pips from the front.
    m.add(join(cards).scale(1.25, 1, 1.1).rotate(y=55))


@model()
def fallen_cards(m: Model) -> None:
    m.occlusion = 0.25
    chance = random.Random(3)
    for n in range(13):
        card = (
            _card(n)
            .move(y=-LENGTH / 2)
            .scale(1.25, 1)
            .rotate(x=90 if n % 3 == 1 else -90, y=chance.uniform(0, 360))
        )
        m.add(card.move(0.23 * math.sqrt(1 - n / 13), 0.006 + 0.0025 * n).rotate(y=137 * n))
    tent = join(_card(n).scale(1.25, 1).rotate(x=-62).move(z=0.134).rotate(y=180 * n) for n in range(2))
    m.add(tent.rotate(y=35).move(y=0.025))
