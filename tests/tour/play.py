"""Moments of a bot's play, with the HUD."""

from pathlib import Path

from .album import Album
from .game import TICKS_A_SECOND, Game, skipping_to
from .programs import TourError
from .stops import HUNT, MANSION, MOMENTS

# Drawn before the picture, for textures to upload and particles to spread.
RUN_UP_TICKS = 36
# A slow frame is six ticks, and the flash would white the ghost out.
BEFORE_FLASH_TICKS = 8
# The earliest that will do is the quickest to skip to.
HUNT_SECONDS = (150, 400, 3600)


def take_ghosts(game: Game, album: Album) -> None:
    for ghost in [*game.report(f"{MANSION} --seconds 1")["stats"]["ghost_types"], "Owner"]:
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
        ticks = game.report(f"{HUNT} --seconds {seconds}")["stats"]["best_photo_ticks"]
        tick = ticks.get(ghost)
        if list(ticks.values()).count(tick) == 1:
            break
    if tick is None:
        raise TourError(f"the bot never photographs a {ghost} with `{HUNT}`")
    return int(tick)


def _take_tick(game: Game, flags: str, tick: int, path: Path) -> None:
    with game.open(skipping_to(tick - RUN_UP_TICKS, flags)) as window:
        window.wait_until_loaded()
        state = window.wait_for(f"tick {tick}", lambda now: now["menu"] or now["run"]["ticks"] >= tick)
        if state["menu"]:
            seconds = state["run"]["ticks"] // TICKS_A_SECOND
            raise TourError(f"the run reached {state['menu']} after {seconds} s; choose an earlier moment")
        window.photograph(path)
