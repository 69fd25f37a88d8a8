"""A boss: a black sun with one eye. Its corona lies nearly level, to ring it whichever way it faces."""

import math

from models.kit import Model, Point, Shape, ellipsoid, join, model, sheet, torus, tube
from models.reef.hollow import sleeve

CENTRE = (0, 1.6, 0)
RADIUS = 1.15
# Degrees by which the eye, and the corona's axis, tip forward from straight up.
GAZE, TILT = 42, 20


def _on_disc(x: float, y: float, lift: float) -> Point:
    """Wraps a point of the face, as it is seen from +Z, onto the sun."""
    return x, y, math.sqrt((RADIUS + lift) ** 2 - x * x - y * y)


def _gazing(shape: Shape) -> Shape:
    return shape.rotate(x=GAZE - 90).at(CENTRE)


def _lids(across: float) -> tuple[float, float]:
    """The heights of the lower and upper lid, from -1 to 1 across the eye. The upper one scowls."""
    opening = 1 - across**2
    return -0.46 * opening, 0.46 * opening - 0.16 * (1 - abs(across)) ** 2


def _eye() -> Shape:
    def lens(half_width: float, half_height: float, lift: float, colour: str) -> Shape:
        def surface(u: float, v: float) -> Point:
            x = -half_width * math.cos(math.pi * u)
            (lower, upper), reach = _lids(x / 0.84), half_height * math.sin(math.pi * u)
            foot, top = max(lower, -reach), min(upper, reach)
            return _on_disc(x, foot + (top - foot) * v, lift)

        return sheet(surface, 12, 4, colour, two_sided=False)

    layers = ((0.84, 1, "eye_white"), (0.4, 0.42, "red"), (0.31, 0.33, "ghost_amber"), (0.1, 0.33, "pupil"))
    return join(
        lens(width, height, 0.02 + 0.015 * n, colour) for n, (width, height, colour) in enumerate(layers)
    )


def _face() -> Shape:
    spans = [n / 6 - 1 for n in range(13)]
    lower, upper = ([_on_disc(0.86 * x, _lids(x)[side], 0.04) for x in spans] for side in (0, 1))
    lashes = (
        sleeve([upper[n], _on_disc(upper[n][0] * 1.25, upper[n][1] + 0.34, 0.04)], [0.07, 0], "ember", 4)
        for n in (2, 4, 6, 8, 10)
    )
    return join(
        tube(lower, [0.02, 0.05, 0.02], "ember", 5), tube(upper, [0.03, 0.085, 0.03], "ember", 5), lashes
    )


def _flames(count: int, length: float, width: float, colour: str, height: float = 0) -> Shape:
    path = [(0.17 * length * math.sin(n * 1.25), 0, RADIUS - 0.1 + length * n / 5) for n in range(6)]
    tongue = sleeve(path, [width, width * 1.05, width * 0.6, 0], colour, 6).scale(1, 0.45, 1)
    return tongue.move(y=height).ring(count)


def _tilted(shape: Shape) -> Shape:
    return shape.rotate(x=TILT).at(CENTRE)


@model()
def eclipse(m: Model) -> None:
    m.occlusion = 0
    halo = torus(RADIUS + 0.04, 0.13, "eye_white", (0, 0.08, 0), 32)
    m.add(ellipsoid(RADIUS, "pupil", CENTRE, 24), _gazing(_face()))
    m.part("Gem", CENTRE, _gazing(_eye()), _tilted(halo))
    long = _flames(10, 1.12, 0.28, "ember").shade(0.2) + _flames(10, 0.78, 0.17, "flame", 0.08)
    short = _flames(10, 0.85, 0.3, "ember", -0.16).shade(-1).flipped().rotate(y=18)
    axis = (0, math.cos(math.radians(TILT)), math.sin(math.radians(TILT)))
    m.part("Corona", CENTRE, _tilted(long)).wobbles(rotation=[7 * share for share in axis])
    m.part("Embers", CENTRE, _tilted(short)).wobbles(rotation=[-9 * share for share in axis])
