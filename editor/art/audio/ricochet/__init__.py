"""Everything heard in Ricochet."""

from audio.kit.catalogue import Sound, music, stinger
from audio.ricochet import (
    bolts,
    defeat,
    eclipse,
    mage,
    mirror_knight,
    monsters,
    moth_queen,
    rebounds,
    rewards,
    theme,
    victory,
)

SOUNDS: list[Sound] = [
    music("ricochet", theme.SCORE, loops=True),
    music("mirror_knight", mirror_knight.SCORE, loops=True),
    music("moth_queen", moth_queen.SCORE, loops=True),
    music("eclipse", eclipse.SCORE, loops=True),
    stinger("ricochet_won", victory.SCORE, -18),
    stinger("ricochet_over", defeat.SCORE, -19),
    *bolts.EFFECTS,
    *rebounds.EFFECTS,
    *monsters.EFFECTS,
    *mage.EFFECTS,
    *rewards.EFFECTS,
]
