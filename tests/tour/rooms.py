"""Rooms, picked from the views that `--tour` saves."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from .album import Album
from .game import Game
from .stops import CORNERS, HOUSES


def take_rooms(game: Game, album: Album) -> None:
    for house, flags in HOUSES.items():
        rooms = game.report(f"{flags} --seconds 1")["stats"]["ghosts_per_room"]
        views = {
            f"{house}_{room}_{corner}": f"{room}_corner_{corner}.png"
            for room in map(_file_name, rooms)
            for corner in CORNERS
        }
        wanted = {name: view for name, view in views.items() if album.wants(name)}
        if wanted:
            with album.taking(*wanted):
                _take_views(game, album, flags, wanted)


def _file_name(room: str) -> str:
    """As `--tour` spells it."""
    return re.sub(r"\W", "_", room).lower()


def _take_views(game: Game, album: Album, flags: str, views: dict[str, str]) -> None:
    with TemporaryDirectory(prefix="tour-") as folder, game.open(flags, "--tour", folder) as window:
        # The game is ended early, which spares the views of the doors.
        window.wait_for("every view", lambda _: all(Path(folder, view).exists() for view in views.values()))
        # The last file is whole once its frame is over.
        window.wait_frames(1)
        for name, view in views.items():
            shutil.copyfile(Path(folder, view), album.path(name))
