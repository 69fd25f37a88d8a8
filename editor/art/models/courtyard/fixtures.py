"""What the wells, pillars and monuments of all three arenas have in common."""

from models.kit import Model, Shape, circle, join, lathe, patch
from models.reef.hollow import turned

from .runes import laid

PILLAR_RADIUS = 0.8
RIM_RADIUS = 2.3
SHAFT_RADIUS = 1.9
# Any deeper, and the near rim would hide the bottom from the tilted camera.
DEPTH = 2.7


def add_collider(m: Model, radius: float) -> None:
    top = m.shape.high[1]
    m.collider((0, top / 2, 0), (2 * radius, top, 2 * radius))


def band(metal: str) -> Shape:
    """Rings a pillar at the height at which bolts fly. It glows, to show on the shaded side too."""
    profile = [
        (0.6, 0.6),
        (0.8, 0.66),
        (0.8, 0.76),
        (0.76, 0.8),
        (0.76, 1.06),
        (0.8, 1.1),
        (0.8, 1.18),
        (0.55, 1.28),
    ]
    return turned(profile, metal, 20).smooth(30).shade(0.1).material("glowing_palette")


def plinth(radius: float, colour: str, segments: int) -> Shape:
    steps = [(radius, 0), (radius, 0.2), (radius - 0.06, 0.26), (radius - 0.14, 0.26), (radius - 0.18, 0.62)]
    return lathe(steps, colour, segments=segments).smooth(25)


def shaft(wall: str, lit_wall: str) -> Shape:
    """Courses of stone, which darken with depth until the light from below catches them."""
    courses = []
    for n, shade in enumerate((-0.3, -0.48, -0.65, -0.8, -0.6, -0.3)):
        top, foot = -DEPTH * n / 6, -DEPTH * (n + 1) / 6
        profile = [(SHAFT_RADIUS - 0.1, foot), (SHAFT_RADIUS - 0.1, top - 0.08), (SHAFT_RADIUS, top)]
        course = turned([(SHAFT_RADIUS, foot), *profile], wall if n < 4 else lit_wall, 14).inside_out()
        lit = course if n < 4 else course.material("glowing_palette")
        courses.append(lit.flat().rotate(y=13 * n).shade(shade))
    return join(courses)


def pool(edge: str, heart: str) -> Shape:
    """The light at the bottom of a shaft."""
    rings = ((SHAFT_RADIUS, edge, -0.5), (1.5, edge, 0), (1.05, heart, -0.3), (0.55, heart, 0.4))
    return join(
        laid(patch(circle(radius, 20), colour), 0.02 * n - DEPTH).shade(shade)
        for n, (radius, colour, shade) in enumerate(rings)
    ).material("glowing_palette")


def coping(colour: str, count: int, height: float) -> Shape:
    section = [
        (1.82, -0.05),
        (RIM_RADIUS, -0.05),
        (RIM_RADIUS, height - 0.08),
        (2.22, height),
        (1.9, height),
        (1.82, height - 0.08),
    ]
    block = lathe([*section, section[0]], colour, segments=2, arc=360 / count - 1.5).smooth(30)
    return join(block.rotate(y=360 * n / count).shade(0.06 * (n % 3 - 1)) for n in range(count))
