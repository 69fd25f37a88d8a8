"""Limbs for the crowd shader to swing."""

from models.kit import Model, Point, Shape


def add_limbs(
    m: Model, name: str, pivot: Point, left: Shape, swing: Point, right: Shape | None = None
) -> None:
    """Both are given on the +X side. Swings about X alternate, and the others are mirrored."""
    m.part(f"{name}Left", pivot, left).wobbles(rotation=swing)
    opposite = m.part(f"{name}Right", (-pivot[0], pivot[1], pivot[2]), (right or left).flipped())
    opposite.wobbles(rotation=[-angle for angle in swing])
