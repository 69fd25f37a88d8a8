"""Arithmetic on images held as arrays: (rows, columns) for a value, (rows, columns, 3) for a colour."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]
Colour = str | Field
Amount = float | Field


def rgb(colour: Colour) -> Field:
    """Turns "#rrggbb" into channels in 0..1. Arrays pass through, so either serves as paint."""
    if isinstance(colour, str):
        return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255
    return colour


def per_channel(amount: Amount) -> Field:
    return np.asarray(amount, np.float32)[..., None]


def mix(first: Colour, second: Colour, amount: Amount) -> Field:
    return rgb(first) + (rgb(second) - rgb(first)) * per_channel(amount)


def ramp(amount: Field, *colours: str) -> Field:
    """Maps 0..1 to evenly spaced colours."""
    stops = np.linspace(0, 1, len(colours))
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.stack([np.interp(amount, stops, channel) for channel in channels], -1).astype(np.float32)


def fade(value: Field, zero_at: float, one_at: float) -> Field:
    """A smooth step, rising or falling."""
    along = np.clip((value - zero_at) / (one_at - zero_at), 0, 1)
    return along * along * (3 - 2 * along)


def dome(depth: Field, radius: float) -> Field:
    """The height of an edge rounded to `radius`, at `depth` inside the outline."""
    return np.sqrt(1 - (1 - np.clip(depth / radius, 0, 1)) ** 2) * radius
