"""The players' badges, and the studio in which a party night's group photograph is taken."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from interface.lettering import glyph
from interface.materials import BRASS, CREAM, INK, IVORY, WHITE, cast, outline
from surfaces.toolkit import motifs
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, dome, fade, mix, ramp
from surfaces.toolkit.shapes import Shape, blob, box, diamond, disc, oval, polygon, star, stroke, union
from surfaces.toolkit.sheet import Sheet


@dataclass(frozen=True)
class Badge:
    """`size` is the number's, and `at` the middle of its baseline."""

    shape: Shape
    colour: str
    size: float
    at: tuple[float, float]


BADGES = {
    1: Badge(disc(68), "#4cb8ff", 112, (-1, 43)),
    2: Badge(polygon([(0, -79), (79, 66), (-79, 66)]), "#ff9a1c", 82, (0, 49)),
    3: Badge(box(-62, -62, 62, 62), "#ff8ce0", 108, (0, 41)),
    4: Badge(diamond(75, 75), "#d8ff70", 88, (-3, 31)),
}
FLOOR, BORDER = 150, 20
CANDLE = "#ffb65c"


def badge(sheet: Sheet, number: int) -> None:
    pin = BADGES[number]
    body = sheet.grow(sheet.grow(pin.shape, -7), 7)
    outline(sheet, body, 6.5)
    normals = sheet.normals(sheet.blur(dome(sheet.blur(sheet.depth(body), 0.8), 11), 0.8))
    lit = normals[..., 1] * 0.8 - normals[..., 0] * 0.55
    enamel = mix(mix(pin.colour, WHITE, fade(lit, 0, 0.8) * 0.8), "#3a1448", fade(-lit, 0, 0.9) * 0.55)
    sheet.paint(body, enamel)
    gloss = fade(sheet.x * 0.45 + sheet.y, -12, -14) * fade(sheet.y, 30, -70)
    sheet.paint(sheet.grow(body, -10), WHITE, gloss * 0.28)
    digit = sheet.grow(glyph(sheet, str(number), pin.size, *pin.at), 2.8)
    sheet.paint(sheet.shift(digit, 1.2, 2), WHITE, 0.6)
    sheet.paint(digit, INK)


def _cloth(sheet: Sheet) -> None:
    """A painted night sky, lit from the middle."""
    pool = np.exp(-((sheet.x / 470) ** 2) - ((sheet.y - 20) / 330) ** 2)
    rays = fade(np.cos(np.arctan2(sheet.x, 260 - sheet.y) * 22), -0.08, 0.08)
    sheet.fill(ramp(pool * (0.8 + 0.12 * rays), "#140c24", "#2b1b3d", "#43285c", "#5c3a70"))
    sheet.paint(sheet.scatter(star(5, 10, 4.5), 70, 0.4), CANDLE, (1 - pool) * 0.45)


def _floor(sheet: Sheet) -> None:
    ground = fade(sheet.y, FLOOR - 0.5, FLOOR + 0.5)
    planks = sheet.x / np.maximum(sheet.y + 160, 1) * 5
    pool = np.exp(-((sheet.x / 520) ** 2) - ((sheet.y - 260) / 130) ** 2)
    wood = ramp(pool * 0.75 + 0.15 + 0.06 * np.sin(np.floor(planks) * 2.4), "#1c0d0e", "#381f18", "#6a412a")
    sheet.paint(ground, wood)
    sheet.paint(ground * fade(np.abs(planks % 1 - 0.5), 0.465, 0.49), "#140810", 0.7)
    skirting = box(-700, FLOOR - 24, 700, FLOOR)
    sheet.shadow(skirting, 10)
    cast(sheet, skirting, ("#12080e", "#241418", "#3c241e", "#5a3726"), 6, 1.5)
    rug = oval(500, 72).at(0, 250)
    sheet.shadow(rug, 4, 0.7)
    sheet.paint(rug, ramp(pool, "#0e222e", "#16404c", "#1f5560"))
    sheet.paint((oval(484, 66) - oval(474, 62.5)).at(0, 249), BRASS[2], 0.3 + 0.4 * pool)


def _velvet(sheet: Sheet, area: Field, light: Field) -> None:
    sheet.shadow(area, 14, 0.8)
    outline(sheet, area, 2)
    sheet.paint(area, ramp(light, "#1c0618", "#480e2a", "#7c1a38", "#b03c4c"))


def _curtains(sheet: Sheet) -> None:
    tie = 10
    above, below = np.clip((tie - sheet.y) / 370, 0, 1), np.clip((sheet.y - tie) / 200, 0, 1)
    inward = (650 - np.abs(sheet.x)) / (85 + 190 * above**0.55 + 50 * below**0.6)
    folds = np.cos(inward * 29 + np.sin(inward * 9))
    hung = fade(inward, 1.005, 0.995) * fade(sheet.y - folds * 5, 197, 195)
    _velvet(sheet, hung, 0.3 + 0.24 * folds + 0.28 * inward)
    cast(sheet, box(562, tie - 8, 660, tie + 8, 8).mirrored(), BRASS, 6, 2, -0.1)
    drop = (sheet.y + 360) / (42 + 44 * np.abs(np.cos(sheet.x * np.pi / 250)))
    _velvet(sheet, fade(drop, 1.01, 0.99), 0.35 + 0.2 * np.cos(drop * 22) + 0.2 * drop)
    sheet.paint(fade(np.abs(drop - 1), 0.045, 0.025), BRASS[2])


