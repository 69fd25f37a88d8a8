"""Monsters' faces, as flat marks: they cost few vertices and still read from far above."""

from models.kit import Point, Shape, circle, patch


def on_ball(mark: Shape, centre: Point, radius: float, pitch: float, yaw: float = 0) -> Shape:
    """Rests a mark against a ball, `yaw` degrees to the side of a face that looks up by `pitch`."""
    return mark.move(z=radius).rotate(y=yaw).rotate(x=-pitch).at(centre)


def glare(size: float, colour: str) -> Shape:
    """The eye on the +X side, with its lid slanting down towards the nose."""
    outline = [(-0.95, 0.05), (-0.7, -0.65), (0, -0.95), (0.75, -0.6), (1, 0.2), (0.75, 1)]
    return patch(outline, colour).scale(size).move(z=0.012).shade(0.5)


def glare_ink(size: float) -> Shape:
    """The rim and the pupil of a `glare`."""
    pupil = patch(circle(size * 0.34, 5, (-0.08 * size, -0.12 * size), size * 0.48), "pupil", (0, 0, 0.024))
    return glare(size * 1.28, "pupil").move(z=-0.012) + pupil


def grin(width: float) -> Shape:
    mouth = patch([(-1, 0.3), (-0.55, -0.4), (0.55, -0.4), (1, 0.3), (0, 0.1)], "pupil")
    fang = patch([(0.2, 0.14), (0.45, -0.36), (0.7, 0.24)], "eye_white")
    return mouth.scale(width / 2) + fang.scale(width / 2).move(z=0.012).mirrored()
