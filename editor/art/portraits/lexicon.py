"""The ghost lexicon's cabinet cards: tinted studio photographs on gilt-ruled mounts."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from models.kit import Shape
from models.kit.registry import build, find

from .cast import posed
from .files import write_jpeg
from .pixels import Pixels, blur, clouds, coordinates, distance, mix, over, rgb, to_image
from .studio import Lighting, Sun, photograph

CARD = (320, 400)
# The rest is at twice the card's size.
MOUNT = (640, 800)
PRINT = (560, 680)
MARGIN = 40
GILT, INK = "#b98a3c", "#3a2418"
LIGHTING = Lighting("#8a8490", [Sun((-0.8, 0.6, 1), "#fff4e4", 2.7), Sun((1, 0.4, -0.5), "#ffffff", 3.2)])


@dataclass(frozen=True)
class Sitting:
    """`prop` stands behind the sitter. `middle` and `span` frame the picture, in metres."""

    face: str
    yaw: float
    tilt: float
    prop: str
    middle: float = 0.2
    span: float = 2.1


SITTINGS = {
    "charger": Sitting("FaceAttack", 14, -6, "furniture/armour"),
    "thrower": Sitting("FaceAttack", -12, 5, "furniture/china_cabinet"),
    "shy": Sitting("FaceIdle", 18, 6, "props/potted_palm", 0.12, 1.85),
    "blinker": Sitting("FaceIdle", -14, -4, "furniture/birdcage"),
    "splitter": Sitting("FaceIdle", 10, 4, "props/candelabra", 0.2, 2.2),
    "slammer": Sitting("FaceIdle", -12, 0, "props/coat_stand", 0.1, 2.25),
    "owner": Sitting("FaceIdle", -8, 0, "furniture/grandfather_clock", 0.26, 2.6),
    "pomfret": Sitting("FaceIdle", 14, 0, "props/bust", 0.42, 2.15),
    "biscuit": Sitting("FaceIdle", -10, 0, "props/armchair", 0.02, 1.46),
    "hortensia": Sitting("FaceIdle", 8, 0, "props/candelabra", 0.3, 2.7),
    "guarder": Sitting("FaceIdle", -10, 0, "props/screen", 0.14, 2.02),
    "snuffer": Sitting("FaceIdle", 12, -3, "props/floor_lamp", 0.24, 2.15),
    "tilly": Sitting("FaceIdle", 8, 0, "props/mangle", 0.26, 2.6),
    "lees": Sitting("FaceIdle", -10, -12, "props/wine_rack", 0.4, 2.7),
    "tacet": Sitting("FaceIdle", 10, 0, "props/harp", 0.5, 2.75),
    "cecil": Sitting("FaceIdle", 10, 4, "furniture/trunk", 0.26, 2.7),
    "arabella": Sitting("FaceIdle", -8, 0, "furniture/urn", 0.3, 2.7),
    "crasher": Sitting("FaceIdle", -10, -8, "furniture/gramophone", 0.3, 2.6),
    "lavinia": Sitting("FaceIdle", -10, 0, "props/cheval_mirror", 0.62, 2.95),
    "pip": Sitting("FaceIdle", 12, 5, "furniture/rocking_horse", 0.3, 2.15),
    "septimus": Sitting("FaceIdle", -8, 0, "props/telescope", 0.44, 2.75),
    "faceless": Sitting("FaceIdle", 10, 0, "props/cheval_mirror", 0.14, 2.3),
    "guster": Sitting("FaceIdle", -12, 0, "props/topiary", 0.08, 1.7),
}


def _sepia(picture: Pixels) -> Pixels:
    grey = picture @ (0.3, 0.55, 0.15)
    tones = np.array([rgb("#24140e"), rgb("#94683e"), rgb("#fff2d2")])
    return np.dstack([np.interp(grey, (0, 0.45, 1), channel) for channel in tones.T])


def _studio(sitting: Sitting, seed: int) -> Pixels:
    """A painted cloth, a swept curtain and one piece of furniture, all out of focus."""
    across, down = coordinates(PRINT)
    cloth = 0.66 - 0.7 * distance(PRINT, 0.5, 0.38) + 0.07 * clouds(PRINT, (3, 4), seed)
    reach = 0.07 + 0.55 * np.clip(0.62 - down, 0, 1) ** 1.4 + 0.2 * np.clip(down - 0.62, 0, 1)
    inward = (across if sitting.yaw < 0 else 1 - across) / reach
    grey = np.where(inward < 1, 0.2 + 0.08 * np.sin(inward * 17), cloth)
    prop = build(find([sitting.prop])[0]).shape.move(-0.85 * np.sign(sitting.yaw))
    scene = over(np.dstack([grey] * 3), photograph(prop, PRINT, (0, 1.4), 3, LIGHTING) * (0.6, 0.6, 0.6, 0.8))
    return _sepia(np.dstack([blur(scene.mean(axis=2), 2)] * 3))


def _print(sitter: Shape, sitting: Sitting, seed: int) -> Pixels:
    ghost = photograph(sitter, PRINT, (0, sitting.middle), sitting.span, LIGHTING)
    picture = mix(_studio(sitting, seed), rgb("#fff2d2"), blur(ghost[..., 3], 14) * 0.55)
    tinted = 0.58 * ghost[..., :3] + 0.42 * _sepia(ghost[..., :3])
    _, down = coordinates(PRINT)
    # The tail did not hold still for the exposure.
    picture = mix(picture, tinted, ghost[..., 3] * np.clip((1.1 - down) * 4, 0, 1))
    return mix(picture, rgb("#24140e"), (distance(PRINT, 0.5, 0.48) - 0.4) * 2.2)


def _mounted(picture: Pixels, seed: int) -> Image.Image:
    foxing = 0.05 * clouds(MOUNT, (4, 5), seed) + np.clip(distance(MOUNT, 0.5, 0.5) - 0.45, 0, 1)
    card = to_image(mix(np.ones((*MOUNT[::-1], 3)) * rgb("#ecdab0"), rgb("#8a6238"), foxing + 0.05))
    window = Image.new("L", PRINT)
    ImageDraw.Draw(window).rounded_rectangle((0, 0, *PRINT), 44, 255)
    card.paste(to_image(picture), (MARGIN, MARGIN), window)
    pen = ImageDraw.Draw(card)
    right, foot = MARGIN + PRINT[0], MARGIN + PRINT[1]
    pen.rounded_rectangle((MARGIN - 2, MARGIN - 2, right + 2, foot + 2), 46, outline=INK, width=4)
    pen.rounded_rectangle((MARGIN - 12, MARGIN - 12, right + 12, foot + 12), 56, outline=GILT, width=4)
    pen.rectangle((0, 0, MOUNT[0] - 1, MOUNT[1] - 1), outline=GILT, width=8)
    x, y = MOUNT[0] // 2, foot + 43
    for side in (-1, 1):
        pen.polygon([(x + side * 60, y - 4), (x + side * 240, y), (x + side * 60, y + 4)], GILT)
    for offset, size in ((0, 16), (-38, 8), (38, 8)):
        pen.regular_polygon((x + offset, y, size), 4, 45, INK)
    return card.resize(CARD, Image.Resampling.LANCZOS)


def write_pictures(ui: Path, names: Collection[str] = tuple(SITTINGS)) -> None:
    folder = ui / "lexicon"
    folder.mkdir(parents=True, exist_ok=True)
    for seed, (name, sitting) in enumerate(SITTINGS.items()):
        if name not in names:
            continue
        sitter = posed(name, sitting.face).rotate(y=sitting.yaw, z=sitting.tilt)
        write_jpeg(_mounted(_print(sitter, sitting, seed), seed), folder / f"{name}.jpg")
