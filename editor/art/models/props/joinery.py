"""Legs, frames, upholstery and cloth that several props share."""

import math

from models.kit import Point, Shape, board, box, ellipsoid, join, lathe, loft, sheet, tube


def turned_leg(height: float, radius: float, colour: str) -> Shape:
    profile = [
        (0.5, 0),
        (0.75, 0.07),
        (0.42, 0.16),
        (0.7, 0.45),
        (1.15, 0.68),
        (0.55, 0.8),
        (0.9, 0.86),
        (0.9, 1),
    ]
    return lathe([(r * radius, y * height) for r, y in profile], colour, segments=8).smooth(70)


def bowed_leg(height: float, radius: float, colour: str) -> Shape:
    """A cabriole leg whose knee and toe point along +Z."""
    path = [
        (0, height, 0),
        (0, height * 0.75, radius * 0.9),
        (0, height * 0.22, 0),
        (0, radius * 0.5, radius),
    ]
    leg = tube(path, [radius, radius * 1.15, radius * 0.55, radius * 0.6], colour, smooth=2)
    return leg + ellipsoid((radius * 0.85, radius * 0.65, radius), colour, (0, radius * 0.65, radius), 6)


def at_corners(shape: Shape, x: float, z: float) -> Shape:
    """Four copies, each facing away from the middle."""
    return shape.rotate(y=45).move(x, 0, z).mirrored("x").mirrored("z")


def table(width: float, height: float, depth: float, colour: str, leg: float = 0.075) -> Shape:
    x, z = width / 2 - 0.13, depth / 2 - 0.13
    return join(
        box((width, 0.09, depth), colour, (0, height - 0.045, 0), 0.028),
        board((-x - 0.05, height - 0.22, -z - 0.05), (x + 0.05, height - 0.08, z + 0.05), colour).shade(
            -0.15
        ),
        at_corners(turned_leg(height - 0.2, leg, colour), x, z),
    )


def panel(width: float, height: float, colour: str, at: Point, knob: Point = (0, 0, 0)) -> Shape:
    """A raised door or drawer front facing +Z, with a brass knob."""
    return join(
        box((width, height, 0.04), colour).shade(0.08),
        box((width - 0.1, max(height - 0.1, 0.04), 0.07), colour, bevel=0.02).shade(-0.08),
        ellipsoid(0.03, "brass", knob, 6).move(z=0.055),
    ).at(at)


def cushion(size: Point, colour: str) -> Shape:
    """A plump rounded box: a ball pushed out towards the corners."""

    def square(x: float, y: float, z: float) -> Point:
        return [math.copysign(abs(v) ** 0.5, v) * side / 2 for v, side in zip((x, y, z), size, strict=True)]

    return ellipsoid(1, colour, segments=12).warp(square)


def tufted_back(
    width: float, height: float, columns: int, colour: str, hump: float
) -> tuple[Shape, list[Point]]:
    """A buttoned, humped chair back standing on y=0 and facing +Z, and the path of its rim."""
    rows = 8

    def flat(u: float, v: float) -> Point:
        return (u - 0.5) * width * (1 + 0.12 * v), v * (height + hump * math.sin(math.pi * u) ** 2), 0

    def is_button(column: int, row: int) -> bool:
        inside = 0 < column < columns and 0 < row < rows
        return inside and row % 2 == 0 and (column + row) % 4 == 0

    def padded(u: float, v: float) -> Point:
        x, y, _ = flat(u, v)
        if u in (0, 1) or v == 1:
            return x, y, 0
        return x, y, 0.03 if is_button(round(u * columns), round(v * rows)) else 0.11

    buttons = [
        ellipsoid(0.022, "gold", flat(column / columns, row / rows), 5).move(z=0.05)
        for column in range(columns)
        for row in range(3, rows)
        if is_button(column, row)
    ]
    rear = sheet(flat, columns, 1, colour, two_sided=False).inside_out().shade(-0.1)
    rim = [flat(0, 0), *(flat(n / columns, 1) for n in range(columns + 1)), flat(1, 0)]
    return join(sheet(padded, columns, rows, colour, two_sided=False), rear, buttons), rim


def drape(
    levels: list[tuple[float, float, float, float]], colour: str, folds: int = 10, squareness: float = 0.5
) -> Shape:
    """Cloth hanging over something. Each level, from the top down, is (y, half width, half depth, ripple)."""
    count = folds * 4

    def point(n: int, y: float, half_width: float, half_depth: float, ripple: float) -> Point:
        angle = math.tau * n / count
        wave = ripple * math.sin(angle * folds + math.sin(angle * 3))
        x, z = (math.copysign(abs(v) ** squareness, v) for v in (math.cos(angle), math.sin(angle)))
        return x * (half_width + wave), y + wave * 0.5, z * (half_depth + wave)

    return loft([[point(n, *level) for n in range(count)] for level in levels], colour).smooth(60)
