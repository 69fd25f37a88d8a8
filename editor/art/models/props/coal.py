"""The coal, which only wants to be in a photograph."""

import math
import random

import bmesh
import numpy as np

from models.ghosts.trimmings import bow
from models.kit import Model, Shape, arc, box, circle, cylinder, ellipsoid, join, lathe, model, patch, tube
from models.kit.piece import Piece

GLOWING = "glowing_palette"
# A lump has a radius of 1, and a flat front at this depth for its face.
FRONT = 0.7


def _hull(seed: int) -> Piece:
    chance = random.Random(seed)
    mesh = bmesh.new()
    for z, radius, count, rough in ((FRONT, 0.78, 6, 0), (0.15, 1.02, 7, 0.2), (-0.6, 0.72, 5, 0.2)):
        start = chance.random()
        for step in range(count):
            angle = (step + start + chance.uniform(-0.2, 0.2)) * math.tau / count
            reach = radius * chance.uniform(0.94, 1.1)
            mesh.verts.new(
                (reach * math.cos(angle), reach * math.sin(angle), z + chance.uniform(-rough, rough))
            )
    bmesh.ops.convex_hull(mesh, input=mesh.verts[:])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
    mesh.verts.index_update()
    points = np.array([vertex.co[:] for vertex in mesh.verts])
    faces = sorted([vertex.index for vertex in face.verts] for face in mesh.faces)
    mesh.free()
    return Piece(points, faces, ("iron", "dark_stone")[seed % 2], shade=-0.08)


def _lump(seed: int) -> Shape:
    """Its upper facets shine by themselves, since there is no light in the cellar to catch."""
    hull = _hull(seed)
    facets: list[Piece] = []
    for face in hull.faces:
        corners = hull.points[list(face)]
        normal = np.cross(corners[1] - corners[0], corners[2] - corners[0])
        normal /= np.linalg.norm(normal)
        if (facing := normal @ (-0.35, 0.9, 0.15)) > 0.3:
            inset = corners + (corners.mean(axis=0) - corners) * 0.16 + normal * 0.012
            colour, shade = ("sky", -0.3) if facing > 0.85 else ("velvet_blue", facing - 0.8)
            facets.append(Piece(inset, [(0, 1, 2)], colour, shade=shade))
    return (Shape((hull,)) + Shape(tuple(facets)).material(GLOWING)).flat()


def _on_front(*marks: Shape) -> Shape:
    layers = (mark.move(z=FRONT + 0.02 * (n + 1)) for n, mark in enumerate(marks))
    return join(layers).material(GLOWING)


def _glare(colour: str) -> Shape:
    eye = patch([(0.08, 0.0), (0.18, -0.15), (0.42, -0.16), (0.6, 0.02), (0.62, 0.32)], colour)
    slit = patch(circle(0.05, 4, (0.33, 0.0), 0.13), "pupil")
    return _on_front(eye.mirrored(), slit.mirrored())


def _wide_eyes(radius: float, y: float, glance: float = 0.0) -> Shape:
    apart = radius + 0.025
    return _on_front(
        patch(circle(radius, 12, (apart, y), radius * 1.2), "flame").mirrored().shade(0.2),
        patch(circle(radius * 0.5, 8, (apart - 0.03, y), radius * 0.62), "pupil").mirrored().move(x=glance),
        patch(circle(radius * 0.17, 5, (glance - apart + radius * 0.28, y + radius * 0.28)), "eye_white").row(
            2, (2 * apart - 0.06, 0, 0)
        ),
    )


def _grin(width: float, y: float) -> Shape:
    gap = patch([(-0.015, y - 0.16), (0.015, y - 0.16), (0.015, y), (-0.015, y)], "pupil")
    smile = patch([(x * width, y + drop * width * 0.62) for x, drop in arc(1, 180, 360, 6)], "eye_white")
    return _on_front(smile, gap.move(x=-width / 2).row(3, (width / 2, 0, 0)))


def _hat(kind: int) -> Shape:
    """A topper, a mortarboard or a school cap, standing on the origin."""
    if kind == 0:
        hat = join(
            cylinder(0.6, 0.07, "velvet_purple", segments=10),
            cylinder(0.35, 0.8, "velvet_purple", top=0.42, segments=8),
            cylinder(0.39, 0.2, "gold", (0, 0.07, 0), segments=8),
        )
    elif kind == 1:
        hat = join(
            cylinder(0.42, 0.32, "teal", segments=8),
            box((1.1, 0.08, 1.1), "teal", bevel=0).rotate(y=45).rotate(x=14).move(y=0.36),
            tube([(0, 0.44, 0), (0.76, 0.42, 0.1), (0.8, -0.05, 0.1)], [0.03, 0.03, 0.09], "gold", 4),
        )
    else:
        hat = join(
            lathe(arc(0.55, 0, 90, 3), "red", segments=8).smooth(),
            ellipsoid((0.45, 0.06, 0.45), "yellow", (0, 0.05, 0.45), 6),
            ellipsoid(0.1, "yellow", (0, 0.57, 0), 4),
        )
    return hat.material(GLOWING).shade(-0.2)


