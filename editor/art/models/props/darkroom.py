"""Where the last photographer developed his plates."""

from models.house.carving import rectangle, relief
from models.kit import (
    Model,
    Shape,
    board,
    circle,
    cylinder,
    ellipsoid,
    join,
    lathe,
    loft,
    model,
    patch,
    quad,
    tube,
)

from .laundry import line, pegged, slack

SAFELIGHT = "#ff3826"
TOP = 0.9


def _print(cell: int, width: float, height: float) -> Shape:
    """One of the house's paintings with a white border, centred and facing +Z."""
    x, y = width / 2 + 0.03, height / 2 + 0.03
    paper = patch(rectangle(-x, -y, x, y), "white", (0, 0, 0.002)).shade(0.3)
    return paper + quad(width, height, "paintings", (0, 0, 0.006), cell, 4)


def _bench(half_width: float) -> Shape:
    leg = board((half_width - 0.16, 0, 0.22), (half_width - 0.06, TOP - 0.08, 0.32), "dark_wood", 0)
    return join(
        board((-half_width, TOP - 0.09, -0.38), (half_width, TOP, 0.38), "driftwood", 0.025),
        board((0.08 - half_width, 0.2, -0.3), (half_width - 0.08, 0.25, 0.3), "dark_wood", 0),
        leg.mirrored().mirrored("z"),
    )


def _flask(colour: str, height: float) -> Shape:
    profile = [(0.24, 0), (0.26, 0.58), (0.08, 0.74), (0.1, 1)]
    body = lathe([(r * height, y * height) for r, y in profile], colour, segments=6).smooth(70)
    label = patch(rectangle(-0.1, 0.15, 0.1, 0.45), "paper", (0, 0, 0.23)).scale(height)
    return body.rotate(y=30) + label


def _safelight() -> Shape:
    """Hangs from the origin."""
    hood = lathe([(0.2, -0.16), (0.08, -0.05), (0.03, 0)], "iron", segments=8)
    bulb = ellipsoid((0.11, 0.14, 0.11), "red", (0, -0.2, 0), 7).material("glowing_palette").shade(0.2)
    return hood + bulb


@model()
def developing_bench(m: Model) -> None:
    m.add(_bench(1.15))
    for n, colour in enumerate(("white", "yellow", "sky")):
        steps = [(0.03, 0), (0, 0.1), (0.025, 0.1), (0.04, 0.05)]
        tray = relief(rectangle(-0.3, -0.25, 0.3, 0.25), steps, colour)
        bath = patch(rectangle(-0.262, -0.212, 0.262, 0.212), "teal", (0, 0, 0.06))
        photograph = _print(n * 2, 0.3, 0.26).rotate(z=14 - 12 * n).move(z=0.062)
        # Propped up at the back, so that the print shows from across the room.
        m.add((tray + bath + photograph).rotate(x=-66, y=5 - 6 * n).move(0.72 * n - 0.72, TOP + 0.09, 0.08))
    colours = ("bottle_green", "leather", "china_blue", "leather", "lamp_green")
    for n, colour in enumerate(colours):
        m.add(_flask(colour, 0.28 + 0.05 * (n * 2 % 3)).move(0.36 * n - 0.6, 1.45, -0.28))
    hand = tube([(0.02, 0.12, 0.06), (0, 0, 0.06), (0.08, -0.04, 0.06)], 0.01, "black", 3)
    timer = join(
        cylinder(0.17, 0.1, "brass", (0, -0.05, 0), segments=10).rotate(x=90),
        patch(circle(0.14, 10), "ectoplasm", (0, 0, 0.053)),
        hand,
    )
    m.add(
        board((-1.1, 1.4, -0.38), (1.1, 1.45, -0.14), "driftwood", 0),
        board((1.0, TOP, -0.38), (1.06, 1.4, -0.3), "dark_wood", 0).mirrored(),
        board((-1.02, TOP, -0.16), (1.02, TOP + 0.15, -0.08), "dark_wood", 0),
        timer.move(-0.92, 1.61, -0.26),
        _flask("leather", 0.48).move(-0.6, 0.25, 0.05),
        _flask("bottle_green", 0.42).move(0.5, 0.25, 0.05),
        tube([(0.1, 1.45, -0.36), (0.1, 2.2, -0.36), (0.1, 2.36, -0.15), (0.1, 2.26, 0.05)], 0.02, "iron", 4),
        _safelight().move(0.1, 2.28, 0.05),
    )
    m.collider((0, 0.5, 0), (2.3, 1.0, 0.76))
    m.light((0.1, 1.7, 0.6), "#ff7058", 4.5, 2.2)


@model()
def enlarger(m: Model) -> None:
    def pleat(n: int) -> list[tuple[float, float, float]]:
        half = 0.1 + 0.016 * n + 0.04 * (n % 2)
        return [(x, 1.55 + 0.055 * n, z + 0.08) for x, z in rectangle(-half, -half, half, half)]

    housing = [(0.27, 2.0), (0.29, 2.25), (0.2, 2.45), (0.07, 2.52), (0.07, 2.62), (0.12, 2.64), (0, 2.7)]
    knob = cylinder(0.08, 0.06, "brass", segments=6).rotate(z=-90).move(0.07, 1.7, -0.3)
    ray = tube([(0, 1.4, 0), (0.24, TOP + 0.05, 0.2)], 0.004, "flame", 3)
    m.add(
        _bench(0.65),
        board((-0.4, TOP, -0.36), (0.4, TOP + 0.05, 0.36), "oak", 0),
        _print(3, 0.46, 0.38).rotate(x=-90).move(0, TOP + 0.05, 0.08),
        board((-0.05, TOP, -0.35), (0.05, 2.4, -0.25), "silver", 0),
        board((-0.28, 1.97, -0.36), (0.28, 2.04, 0.36), "mahogany"),
        loft([pleat(n) for n in range(9)], "cream").flat(),
        lathe(housing, "silver", (0, 0, 0.08), 10).smooth(60),
        cylinder(0.297, 0.06, "ember", (0, 2.14, 0.08), segments=10),
        lathe([(0.09, 1.4), (0.06, 1.46), (0.1, 1.55)], "brass", (0, 0, 0.08), 8),
        ray.mirrored().mirrored("z").move(z=0.08),
        knob.mirrored(),
        board((-0.4, 0.25, -0.2), (0.1, 0.4, 0.22), "yellow", 0),
        board((-0.3, 0.4, -0.18), (0.14, 0.5, 0.18), "black", 0),
    )
    m.collider((0, 0.5, 0), (1.3, 1.0, 0.76))
    m.collider((0, 1.8, 0), (0.6, 1.6, 0.76))
    m.light((0, 1.7, 1.0), "#ffe8c8", 5.0, 1.8)


@model()
def print_line(m: Model) -> None:
    """Spans a room 8 m wide."""
    m.occlusion = 0
    m.add(line(3.85), _safelight().move(y=slack(0)))
    for n, x in enumerate((-3.2, -2.5, -1.9, -1.25, -0.6, 0.65, 1.3, 1.9, 2.55, 3.2)):
        width, height = (0.34, 0.44) if n % 3 else (0.46, 0.34)
        # Printed on both sides, since the player walks round the line.
        photograph = _print(n * 5 % 12, width, height).ring(2).move(y=-height / 2 - 0.04)
        m.add(pegged(photograph.rotate(y=n * 37 % 30 - 15), x, (0,)))
    m.light((0, -0.5, 0), SAFELIGHT, 4.5, 1.4)
