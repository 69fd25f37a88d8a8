"""Glass overhead, with the night beyond."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.house.carving import rectangle, relief
from models.house.styles import HEIGHT
from models.kit import Model, Point2, Shape, arc, circle, decal, in_space, join, model, sweep, tube

from .flats import INSET, face_down, rib


def _sky(outline: Sequence[Point2]) -> Shape:
    """The top half of the windows' view, which has no ground in it."""
    (view,) = decal(outline, "night", (0, 0, 0.02)).pieces
    return face_down(Shape((replace(view, uvs=np.asarray(view.uvs) * (0.98, 0.49) + 0.01),)))


def _web(spokes: int, reach: float, radii: Sequence[float], width: float, colour: str) -> Shape:
    """Glazing bars laid out like a spider's web."""
    spoke = rib([(radii[0], -0.02, 0), (reach, -0.02, 0)], width, colour)
    rings = ([(x, -0.02, z) for x, z in circle(radius, spokes)] for radius in radii)
    return join(spoke.ring(spokes), (rib(ring, width, colour, closed=True) for ring in rings))


@model("Glass Roof")
def glass_roof_10x10(m: Model) -> None:
    edge = 5 - INSET

    def within_walls(x: float, y: float, z: float) -> tuple[float, float, float]:
        shrink = min(edge / max(abs(x), abs(z), 1e-6), 1)
        return x * shrink, y, z * shrink

    girder = sweep([(-edge, 0, 0), (edge, 0, 0)], rectangle(-0.19, -0.28, 0.19, 0), "verdigris", up=(0, 1, 0))
    bow = [(x * edge, y * 0.85 - 1.15) for x, y in arc(1, 0, 70, 5)]
    rings = (
        tube(in_space(circle(radius, 8, (x, -0.28 - radius))), 0.03, "verdigris", 3, closed=True)
        for x, radius in ((4.45, 0.2), (4.0, 0.16))
    )
    bracket = join(tube(in_space(bow), 0.06, "verdigris", 4), rings).smooth()
    m.occlusion = 0
    m.add(_sky(rectangle(-edge, -edge, edge, edge)))
    m.add(_web(16, edge * math.sqrt(2), (0.7, 1.9, 3.2, 4.5), 0.1, "verdigris").warp(within_walls))
    m.add((girder.flat() + bracket.mirrored()).move(z=2.5).mirrored("z"))


@model()
def roof_window(m: Model) -> None:
    """The origin is on the floor below, so that it gets a wall window's moonbeam, which falls towards +Z."""
    frame = relief(circle(1.25, 16), [(0, 0), (0.06, 0.15), (0.2, 0.15), (0.28, 0.02)], "brass", filled=False)
    pane = join(_sky(circle(1.0, 16)), face_down(frame).smooth(), _web(8, 1.0, (0.45,), 0.05, "iron"))
    m.occlusion = 0
    m.add(pane.move(y=HEIGHT))
