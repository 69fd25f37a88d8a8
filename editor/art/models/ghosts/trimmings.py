"""Bits of costume that more than one ghost wears."""

from collections.abc import Sequence

import numpy as np

from models.kit import Point, Shape, circle, ellipsoid, join, lathe, spline, sweep

from .figure import Figure


def bow(size: float, colour: str) -> Shape:
    """Faces +Z and reaches `size` to each side."""
    wing = lathe([(0.12, 0), (0.52, 0.75), (0.42, 0.98), (0, 1)], colour, segments=6).smooth()
    wings = wing.scale(1, 1, 0.45).rotate(z=-90).mirrored()
    return (ellipsoid(0.24, colour, segments=6).shade(0.2) + wings).scale(size)


def plume(quill: Sequence[Point], width: float, colour: str, steps: int = 3, up: Point = (0, 0, 1)) -> Shape:
    """A fat, notched feather whose flat side faces `up`."""
    path = spline(quill, steps)
    swell = np.interp(np.linspace(0, 1, len(path)), (0, 0.3, 0.7, 0.92, 1), (0.12, 0.7, 1, 0.75, 0.1))
    scales = [width * size * (1 - 0.22 * (n % 2)) for n, size in enumerate(swell.tolist())]
    return sweep(path, circle(1, 4, height=0.55), colour, scales, up=up).smooth()


def lined(cloth: Shape, lining: str) -> Shape:
    """Backs a one-sided drape that wraps the Y axis. A lining in the very same place would flicker."""
    return cloth + cloth.scale(0.985, 1, 0.985).inside_out().paint(lining)


def buttons(figure: Figure, heights: Sequence[float], radius: float, colour: str) -> Shape:
    stud = lathe([(radius, 0), (radius * 0.7, radius * 0.5), (0, radius * 0.7)], colour, segments=7)
    return join(stud.smooth().rotate(x=90).at(figure.front(0, y, 0.022)) for y in heights)


def icicle(length: float, radius: float) -> Shape:
    """Hangs from the origin."""
    profile = [(0, -length), (radius * 0.55, -length * 0.45), (radius, 0), (0, radius * 0.5)]
    return lathe(profile, "ghost_blue", segments=5).shade(0.35)


def droplet(radius: float) -> Shape:
    """A tear or a bead of sweat, with its point upwards."""
    profile = [(0, -1), (0.85, -0.55), (0.9, 0.3), (0, 2)]
    return lathe(profile, "ghost_blue", segments=6).smooth().scale(radius).shade(0.2)
