"""Everything heard in Ricochet."""

from audio.kit.catalogue import Sound, music, stinger
from audio.kit.vorbis import FINER_QUALITY
from audio.ricochet import bolts, defeat, mage, monsters, rewards, theme

SOUNDS: list[Sound] = [
    music("ricochet", theme.SCORE, loops=True, quality=FINER_QUALITY),
    stinger("ricochet_over", defeat.SCORE, -19),
    *bolts.EFFECTS,
    *monsters.EFFECTS,
    *mage.EFFECTS,
    *rewards.EFFECTS,
]
