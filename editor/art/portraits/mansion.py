"""The mansion's key and padlock, and the boons in its shop, rendered as stickers."""

from pathlib import Path

from models.gear.pickups import LIGHTNING
from models.house.padlock import ghoul_lock
from models.kit import (
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    patch,
    torus,
    tube,
)
from models.kit.registry import build, find

from .relics.parts import glint, glowing, sparkle
from .stickers import Style, sticker
from .studio import Lighting, Sun
from .wares import WARES

LIGHTING = Lighting("#b4b0c0", [Sun((-0.5, 0.6, 1), "#fff4e4", 2.3), Sun((1, 0.3, -0.6), "#8dffd8", 2.5)])
STYLE = Style(LIGHTING, ink="#1a1028", rim="#e6d5ae")
PIXELS = 128


def _gear(name: str) -> Shape:
    return build(find([f"gear/{name}"])[0]).shape


def key() -> Shape:
    return _gear("key").rotate(y=-12, z=38)


def padlock() -> Shape:
    return ghoul_lock().rotate(z=-6)


def boon_damage() -> Shape:
    barrel = lathe([(0.33, -0.6), (0.33, -0.42), (0.4, -0.4), (0.4, 0)], "brass", segments=28)
    hood = lathe([(0.4, -0.06), (0.52, 0.04), (0.52, 0.14), (0.43, 0.14), (0.42, 0.05)], "gold", segments=28)
    grip = lathe([(0.45, -0.33), (0.45, -0.12)], "ebony", segments=40, flutes=0.06).flat()
    glass = join(
        ellipsoid((radius, 0.06, radius), colour, (0, 0.08 + 0.035 * n, 0), 24)
        for n, (radius, colour) in enumerate(((0.43, "teal"), (0.35, "sky")))
    )
    lens = join(barrel, hood.shade(0.15), grip, glowing(glass)).rotate(x=90) + glint(-0.08, 0.13, 0.2, 0.14)
    return lens.rotate(x=14, y=-42) + sparkle(-0.42, 0.42, 0.2).move(z=0.3)


def boon_range() -> Shape:
    bowl = [(0.1, -0.3), (0.34, -0.2), (0.48, 0.04), (0.45, 0.04), (0.3, -0.15), (0, -0.22)]
    dish = join(
        lathe(bowl, "silver", segments=24, flutes=0.04).flat().shade(0.25),
        torus(0.47, 0.04, "gold", (0, 0.04, 0), 24),
        glowing(ellipsoid(0.15, "flame", (0, -0.02, 0), 14)),
    )
    ray = glowing(extrude([(0.5, -0.025), (0.92, -0.07), (0.92, 0.07), (0.5, 0.025)], 0.02, "flame", bevel=0))
    handle = cylinder(0.08, 0.36, "mahogany", (-0.12, -0.72, -0.1), bevel=0.03)
    return (dish.rotate(x=90, y=42) + handle + ray.ring(3, "z", arc=56).rotate(z=-28)).rotate(z=14)


def boon_recharge() -> Shape:
    globe = lathe([(0.14, -0.3), (0.17, -0.16), *arc(0.36, -42, 90, 8, (0, 0.2))], "sky", segments=20)
    thread = torus(0.13, 0.04, "brass", (0, -0.53, 0), 16).row(4, (0, 0.07, 0))
    bolt = extrude([(x * 0.27, y * 0.27) for x, y in LIGHTNING], 0.02, "flame", (0, 0.17, 0.38), 0)
    crank = tube(in_space([(0, -0.43), (0.36, -0.43), (0.36, -0.2), (0.5, -0.2)]), 0.04, "silver")
    knob = ellipsoid((0.13, 0.085, 0.085), "red", (0.58, -0.2, 0))
    edge = bolt.scale(1.25, about=bolt.centre).move(z=-0.015).paint("china_blue")
    return join(glowing(globe.smooth() + bolt), edge, thread, crank, knob).rotate(z=12)


def boon_battery() -> Shape:
    plus = box((0.3, 0.1, 0.04), "ectoplasm", bevel=0).ring(2, "z", arc=90).move(0.36, 0.36, 0.45)
    return _gear("battery").scale(3.6).rotate(x=14, z=14) + glowing(plus)


def boon_meter() -> Shape:
    case = lathe([(0.42, -0.1), (0.42, 0.1), (0.35, 0.12), (0.34, 0.05), (0, 0.05)], "brass", segments=24)
    scale = join(
        patch([*arc(0.29, start, start + 46, 4), *arc(0.19, start + 46, start, 4)], colour, (0, 0, 0.07))
        for start, colour in ((17, "red"), (67, "yellow"), (117, "leaf"))
    )
    needle = extrude([(-0.04, 0), (0.04, 0), (0, 0.36)], 0.02, "pupil", bevel=0) + ellipsoid(0.06, "pupil")
    aerial = tube([(0, 0.38, 0), (0, 0.68, 0)], 0.035, "silver") + ellipsoid(0.075, "red", (0, 0.7, 0))
    waves = join(
        tube(in_space(arc(radius, -35, 35, 5, (0, 0.7))), 0.03, "ectoplasm") for radius in (0.19, 0.33)
    )
    return join(
        case.rotate(x=90),
        glowing(patch(circle(0.34, 24), "paper", (0, 0, 0.06)) + scale + waves.mirrored()),
        needle.rotate(z=-32).move(0, -0.09, 0.1),
        aerial,
    ).rotate(y=-12, z=-10)


ICONS = [key, padlock, boon_damage, boon_range, boon_recharge, boon_battery, boon_meter, *WARES]


def write_pictures(ui: Path) -> None:
    folder = ui / "mansion"
    folder.mkdir(parents=True, exist_ok=True)
    for subject in ICONS:
        sticker(subject(), PIXELS, STYLE).save(folder / f"{subject.__name__}.png", optimize=True)
