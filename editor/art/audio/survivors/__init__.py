"""Everything heard in Last Survivors."""

from audio.kit.catalogue import Sound, music, stinger
from audio.survivors import calls, camp, endings, knight, monsters, rewards, swords, theme

SOUNDS: list[Sound] = [
    music("survivors", theme.SCORE, loops=True),
    music("survivors_camp", camp.SCORE, -22, loops=True),
    stinger("survivors_won", endings.WON, -18),
    stinger("survivors_over", endings.OVER, -19),
    *swords.EFFECTS,
    *monsters.EFFECTS,
    *knight.EFFECTS,
    *calls.EFFECTS,
    *rewards.EFFECTS,
    *camp.EFFECTS,
]
