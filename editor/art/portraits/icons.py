"""Head icons for the interface."""

import numpy as np
from PIL import Image

from .cast import posed
from .pixels import blur, coordinates, distance, over, rgb, to_image
from .studio import Lighting, Sun, photograph

ICON_PIXELS = 128
RENDER_PIXELS = 384
# The height of the middle of each head, and how many metres the icon spans.
FRAMING = {
    "charger": (0.52, 1.2),
    "thrower": (0.52, 1.08),
    "shy": (0.44, 0.98),
    "blinker": (0.49, 1.14),
    "splitter": (0.4, 1.22),
    "slammer": (0.52, 0.98),
    "owner": (0.7, 1.44),
    "pomfret": (0.86, 1.1),
    "biscuit": (0.17, 1.1),
    "hortensia": (0.76, 1.74),
    "guarder": (0.5, 1.12),
    "snuffer": (0.6, 1.3),
    "tilly": (0.7, 1.36),
    "lees": (0.86, 1.62),
    "tacet": (1.0, 1.56),
    "cecil": (0.84, 1.36),
    "arabella": (0.78, 1.34),
    "crasher": (0.68, 1.48),
    "lavinia": (1.17, 1.5),
    "pip": (0.67, 1.2),
    "septimus": (0.92, 1.94),
    "faceless": (0.62, 1.16),
    "guster": (0.42, 0.86),
}
# His arm nodes are his ears.
KEEPS_ARMS = "biscuit"
# These would run off the top corners, so they are rounded off there too.
MEDALLIONS = ("arabella", "lavinia", "guster")
LIGHTING = Lighting("#b4b0c0", [Sun((-0.5, 0.6, 1), "#ffffff", 1.9), Sun((1, 0.3, -0.6), "#ffffff", 3.0)])


def icon(name: str) -> Image.Image:
    """A sticker: the head in a dark outline, with the shoulders rounded off."""
    middle, span = FRAMING[name]
    size = (RENDER_PIXELS, RENDER_PIXELS)
    sitter = posed(name, arms=name == KEEPS_ARMS).rotate(y=10)
    head = photograph(sitter, size, (0, middle), span, LIGHTING)
    _, down = coordinates(size)
    rounded = (down > 0.5) | (name in MEDALLIONS)
    head[..., 3] *= np.where(rounded, np.clip((0.47 - distance(size, 0.5, 0.5)) * RENDER_PIXELS, 0, 1), 1)
    outline = np.clip(blur(head[..., 3], 3.5) * 14 - 0.4, 0, 1)
    sticker = np.dstack([over(rgb("#1a1028"), head), outline])
    return to_image(sticker).resize((ICON_PIXELS, ICON_PIXELS), Image.Resampling.LANCZOS)
