"""Everything heard in Ricochet."""

from audio.kit.catalogue import Sound, music, stinger
from audio.ricochet import bolts, defeat, mage, monsters, rebounds, rewards, theme

SOUNDS: list[Sound] = [
    music("ricochet", theme.SCORE, loops=True),
    stinger("ricochet_over", defeat.SCORE, -19),
    *bolts.EFFECTS,
    *rebounds.EFFECTS,
    *monsters.EFFECTS,
    *mage.EFFECTS,
    *rewards.EFFECTS,
]
