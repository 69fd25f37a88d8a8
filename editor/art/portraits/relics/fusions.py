"""The spells that are fused from two others."""

from models.kit import Shape, arc, ellipsoid, extrude, join, lathe, star, symmetric, torus

from .fires import comet_tail, sun
from .frosts import snowflake
from .magic import blaze, faceted, streak
from .parts import blade, gem, glowing, sparkle, stem
from .spirits import wolf_head
from .storms import thunderbolt, whirlwind


def _setting(left: str, right: str) -> Shape:
    """A silver lozenge with a field of two colours, where an evolved spell has a gold medallion."""
    half = [(0, -0.66), (0.66, 0), (0, 0.66)]
    field = extrude(half, 0.02, right, bevel=0) + extrude(half, 0.02, left, bevel=0).flipped()
    return (
        join(
            faceted(star(0.82, 0.58, 4), 0.1, "silver").move(z=-0.12).shade(0.3),
            faceted(star(0.7, 0.36, 4), 0.1, "ghost_violet").rotate(z=45).move(z=-0.25).shade(-0.2),
            field.shade(-0.4),
        )
        .scale(0.9)
        .move(z=-0.5)
    )


def thunderwheel() -> Shape:
    teeth = thunderbolt("yellow", "eye_white").scale(0.6, 0.42, 0.5).rotate(z=200).move(y=0.47).ring(6, "z")
    spokes = blade([(0.045, 0), (0.035, 0.28)], "china").ring(6, "z")
    rim = torus(0.27, 0.065, "sky", segments=28).rotate(x=90).move(z=0.06)
    return join(_setting("velvet_blue", "ebony"), teeth, spokes, rim, gem(0.12, "ghost_blue").move(z=0.05))


def fire_devil() -> Shape:
    funnel = whirlwind(("mouth", "ember")).scale(1.05, 1.05, 0.7).move(0, -0.14, 0.1)
    fire = blaze(("ember", "flame"))
    crown = (
        fire.scale(0.58).move(0.06, 0.16, 0.4) + fire.scale(0.4).rotate(z=-28).move(0.3, 0.2, 0.3).mirrored()
    )
    return join(_setting("mouth", "teal"), funnel.shade(0.25), crown)


def hailfall() -> Shape:
    ice = ellipsoid(0.31, "china", (0, 0, 0.2), 7).jitter(0.07, 4).flat()
    stone = (comet_tail(("blue", "ghost_blue", "eye_white")) + ice).rotate(z=-40)
    return join(
        _setting("velvet_blue", "ebony"),
        stone.scale(0.8).move(-0.1, -0.16, 0.1),
        snowflake("blue").scale(0.3).move(-0.1, -0.16, 0.55),
        stone.scale(0.38).move(-0.36, 0.26, -0.1),
        stone.scale(0.38).move(0.33, -0.3, -0.1),
    )


def hellhounds() -> Shape:
    mane = blaze(("ember", "flame")).scale(0.75).move(y=0.02)
    fire = join(mane.rotate(z=turn).move(z=-0.3 - abs(turn) / 900) for turn in (-62, 0, 62))
    hound = wolf_head("red", "flame", "mouth", "iron").scale(0.88).move(0, -0.1, 0.1)
    return join(_setting("mouth", "ebony"), fire, hound)


def aurora() -> Shape:
    ribbons = join(
        streak([(-0.66, y - 0.16), (-0.3, y + 0.1), (0.2, y - 0.04), (0.66, y + 0.22)], 0.11, colour).shade(
            -0.3
        )
        for y, colour in ((0.26, "ghost_pink"), (0.07, "ghost_mint"), (-0.12, "ghost_blue"))
    )
    shaft = extrude([(-0.05, 0.6), (-0.13, -0.2), (0.13, -0.2), (0.05, 0.6)], 0.02, "eye_white", bevel=0)
    return join(
        _setting("velvet_blue", "teal"),
        ribbons.move(z=-0.2),
        glowing(shaft + snowflake("eye_white").scale(0.56).move(0, -0.3, 0.1)),
        sun(0.12).move(0, 0.54, 0.1),
        gem(0.09, "blue").move(0, -0.3, 0.16),
    )


def thunderhead() -> Shape:
    puffs = ((-0.4, 0.2, 0.17), (-0.2, 0.37, 0.22), (0.14, 0.4, 0.23), (0.4, 0.21, 0.17), (0, 0.2, 0.25))
    cloud = join(ellipsoid((size * 1.2, size, size), "stone", (x, y, 0.3), 14) for x, y, size in puffs)
    eye = glowing(extrude([(0.05, 0.16), (0.19, 0.17), (0.24, 0.31), (0.05, 0.22)], 0.02, "flame", bevel=0))
    glower = eye.paint("pupil").scale(1.45, about=eye.centre).move(z=0.58) + eye.move(z=0.62)
    bolt = thunderbolt("yellow", "eye_white").scale(0.7, 0.55, 0.5).rotate(z=36).move(0.36, -0.22, 0.1)
    funnel = whirlwind(("iron", "silver")).scale(0.62, 0.7, 0.4).move(y=-0.28)
    return join(_setting("teal", "velvet_blue"), funnel, (bolt + glower).mirrored(), cloud.shade(0.1))


def falcons() -> Shape:
    wing = join(
        blade([(0.05, 0), (0.095, length * 0.6), (0, length)], ("china", "silver")[n % 2])
        .rotate(z=-36 - 20 * n)
        .move(0.1, 0.02, -0.03 * n)
        for n, length in enumerate((0.82, 0.7, 0.58, 0.44))
    )
    tail = blade([(0.04, 0), (0.08, 0.36), (0, 0.54)], "sky").ring(3, "z", 44).rotate(z=158).move(y=-0.12)
    eye = extrude([(0.03, 0.19), (0.11, 0.19), (0.15, 0.29), (0.03, 0.235)], 0.02, "flame", bevel=0)
    glower = eye.paint("pupil").scale(1.5, about=eye.centre).move(z=0.36) + glowing(eye).move(z=0.39)
    beak = symmetric([(0, -0.2), (0.085, 0.01), (0, 0.08)])
    return join(
        _setting("velvet_blue", "teal"),
        (
            wing.shade(0.2) + stem([(0.08, 0.04), (0.3, 0.24), (0.5, 0.58)], [0.08, 0.07, 0], "blue")
        ).mirrored(),
        tail,
        lathe([(0, -0.36), (0.19, 0), (0.12, 0.2)], "silver", segments=6).flat().shade(0.2),
        ellipsoid((0.2, 0.19, 0.16), "china", (0, 0.24, 0.18), 16).shade(0.2),
        glower.mirrored(),
        faceted(beak, 0.1, "yellow").move(0, 0.14, 0.4).shade(0.2),
    )


def daystar() -> Shape:
    tail = comet_tail(("ember", "flame", "eye_white")).scale(0.95, 0.95, 1).rotate(z=-40).move(z=-0.25)
    lid = stem(arc(0.055, 0, 180, 4, (0.11, 0.02)), [0.02], "mahogany")
    smile = stem(arc(0.13, 215, 325, 4, (0, -0.01)), [0.02], "mahogany")
    face = (lid.mirrored() + smile).move(z=0.12)
    return join(
        _setting("velvet_blue", "mouth"),
        (tail + sun(0.29) + face).move(-0.08, -0.12),
        sparkle(-0.3, 0.4, 0.13, "eye_white"),
    )


ICONS = [thunderwheel, fire_devil, hailfall, hellhounds, aurora, thunderhead, falcons, daystar]
