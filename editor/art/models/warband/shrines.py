"""The shrine that blesses and the altar that curses. From above, one is round and the other a star."""

from models.courtyard.runes import hoop, laid, rune
from models.dungeon.gems import faceted
from models.dungeon.stonework import stone
from models.kit import Model, Shape, circle, cylinder, extrude, join, lathe, model, patch, star, torus
from models.reef.hollow import sleeve

from .forms import blaze, horn, lick, tuft
from .heads import skull


def _runes(count: int, radius: float, height: float, colour: str) -> Shape:
    return join(
        laid(rune(n, 0.17, 0.04, colour), height).move(z=radius).rotate(y=360 * n / count)
        for n in range(count)
    )


def _wing() -> Shape:
    bone = horn([(0.14, 0, 0), (0.5, 0.22, 0), (0.66, 0.7, 0), (0.6, 1.3, 0)], 0.13, "marble")
    feathers = join(
        tuft((x, y, 0), (tip_x, tip_y, 0), 0.14, "china", 5).shade(-0.06 * n)
        for n, (x, y, tip_x, tip_y) in enumerate(
            (
                (0.62, 0.55, 0.95, 1.22),
                (0.56, 0.38, 1.14, 0.9),
                (0.46, 0.22, 1.14, 0.52),
                (0.3, 0.1, 0.95, 0.16),
            )
        )
    )
    return (bone + feathers).scale(1, 1, 0.6).shade(0.25)


@model()
def shrine(m: Model) -> None:
    m.occlusion = 0.5
    font = [(0.42, 0.3), (0.36, 0.42), (0.22, 0.52), (0.22, 0.8), (0.5, 1.0), (0.54, 1.12), (0.42, 1.1)]
    m.add(
        cylinder(1.1, 0.16, "stone", segments=12, bevel=0.05).shade(0.15),
        cylinder(0.74, 0.16, "marble", (0, 0.15, 0), segments=12, bevel=0.04).shade(0.1),
        lathe(font, "marble").shade(0.2),
        torus(0.51, 0.045, "gold", (0, 1.12, 0), sides=4).shade(0.3),
        _wing().mirrored().rotate(x=-22).move(0, 1.0, -0.22),
        torus(0.33, 0.035, "flame", segments=14, sides=4).rotate(x=-12).move(y=2.42),
    )
    jewel = lathe([(0, 1.26), (0.27, 1.62), (0.27, 1.92), (0, 2.34)], "ghost_blue", segments=6)
    m.part(
        "Gem",
        (0, 0, 0),
        faceted(jewel),
        laid(patch(circle(0.49), "ghost_blue"), 1.135).shade(-0.3),
        _runes(10, 0.9, 0.175, "ghost_blue"),
        laid(hoop(0.58, 0.07, "ghost_blue", 12), 0.325),
    )
    m.light((0, 1.9, 0.5), "#58c7ff", 6, 1.2)


@model()
def altar(m: Model) -> None:
    m.occlusion = 0.5
    violet = "ghost_violet"
    dais = extrude(star(1.25, 0.82), 0.18, "ebony", bevel=0.04)
    tusk = horn(
        [(0.6, 0.1, -0.4), (0.98, 0.8, -0.48), (0.94, 1.6, -0.5), (0.55, 2.2, -0.45)], 0.2, "lavender"
    )
    runner = [(-0.22, 0.3), (0, 0.2), (0.22, 0.3), (0.22, 0.84), (-0.22, 0.84)]
    m.add(
        laid(dais, 0.09).shade(0.1),
        stone((1.0, 0.52, 0.62), "dark_stone", (0, 0.16, 0), 2).shade(-0.2),
        stone((1.4, 0.22, 0.86), "dark_stone", (0, 0.64, 0), 5, 1),
        extrude(runner, 0.03, "velvet_purple", (0, 0, 0.45), 0).shade(0.2),
        tusk.mirrored().flat().shade(-0.1),
    )
    bone, eyes = skull(0.32, "cream", violet, 10)
    bone += horn([(0.22, 0.14, 0), (0.46, 0.22, 0), (0.5, 0.52, 0.05)], 0.09, "plum", 5).mirrored().shade(0.4)

    def enthroned(shape: Shape) -> Shape:
        return shape.rotate(x=-34).move(0, 1.16, 0.1)

    m.add(enthroned(bone))
    fires = blaze(1.3, violet, "velvet_purple", 5).move(0, 0.86, -0.28)
    for x, y, z, tall in ((0.56, 0.85, 0.28, 0.2), (0.6, 0.17, 0.8, 0.3)):
        m.add(
            sleeve(
                [(x, y, z), (x, y + tall, z), (x, y + tall + 0.02, z)], [0.07, 0.07, 0], "cream", 6
            ).mirrored()
        )
        fires += lick((x, y + tall, z), (x, y + tall + 0.28, z), 0.07, violet).mirrored()
    seal = laid(patch(star(1.12, 0.72), violet), 0.192)
    m.add(laid(patch(star(0.98, 0.62), "black"), 0.206))
    m.part("Gem", (0, 0, 0), fires, enthroned(eyes), seal, rune(5, 0.26, 0.05, violet).move(0, 0.56, 0.48))
    m.light((0, 1.6, 0.5), "#b060ff", 6, 1.2)
