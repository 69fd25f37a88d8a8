"""Renders the icons and the atlas of paintings from the models.

blender -b --python-exit-code 1 --python portraits/build.py [-- ghost ... | -- party]

Naming ghosts renders only their icons and lexicon cards; `party` renders only the players' ghosts.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

# Blender does not put the script's package on the path.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from models.kit.registry import DATA
from portraits import courtyard, descent, dungeon, lexicon, mansion, party, reef, warband, wasteland
from portraits.files import without_fringe, write_jpeg
from portraits.icons import FRAMING, icon
from portraits.landscapes import landscapes
from portraits.pixels import to_image
from portraits.sitters import cameos, portraits

GRID = 4
CELL = 512


def write_icons(folder: Path, names: Iterable[str] = tuple(FRAMING)) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        without_fringe(icon(name)).save(folder / f"{name}.png", optimize=True)


def write_paintings(path: Path) -> None:
    """Each picture is squeezed into a square cell; its frame stretches it back."""
    atlas = Image.new("RGB", (GRID * CELL, GRID * CELL))
    for index, picture in enumerate([*portraits(), *landscapes(), *cameos()]):
        row, column = divmod(index, GRID)
        atlas.paste(
            to_image(picture).resize((CELL, CELL), Image.Resampling.LANCZOS), (column * CELL, row * CELL)
        )
    write_jpeg(atlas, path)


def write_ghosts(names: list[str]) -> None:
    if unknown := [name for name in names if name not in FRAMING]:
        raise LookupError(f"no ghost is called {unknown[0]!r}; there are: {', '.join(FRAMING)}")
    write_icons(DATA / "ui" / "ghosts", names)
    lexicon.write_pictures(DATA / "ui", names)


def write_everything() -> None:
    write_icons(DATA / "ui" / "ghosts")
    write_paintings(DATA / "textures" / "paintings.jpg")
    lexicon.write_pictures(DATA / "ui")
    mansion.write_pictures(DATA / "ui")
    party.write_pictures(DATA / "ui")
    reef.write_pictures(DATA / "ui")
    dungeon.write_pictures(DATA / "ui")
    descent.write_pictures(DATA / "ui")
    courtyard.write_pictures(DATA / "ui")
    wasteland.write_pictures(DATA / "ui")
    warband.write_pictures(DATA / "ui")


if __name__ == "__main__":
    names = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    if names == ["party"]:
        party.write_pictures(DATA / "ui")
    elif names:
        write_ghosts(names)
    else:
        write_everything()
