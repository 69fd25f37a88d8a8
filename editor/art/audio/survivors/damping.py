"""Keeps effects short and dull, which leaves room for the rest of a crowded battle."""

from audio.kit.filters import lowpass
from audio.kit.signals import Signal, fade, frames


def damped(signal: Signal, seconds: float, hertz: float) -> Signal:
    """Ends by `seconds`, fading over the last third, and rolls off above `hertz`."""
    return fade(lowpass(signal, hertz)[: frames(seconds)], 0, seconds / 3)
