"""Everything heard in Last Survivors."""

from audio.kit.catalogue import Sound, music, stinger
from audio.kit.vorbis import LEANEST_QUALITY
from audio.survivors import (
    abilities,
    boss,
    calls,
    camp,
    champions,
    endings,
    frostkeep,
    heroes,
    honours,
    knight,
    mire,
    missiles,
    monsters,
    rewards,
    spells,
    swords,
    theme,
    wilds,
)

SOUNDS: list[Sound] = [
    music("survivors", theme.SCORE, loops=True),
    music("survivors_mire", mire.SCORE, loops=True, quality=LEANEST_QUALITY),
    music("survivors_frostkeep", frostkeep.SCORE, loops=True, quality=LEANEST_QUALITY),
    music("survivors_boss", boss.SCORE, loops=True, quality=LEANEST_QUALITY),
    music("survivors_camp", camp.SCORE, -22, loops=True),
    stinger("survivors_won", endings.WON, -18),
    stinger("survivors_over", endings.OVER, -19),
    *swords.EFFECTS,
    *monsters.EFFECTS,
    *knight.EFFECTS,
    *calls.EFFECTS,
    *rewards.EFFECTS,
    *camp.EFFECTS,
    *missiles.EFFECTS,
    *heroes.EFFECTS,
    *abilities.EFFECTS,
    *spells.EFFECTS,
    *honours.EFFECTS,
    *champions.EFFECTS,
    *wilds.EFFECTS,
]
