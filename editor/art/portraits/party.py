"""Each player's ghost, smiling under a paper hat for the photograph that ends a party night."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from models.ghosts import charger, slammer, splitter, thrower
from models.ghosts.eyes import Eyes, Glance
from models.ghosts.face import FACE_NODES, Expression, Face
from models.ghosts.mouths import Mouth, Teeth, tooth_row
from models.kit import Point, Shape, ellipsoid, join, lathe
from models.kit.registry import build, find

from .cast import recoloured
from .files import without_fringe
from .pixels import Pixels, blur, over, rgb, to_image
from .studio import Lighting, Sun, photograph

PIXELS = 512
SUPERSAMPLING = 3
LEVEL_STEP = 4
# The share of the picture left clear on each side, for the outline.
MARGIN = 0.025
INK = "#1a1028"
BRIGHT, GLAD = Glance(size=1.05, brow=0.1, frown=-0.12, pupil=0.6), Glance(style="glad", frown=-0.15)


@dataclass(frozen=True)
class Guest:
    """Whatever lies wholly above `doffs` is taken off, for a hat whose brim is centred on `brim`."""

    ghost: str
    colour: str
    face: Face
    smile: Expression
    doffs: float
    brim: Point
    hat_tilt: float
    stripe: str
    yaw: float
    tilt: float
    # How far the left and the right arm are raised, in degrees.
    cheer: tuple[float, float] = (0, 0)
    swaps: Mapping[str, str] = field(default_factory=dict)


GUESTS = (
    Guest(
        "charger",
        "#4cb8ff",
        Face(
            charger.FIGURE,
            Eyes((0.098, 0.41), (0.085, 0.095), "china_blue", "sky", "velvet_blue", 0.024),
            mouth_y=0.185,
            moustache=charger._moustache,
            moustache_y=0.265,
        ),
        Expression(BRIGHT, Mouth(0.16, 0.0, 0.13, 0.045, upper=tooth_row(6)), bristle=14),
        doffs=0.7,
        brim=(0.05, 0.76, 0.07),
        hat_tilt=-14,
        stripe="blue",
        yaw=8,
        tilt=4,
        cheer=(25, 10),
    ),
    Guest(
        "thrower",
        "#ff9a1c",
        Face(
            thrower.FIGURE,
            Eyes((0.095, 0.39), (0.082, 0.09), "dark_leaf", "terracotta", "mahogany", lashes=True),
            mouth_y=0.2,
            lips="red",
            blush="tongue",
        ),
        Expression(BRIGHT, Mouth(0.17, 0.0, 0.125, 0.05, upper=tooth_row(5)), right=GLAD),
        doffs=0.5,
        brim=(-0.06, 0.66, 0.03),
        hat_tilt=15,
        stripe="orange",
        yaw=-8,
        tilt=-5,
        swaps={"terracotta": "orange"},
    ),
    Guest(
        "splitter",
        "#ff8ce0",
        Face(
            splitter.FIGURE,
            Eyes((0.135, 0.24), (0.112, 0.118), "velvet_purple", "rose", "mouth", 0.016),
            mouth_y=0.04,
            blush="tongue",
        ),
        Expression(BRIGHT, Mouth(0.25, 0.0, 0.17, 0.07, upper=Teeth((-0.17, 0.17), 0.155, 0.065))),
        doffs=0.3,
        brim=(0.04, 0.59, 0.02),
        hat_tilt=-12,
        stripe="tongue",
        yaw=6,
        tilt=6,
        cheer=(22, 40),
        swaps={splitter.SKIN: "ghost_pink"},
    ),
    Guest(
        "slammer",
        "#d8ff70",
        Face(
            slammer.FIGURE,
            Eyes((0.088, 0.635), (0.078, 0.078), "mahogany", "leaf", brow_weight=0.022),
            mouth_y=0.385,
            blush="rose",
        ),
        Expression(BRIGHT, Mouth(0.22, 0.0, 0.13, 0.065, lower=Teeth((-0.55, 0.55), 0.14, 0.08, True))),
        doffs=math.inf,
        brim=(-0.05, 0.87, 0.12),
        hat_tilt=16,
        stripe="leaf",
        yaw=-6,
        tilt=-4,
        cheer=(12, 12),
        swaps={slammer.COAT: "lime"},
    ),
)


def _hat(stripe: str) -> Shape:
    hoops = join(
        lathe([(0.19 - 0.036 * n, 0.08 * n), (0.154 - 0.036 * n, 0.08 * (n + 1))], colour, segments=24)
        for n, colour in enumerate((stripe, "white", stripe, "white", stripe))
    )
    frill = ellipsoid(0.045, "yellow", (0, 0, 0.185), 10).ring(14)
    return join(hoops, frill, ellipsoid(0.062, "yellow", (0, 0.43, 0), 12)).shade(0.2)


def _posed(guest: Guest) -> Shape:
    raised = dict(zip(("ArmLeft", "ArmRight"), guest.cheer, strict=True))
    shapes = []
    for part in build(find([f"ghosts/{guest.ghost}"])[0]).parts:
        if part.name in raised:
            shapes.append(
                part.shape.rotate(z=math.copysign(raised[part.name], part.pivot[0]), about=part.pivot)
            )
        elif part.name not in FACE_NODES:
            shapes.append(Shape(tuple(p for p in part.shape.pieces if p.points[:, 1].min() < guest.doffs)))
    return join(
        recoloured(join(shapes), guest.swaps),
        guest.face.draw(guest.smile).material("ghost_face"),
        _hat(guest.stripe).rotate(z=guest.hat_tilt).at(guest.brim),
    ).rotate(y=guest.yaw, z=guest.tilt)


def _tinted(picture: Pixels, colour: str) -> Pixels:
    """Draws the middle tones towards `colour`, and leaves eyes and teeth their black and white."""
    tint, weights = rgb(colour), (0.3, 0.55, 0.15)
    tones = np.array([rgb(INK), tint, rgb("#ffffff")])
    stops = (0.05, min(tint @ weights, 0.78), 1)
    toned = np.dstack([np.interp(picture @ weights, stops, channel) for channel in tones.T])
    return 0.6 * picture + 0.4 * toned


def _picture(guest: Guest) -> Image.Image:
    subject, side = _posed(guest), PIXELS * SUPERSAMPLING
    span = max(subject.size[:2]) / (1 - 2 * MARGIN)
    centre = (subject.centre[0], subject.low[1] + span * (0.5 - MARGIN))
    rims = [Sun((x, 0.3, -0.7), guest.colour, 3.5) for x in (-1, 1)]
    lighting = Lighting("#b4b0c0", [Sun((-0.4, 0.5, 1), "#ffffff", 2.0), *rims])
    shot = photograph(subject, (side, side), centre, span, lighting)
    figure = np.dstack([_tinted(shot[..., :3], guest.colour), shot[..., 3]])
    outline = np.clip(blur(shot[..., 3], 5) * 14 - 0.4, 0, 1)
    picture = to_image(np.dstack([over(rgb(INK), figure), outline]))
    # Render grain would nearly double the file's size.
    smooth = np.array(picture.filter(ImageFilter.MedianFilter(3)).reduce(SUPERSAMPLING))
    smooth[..., :3] = smooth[..., :3] // LEVEL_STEP * LEVEL_STEP + LEVEL_STEP // 2
    return without_fringe(Image.fromarray(smooth))


def write_pictures(ui: Path) -> None:
    folder = ui / "party"
    folder.mkdir(parents=True, exist_ok=True)
    for number, guest in enumerate(GUESTS, 1):
        _picture(guest).save(folder / f"ghost_{number}.png", optimize=True)
