"""Fixed filters, moving filters and reverberation."""

from collections.abc import Callable

import numpy as np
from scipy import signal as dsp

from audio.kit.signals import RATE, Contour, Signal, at, clock, fade, glide, mix, noise, normalise

# Maps a column of frequencies and a count of time slices to a gain for each pair of them.
Response = Callable[[Signal, int], Signal]


def lowpass(signal: Signal, hertz: float) -> Signal:
    return dsp.sosfilt(dsp.butter(2, hertz, "lowpass", fs=RATE, output="sos"), signal, axis=0)


def highpass(signal: Signal, hertz: float) -> Signal:
    return dsp.sosfilt(dsp.butter(2, hertz, "highpass", fs=RATE, output="sos"), signal, axis=0)


def bandpass(signal: Signal, low: float, high: float) -> Signal:
    return highpass(lowpass(signal, high), low)


def sculpt(signal: Signal, response: Response) -> Signal:
    """Filter a mono signal by a response that changes over time."""
    window = {"fs": RATE, "nperseg": 1024, "noverlap": 896}
    hertz, _, spectrum = dsp.stft(signal, **window)
    _, result = dsp.istft(spectrum * response(hertz[:, None] + 1, spectrum.shape[1]), **window)
    return normalise(result[: len(signal)])


def sweep(signal: Signal, centre: Contour, octaves: float) -> Signal:
    """A band `octaves` wide that follows `centre`."""

    def response(hertz: Signal, slices: int) -> Signal:
        return 1 / (1 + (2 * np.log2(hertz / glide(centre, slices)) / octaves) ** 2) ** 1.5

    return sculpt(signal, response)


def _room_response(seconds: float) -> Signal:
    """Decaying noise whose treble dies first, as in a room of wood and cloth. Its energy is 1."""
    bands = ((140, 900, 1.0), (900, 3200, 0.7), (3200, 8000, 0.35))
    time = clock(seconds)
    tail = mix(
        *(
            life * bandpass(noise(seconds), low, high) * 10 ** (-3 * time / (seconds * life))
            for low, high, life in bands
        )
    )
    return at(0.014, fade(tail, 0.012, 0.05)) / np.sqrt(np.sum(tail**2))


def reverb(signal: Signal, seconds: float = 0.7, wet: float = 0.12) -> Signal:
    """Add a tail that falls 60 dB in `seconds`. Each channel has its own, which gives stereo its width."""
    if signal.ndim == 2:
        return np.stack([reverb(channel, seconds, wet) for channel in signal.T], axis=1)
    return mix(signal, wet * dsp.oaconvolve(signal, _room_response(seconds)))


def echo(signal: Signal, delay: float, feedback: float, repeats: int = 4) -> Signal:
    return mix(*(feedback**repeat * at(delay * repeat, signal) for repeat in range(repeats + 1)))
