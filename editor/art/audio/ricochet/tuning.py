"""The pitch that Ricochet's effects are built on."""

from audio.kit.notation import hertz_of, key_of

TONIC = hertz_of(key_of("B5"))
