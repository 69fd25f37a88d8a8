"""Brings a ghost's pieces back to life, and supplies the clothes that it lacks."""

import math
from collections.abc import Sequence
from dataclasses import replace

import bpy
import numpy as np

from models.ghosts.figure import Figure, Section
from models.guests.heads import Complexion
from models.kit import Point, Point2, Shape, ellipsoid, join, lathe, loft, sheet, spline
from models.kit.piece import Piece


def cloth(colour: str) -> Complexion:
    """As bright as the clothes that come from the ghosts."""
    return Complexion(colour, 0.15)


def revived(shape: Shape, skin: Complexion, flesh: str, nose: str = "") -> Shape:
    """Repaints the pieces of the colour `flesh`, and those of the colour `nose` a little darker."""
    lifts = {nose: skin.lift - 0.2, flesh: skin.lift}
    return Shape(
        tuple(
            replace(piece, colour=skin.colour, shade=lifts[piece.colour]) if piece.colour in lifts else piece
            for piece in shape.pieces
        )
    )


def without(shape: Shape, *colours: str) -> Shape:
    return Shape(tuple(piece for piece in shape.pieces if piece.colour not in colours))


def thinned(shape: Shape, share: float, *colours: str) -> Shape:
    """Keeps a `share` of the triangles in each large piece, or only in those of the given colours."""

    def wanted(piece: Piece) -> bool:
        return sum(len(face) - 2 for face in piece.faces) > 70 and (not colours or piece.colour in colours)

    return Shape(tuple(_decimated(piece, share) if wanted(piece) else piece for piece in shape.pieces))


def _decimated(piece: Piece, share: float) -> Piece:
    mesh = bpy.data.meshes.new("Thinned")
    mesh.from_pydata(piece.points.tolist(), [], piece.faces)
    item = bpy.data.objects.new("Thinned", mesh)
    bpy.context.scene.collection.objects.link(item)
    item.modifiers.new("Simplify", "DECIMATE").ratio = share
    result = item.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = np.array([vertex.co[:] for vertex in result.vertices])
    faces = [polygon.vertices[:] for polygon in result.polygons]
    bpy.data.objects.remove(item)
    bpy.data.meshes.remove(mesh)
    return replace(piece, points=points, faces=faces, smooth_angle=max(piece.smooth_angle, 80))


def portion(
    figure: Figure, heights: Sequence[float], colour: str, sides: int = 12, pleat: float = 0
) -> Shape:
    """A closed length of a figure, through `heights` from the top. Its pleats deepen towards the foot."""
    rings = [
        [figure.point(y, 360 * n / sides, -pleat * (n % 2) * row / (len(heights) - 1)) for n in range(sides)]
        for row, y in enumerate(heights)
    ]
    return loft(rings, colour).smooth(70).shade(0.15)


def neck(skin: Complexion, foot: float, top: float, girth: float) -> Shape:
    return skin.on(lathe([(girth * 1.2, foot), (girth, top)], "white", segments=8).smooth(70))


def seat(y: float, width: float, depth: float, colour: str, z: float = 0.0) -> Shape:
    """Covers the tops of the legs."""
    profile = [(0.3, -0.12), (0.92, -0.03), (0.95, 0.08)]
    return lathe(profile, colour, segments=10).smooth(70).scale(width, 1, depth).move(0, y, z)


def bell(waist: float, girth: float, hem: float, radius: float, depth: float = 0.95) -> Figure:
    """The form of a skirt. It is full low down, to leave room for a stride."""
    reaches = [(fall, girth + (radius - girth) * fall**0.58) for fall in (0, 0.2, 0.45, 0.72, 1)]
    sections = [Section(waist + (hem - waist) * fall, reach, reach * depth) for fall, reach in reaches]
    return Figure(waist + 0.04, sections, [])


def skirt(form: Figure, waist: float, hem: float, colour: str, trim: str, band: float = 0.12) -> Shape:
    heights = [waist + (hem + band - waist) * fall for fall in (0, 0.14, 0.4, 0.72, 1)]
    return portion(form, heights, colour, 18, 0.06).smooth(35) + flounce(form, hem + band + 0.02, hem, trim)


def flounce(form: Figure, top: float, hem: float, colour: str, flare: float = 0.04) -> Shape:
    tucked = [form.point(top, 20 * n, -0.02 - 0.04 * (n % 2)) for n in range(18)]
    scalloped = [form.point(hem + 0.025 * (n % 2), 20 * n, flare - 0.035 * (n % 2)) for n in range(18)]
    return loft([tucked, scalloped], colour).smooth(70).shade(0.2)


def band(figure: Figure, y: float, width: float, colour: str, lift: float = 0.02, sides: int = 12) -> Shape:
    """A flat belt, at a fraction of the cost of a round one."""
    return figure.garment([(0, y - width / 2), (0, y + width / 2)], colour, lift, columns=sides).shade(0.2)


def apron(form: Figure, waist: float, hem: float, angle: float) -> Shape:
    edge = [
        (angle * k, hem + (waist - hem) * rise) for k, rise in ((0.7, 0), (1, 0.14), (1, 0.55), (1, 0.85))
    ]
    return form.garment([*edge, (angle, waist)], "white", 0.022, False, 5).shade(0.3)


def jacket(figure: Figure, edge: Sequence[Point2], lapel: str, front: str) -> Shape:
    """The open front of a coat whose body is the figure itself."""
    shirt = figure.garment(edge, front, 0.014, False, 4).shade(0.3)
    return shirt + figure.piping(edge, 0.024, lapel, 0.014).shade(0.15).mirrored()


def coat_tails(figure: Figure, waist: float, length: float, colour: str, lining: str) -> Shape:
    def tail(u: float, v: float) -> Point:
        x, _, z = figure.point(waist, 80 + 98 * u, 0.025)
        fall = 1 - v
        return x + (0.02 + 0.1 * u) * fall, waist - fall * length * (0.55 + 0.45 * u), z - 0.2 * fall

    outer = sheet(tail, 3, 2, colour, False)
    return (outer + outer.move(z=0.012).inside_out().paint(lining)).mirrored().shade(0.15)


def veil(drape: Sequence[Point], trim: str) -> Shape:
    """`drape` is (radius, y, z) from the hem to the crown."""
    rows = spline(drape, 1)

    def net(u: float, v: float, drop: float = 0.0) -> Point:
        radius, y, z = rows[round(v * (len(rows) - 1))]
        angle, fold = math.radians(88 + 184 * u), math.cos(u * 6 * math.tau) * (1 - v)
        radius *= 1 + 0.08 * fold + drop
        train = 0.2 * math.sin(u * math.pi) * (1 - v) ** 2
        return radius * math.sin(angle), y - train - drop, z + radius * math.cos(angle)

    outer = sheet(net, 12, len(rows) - 1, "white", False)
    outer += sheet(lambda u, v: net(u, 0, 0.06 * (1 - v)), 12, 1, trim, False)
    return (outer + outer.move(z=0.01).inside_out()).shade(0.3)


def puff(radius: float, colour: str) -> Shape:
    return ellipsoid(radius, colour, (0.01, -0.02, 0), 7).shade(0.2)


def pearls(figure: Figure, y: float, sag: float, radius: float, count: int, lift: float = 0.02) -> Shape:
    bead = ellipsoid(radius, "eye_white", segments=4).smooth()
    angles = np.linspace(-80, 80, count).tolist()
    return join(bead.at(figure.point(y - sag * math.cos(math.radians(a)), a, lift)) for a in angles)
