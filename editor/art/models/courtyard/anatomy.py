"""Adds what monsters have two of."""

from models.kit import Model, Point, Shape

from .faces import glare, glare_ink, on_ball


def add_pair(m: Model, name: str, pivot: Point, limb: Shape, swing: Point) -> None:
    """Adds a limb and its mirror image. Swings about X alternate, and the others are mirrored."""
    m.part(f"{name}Left", pivot, limb).wobbles(rotation=swing)
    opposite = [-angle for angle in swing]
    m.part(f"{name}Right", (-pivot[0], pivot[1], pivot[2]), limb.flipped()).wobbles(rotation=opposite)


def add_eyes(m: Model, centre: Point, radius: float, size: float, pitch: float, colour: str) -> None:
    m.add(on_ball(glare_ink(size), centre, radius, pitch, 25).mirrored())
    m.part("Gem", centre, on_ball(glare(size, colour), centre, radius, pitch, 25).mirrored())
