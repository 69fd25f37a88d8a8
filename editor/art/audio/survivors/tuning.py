"""The pitch that the effects of Last Survivors are built on."""

from audio.kit.notation import hertz_of, key_of

TONIC = hertz_of(key_of("C4"))
