"""The sheet everything is painted on. Sizes are output pixels; it is supersampled behind the scenes."""

import itertools
import zlib

import numpy as np
from PIL import Image, ImageDraw
from scipy import fft, ndimage

from surfaces.toolkit.fields import Amount, Colour, Field, mix, per_channel, rgb
from surfaces.toolkit.shapes import Shape, union

Area = Shape | Field


class Sheet:
    """Colour, coverage and relief, with the origin in the middle. A tiling sheet wraps at its edges."""

    def __init__(self, name: str, width: int, height: int, tiling: bool = False, density: int = 2) -> None:
        self.width, self.height, self.tiling, self.density = width, height, tiling, density
        self.seed(name)
        rows, columns = np.indices((height * density, width * density), np.float32)
        self.x: Field = (columns + 0.5) / density - width / 2
        self.y: Field = (rows + 0.5) / density - height / 2
        self.radius: Field = np.hypot(self.x, self.y)
        self.alpha: Field = np.zeros_like(self.x)
        self.relief: Field = np.zeros_like(self.x)
        self.premultiplied: Field = np.zeros((*self.x.shape, 3), np.float32)

    def seed(self, name: str) -> None:
        """Seeding by name keeps one picture the same when another is added or changed."""
        self.random = np.random.default_rng(zlib.crc32(name.encode()))

    def repeat(self, shape: Shape, columns: int, rows: int, drop: bool = False) -> Shape:
        """Copies on a grid. With `drop` they fall halfway between the usual places."""
        shift = 0.5 if drop else 0
        return union(
            shape.at(
                self.width * ((column + shift) / columns - 0.5), self.height * ((row + shift) / rows - 0.5)
            )
            for row, column in itertools.product(range(rows), range(columns))
        )

    def scatter(self, shape: Shape, count: int, smallest: float = 0.6, tilt: float = 180) -> Shape:
        uniform = self.random.uniform
        return union(
            shape.at(
                uniform(-0.5, 0.5) * self.width,
                uniform(-0.5, 0.5) * self.height,
                uniform(smallest, 1),
                uniform(-tilt, tilt),
            )
            for _ in range(count)
        )

    def mask(self, area: Area) -> Field:
        if not isinstance(area, Shape):
            return area
        inks = [255 * inked for _, inked in area.parts]
        return np.asarray(self._rasterise(area, inks, "L", self.density * 2).reduce(2), np.float32) / 255

    def labels(self, shape: Shape) -> Field:
        """Which polygon covers each sample."""
        return np.asarray(self._rasterise(shape, list(range(len(shape.parts))), "I", self.density))

    def _rasterise(self, shape: Shape, inks: list[int], mode: str, density: int) -> Image.Image:
        image = Image.new(mode, (self.width * density, self.height * density))
        draw, size = ImageDraw.Draw(image), np.array(image.size)
        shifts = size * (list(itertools.product((-1, 0, 1), repeat=2)) if self.tiling else [(0, 0)])
        for (points, _), ink in zip(shape.parts, inks, strict=True):
            placed = np.floor(points * density + size / 2)
            visible = ((placed.max(0) + shifts >= 0) & (placed.min(0) + shifts <= size)).all(1)
            for shift in shifts[visible]:
                draw.polygon((placed + shift).ravel().tolist(), ink)
        return image

    def noise(self, size: float, stretch: float = 1, turn: float = 0, roughness: float = 1.6) -> Field:
        """Seamless fractal noise of unit deviation, drawn out along `turn`. Lower `roughness` is grittier."""
        down = fft.fftfreq(self.x.shape[0], 1 / self.density)[:, None]
        across = fft.rfftfreq(self.x.shape[1], 1 / self.density)
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        frequency = np.hypot((across * cos + down * sin) * stretch, down * cos - across * sin)
        spectrum = fft.rfft2(self.random.standard_normal(self.x.shape, np.float32))
        field = fft.irfft2(spectrum / (1 + (frequency * size * 2) ** 2) ** (roughness / 2), self.x.shape)
        return ((field - field.mean()) / field.std()).astype(np.float32)

    def blur(self, area: Area, radius: float) -> Field:
        mode = "wrap" if self.tiling else "nearest"
        return ndimage.gaussian_filter(self.mask(area), radius * self.density, mode=mode, truncate=3)

    def shift(self, area: Area, x: float, y: float) -> Field:
        offset = (round(y * self.density), round(x * self.density))
        return ndimage.shift(
            self.mask(area), offset, order=0, mode="grid-wrap" if self.tiling else "constant"
        )

    def warp(self, field: Field, x: Amount, y: Amount) -> Field:
        """Reads `field` from a little way off; sample by sample, so that labels stay whole."""
        rows, columns = np.indices(field.shape)
        source_rows = np.rint(rows + y * self.density).astype(int) % field.shape[0]
        return field[source_rows, np.rint(columns + x * self.density).astype(int) % field.shape[1]]

    def depth(self, area: Area) -> Field:
        """The distance inside the outline. On a tiling sheet it is exact up to 48 pixels."""
        margin = 48 * self.density if self.tiling else 1
        inside = self.mask(area) > 0.5
        padded = np.pad(inside, margin, "wrap") if self.tiling else np.pad(inside, margin, "edge")
        distance = ndimage.distance_transform_edt(padded)[margin:-margin, margin:-margin]
        return (distance / self.density).astype(np.float32)

    def grow(self, area: Area, distance: float) -> Field:
        """The area with its outline moved out, or in for a negative distance."""
        mask = self.mask(area)
        outside = self.depth(1 - mask) if distance > 0 else -self.depth(mask)
        return np.clip((distance - self.blur(outside, 0.4)) * self.density + 0.5, 0, 1)

    def normals(self, relief: Field) -> Field:
        """Unit normals with x to the right, y up the picture and z towards the viewer."""
        right = (np.roll(relief, 1, 1) - np.roll(relief, -1, 1)) * self.density / 2
        up = (np.roll(relief, -1, 0) - np.roll(relief, 1, 0)) * self.density / 2
        normals = np.stack([right, up, np.ones_like(up)], -1)
        return normals / np.linalg.norm(normals, axis=-1, keepdims=True)

    def fill(self, colour: Colour) -> None:
        self.paint(np.ones_like(self.x), colour)

    def paint(self, area: Area, colour: Colour, opacity: Amount = 1, lift: float = 0) -> None:
        mask = self.mask(area)
        cover = np.clip(mask * opacity, 0, 1)
        self.premultiplied = mix(self.premultiplied, colour, cover)
        self.alpha += (1 - self.alpha) * cover
        if lift:
            self.relief += self.blur(mask, 0.8) * lift

    def erase(self, area: Area) -> None:
        kept = 1 - self.mask(area)
        self.premultiplied *= per_channel(kept)
        self.alpha *= kept

    def shade(self, light: Field) -> None:
        """Brightens or darkens, shifting lights to amber and shadows to violet as a painter would."""
        self.premultiplied *= np.maximum(1 + per_channel(light) * rgb("#fff2c8"), 0)

    def shadow(self, area: Area, drop: float, opacity: float = 0.55, colour: Colour = "#12081c") -> None:
        self.paint(self.blur(self.shift(area, 0, drop), drop * 0.7), colour, opacity)
