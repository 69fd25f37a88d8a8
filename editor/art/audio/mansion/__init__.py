"""Everything heard in Shutter Manor."""

from audio.kit.catalogue import Sound, music
from audio.kit.vorbis import FINER_QUALITY
from audio.mansion import (
    chase,
    finale,
    furniture,
    games_room,
    ghosts,
    house,
    locks,
    menu,
    owner,
    pastimes,
    player,
    rewards,
    stingers,
    theme,
    voices,
)

SOUNDS: list[Sound] = [
    music("mansion", theme.SCORE, loops=True),
    music("mansion_chase", chase.SCORE, -19, loops=True),
    music("mansion_finale", finale.SCORE, -19, loops=True, quality=FINER_QUALITY),
    music("games_room", games_room.SCORE, -21, loops=True),
    music("menu", menu.SCORE, loops=True),
    music("victory", stingers.VICTORY, -18, loops=False),
    music("defeat", stingers.DEFEAT, loops=False),
    *player.EFFECTS,
    *house.EFFECTS,
    *rewards.EFFECTS,
    *ghosts.EFFECTS,
    *voices.EFFECTS,
    *owner.EFFECTS,
    *furniture.EFFECTS,
    *locks.EFFECTS,
    *pastimes.EFFECTS,
]
