"""Jewels and curls, for the ghosts who dress up."""

import math

from mathutils import Vector

from models.kit import Shape, in_space, join, lathe, patch, spiral, star, tube

from .figure import Figure


def pinned(shape: Shape, figure: Figure, y: float, angle: float, lift: float = 0.03) -> Shape:
    """Lays something that faces +Z against the skin."""
    spot = figure.point(y, angle, lift)
    outward = (Vector(figure.point(y, angle, lift + 1)) - Vector(spot)).normalized()
    pitch, yaw = -math.asin(outward.y), math.atan2(outward.x, outward.z)
    return shape.rotate(x=math.degrees(pitch), y=math.degrees(yaw)).at(spot)


def diamond(radius: float) -> Shape:
    """Hangs point down. Ghosts are hardly lit, so its facets are painted."""
    cut = [(0, -1.25), (1, 0), (0.6, 0.5), (0, 0.5)]
    facet = lathe(cut, "ghost_blue", segments=1, arc=60).flat()
    facets = join(facet.paint(("ghost_blue", "china", "sky")[n % 3]).rotate(y=60 * n) for n in range(6))
    glint = patch(star(0.75, 0.14, 4), "eye_white", (0.55, 0.3, 1.05))
    return (facets.shade(0.4) + glint).scale(radius)


def rolled_curl(radius: float, length: float, colour: str, parting: str) -> Shape:
    """A sausage of hair along Z, with its coil drawn on each end."""
    half = length / 2
    profile = [(radius * 0.75, -half), (radius, -half * 0.6), (radius, half * 0.6), (radius * 0.75, half)]
    coil = tube(in_space(spiral(radius * 0.1, radius * 0.66, 0, 500, 9), half), radius * 0.09, parting, 3)
    return coil.mirrored("z") + lathe(profile, colour, segments=8).smooth().rotate(x=90)
