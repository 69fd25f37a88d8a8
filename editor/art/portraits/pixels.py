"""Images as arrays of rows, with channels from 0 to 1."""

import numpy as np
from PIL import Image

Pixels = np.ndarray
Size = tuple[int, int]


def rgb(colour: str) -> Pixels:
    return np.array(list(bytes.fromhex(colour[1:]))) / 255


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray((np.clip(pixels, 0, 1) * 255).round().astype(np.uint8))


def mix(under: Pixels, top: Pixels, amount: Pixels) -> Pixels:
    return under + (top - under) * np.clip(amount, 0, 1)[..., None]


def over(under: Pixels, top: Pixels) -> Pixels:
    """Lays an RGBA picture on an RGB one."""
    return mix(under, top[..., :3], top[..., 3])


def coordinates(size: Size) -> tuple[Pixels, Pixels]:
    """How far across and how far down each pixel is, from 0 to 1."""
    across, down = np.meshgrid(np.linspace(0, 1, size[0]), np.linspace(0, 1, size[1]))
    return across, down


def distance(size: Size, x: float, y: float) -> Pixels:
    """Each pixel's distance from a point, in picture heights."""
    across, down = coordinates(size)
    return np.hypot((across - x) * size[0] / size[1], down - y)


def clouds(size: Size, cells: Size, seed: int, octaves: int = 4) -> Pixels:
    """Soft noise about zero, with `cells` lumps across and down."""
    chance = np.random.default_rng(seed)
    total = np.zeros(size[::-1])
    for octave in range(octaves):
        lumps = chance.uniform(-1, 1, (cells[1] << octave, cells[0] << octave)).astype(np.float32)
        total += np.asarray(Image.fromarray(lumps).resize(size, Image.Resampling.BICUBIC)) / 2**octave
    return total


def blur(plane: Pixels, radius: float) -> Pixels:
    """A Gaussian blur of one channel."""
    reach = int(radius * 3) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / radius) ** 2)
    padded = np.pad(plane, reach, mode="edge")
    for axis in (0, 1):
        padded = np.apply_along_axis(np.convolve, axis, padded, kernel / kernel.sum(), "valid")
    return padded
