"""A set is a list of placed models."""

from dataclasses import dataclass

# Each model's x, z, yaw and scale.
Dressing = dict[str, list[tuple[float, float, float, float]]]


@dataclass(frozen=True)
class Placed:
    """`model` is such as `reef/boulder`. Metres, with Y up; `yaw` is degrees about Y."""

    model: str
    x: float
    z: float
    yaw: float = 0.0
    scale: float = 1.0
    y: float = 0.0
