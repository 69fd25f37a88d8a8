"""Turns sheets into files under data/, and the command line that chooses which."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np
from PIL import Image
from scipy import ndimage

from surfaces.toolkit.fields import Field, per_channel
from surfaces.toolkit.sheet import Sheet

DATA = Path(__file__).resolve().parents[4] / "data"
JPEG_QUALITY = 92


@dataclass(frozen=True)
class Picture:
    """How to make one file. A tiling picture also gets a normal map, unless it is flat."""

    painter: Callable[[Sheet], None]
    width: int
    height: int
    tiling: bool = False
    density: int = 2
    flat: bool = False
    folder: str = ""  # Under data/, for a picture that does not go with the rest of its stage.

    def render(self, name: str) -> Sheet:
        sheet = Sheet(name, self.width, self.height, self.tiling, self.density)
        self.painter(sheet)
        return sheet


def downsample(sheet: Sheet, field: Field) -> Field:
    return field.reshape(sheet.height, sheet.density, sheet.width, sheet.density, -1).mean((1, 3))


def straight_alpha(sheet: Sheet) -> Field:
    """RGBA whose clear pixels borrow the nearest colour, so that filtering leaves no dark fringe."""
    alpha = downsample(sheet, per_channel(sheet.alpha))
    colour = downsample(sheet, sheet.premultiplied) / np.maximum(alpha, 1e-6)
    nearest = ndimage.distance_transform_edt(
        alpha[..., 0] < 0.002, return_distances=False, return_indices=True
    )
    return np.concatenate([colour[tuple(nearest)], alpha], -1)


def to_image(pixels: Field) -> Image.Image:
    return Image.fromarray(np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8))


def write(image: Image.Image, path: Path) -> None:
    if path.suffix == ".jpg":
        # Chroma subsampling would smear a normal map's slopes and a wallpaper's saturated lines.
        image.convert("RGB").save(path, quality=JPEG_QUALITY, subsampling=0, optimize=True)
    else:
        image.save(path, optimize=True)


def save(sheet: Sheet, path: Path, picture: Picture) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write(to_image(straight_alpha(sheet)), path)
    if sheet.tiling and not picture.flat:
        normals = downsample(sheet, sheet.normals(sheet.relief))
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
        write(to_image(normals / 2 + 0.5), path.with_stem(f"{path.stem}_normal"))


def build_from_command_line(folder: str, pictures: Mapping[str, Picture]) -> None:
    """Builds the pictures named by file stem or by subfolder, or all of them."""
    aliases = {file: {PurePosixPath(file).stem, *PurePosixPath(file).parts[:-1]} for file in pictures}
    known = set().union(*aliases.values())
    parser = argparse.ArgumentParser(description=f"Paints the pictures in data/{folder}.")
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(sorted(known))}")
    wanted = set(parser.parse_args().names) or known
    if wanted - known:
        parser.error(f"unknown names: {', '.join(sorted(wanted - known))}; --help lists them")
    for file, picture in pictures.items():
        if aliases[file] & wanted:
            path = PurePosixPath(picture.folder or folder, file)
            save(picture.render(file), DATA / path, picture)
            print(f"data/{path}")
