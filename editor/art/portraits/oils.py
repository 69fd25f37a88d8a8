"""Repaints a picture in brush strokes, then ages it under varnish."""

import numpy as np
from PIL import Image, ImageDraw

from .pixels import Pixels, blur, clouds, coordinates, mix, rgb, to_image

# Each finer brush touches up only what the broader ones got wrong by more than this.
BRUSHES = ((9, 0.0), (5, 0.05), (3, 0.07), (2, 0.1))
AMBER = rgb("#fff0d4")
UMBER = rgb("#241218")


def oil_painting(picture: Pixels, seed: int) -> Pixels:
    painted, ridges = _brushwork(np.clip(picture, 0, 1), np.random.default_rng(seed))
    # Strokes alone lose the eyes, so the picture shows through wherever they stray far from it.
    painted = mix(painted, picture, np.abs(painted - picture).max(axis=2) * 4)
    slope_down, slope_across = np.gradient(blur(ridges, 0.8))
    return varnish(painted * (1 + 0.36 * (slope_down + slope_across))[..., None], seed)


def varnish(picture: Pixels, seed: int) -> Pixels:
    size = picture.shape[1], picture.shape[0]
    across, down = coordinates(size)
    cracks = np.exp(-((clouds(size, (14, 14), seed, 2) / 0.025) ** 2))
    grime = ((2 * across - 1) ** 4 + (2 * down - 1) ** 4) * 0.24 + 0.05 * clouds(size, (3, 3), seed)
    return mix(np.clip(picture, 0, 1) ** 0.82 * AMBER, UMBER, grime + 0.09 * cracks)


def _brushwork(picture: Pixels, chance: np.random.Generator) -> tuple[Pixels, Pixels]:
    """The painted canvas, and the thickness of its paint."""
    canvas = to_image(picture)
    ridges = Image.new("L", canvas.size, 128)
    brush, knife = ImageDraw.Draw(canvas), ImageDraw.Draw(ridges)
    for width, tolerance in BRUSHES:
        grain = _grain(picture, width)
        error = np.abs(np.asarray(canvas) / 255 - picture).max(axis=2)
        wanted = (error >= tolerance) & (chance.random(error.shape) < 0.7 / width**2)
        for y, x in chance.permutation(np.argwhere(wanted)):
            angle = grain[y, x] + chance.normal(0, 0.2)
            dx, dy = np.array([np.cos(angle), np.sin(angle)]) * width * chance.uniform(0.8, 2)
            paint = picture[y, x] * (1 + chance.normal(0, 0.045) + chance.normal(0, 0.018, 3))
            line = (x - dx, y - dy, x + dx, y + dy)
            brush.line(line, tuple((np.clip(paint, 0, 1) * 255).astype(int).tolist()), width)
            knife.line(line, int(chance.integers(256)), width)
    return np.asarray(canvas) / 255, np.asarray(ridges) / 255


def _grain(picture: Pixels, scale: float) -> Pixels:
    """The direction of the contours at each pixel, which strokes follow."""
    down, across = np.gradient(blur(picture.mean(axis=2), 1.5))
    return 0.5 * np.arctan2(blur(2 * across * down, scale), blur(across**2 - down**2, scale)) + np.pi / 2
