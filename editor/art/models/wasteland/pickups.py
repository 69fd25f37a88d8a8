"""What is picked up, and the casters' orb. Each is centred on the origin."""

from models.dungeon.gems import faceted
from models.kit import (
    Model,
    Shape,
    arc,
    circle,
    ellipsoid,
    in_space,
    join,
    lathe,
    loft,
    model,
    patch,
    star,
    sweep,
)
from models.reef.hollow import turned


def _add_gem(m: Model, shape: Shape) -> None:
    m.occlusion = 0
    m.part("Gem", (0, 0, 0), faceted(shape.shade(0.35)))


@model()
def crystal_1(m: Model) -> None:
    """A sliver. The grades lie flat and differ in outline, so that nobody needs their colours."""
    _add_gem(m, lathe([(0, -0.19), (0.085, 0), (0, 0.19)], "white", segments=4).rotate(x=80))


@model()
def crystal_2(m: Model) -> None:
    """A triangle."""
    _add_gem(m, lathe([(0, -0.14), (0.3, 0), (0.14, 0.09)], "white", segments=3))


@model()
def crystal_3(m: Model) -> None:
    """A ring."""
    section = [(0.17, -0.06), (0.35, -0.06), (0.26, 0.12), (0.17, -0.06)]
    _add_gem(m, lathe(section, "white", segments=6))


@model()
def crystal_4(m: Model) -> None:
    """A star, with one more point than the spell's."""
    outline = star(0.48, 0.22, 6)
    rings = [[(x * k, y, z * k) for x, z in outline] for k, y in ((0, -0.2), (1, 0), (0, 0.22))]
    _add_gem(m, loft(rings, "white", caps=False))


@model()
def flask(m: Model) -> None:
    m.occlusion = 0
    potion = turned([(0, -0.35), (0.17, -0.33), (0.28, -0.18), (0.28, -0.03), (0.19, 0.09)], "red", 10)
    neck = turned([(0.19, 0.09), (0.085, 0.15), (0.085, 0.22), (0.13, 0.25), (0.07, 0.27)], "china", 10)
    cork = lathe([(0.07, 0.24), (0.09, 0.36)], "oak", segments=6)
    heart = [(0, -0.11), *arc(0.06, -30, 170, 4, (0.058, 0.02)), *arc(0.06, 40, 210, 3, (-0.058, 0.02))]
    label = patch(heart, "eye_white", (0, -0.1, 0.285)).mirrored("z")
    m.add(join(neck.shade(0.2), cork, label).rotate(x=-28, z=-12))
    m.part("Gem", (0, 0, 0), potion.shade(0.15).rotate(x=-28, z=-12))


@model()
def lodestone(m: Model) -> None:
    m.occlusion = 0
    section = [(x * 1.1, y) for x, y in circle(0.1, 6)]
    bend = in_space([(-0.22, 0.16), *arc(0.25, 180, 360, 6), (0.22, 0.16)])
    pole = sweep([(0.22, 0.16, 0), (0.19, 0.35, 0)], section, "china").shade(0.3)
    m.add(sweep(bend, section, "red").shade(0.15).rotate(x=-45))
    m.part("Gem", (0, 0, 0), pole.mirrored().rotate(x=-45))


@model()
def orb(m: Model) -> None:
    m.occlusion = 0
    m.part("Gem", (0, 0, 0), ellipsoid(0.25, "white", segments=7).shade(0.35))
