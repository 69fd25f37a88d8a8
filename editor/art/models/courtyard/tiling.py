"""Paves an arena's tile, which repeats without end. Plans are seen from above, with y pointing away."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from mathutils import Vector, geometry

from models.house.carving import rectangle
from models.kit import Point2, Shape, arc, circle, in_space, join, patch
from models.kit.piece import Piece

from .moonlight import TILE
from .runes import laid

HALF = TILE / 2
# The game's z is the plan's -y.
WELLS = ((-9.0, -8.0), (10.0, 7.0))
WELL_RADIUS = 2.0
APRON_RADIUS = 3.2
BED = -0.05

Plan = Sequence[Point2]


def middle(plan: Plan) -> Point2:
    return tuple(np.mean(plan, axis=0).tolist())


def from_wells(point: Point2) -> float:
    return min(math.dist(point, well) for well in WELLS)


def drift(point: Point2, phase: float = 0) -> float:
    """A slow swell between about -1 and 1, which repeats with the tile."""
    u, v = (value * math.tau / TILE for value in point)
    return 0.6 * math.sin(2 * u - v + phase + math.sin(u + 2 * v)) + 0.4 * math.cos(u + 3 * v - 2 * phase)


def clipped(plan: Plan, through: Point2, away: Point2) -> Plan:
    """What is left of a convex plan when all beyond a line, in the direction `away`, is cut off."""
    beyond = [(x - through[0]) * away[0] + (y - through[1]) * away[1] for x, y in plan]
    kept: list[Point2] = []
    for n, point in enumerate(plan):
        if beyond[n - 1] * beyond[n] < 0:
            share = beyond[n] / (beyond[n] - beyond[n - 1])
            kept.append([here + (last - here) * share for here, last in zip(point, plan[n - 1], strict=True)])
        if beyond[n] <= 0:
            kept.append(point)
    return kept


def slab(plan: Plan, colour: str, top: float = 0, bevel: float = 0.07) -> Shape:
    """A bevelled stone on the bed, from a convex, anticlockwise plan."""
    centre, count = np.array(middle(plan)), len(plan)
    spokes = np.array(plan) - centre
    face = centre + spokes * np.maximum(1 - 1.4 * bevel / np.linalg.norm(spokes, axis=1, keepdims=True), 0.3)
    points = np.array([*in_space(plan, BED + 0.005), *in_space(face.tolist(), top)])
    sides = [(n, (n + 1) % count, count + (n + 1) % count, count + n) for n in range(count)]
    return laid(Shape((Piece(points, [*sides, range(count, 2 * count)], colour),)), 0).smooth()


def paver(plan: Plan, colour: str, top: float = 0, bevel: float = 0.07) -> Shape:
    """A slab that is cut back from the wells. Their aprons cover the cut."""
    for well in WELLS:
        if len(plan) > 2 and math.dist(middle(plan), well) < 2 * APRON_RADIUS:
            inward = (Vector(well) - Vector(middle(plan))).normalized()
            plan = clipped(plan, Vector(well) - inward * (WELL_RADIUS + 0.05), inward)
    return slab(plan, colour, top, bevel) if len(plan) > 2 else Shape()


def stone_ring(inner: float, outer: float, count: int, colour: str, top: float) -> Shape:
    half = 180 / count
    wedge = slab([*arc(outer, -half, half, 2), *arc(inner, half, -half, 2)], colour, top)
    return join(wedge.rotate(y=2 * half * n).shade(0.03 * math.sin(n * 2.4)) for n in range(count))


def aprons(colour: str) -> Shape:
    ring = stone_ring(WELL_RADIUS, APRON_RADIUS, 14, colour, 0.035)
    return join(ring.move(x, 0, -y) for x, y in WELLS)


def bed(colour: str) -> Shape:
    """The whole tile, less the wells. It shows in the joints."""
    loops = [rectangle(-HALF, -HALF, HALF, HALF), *(circle(WELL_RADIUS, 28, well) for well in WELLS)]
    corners = [point for loop in loops for point in loop]
    triangles = geometry.tessellate_polygon([in_space(loop) for loop in loops])
    return laid(join(patch([corners[n] for n in triangle], colour) for triangle in triangles), BED)


def wrapped(shape: Shape) -> Shape:
    """Brings whatever overhangs an edge of the tile in at the opposite edge."""
    pieces = []
    for piece in shape.pieces:
        if np.abs(piece.points).max() <= HALF:
            pieces.append(piece)
            continue
        cut = piece.sliced(0, (-HALF, HALF)).sliced(2, (-HALF, HALF))
        tiles = [tuple(np.round(cut.points[list(face)].mean(axis=0) / TILE)) for face in cut.faces]
        for tile in sorted(set(tiles)):
            faces = [face for face, own in zip(cut.faces, tiles, strict=True) if own == tile]
            used = sorted({corner for face in faces for corner in face})
            renumbered = [[used.index(corner) for corner in face] for face in faces]
            pieces.append(replace(cut, points=cut.points[used] - np.multiply(tile, TILE), faces=renumbered))
    return Shape(tuple(pieces))
