"""Signs of glowing tube, which hang flat on a wall."""

from models.kit import Model, Point2, Shape, arc, circle, in_space, join, model, patch, star, tube

STANDOFF = 0.06


def _glow(outline: list[Point2], colour: str) -> Shape:
    return tube(in_space(outline, STANDOFF), 0.028, colour, 3, closed=True).smooth()


@model()
def neon_ghost(m: Model) -> None:
    hem = [(-0.46 + 0.153 * n, -0.5 + 0.16 * (n % 2)) for n in range(7)]
    body = [*arc(0.4, 0, 180, 6, (0, 0.15)), *hem]
    eyes = patch(circle(0.06, 6, (0.14, 0.17), 0.1), "ectoplasm", (0, 0, STANDOFF)).mirrored()
    plate = patch(circle(0.78, 16), "black", (0, 0, 0.02)) + _glow(circle(0.78, 16), "lamp_rose")
    stars = join(_glow(star(0.26, 0.12), "flame").move(x, y) for x, y in ((-1.2, 0.25), (1.2, -0.1)))
    m.occlusion = 0
    m.add(plate, (_glow(body, "ectoplasm") + eyes).rotate(z=-10), stars)
    m.light((0, 0, 0.8), "#ff6fb8", radius=6.0, intensity=1.4)
