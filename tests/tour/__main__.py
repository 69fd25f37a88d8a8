"""Saves a picture of every stop of the tour, and contact sheets of them. Run it from the project's root."""

import argparse
import os
import re
from pathlib import Path

from .album import Album
from .desktop import private_desktop
from .game import Game
from .play import take_ghosts, take_moments
from .programs import TourError, require_tools, run_command
from .rooms import take_rooms
from .screens import take_screens
from .sheets import write_sheets


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d*)x([1-9]\d*)", text)
    if not match:
        raise argparse.ArgumentTypeError(f"`{text}` is not a size such as 960x540")
    return int(match[1]), int(match[2])


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.tour", description=__doc__)
    add = parser.add_argument
    add("out", metavar="OUT_DIR", type=Path, help="for the pictures, and the sheets in its `sheets`")
    add("--only", metavar="WORD", nargs="+", default=[], help="the stops with any of these in their names")
    add("--program", metavar="PATH", type=Path, default="target/debug/shutter-manor", help="%(default)s")
    add("--window", metavar="WxH", type=window_size, default="960x540", help="%(default)s")
    add("--quality", choices=["low", "medium", "high"], default="medium", help="%(default)s")
    return parser.parse_args()


def tour(arguments: argparse.Namespace) -> None:
    require_tools()
    if not (arguments.program.is_file() and os.access(arguments.program, os.X_OK)):
        raise TourError(f"{arguments.program} is not a program; run `cargo build`, or pass --program")
    album = Album(arguments.out.resolve(), arguments.only)
    album.folder.mkdir(parents=True, exist_ok=True)
    width, height = arguments.window
    with private_desktop(width, height) as environment:
        game = Game(arguments.program.resolve(), f"{width}x{height}", arguments.quality, environment)
        for take in (take_rooms, take_ghosts, take_moments, take_screens):
            take(game, album)
    if not album.taken and not album.failed:
        raise TourError(f"no stop matches --only {' '.join(album.only)}; they are: {' '.join(album.names)}")
    print(*write_sheets(album), sep="\n")
    if album.failed:
        raise TourError(f"these stops failed: {' '.join(album.failed)}")


if __name__ == "__main__":
    run_command("tour", lambda: tour(parse_arguments()))
