"""Bits of costume that more than one ghost wears."""

from collections.abc import Sequence

from models.kit import Shape, ellipsoid, join, lathe

from .figure import Figure


def bow(size: float, colour: str) -> Shape:
    """Faces +Z and reaches `size` to each side."""
    wing = lathe([(0.12, 0), (0.52, 0.75), (0.42, 0.98), (0, 1)], colour, segments=6).smooth()
    wings = wing.scale(1, 1, 0.45).rotate(z=-90).mirrored()
    return (ellipsoid(0.24, colour, segments=6).shade(0.2) + wings).scale(size)


def lined(cloth: Shape, lining: str) -> Shape:
    """Backs a one-sided drape that wraps the Y axis. A lining in the very same place would flicker."""
    return cloth + cloth.scale(0.985, 1, 0.985).inside_out().paint(lining)


def buttons(figure: Figure, heights: Sequence[float], radius: float, colour: str) -> Shape:
    stud = lathe([(radius, 0), (radius * 0.7, radius * 0.5), (0, radius * 0.7)], colour, segments=7)
    return join(stud.smooth().rotate(x=90).at(figure.front(0, y, 0.022)) for y in heights)
