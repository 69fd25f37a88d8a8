"""What the high-score games share. It keeps to G major and E minor, which have the same notes."""

from audio.arcade import fanfare, scoring, stages
from audio.kit.catalogue import Sound, stinger

SOUNDS: list[Sound] = [stinger("high_score", fanfare.SCORE, -18), *scoring.EFFECTS, *stages.EFFECTS]
