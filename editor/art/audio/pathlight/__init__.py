"""Everything heard in PathLight."""

from audio.kit.catalogue import Sound, music, stinger
from audio.kit.vorbis import COMPACT_QUALITY
from audio.pathlight import colours, defeat, runner, theme

SOUNDS: list[Sound] = [
    music("pathlight", theme.SCORE, loops=True, quality=COMPACT_QUALITY),
    stinger("pathlight_over", defeat.SCORE, -19),
    *colours.EFFECTS,
    *runner.EFFECTS,
]
