"""Moments of a bot's play, with the HUD."""

from pathlib import Path

from .album import Album
from .game import Game
from .programs import TourError
from .stops import HUNT, MANSION, MOMENTS

TICKS_A_SECOND = 60
# Drawn before the picture, for textures to upload and particles to spread.
RUN_UP_TICKS = 36
# A slow frame is six ticks, and the flash would white the ghost out.
BEFORE_FLASH_TICKS = 8
# The earliest that will do is the quickest to skip to.
HUNT_SECONDS = (150, 400, 3600)


def take_ghosts(game: Game, album: Album) -> None:
    for ghost in [*game.stats(f"{MANSION} --seconds 1")["ghost_types"], "Owner"]:
        name = f"ghost_{ghost.lower()}"
        if album.wants(name):
            with album.taking(name):
                _take_tick(game, HUNT, _photo_tick(game, ghost) - BEFORE_FLASH_TICKS, album.path(name))


def take_moments(game: Game, album: Album) -> None:
    for name, flags, seconds in MOMENTS:
        if album.wants(name):
            with album.taking(name):
                _take_tick(game, flags, seconds * TICKS_A_SECOND, album.path(name))


def _photo_tick(game: Game, ghost: str) -> int:
    """Prefers a photograph that is no other ghost's best, as the owner's is for his guests."""
    tick = None
    for seconds in HUNT_SECONDS:
        ticks = game.stats(f"{HUNT} --seconds {seconds}")["best_photo_ticks"]
        tick = ticks.get(ghost)
        if list(ticks.values()).count(tick) == 1:
            break
    if tick is None:
        raise TourError(f"the bot never photographs a {ghost} with `{HUNT}`")
    return int(tick)


def _take_tick(game: Game, flags: str, tick: int, path: Path) -> None:
    with game.open(f"{flags} --skip {(tick - RUN_UP_TICKS) / TICKS_A_SECOND:.3f}") as window:
        window.wait_until_loaded()
        run = window.wait_for(f"tick {tick}", lambda state: state["menu"] or state["run"]["ticks"] >= tick)
        if run["menu"]:
            seconds = run["run"]["ticks"] // TICKS_A_SECOND
            raise TourError(f"the run reached {run['menu']} after {seconds} s; choose an earlier moment")
        window.photograph(path)
