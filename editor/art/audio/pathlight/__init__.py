"""Everything heard in PathLight."""

from audio.kit.catalogue import Sound, music, stinger
from audio.pathlight import colours, defeat, depths, runner, theme

SOUNDS: list[Sound] = [
    music("pathlight", theme.SCORE, loops=True),
    stinger("pathlight_over", defeat.SCORE, -19),
    *colours.EFFECTS,
    *runner.EFFECTS,
    *depths.EFFECTS,
]
