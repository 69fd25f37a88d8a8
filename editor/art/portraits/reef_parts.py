"""Pieces that Shell Shot's stickers share. Each faces +Z."""

import math
from collections.abc import Sequence

import numpy as np

from models.kit import Point2, Shape, extrude, in_space, join, spline, star, tube
from models.kit.registry import build, find
from models.reef.eyes import cap
from models.reef.oyster import eyes, lower_shell, pearl_ball, shut_shell, upper_shell


def upright_shell() -> Shape:
    return shut_shell().rotate(y=180).rotate(x=80)


def shiny_pearl(radius: float) -> Shape:
    shine = cap(1.004, 13, "eye_white", 16).aim((-0.4, 0.45, 0.8)).material("ghost_face")
    return (pearl_ball(1, 32).shade(-0.3) + shine).scale(radius)


def gaping_oyster(gape: float) -> Shape:
    return join(lower_shell(), upper_shell(gape), eyes(gape))


def angry_crab() -> Shape:
    """Brandishing its claws."""
    crab = Shape()
    for part in build(find(["reef/crab"])[0]).parts:
        side = np.sign(part.pivot[0])
        raised = part.shape.rotate(y=14 * side, about=part.pivot).rotate(x=-105, about=part.pivot)
        crab += raised.move(0.03 * side, 0.05, 0.1) if part.name.startswith("Claw") else part.shape
    return crab.rotate(x=36)


def wake(x: float, y: float, length: float, colour: str = "ghost_mint") -> Shape:
    """Trails to the left of a point."""
    return tube([(x - length, y, -2), (x - 0.1, y, -2), (x, y, -2)], [0.02, 0.09, 0.04], colour, 8).smooth()


def creature(name: str, pitch: float = 36, yaw: float = 0) -> Shape:
    """Leaves out the backs of two-sided sheets, which would shadow their fronts."""
    pieces = build(find([f"reef/{name}"])[0]).shape.pieces
    fronts = {piece.points.tobytes(): piece for piece in reversed(pieces)}
    return Shape(tuple(fronts.values())).rotate(y=yaw).rotate(x=pitch)


def burst(radius: float, colour: str = "yellow") -> Shape:
    return extrude(star(radius, radius * 0.6, 9), 0.1, colour, bevel=0).shade(0.3)


def trail(path: Sequence[Point2], width: float, colour: str = "ghost_mint") -> Shape:
    """Widens along a curve, behind whatever it follows."""
    return tube(in_space(spline(path, 5), -1), [width * 0.2, width], colour, 12)


def arrow(path: Sequence[Point2], width: float, colour: str = "yellow") -> Shape:
    (before_x, before_y), (x, y) = spline(path, 5)[-2:]
    head = extrude([(0, -2.2), (3.2, 0), (0, 2.2)], 2.2, colour, bevel=0.4).scale(width)
    heading = math.degrees(math.atan2(y - before_y, x - before_x))
    return trail(path, width, colour) + head.rotate(z=heading).move(x, y, -1)
