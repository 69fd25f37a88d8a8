"""Display lettering, set in Reggae One (SIL Open Font License 1.1; Debian package fonts-reggae)."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from surfaces.toolkit.fields import Field
from surfaces.toolkit.sheet import Sheet

FONT = Path("/usr/share/fonts/truetype/reggae/ReggaeOne-Regular.ttf")


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    if not FONT.exists():
        raise SystemExit(f"{FONT} is missing: install the package fonts-reggae")
    return ImageFont.truetype(str(FONT), size)


def advance(character: str, size: float) -> float:
    return font(1000).getlength(character) * size / 1000


def glyph(sheet: Sheet, character: str, size: float, x: float, y: float, turn: float = 0) -> Field:
    """The mask of one character, with the middle of its baseline at (x, y)."""
    reach = round(size * sheet.density)
    stamp = Image.new("L", (2 * reach, 2 * reach))
    ImageDraw.Draw(stamp).text((reach, reach), character, 255, font(reach), "ms")
    page = Image.new("L", (sheet.width * sheet.density, sheet.height * sheet.density))
    corner = (
        round(page.width / 2 + x * sheet.density) - reach,
        round(page.height / 2 + y * sheet.density) - reach,
    )
    page.paste(stamp.rotate(-turn, Image.Resampling.BICUBIC), corner)
    return np.asarray(page, np.float32) / 255


def arched(sheet: Sheet, text: str, size: float, radius: float, spacing: float) -> Field:
    """The mask of a line that stands on a circle round the origin, centred on its top."""
    widths = np.array([advance(character, size) + spacing for character in text])
    angles = (np.cumsum(widths) - widths / 2 - widths.sum() / 2) / radius
    return np.maximum.reduce(
        [
            glyph(sheet, character, size, radius * np.sin(angle), -radius * np.cos(angle), np.degrees(angle))
            for character, angle in zip(text, angles, strict=True)
        ]
    )
