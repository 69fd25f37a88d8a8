"""Everything heard in Shell Shot."""

from audio.kit.catalogue import Sound, music, stinger
from audio.shell_shot import (
    captain_inkwell,
    crabs,
    defeat,
    king_claw,
    lantern_queen,
    oyster,
    reef,
    rewards,
    theme,
    victory,
    water,
)

SOUNDS: list[Sound] = [
    music("shell_shot", theme.SCORE, loops=True),
    music("king_claw", king_claw.SCORE, loops=True),
    music("captain_inkwell", captain_inkwell.SCORE, loops=True),
    music("lantern_queen", lantern_queen.SCORE, loops=True),
    stinger("shell_shot_won", victory.SCORE, -18),
    stinger("shell_shot_over", defeat.SCORE, -19),
    *oyster.EFFECTS,
    *crabs.EFFECTS,
    *rewards.EFFECTS,
    *water.EFFECTS,
    *reef.EFFECTS,
]
