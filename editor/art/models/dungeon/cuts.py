"""How each glyph is cut. The interface paints from this too, so it needs nothing from Blender."""

import math
from dataclasses import dataclass

Outline = list[tuple[float, float]]


@dataclass(frozen=True)
class Cut:
    """Anticlockwise outlines of equal length, Y up: facets join the girdle to the flat table."""

    girdle: Outline
    table: Outline


def _polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def _shrunk(girdle: Outline, factor: float, middle: float = 0) -> Cut:
    return Cut(girdle, [(x * factor, middle + (y - middle) * factor) for x, y in girdle])


def _triangle() -> Cut:
    return _shrunk([_polar(0.6, corner + side) for corner in (90, 210, 330) for side in (-4, 4)], 0.5)


def _disc() -> Cut:
    """With no rays, which would pass for the omni star's points."""
    return _shrunk([_polar(0.5, turn) for turn in range(0, 360, 20)], 0.6)


def _drop() -> Cut:
    belly = [_polar(0.36, angle, 0, -0.15) for angle in range(150, 391, 24)]
    return _shrunk(
        [*belly, (0.15, 0.21), (0.08, 0.36), (0.08, 0.56), (-0.06, 0.42), (-0.18, 0.24)], 0.52, -0.13
    )


def _rhombus() -> Cut:
    right = [(0.02, -0.5), (0.46, -0.02), (0.46, 0.02), (0.02, 0.5)]
    return _shrunk([*right, *((-x, y) for x, y in reversed(right))], 0.48)


def _clover() -> Cut:
    girdle: Outline = []
    table: Outline = []
    for turn in (-25, 90, 205):
        x, y = _polar(0.31, turn)
        if turn != -25:
            between = 32 if turn == 90 else 148
            girdle.append(_polar(0.085, between))
            table.append(_polar(0.03, between))
        for side in range(-120, 121, 40):
            girdle.append(_polar(0.22, turn + side, x, y))
            table.append(_polar(0.12, turn + side, x, y))
    girdle += [(-0.04, -0.1), (-0.085, -0.5), (0.085, -0.5), (0.04, -0.1)]
    table += [(-0.01, -0.04), (-0.025, -0.45), (0.025, -0.45), (0.01, -0.04)]
    return Cut(girdle, table)


def _crescent() -> Cut:
    back = [_polar(0.5, 42 + 27.6 * step) for step in range(11)]
    hollow = [_polar(0.355, 69 + 22.2 * step, 0.245) for step in range(11)]

    def between(amount: float) -> Outline:
        pairs = zip(back, hollow, strict=True)
        return [(x + (u - x) * amount, y + (v - y) * amount) for (x, y), (u, v) in pairs]

    outer, inner = between(0.34), between(0.7)
    # The table stops short of the horns, so that they come to a point.
    outer[0], outer[-1] = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in (outer[:2], outer[-2:])]
    tilt = complex(*_polar(1, 20))
    rings = [[complex(*p) * tilt for p in (*a, *b[-2:0:-1])] for a, b in ((back, hollow), (outer, inner))]
    return Cut(*([(p.real, p.imag) for p in ring] for ring in rings))


def _star() -> Cut:
    return _shrunk([_polar(0.245 if step % 2 else 0.53, 90 + 36 * step) for step in range(10)], 0.36)


def _fitted(cut: Cut) -> Cut:
    """Centres a cut and makes it one unit across."""
    xs, ys = zip(*cut.girdle, strict=True)
    size = max(max(xs) - min(xs), max(ys) - min(ys))
    left, foot = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return Cut(*([((x - left) / size, (y - foot) / size) for x, y in r] for r in (cut.girdle, cut.table)))


CUTS = {
    "red": _fitted(_triangle()),
    "yellow": _fitted(_disc()),
    "blue": _fitted(_drop()),
    "orange": _fitted(_rhombus()),
    "green": _fitted(_clover()),
    "purple": _fitted(_crescent()),
    "omni": _fitted(_star()),
}
