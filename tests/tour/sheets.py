"""Labelled contact sheets."""

from pathlib import Path

from .album import Album
from .programs import output_of

PICTURES_A_SHEET = 12
LAYOUT = "-tile 3x -geometry 640x360+4+4 -background #1a1424 -fill white -pointsize 18 -depth 8"


def write_sheets(album: Album) -> list[Path]:
    """For each group with a new picture. A stop's group is the first word of its name."""
    folder, sheets = album.folder / "sheets", []
    folder.mkdir(exist_ok=True)
    for group in dict.fromkeys(_group(name) for name in album.taken + album.failed):
        for old in folder.glob(f"{group}_*.png"):
            old.unlink()
        names = [name for name in album.names if _group(name) == group and album.path(name).exists()]
        for number, start in enumerate(range(0, len(names), PICTURES_A_SHEET), 1):
            pictures = [str(album.path(name)) for name in names[start : start + PICTURES_A_SHEET]]
            sheets.append(folder / f"{group}_{number}.png")
            output_of(["montage", "-label", "%t", *pictures, *LAYOUT.split(), str(sheets[-1])])
    return sheets


def _group(name: str) -> str:
    return name.partition("_")[0]
