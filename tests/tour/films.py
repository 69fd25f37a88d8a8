"""Films the arcade games for the Games Room's cabinets. Run it from the project's root."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .desktop import private_desktop
from .game import Game, skipping_to
from .play import RUN_UP_TICKS
from .programs import TourError, output_of, require_tools, run_command
from .stops import BOT
from .window import Window


class Film(NamedTuple):
    flags: str
    tick: int
    # The part of the window that is kept, since a whole arena would be specks on so small a screen.
    crop: str = "384x216+128+76"


RIPTIDE = "--tuning data/tuning/shell_shot_riptide.ron --seed 3 --autoplay skilled"
FILMS = {
    "shell-shot": Film(RIPTIDE, 4600, "448x252+176+64"),
    "pathlight": Film(f"--game pathlight {BOT}", 5940),
    "ricochet": Film(f"--game ricochet {BOT}", 7500),
    "survivors": Film(f"--game survivors {BOT}", 16200),
}
FOLDER = Path("data/textures/cabinets")
WIDTH, HEIGHT = 640, 360
FRAME_SIZE = "192x108"
FRAMES_A_SIDE = 6
# The most that the game runs between two frames, so a slow window skips none of the film's.
TICKS_A_FRAME = 6
FADED_FRAMES = 4


def take_frames(game: Game, film: Film, folder: Path) -> list[Path]:
    """The first `FADED_FRAMES` come before the film, for its end to fade into."""
    frames = [folder / f"{number:02}.png" for number in range(FADED_FRAMES + FRAMES_A_SIDE**2)]
    with game.open(skipping_to(film.tick - RUN_UP_TICKS, film.flags)) as window:
        window.wait_until_loaded()
        for number, frame in enumerate(frames):
            _photograph_at(window, film.tick + number * TICKS_A_FRAME, frame)
    return frames


def _photograph_at(window: Window, tick: int, path: Path) -> None:
    state = window.wait_for(f"tick {tick}", lambda now: now["menu"] or now["run"]["ticks"] >= tick)
    if state["menu"]:
        raise TourError(f"the run reached {state['menu']} by tick {tick}; choose another moment")
    if state["run"]["ticks"] >= tick + TICKS_A_FRAME:
        raise TourError(f"the game ran past tick {tick} before it was photographed; try again")
    window.photograph(path)


def write_sheet(frames: list[Path], crop: str, path: Path) -> None:
    lead_in, shown = frames[:FADED_FRAMES], frames[FADED_FRAMES:]
    for step, (start, end) in enumerate(zip(lead_in, shown[-FADED_FRAMES:], strict=True), 1):
        share = 100 * step // (FADED_FRAMES + 1)
        output_of(["composite", "-blend", str(share), str(start), str(end), str(end)])
    layout = f"-crop {crop} +repage -tile {FRAMES_A_SIDE}x -geometry {FRAME_SIZE}+0+0"
    saving = "-strip -quality 92 -sampling-factor 1x1"
    output_of(["montage", *map(str, shown), *layout.split(), *saving.split(), str(path)])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tests.tour.films", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=FILMS, default=FILMS, help="these games")
    add("--program", metavar="PATH", type=Path, default="target/debug/shutter-manor", help="%(default)s")
    arguments = parser.parse_args()
    require_tools()
    FOLDER.mkdir(exist_ok=True)
    with private_desktop(WIDTH, HEIGHT) as environment:
        game = Game(arguments.program.resolve(), f"{WIDTH}x{HEIGHT}", "medium", environment)
        for name in arguments.only:
            film, path = FILMS[name], FOLDER / f"{name}.jpg"
            with TemporaryDirectory(prefix="film-") as folder:
                write_sheet(take_frames(game, film, Path(folder)), film.crop, path)
            print(path, flush=True)


if __name__ == "__main__":
    run_command("films", main)
