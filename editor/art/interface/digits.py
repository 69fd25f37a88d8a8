"""The figures of floating damage numbers."""

from PIL import Image, ImageDraw

from interface.lettering import font
from surfaces.toolkit.export import DATA

CELL = 64


def strip() -> Image.Image:
    """Ten square cells. Red is the face of a figure, and alpha is that with its outline."""
    face, whole = (Image.new("L", (10 * CELL, CELL)) for _ in range(2))
    for digit in range(10):
        for layer, outline in ((face, 1), (whole, 6)):
            middle = ((digit + 0.5) * CELL, CELL / 2 - 3)
            ImageDraw.Draw(layer).text(middle, str(digit), 255, font(56), "mm", stroke_width=outline)
    return Image.merge("RGBA", (face, face, face, whole))


def write() -> None:
    strip().save(DATA / "textures/effects/digits.png", optimize=True)