def _bunting(sheet: Sheet) -> None:
    """Two strings, which meet high in the middle to clear the winner's hat."""
    along = np.linspace(0, 1, 81)
    cord = np.stack([along * 640, -316 + 30 * along + 170 * along * (1 - along)], -1)
    sheet.paint(stroke(cord, 3).mirrored(), "#a08868")
    flags = [
        polygon([(-23, 0), (23, 0), (0, 54)])
        .at(
            cord[n, 0],
            cord[n, 1],
            turn=np.degrees(np.arctan2(*(cord[n + 1] - cord[n])[::-1])) + sheet.random.uniform(-4, 4),
        )
        .stretched(side, 1)
        for side, steps in ((-1, range(75, 0, -7)), (1, range(5, 80, 7)))
        for n in steps
    ]
    sheet.shadow(union(flags), 7, 0.6)
    outline(sheet, union(flags), 1.8)
    for index, pin in enumerate(BADGES.values()):
        cloth = sheet.mask(union(flags[index :: len(BADGES)]))
        sheet.paint(cloth, mix(pin.colour, "#2b1b3d", 0.36))
        sheet.paint(cloth * (1 - sheet.shift(cloth, -6, -2)), INK, 0.3)


def _candelabra(sheet: Sheet) -> None:
    x, y, foot = 530, -80, 222
    wicks = [(x - 40, y - 52), (x, y - 74), (x + 40, y - 52)]
    sheet.paint(np.exp(-((np.hypot(np.abs(sheet.x) - x, sheet.y - y + 70) / 105) ** 2)), "#ff9440", 0.4)
    sheet.shadow(oval(52, 10).at(x, foot).mirrored(), 6, 0.8)
    turn = np.linspace(0, np.pi, 30)
    arms = stroke(np.stack([x + 40 * np.cos(turn), y + 38 * np.sin(turn)], -1), 8)
    stem = box(x - 5, y - 20, x + 5, foot) + blob(
        (x, foot - 40), (x + 12, foot - 16), (x, foot), (x - 12, foot - 16)
    )
    knops = union(oval(12, 9).at(x, y + down) for down in (40, 120, 200)) + oval(40, 10).at(x, foot)
    wax = union(box(-7, 0, 7, 50, 3).at(*wick) for wick in wicks)
    pans = union(oval(15, 5).at(across, down + 52) for across, down in wicks)
    cast(sheet, wax.mirrored(), IVORY, 6, 1.6)
    cast(sheet, (arms + stem + knops + pans).mirrored(), BRASS, 5, 2, -0.12)
    flame = blob((1, -30), (7, -13), (0, -2), (-7, -13))
    flames = union(flame.at(*wick) for wick in wicks).mirrored()
    sheet.paint(sheet.blur(flames, 9), CANDLE, 1.5)
    sheet.paint(flames, "#fff3c0")


def _confetti(sheet: Sheet) -> None:
    """Lies on the floor, and falls only at the sides."""
    uniform, scrap = sheet.random.uniform, box(-6, -3.5, 6, 3.5)
    for pin in BADGES.values():
        fallen = union(
            scrap.at(turn=uniform(0, 180)).stretched(1, 0.5).at(uniform(-620, 620), uniform(FLOOR + 14, 340))
            for _ in range(30)
        )
        falling = union(
            scrap.at(side * uniform(270, 560), uniform(-190, 110), uniform(0.6, 1), uniform(0, 180))
            for side in (-1, 1) * 4
        )
        sheet.paint(fallen + falling, mix(pin.colour, "#2b1b3d", 0.35))
    sheet.paint(sheet.scatter(motifs.twinkle().at(scale=9), 26), CREAM, fade(np.abs(sheet.x), 250, 400) * 0.6)


def backdrop(sheet: Sheet) -> None:
    for layer in (_cloth, _floor, _curtains, _confetti, _candelabra, _bunting):
        layer(sheet)
    right, foot = sheet.width / 2, sheet.height / 2
    sheet.paint(fade(np.hypot(sheet.x / right, sheet.y / foot), 0.75, 1.5), INK, 0.55)
    window = sheet.mask(box(BORDER - right, BORDER - foot, right - BORDER, foot - BORDER, 14))
    sheet.paint(1 - window, mix(CREAM, "#e2c898", fade(sheet.radius, 380, 800)))


PICTURES = {
    **{
        f"kit/player_{number}.png": Picture(partial(badge, number=number), 160, 160, density=4)
        for number in BADGES
    },
    "party/backdrop.jpg": Picture(backdrop, 1280, 720),
}
