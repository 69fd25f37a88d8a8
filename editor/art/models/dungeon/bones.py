"""Skulls and bones."""

from models.kit import Shape, box, circle, ellipsoid, join, patch, tube

from .stonework import BACK, DOWN, without


def skull(size: float) -> Shape:
    """Stands on the origin, tipped back to look at the camera; `size` is its width."""
    socket = patch(circle(0.14, 5, height=0.16), "black", (0, 0.5, 0.5)).rotate(y=25)
    nose = patch([(-0.06, 0), (0.06, 0), (0, 0.13)], "black", (0, 0.24, 0.49))
    jaw = without(box((0.5, 0.36, 0.45), "linen", (0, 0.16, 0.2), bevel=0), BACK).smooth()
    face = join(ellipsoid((0.5, 0.45, 0.5), "linen", (0, 0.56, 0), segments=7), jaw).shade(0.15)
    return join(face, socket.mirrored(), nose).rotate(x=-22).scale(size)


def bone(length: float) -> Shape:
    """Lies on the ground along X."""
    path = [(length * x, 0.04, 0) for x in (-0.5, -0.42, -0.28, 0.28, 0.42, 0.5)]
    shaft = tube(path, [0.06, 0.11, 0.045, 0.045, 0.11, 0.06], "linen", sides=4).scale(1, 0.7, 1)
    return without(shaft, DOWN, 0.3).smooth()
