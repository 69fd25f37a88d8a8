"""Photographs a shape as a small outlined picture for a card or a HUD."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from models.kit import Shape

from .files import without_fringe
from .pixels import Pixels, blur, over, rgb, to_image
from .studio import Lighting, photograph

SUPERSAMPLING = 3


@dataclass(frozen=True)
class Style:
    """The pale `rim` keeps the `ink` line from sinking into a dark card."""

    lighting: Lighting
    ink: str
    rim: str


def _edged(picture: Pixels, colour: str, width: float) -> Pixels:
    edge = np.clip(blur(picture[..., 3], width) * 14 - 0.4, 0, 1)
    return np.dstack([over(rgb(colour), picture), edge])


def sticker(subject: Shape, pixels: int, style: Style) -> Image.Image:
    side = pixels * SUPERSAMPLING
    picture = photograph(subject, (side, side), subject.centre, max(subject.size[:2]) * 1.14, style.lighting)
    edged = _edged(_edged(picture, style.ink, side / 85), style.rim, side / 130)
    small = to_image(edged).resize((pixels, pixels), Image.Resampling.LANCZOS)
    return without_fringe(small)
