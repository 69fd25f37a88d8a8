"""The spell of frost and its evolved form."""

from models.kit import Shape, box, join, lathe, star

from .magic import faceted, medallion
from .parts import blade, gem, glowing


def snowflake(colour: str) -> Shape:
    twig = blade([(0.04, 0), (0.05, 0.13), (0, 0.22)], colour).rotate(z=-52).move(y=0.3)
    arm = join(
        box((0.08, 0.4, 0.06), colour, (0, 0.2, 0)),
        twig.mirrored(),
        blade([(0.03, 0.36), (0.075, 0.48), (0, 0.66)], colour),
    )
    return arm.ring(6, "z").shade(0.3)


def frost_nova() -> Shape:
    burst = faceted(star(0.56, 0.34, 6), 0.1, "blue").rotate(z=30).move(z=-0.2)
    return join(glowing(burst.shade(-0.2)), snowflake("china"), gem(0.14, "ghost_blue").move(z=0.05))


def glacier() -> Shape:
    peaks = join(
        lathe([(width * 0.7, 0), (width, height * 0.66), (0, height)], colour, segments=5)
        .rotate(y=20)
        .rotate(z=lean)
        .move(x, -0.46, z)
        .flat()
        for x, z, width, height, lean, colour in (
            (0, 0, 0.24, 1.2, 0, "ghost_blue"),
            (-0.14, -0.1, 0.17, 0.92, 26, "sky"),
            (0.14, -0.1, 0.17, 0.86, -28, "sky"),
            (-0.2, 0.1, 0.12, 0.5, 58, "china"),
            (0.2, 0.1, 0.12, 0.5, -58, "china"),
        )
    )
    flake = glowing(snowflake("eye_white")).scale(0.48).move(0, -0.2, 0.4)
    return join(medallion("velvet_blue"), peaks.shade(-0.2), flake)


ICONS = [frost_nova, glacier]
