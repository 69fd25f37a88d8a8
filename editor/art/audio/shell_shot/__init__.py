"""Everything heard in Shell Shot."""

from audio.kit.catalogue import Sound, music, stinger
from audio.shell_shot import crabs, defeat, oyster, reef, rewards, theme, water

SOUNDS: list[Sound] = [
    music("shell_shot", theme.SCORE, loops=True),
    stinger("shell_shot_over", defeat.SCORE, -19),
    *oyster.EFFECTS,
    *crabs.EFFECTS,
    *rewards.EFFECTS,
    *water.EFFECTS,
    *reef.EFFECTS,
]
