"""The sea: what it does to every sound, and its own murmur."""

import numpy as np

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb, sweep
from audio.kit.foley import bubbling, burst, scatter
from audio.kit.signals import Signal, at, bend, fade, frames, mix, noise, phase, shape, trace

EFFECTS = Effects()
REEF_LOOP = 8
REEF_OVERLAP = 2


def underwater(signal: Signal, hertz: float = 4000) -> Signal:
    """Dull the treble above `hertz`, and add a dark, wavering reflection."""
    reflection = reverb(lowpass(signal, 1400), 0.5, 0.6)
    ripple = 0.35 * np.sin(phase(7, len(reflection)))
    return mix(lowpass(signal, hertz), 0.25 * at(0.025, bend(reflection, ripple)))


@EFFECTS.add(-34, loop=REEF_LOOP)
def reef_ambience() -> Signal:
    seconds = REEF_LOOP + REEF_OVERLAP
    swell = trace((0.4, 0.7, 1, 0.5, 0.25, 0.6, 0.85, 0.5, 0.4, 0.7, 1), frames(seconds))
    surge = shape(sweep(noise(seconds), 150 + 230 * swell, 1.8), 0.3 + 0.7 * swell)
    shrimps = scatter(REEF_LOOP, 45, lambda pitch: burst(0.012, 1500 * pitch, 3500 * pitch), 1)
    vents = mix(
        0.3 * at(0.9, bubbling(420, 0.9, 7)),
        0.16 * at(3.4, bubbling(800, 0.6, 6)),
        0.26 * at(5.6, bubbling(300, 1.3, 9, (0.4, 1, 0.3))),
    )
    return mix(0.45 * fade(surge, REEF_OVERLAP, REEF_OVERLAP), underwater(mix(vents, 0.1 * shrimps), 3000))
