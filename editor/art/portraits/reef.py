"""Shell Shot's stickers, rendered from the reef's models."""

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from models.kit import Shape, extrude, join, tube
from models.reef.oyster import PEARL, pearl_ball

from . import reef_charms, reef_dives
from .files import without_fringe
from .pixels import Pixels, blur, over, rgb, to_image
from .reef_parts import angry_crab, burst, gaping_oyster, shiny_pearl, upright_shell, wake
from .studio import Lighting, Sun, photograph

SUPERSAMPLING = 4
# There are many charms and dives, so they trade a little grain for a quarter of the time.
ICON_SUPERSAMPLING = 2
ICON_PIXELS = 256
INK = "#14203c"
# The pink light from below and the turquoise one from behind give the pearls their lustre.
LIGHTING = Lighting(
    "#a49cc4",
    [
        Sun((-0.5, 0.7, 1), "#fff6ee", 2.2),
        Sun((0.4, -0.9, 0.2), "#ff9ad0", 1.2),
        Sun((1, 0.1, -0.5), "#7cf0ff", 3.0),
    ],
)


def _photograph(subject: Shape, pixels: int, supersampling: int = SUPERSAMPLING) -> Pixels:
    size = (pixels * supersampling, pixels * supersampling)
    return photograph(subject, size, subject.centre, max(subject.size[:2]) * 1.12, LIGHTING)


def _outlined(picture: Pixels, ink: str = INK) -> Pixels:
    outline = np.clip(blur(picture[..., 3], len(picture) / 85) * 14 - 0.4, 0, 1)
    return np.dstack([over(rgb(ink), picture), outline])


def _socket(picture: Pixels) -> Pixels:
    """The same shape, drained of colour inside a pale line."""
    dim = rgb(INK) * (0.7 + 1.5 * picture[..., :3].mean(-1, keepdims=True))
    return _outlined(np.dstack([dim, picture[..., 3]]), "#7c9cb4") * (1, 1, 1, 0.8)


def _speed() -> Shape:
    swimmer = (gaping_oyster(15) + pearl_ball(0.22, 20).at(PEARL)).rotate(y=42).rotate(x=32)
    streaks = [
        wake(x, y, length)
        for x, y, length in ((-0.4, 1.0, 0.8), (-0.7, 0.6, 0.85), (-0.75, 0.2, 0.7), (-0.55, -0.2, 0.9))
    ]
    return join(swimmer, streaks).rotate(z=14)


def _cooldown() -> Shape:
    """A stopwatch's sweep round a volley of pearls."""
    path = [(np.sin(turn), np.cos(turn), 0) for turn in np.radians(np.linspace(25, 305, 28))]
    head = extrude([(0, -0.32), (0.48, 0), (0, 0.32)], 0.26, "yellow", bevel=0.06).rotate(z=46).at(path[-1])
    volley = shiny_pearl(0.33).move(y=0.38)
    return join(
        tube(path, [0.05, 0.15], "yellow", 10),
        head,
        volley,
        volley.move(-0.35, -0.6),
        volley.move(0.35, -0.6),
    )


def _pierce() -> Shape:
    """One pearl, out the far side of two crabs."""
    trail = tube([(-1.2, -1.3, -2), (0.9, 1.0, -2)], [0.08, 0.34], "ghost_mint", 12)
    victim = burst(0.8).move(z=-1) + angry_crab().move(y=-0.36).scale(0.78)
    return join(
        trail,
        victim.rotate(z=22).move(-0.62, -0.68, 0.5),
        victim.rotate(z=-14).move(0.14, 0.2, -0.6),
        shiny_pearl(0.44).move(0.95, 1.06, 1),
    )


def _mend() -> Shape:
    arm = [(0.16, -0.16), (0.46, -0.16), (0.46, 0.16)]
    outline = [(x * c - y * s, x * s + y * c) for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in arm]
    plus = extrude(outline, 0.2, "lamp_green", bevel=0.05).shade(0.2)
    backing = extrude(outline, 0.1, "eye_white", bevel=0).warp(
        lambda x, y, z: (x + np.sign(x) * 0.06, y + np.sign(y) * 0.06, z - 0.1)
    )
    return upright_shell().rotate(z=10) + (plus + backing).scale(0.9).move(0.5, -0.42, 1.2)


def _save(sticker: Pixels, path: Path, supersampling: int = SUPERSAMPLING) -> None:
    side = len(sticker) // supersampling
    without_fringe(to_image(sticker).resize((side, side), Image.Resampling.LANCZOS)).save(path, optimize=True)


def _write_icons(folder: Path, icons: Iterable[Callable[[], Shape]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for icon in icons:
        picture = _photograph(icon(), ICON_PIXELS, ICON_SUPERSAMPLING)
        _save(_outlined(picture), folder / f"{icon.__name__}.png", ICON_SUPERSAMPLING)


def write_pictures(ui: Path) -> None:
    folder = ui / "shell_shot"
    folder.mkdir(parents=True, exist_ok=True)
    _save(_socket(_photograph(upright_shell(), 160)), folder / "shell_empty.png")
    for name, subject, pixels in (
        ("shell", upright_shell(), 160),
        ("pearl", shiny_pearl(1), 160),
        ("crab", angry_crab(), 160),
        ("speed", _speed(), 256),
        ("cooldown", _cooldown(), 256),
        ("pierce", _pierce(), 256),
        ("mend", _mend(), 256),
    ):
        _save(_outlined(_photograph(subject, pixels)), folder / f"{name}.png")
    _write_icons(folder, reef_charms.ICONS)
    _write_icons(folder / "dives", reef_dives.ICONS)
