"""Everything heard in PathLight."""

from audio.kit.catalogue import Sound, music, stinger
from audio.pathlight import (
    colours,
    defeat,
    depths,
    foreman,
    prism_serpent,
    runner,
    theme,
    unlit_king,
    victory,
)

SOUNDS: list[Sound] = [
    music("pathlight", theme.SCORE, loops=True),
    music("foreman", foreman.SCORE, loops=True),
    music("prism_serpent", prism_serpent.SCORE, loops=True),
    music("unlit_king", unlit_king.SCORE, loops=True),
    stinger("pathlight_won", victory.SCORE, -18),
    stinger("pathlight_over", defeat.SCORE, -19),
    *colours.EFFECTS,
    *runner.EFFECTS,
    *depths.EFFECTS,
]
