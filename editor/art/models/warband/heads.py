"""Heads that several figures share. Each is about its own centre."""

from models.courtyard.faces import glare
from models.kit import Shape, ellipsoid, join, patch
from models.reef.hollow import turned

from .marks import layered, oval, pressed, stroke

SKIN = "sandstone"


def flesh(shape: Shape) -> Shape:
    return shape.paint(SKIN).shade(0.3)


def face(iris: str, brow: str) -> Shape:
    """A hero's, 0.3 m in radius, with eyes large enough to be a few pixels each."""
    eye = [
        oval((0.125, 0.0), 0.075, 0.088, "eye_white"),
        oval((0.112, -0.004), 0.052, 0.07, iris).shade(-0.3),
        oval((0.108, -0.002), 0.032, 0.047, "pupil", 6),
        stroke([(0.04, 0.078), (0.12, 0.098), (0.22, 0.085)], 0.036, brow),
    ]
    smile = stroke([(-0.07, -0.13), (-0.02, -0.16), (0.04, -0.153), (0.09, -0.115)], 0.03, "mouth")
    head = flesh(ellipsoid((0.31, 0.285, 0.29), SKIN, segments=12))
    glints = oval((-0.135, 0.022), 0.016, 0.018, "eye_white", 5).row(2, (0.225, 0, 0))
    return layered(head, smile, *(mark.mirrored() for mark in eye), glints)


def skull(radius: float, bone: str, glow: str, segments: int = 8) -> tuple[Shape, Shape]:
    """The bone, and the lights in its sockets."""
    cranium = ellipsoid((1, 0.9, 0.95), bone, segments=segments).rotate(y=180 / segments)
    jaw = turned([(0, -1.08), (0.54, -1.02), (0.68, -0.35)], bone, 6).move(z=0.3)
    blank = (cranium + jaw).scale(radius).shade(0.12)
    socket = glare(0.32, "pupil").move(0.41, 0.02).mirrored()
    nose = patch([(-0.12, -0.42), (0.12, -0.42), (0, -0.17)], "pupil")
    gaps = (oval((x, -0.72), 0.045, 0.2, "pupil", 4) for x in (-0.2, 0, 0.2))
    bite = join(stroke([(-0.46, -0.6), (-0.25, -0.72), (0.25, -0.72), (0.46, -0.6)], 0.1, "pupil"), gaps)
    head = layered(blank, join(socket, nose, bite).scale(radius))
    return head, pressed(oval((0.39, -0.01), 0.15, 0.16, glow, 6).mirrored().scale(radius), head).shade(0.4)


def scowl(surface: Shape, x: float, y: float, size: float, glow: str) -> tuple[Shape, Shape]:
    """The dark rims of a pair of eyes on `surface`, and the lights in them."""
    rims = pressed(glare(size * 1.32, "pupil").move(x, y).mirrored(), surface)
    return rims, pressed(glare(size, glow).move(x, y).mirrored(), surface + rims)


def snarl(surface: Shape, y: float, width: float, height: float, inside: str = "pupil") -> Shape:
    """An open mouth with fangs, on `surface`."""
    lips = [(-1, 0.6), (-0.7, -0.5), (0, -0.9), (0.7, -0.5), (1, 0.6), (0, 0.35)]
    fangs = patch([(0.25, 0.4), (0.5, -0.45), (0.78, 0.52)], "eye_white").mirrored()
    mouth = pressed(patch(lips, inside).scale(width, height).move(y=y), surface)
    return mouth + pressed(fangs.scale(width, height).move(y=y), surface + mouth)