@model()
def coal_heap(m: Model) -> None:
    chance = random.Random(4)
    m.occlusion = 0.5
    m.add(lathe([(0.9, 0), (0.55, 0.5), (0, 0.95)], "black", segments=9).scale(1, 1, 0.8))
    tiers = ((0.97, 0.2, 13), (0.73, 0.48, 10), (0.44, 0.77, 6), (0.0, 1.05, 1))
    for tier, (reach, y, count) in enumerate(tiers):
        for n in range(count):
            angle, size = 360 * (n + 0.5 * (tier == 1)) / count, chance.uniform(0.2, 0.27)
            lump = _lump(tier * 20 + n)
            if (tier + n) % 5 != 4:
                lump += _glare(chance.choice(("flame", "flame", "ember")))
            # Those at the sides turn their heads to the front.
            turn = math.radians(angle)
            heading = angle - 38 * math.sin(turn) * (math.cos(turn) > -0.5)
            placed = lump.scale(size).rotate(z=chance.uniform(-16, 16)).rotate(x=-12, y=heading)
            m.add(placed.move(reach * math.sin(turn), y, 0.8 * reach * math.cos(turn)))
    m.warp(lambda x, y, z: (x, max(y, 0), z))


@model()
def coal_group(m: Model) -> None:
    """The two beside the gap are looking at it."""
    chance = random.Random(9)
    m.occlusion = 0.5
    rows = (
        ((-1.04, -0.52, 0, 0.52, 1.04), 0.66, -0.48, 0.255, 1.45),
        ((-1.05, -0.63, -0.21, 0.21, 0.63, 1.05), 0.33, 0.0, 0.21, 1.15),
        ((-1.12, -0.8, -0.48, 0.48, 0.8, 1.12), 0.0, 0.46, 0.165, 1.05),
    )
    for row, (places, floor, z, size, stretch) in enumerate(rows):
        if floor:
            m.add(box((2.6, 0.07, 0.44), "oak", (0, floor - 0.035, z)))
            m.add(box((0.09, floor - 0.07, 0.36), "walnut", (1.12, floor / 2 - 0.035, z)).mirrored())
        for n, x in enumerate(places):
            tall = stretch * (1 + 0.2 * (row == 0) * (1 - abs(x)))
            glance = -math.copysign(0.1, x) if row == 2 and abs(x) < 0.5 else 0.0
            sitter = _lump(row * 10 + n).scale(1, tall, 1) + _wide_eyes(0.23, 0.22, glance)
            sitter += _grin(chance.uniform(0.32, 0.46), -0.16)
            if (row == 0 and n % 2 == 0) or (row, n) in ((1, 1), (1, 4), (2, 0), (2, 4)):
                hat = _hat((1, 0, 0, 0, 1)[n] if row == 0 else 2)
                sitter += hat.rotate(z=chance.uniform(-14, 14)).move(0, tall * 0.82, 0.15)
            if row == 0 or (row + n) % 2:
                tie = bow(0.46, ("red", "yellow", "rose")[n % 3]).material(GLOWING)
                sitter += tie.move(0, -0.2 - tall * 0.42, FRONT + 0.1)
            m.add(sitter.scale(size).rotate(z=chance.uniform(-5, 5)).move(x, floor + size * tall * 0.93, z))
    cushion = ellipsoid((0.21, 0.035, 0.19), "velvet_red", (0, 0.025, 0.5), 10).material(GLOWING)
    m.add(cushion)
    m.warp(lambda x, y, z: (x, max(y, 0), z))


@model()
def little_coal(m: Model) -> None:
    m.occlusion = 0.3
    body = join(
        _lump(3),
        _wide_eyes(0.34, 0.08),
        _on_front(patch([(x, y - 0.42) for x, y in arc(0.12, 180, 360, 4)], "tongue")),
        bow(0.68, "rose").material(GLOWING).rotate(z=-20).move(0.3, 0.98, 0.3),
    )
    leg = join(
        tube([(0.035, 0.1, 0), (0.036, 0.05, 0.008), (0.042, 0.015, 0)], 0.01, "stone", 5),
        ellipsoid((0.024, 0.016, 0.036), "rose", (0.044, 0.016, 0.014), 6).material(GLOWING),
    )
    arm = tube(
        [(0.1, 0.17, 0.02), (0.14, 0.16, 0.04), (0.16, 0.195, 0.05)], [0.008, 0.008, 0.014], "stone", 5
    )
    m.add(body.scale(0.115).rotate(z=5).move(y=0.19), (leg + arm).mirrored())
