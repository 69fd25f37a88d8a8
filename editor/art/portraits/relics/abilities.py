"""What the heroes do at the press of a button."""

from models.kit import Shape, arc, box, cylinder, ellipsoid, extrude, join, spiral, star, symmetric, torus

from .magic import streak
from .parts import glint, glowing, sparkle, stem


def dash() -> Shape:
    chevron = [(-0.2, 0.44), (0.06, 0.44), (0.42, 0), (0.06, -0.44), (-0.2, -0.44), (0.14, 0)]
    arrows = join(
        extrude(chevron, 0.16, colour, bevel=0.035).scale(size).move(x).shade(0.2)
        for x, size, colour in ((0.2, 1.1, "yellow"), (-0.14, 0.85, "orange"))
    )
    wind = join(
        streak([(x, y), (x + length, y)], 0.05, "flame").move(z=-0.15)
        for x, y, length in ((-0.62, 0.22, 0.4), (-0.68, 0, 0.58), (-0.62, -0.22, 0.4))
    )
    return (arrows + wind).rotate(z=14)


def blink() -> Shape:
    arm = stem(spiral(0.08, 0.52, 0, 250, 10), [0.04, 0.085, 0.09, 0], "ghost_violet").shade(-0.3)
    return join(
        ellipsoid((0.44, 0.44, 0.04), "plum", (0, 0, -0.1), 24).shade(-0.4),
        glowing(arm.ring(3, "z")),
        sparkle(0, 0, 0.3, "eye_white"),
        sparkle(0.46, 0.46, 0.14, "ghost_pink"),
        sparkle(-0.46, -0.46, 0.12, "ghost_pink"),
    )


def heal() -> Shape:
    cross = symmetric([(0.17, -0.48), (0.17, -0.17), (0.48, -0.17), (0.48, 0.17), (0.17, 0.17), (0.17, 0.48)])
    inlay = box((0.13, 0.72, 0.04), "ghost_mint", (0, 0, 0.11)) + box(
        (0.72, 0.13, 0.04), "ghost_mint", (0, 0, 0.115)
    )
    return join(
        glowing(torus(0.39, 0.04, "flame", (0, -0.1, 0), 28).rotate(x=90)),
        (extrude(cross, 0.22, "leaf", bevel=0.04).shade(0.2) + glowing(inlay)).rotate(y=-12),
        sparkle(0.38, 0.38, 0.16, "eye_white"),
        sparkle(-0.38, -0.38, 0.11, "eye_white"),
    )


def knockback() -> Shape:
    buckler = join(
        cylinder(0.44, 0.08, "red", segments=24),
        torus(0.44, 0.06, "silver", (0, 0.06, 0), 24),
        box((0.84, 0.03, 0.12), "cream", (0, 0.08, 0)).ring(2, arc=90),
        ellipsoid(0.16, "gold", (0, 0.08, 0), 14),
    )
    waves = join(
        streak(arc(radius, -reach, reach, 6), 0.06, colour)
        for radius, reach, colour in ((0.56, 58, "eye_white"), (0.76, 46, "flame"))
    )
    impact = glowing(extrude(star(0.42, 0.26, 9), 0.02, "orange", (0.14, 0, -0.5), 0))
    return join(buckler.rotate(x=90).rotate(y=38), impact, waves, glint(0.1, 0.06, 0.3, 0.05)).rotate(z=12)


ICONS = [dash, blink, heal, knockback]
