"""Large designs let into a floor. They lie below the rugs' pile, and well below the marks of attacks."""

import random

from models.house.carving import skin
from models.kit import Model, Point2, Shape, arc, circle, in_space, join, model, star

from .flats import face_up, hoop, layer

GROUND, DESIGN, DETAIL = 0.003, 0.006, 0.009


def _line(start: Point2, end: Point2, colour: str) -> Shape:
    (x, y), (far_x, far_y) = start, end
    thinning = 0.014 / ((far_x - x) ** 2 + (far_y - y) ** 2) ** 0.5
    dx, dy = (y - far_y) * thinning, (far_x - x) * thinning
    corners = [(x - dx, y - dy), (far_x - dx, far_y - dy), (far_x + dx, far_y + dy), (x + dx, y + dy)]
    return layer(corners, colour, DESIGN)


def _constellation(seed: int) -> Shape:
    chance = random.Random(seed)
    spots = [(0.36 * n - 0.55, chance.uniform(1.6, 2.6)) for n in range(4)]
    stars = (layer(star(0.11, 0.04, 4), "lamp_shade", DETAIL).move(x, y) for x, y in spots)
    return join(stars, (_line(spots[n], spots[n + 1], "sky") for n in range(3)))


def _moon(phase: int) -> Shape:
    """From a thin crescent at 0 to full at 5."""
    limb = arc(0.19, -90, 90, 4)
    return layer([*limb, *((x * (0.5 - 0.3 * phase), y) for x, y in limb[-2:0:-1])], "cream", DETAIL)


@model()
def star_chart(m: Model) -> None:
    chart = join(
        layer(circle(3.45, 32), "velvet_blue", GROUND).shade(-0.1),
        (hoop(inner, outer, "brass", DESIGN) for inner, outer in ((3.38, 3.5), (2.82, 2.88))),
        hoop(1.25, 1.31, "brass", DESIGN, 24),
        layer(star(1.2, 0.42, 8), "brass", DESIGN),
        layer(circle(0.3, 12), "cream", DETAIL),
        (_constellation(n).rotate(z=60 * n) for n in range(6)),
        (_moon(min(n, 11 - n)).move(y=3.12).rotate(z=30 * n) for n in range(12)),
    )
    m.occlusion = 0
    m.add(face_up(chart))


def _note(colour: str) -> Shape:
    head = layer(circle(0.17, 8, height=0.12), colour, DETAIL).rotate(z=20)
    stem = [(0.12, 0), (0.165, 0), (0.165, 0.5), (0.33, 0.3), (0.32, 0.48), (0.165, 0.66), (0.12, 0.66)]
    return head + layer(stem, colour, DETAIL)


@model("Keyboard Inlay")
def keyboard_inlay(m: Model) -> None:
    """Six octaves of keys round a stave."""

    def key(inner: float, outer: float, degrees: float, colour: str, lift: float) -> Shape:
        return skin([in_space(arc(r, -degrees / 2, degrees / 2, 1), lift) for r in (outer, inner)], colour)

    step = 360 / 42
    sharps = join(
        key(2.2, 2.72, step * 0.55, "black", DETAIL).rotate(z=step * (n + 0.5)) for n in (0, 1, 3, 4, 5)
    )
    inlay = join(
        layer(circle(3.14, 42), "black", GROUND),
        key(2.2, 3.05, step * 0.92, "cream", DESIGN).ring(42, "z"),
        sharps.ring(6, "z"),
        layer(circle(2.15, 32), "teal", (GROUND + DESIGN) / 2).shade(-0.25),
        (hoop(radius, radius + 0.025, "cream", DESIGN, 20) for radius in (1.2, 1.5, 1.8)),
        (_note("gold").move(y=1.0 + 0.15 * (n * 2 % 3)).rotate(z=40 * n) for n in range(9)),
        layer(star(0.7, 0.3, 8), "gold", DETAIL),
    )
    m.occlusion = 0
    m.add(face_up(inlay))
