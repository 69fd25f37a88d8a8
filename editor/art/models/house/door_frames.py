"""The carved surrounds of doorways. Each lines its own half of the reveal."""

import random

from models.kit import Shape, board, extrude, in_space, join, lathe, spline, sweep, symmetric

from .carving import block, lozenge, rectangle, rosette, scroll, shell
from .styles import DOOR_HALF_WIDTH, DOOR_HEIGHT, PAPER, Style

OUTER_EDGE = 0.94


def door_frame(style: Style) -> Shape:
    threshold = board((-DOOR_HALF_WIDTH, 0, 0), (DOOR_HALF_WIDTH, 0.008, 0.24), style.edging, bevel=0)
    if style.masonry:
        return threshold + _quoins(style) + _flat_arch(style)
    return threshold + _pilaster(style).mirrored() + _lintel(style) + _pediment(style)


def _pilaster(style: Style) -> Shape:
    inner, middle = DOOR_HALF_WIDTH, (DOOR_HALF_WIDTH + OUTER_EDGE) / 2
    reed = block(rectangle(-0.026, 0.46, 0.026, 2.36), 0.25, 0.28, style.field, bevel=0.018)
    return join(
        board((inner + 0.005, 0, -0.02), (OUTER_EDGE, DOOR_HEIGHT, 0.255), style.frame, bevel=0.02),
        reed.move(middle - 0.062).row(3, (0.062, 0, 0)).shade(0.1),
        board((inner, 0, 0.06), (OUTER_EDGE + 0.03, 0.38, 0.3), style.edging, bevel=0.03),
        lozenge(0.12, 0.2, style.ornament).move(middle + 0.015, 0.2, 0.3),
        board((inner, 2.42, 0.06), (OUTER_EDGE + 0.02, 2.49, 0.295), style.ornament, bevel=0.02),
        board((inner - 0.02, DOOR_HEIGHT - 0.03, 0.06), (OUTER_EDGE + 0.03, 2.85, 0.31), style.edging, 0.025),
        rosette(0.1, style.ornament).move(middle, 2.71, 0.31),
    )


def _lintel(style: Style) -> Shape:
    beam = board((-OUTER_EDGE, DOOR_HEIGHT, -0.02), (OUTER_EDGE, 2.88, 0.255), style.frame, bevel=0.02)
    return beam + lozenge(0.3, 0.13, style.ornament).move(-0.4, 2.72, 0.255).row(3, (0.4, 0, 0))


def _pediment(style: Style) -> Shape:
    """Two swan necks and a shell, knocked askew."""
    neck = spline([(0.95, 0.09), (0.68, 0.14), (0.45, 0.33), (0.25, 0.43)], steps=3)
    cheek = symmetric([(0.92, 0.04), *neck, (0.16, 0.2), (0, 0.15)])
    horn = sweep(in_space(neck, 0.24), rectangle(-0.04, -0.09, 0.04, 0.09), style.edging).shade(0.12)
    volute = scroll(0.11, 0.038, style.ornament).rotate(z=180).move(0.26, 0.335, 0.33)
    finial = lathe([(0.07, 0), (0.03, 0.1), (0.085, 0.2), (0.04, 0.28), (0, 0.4)], style.ornament, segments=8)
    crown = join(
        board((-0.99, -0.02, PAPER - 0.02), (0.99, 0.08, 0.36), style.edging, bevel=0.025).shade(0.12),
        extrude(cheek, 0.1, style.frame, at=(0, 0, 0.2), bevel=0),
        (horn + volute).mirrored(),
        finial.move(y=0.15, z=0.24),
        shell(0.17, style.ornament).move(y=0.08, z=0.3),
    )
    return crown.rotate(z=2.2).move(y=2.87)


def _quoins(style: Style) -> Shape:
    chance = random.Random(5)
    count = 7
    rise = DOOR_HEIGHT / count
    return join(
        board(
            (side * DOOR_HALF_WIDTH, course * rise, -0.03),
            (side * (1.0 if course % 2 == 0 else 0.91), (course + 1) * rise, chance.uniform(0.27, 0.31)),
            style.frame,
            bevel=0.03,
        ).shade(chance.uniform(-0.15, 0.12))
        for side in (-1, 1)
        for course in range(count)
    )


def _flat_arch(style: Style) -> Shape:
    """Wedges that fan out from a tall keystone, and a lining that stops light showing through the joints."""
    wedges = [
        ([(-0.13, 0), (0.13, 0), (0.22, 0.62), (-0.2, 0.66)], 0.37, 0.14),
        ([(0.13, 0), (0.38, 0), (0.5, 0.47), (0.2, 0.52)], 0.3, -0.08),
        ([(0.38, 0), (0.63, 0), (0.78, 0.37), (0.49, 0.44)], 0.32, 0.05),
        ([(0.63, 0), (0.93, 0), (1.0, 0.28), (0.77, 0.35)], 0.29, -0.12),
    ]
    keystone, *others = (
        extrude(outline, front + 0.03, style.frame, (0, DOOR_HEIGHT, (front - 0.03) / 2), 0.03).shade(shade)
        for outline, front, shade in wedges
    )
    jamb = board((DOOR_HALF_WIDTH + 0.02, 0, 0), (0.9, DOOR_HEIGHT + 0.1, 0.2), style.edging, bevel=0)
    head = board((-0.8, DOOR_HEIGHT + 0.02, 0), (0.8, DOOR_HEIGHT + 0.1, 0.2), style.edging, bevel=0)
    boss = rosette(0.11, "verdigris").move(y=DOOR_HEIGHT + 0.36, z=0.37)
    return join(keystone, join(others, jamb).mirrored(), head, boss)
