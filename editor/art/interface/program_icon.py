"""The icon of the Windows program: the ghost that the window shows too."""

from PIL import Image

from surfaces.toolkit.export import DATA

SIDES = (16, 24, 32, 48, 64, 128)


def write() -> None:
    with Image.open(DATA / "ui/ghosts/splitter.png") as ghost:
        ghost.save(DATA.parent / "executor/icon.ico", sizes=[(side, side) for side in SIDES])
