"""The surrounds of open arches. Each lines its own half of the reveal."""

import math
import random
from collections.abc import Sequence

from models.kit import Point2, Shape, arc, board, extrude, in_space, join

from .carving import block, lozenge, rectangle, rosette, skin
from .styles import ARCH_HALF_WIDTH, ARCH_HEIGHT, PAPER, Style

SPRING = ARCH_HEIGHT - ARCH_HALF_WIDTH
VOUSSOIRS = 9


def rim(margin: float) -> list[Point2]:
    """Runs `margin` outside the opening, from the right foot over the crown to the left one."""
    radius = ARCH_HALF_WIDTH + margin
    return [(radius, 0), *arc(radius, 0, 180, 12, (0, SPRING)), (-radius, 0)]


def arch_frame(style: Style) -> Shape:
    threshold = board((-ARCH_HALF_WIDTH, 0, 0), (ARCH_HALF_WIDTH, 0.008, 0.24), style.edging, bevel=0)
    return threshold + (_stone_arch(style) if style.masonry else _timber_arch(style))


def jamb_stones(half_width: float, height: float, colour: str) -> Shape:
    """Long and short stones up both sides of an opening."""
    chance = random.Random(5)
    count = 5
    rise = height / count
    return join(
        block(
            rectangle(
                half_width, course * rise, 1 - (1 - half_width) * 0.3 * (course % 2), (course + 1) * rise
            ),
            0,
            chance.uniform(0.28, 0.32),
            colour,
            bevel=0.03,
        )
        .scale(side, 1)
        .shade(chance.uniform(-0.15, 0.12))
        for side in (-1, 1)
        for course in range(count)
    )


def _band(steps: Sequence[Point2], colour: str) -> Shape:
    """Carries (margin, z) pairs, from the outside inwards, round the opening."""
    return skin([in_space(rim(margin), z) for margin, z in steps], colour).smooth(42)


def _timber_arch(style: Style) -> Shape:
    inner = ARCH_HALF_WIDTH
    pier = join(
        block(rectangle(inner - 0.004, 0, 0.995, 0.38), 0, 0.3, style.edging),
        block(rectangle(inner - 0.004, SPRING - 0.14, 0.995, SPRING + 0.04), 0, 0.31, style.edging),
        lozenge(0.11, 0.2, style.ornament).move(0.9, 0.2, 0.3),
        lozenge(0.12, 0.11, style.ornament).move(0.9, SPRING - 0.05, 0.31),
    )
    wedge = [(-0.09, 0), (0.09, 0), (0.17, 0.33), (-0.15, 0.35)]
    return join(
        _band([(0.18, PAPER), (0.18, 0.25), (0.15, 0.28), (0.11, 0.25), (0.06, 0.24)], style.frame),
        _band([(0.06, 0.24), (0.04, 0.265), (0.015, 0.24)], style.ornament),
        _band([(0.015, 0.24), (0, 0.22), (0, 0)], style.frame),
        pier.mirrored(),
        extrude(wedge, 0.24, style.edging, (0, ARCH_HEIGHT, 0.22), 0.025).shade(0.12),
        rosette(0.09, style.ornament).move(y=ARCH_HEIGHT + 0.19, z=0.34),
    )


def _stone_arch(style: Style) -> Shape:
    """The lining stops light showing through the joints."""
    chance = random.Random(8)
    half_angle = math.pi / VOUSSOIRS / 2
    stones = []
    for place in range(-(VOUSSOIRS // 2), VOUSSOIRS // 2 + 1):
        length = 0.32 if place == 0 else 0.25 if abs(place) == 2 else 0.18
        near, far, spread = ARCH_HALF_WIDTH, ARCH_HALF_WIDTH + length, math.tan(half_angle)
        wedge = [(-near * spread, near), (near * spread, near), (far * spread, far), (-far * spread, far)]
        stone = block(wedge, 0, 0.36 if place == 0 else chance.uniform(0.27, 0.32), style.frame, bevel=0.03)
        stones.append(stone.rotate(z=180 * place / VOUSSOIRS).shade(chance.uniform(-0.15, 0.12)))
    return join(
        jamb_stones(ARCH_HALF_WIDTH, SPRING, style.frame),
        join(stones).move(y=SPRING),
        _band([(0.12, 0.2), (0.03, 0.2), (0.03, 0)], style.edging),
        lozenge(0.14, 0.2, "verdigris").move(y=ARCH_HEIGHT + 0.17, z=0.36),
    )
