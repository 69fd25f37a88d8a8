"""Spines, spots and fins, and sticking them onto a round body."""

import math

from models.kit import Point, Shape, join, sheet
from models.warband.forms import on_dome

from .corals import GOLDEN_ANGLE


def stuck(thing: Shape, radii: Point, pitch: float, yaw: float) -> Shape:
    """Stands `thing` on an ellipsoid about the origin, `pitch` degrees up and `yaw` round from +Z."""
    point = on_dome(radii, pitch, yaw)
    return thing.aim([along / radius**2 for along, radius in zip(point, radii, strict=True)]).at(point)


def studded(thing: Shape, radii: Point, count: int, lowest: float, face: float = 0) -> Shape:
    """Spreads copies evenly down to the pitch `lowest`, less those within `face` degrees of the face."""
    nose = on_dome((1, 1, 1), 28, 0)
    studs = []
    for n in range(count):
        height = 1 - (1 - math.sin(math.radians(lowest))) * (n + 0.5) / count
        pitch, yaw = math.degrees(math.asin(height)), GOLDEN_ANGLE * n
        if math.dist(on_dome((1, 1, 1), pitch, yaw), nose) >= 2 * math.sin(math.radians(face / 2)):
            studs.append(stuck(thing, radii, pitch, yaw))
    return join(studs)


def fin(length: float, spread: float, colour: str, edge: str, rays: int = 3) -> Shape:
    """A pleated fan that lies flat and opens towards +X."""

    def web(u: float, out: float) -> Point:
        angle, ray = math.radians(spread * (u - 0.5)), round(u * rays * 2) % 2
        reach = length * out * (0.84 + 0.16 * ray)
        return reach * math.cos(angle), 0.07 * reach * ray, reach * math.sin(angle)

    root = sheet(lambda u, v: web(u, 0.7 * v), rays * 2, 1, colour)
    return root + sheet(lambda u, v: web(u, 0.7 + 0.3 * v), rays * 2, 1, edge)
