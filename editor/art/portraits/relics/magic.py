"""Pieces that the spells and abilities share. Each faces +Z."""

from collections.abc import Sequence

from models.kit import Point2, Shape, circle, extrude, in_space, join, loft, spline, star, torus

from .parts import TONGUES, glowing, pillow, stem


def medallion(field: str) -> Shape:
    """The gold setting behind every evolved spell, which marks them as one family. Its radius is 0.72."""
    return join(
        faceted(star(0.72, 0.53, 12), 0.2, "gold").move(z=-0.2).shade(0.25),
        torus(0.53, 0.045, "gold", segments=32).rotate(x=90).shade(0.25),
        extrude(circle(0.53, 32), 0.02, field, bevel=0).shade(-0.45),
    ).move(z=-0.45)


def faceted(outline: Sequence[Point2], height: float, colour: str) -> Shape:
    """An outline that rises to a point above the origin."""
    return loft([in_space(outline), [(0, 0, height)] * len(outline)], colour).flat()


def streak(path: Sequence[Point2], width: float, colour: str) -> Shape:
    """A stroke of light, pointed at both ends."""
    curve = spline(path, 2) if len(path) == 2 else path
    return glowing(stem(curve, [0, width * 0.8, width, width * 0.8, 0], colour))


def blaze(colours: Sequence[str]) -> Shape:
    """A flame one metre tall in any colours, given from the outside in."""
    return glowing(
        join(
            pillow(TONGUES, 0.1, colour).scale(1 - 0.25 * n).move(0, 0.03 * n, 0.06 * n).shade(0.2 * n - 0.3)
            for n, colour in enumerate(colours)
        )
    )
