"""A circus-painted toy box with a jester coiled inside."""

import math

from models.kit import (
    Model,
    Point2,
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    star,
    tube,
)

from .hardware import knob
from .joinery import at_corners, bun_foot, caricature, cornice, panel, plinth, tray
from .trinkets import eye

WIDTH, DEPTH, FLOOR, RIM = 0.92, 0.6, 0.08, 0.72
FRONT = DEPTH / 2
LETTERS: tuple[tuple[str, list[list[Point2]]], ...] = (
    ("red", [[(-1, 1), (1, 1)], [(0, 1), (0, -1.2)]]),
    ("teal", [arc(1.05, 90, 450, 8)]),
    ("orange", [[(-1, 1.1), (0, 0), (1, 1.1)], [(0, 0), (0, -1.2)]]),
)


def _tiles() -> Shape:
    tiles = []
    for index, (colour, strokes) in enumerate(LETTERS):
        glyph = join(tube(in_space(stroke), 0.3, colour, sides=4) for stroke in strokes).scale(0.055)
        tile = box((0.21, 0.23, 0.03), "cream").shade(0.2) + glyph.move(z=0.016).shade(0.1)
        tiles.append(tile.rotate(z=9 * (-1) ** index).move(index * 0.25 - 0.25, 0.37 + 0.03 * (index % 2), 0))
    return join(tiles)


def _jester() -> Shape:
    """Modelled with the top of its spring at y=0."""
    coil = [(0.075 * math.cos(n), -n * 0.0065, 0.075 * math.sin(n)) for n in range(33)]
    ruff = lathe([(0.05, -0.03), (0.21, -0.03), (0.19, 0.03), (0.05, 0.06)], "plum", segments=16, flutes=0.3)
    head = ellipsoid((0.15, 0.135, 0.135), "white", (0, 0.16, 0))
    smile = [
        (x, y, math.sqrt(max(0.138**2 - (x * 0.9) ** 2 - (y - 0.16) ** 2, 0)))
        for x, y in arc(0.1, 200, 340, 5, (0, 0.18))
    ]
    face = join(
        tube(smile, [0.008, 0.02, 0.008], "mouth", 4),
        ellipsoid(0.034, "red", (0, 0.15, 0.14), 7),
        eye(0.04).move(0.058, 0.2, 0.105).mirrored(),
    )
    horn = tube(
        [(0.04, 0.24, 0), (0.12, 0.34, 0), (0.22, 0.35, 0.02), (0.27, 0.27, 0.03)],
        [0.085, 0.05, 0.012],
        "red",
    )
    bell = ellipsoid(0.03, "gold", (0.275, 0.245, 0.03), 6)
    cap = join(horn, horn.flipped().paint("teal"), bell.mirrored())
    return join(tube(coil, 0.012, "silver", sides=3), ruff, head, face, cap).shade(0.2)


def _toys() -> Shape:
    drum = cylinder(0.1, 0.12, "red", segments=8) + cylinder(0.108, 0.025, "cream", (0, 0.11, 0), segments=8)
    block = box((0.12, 0.12, 0.12), "leaf").crooked(30, 2)
    heap = box((WIDTH - 0.08, 0.02, DEPTH - 0.08), "velvet_purple", bevel=0)
    return join(
        heap,
        drum.rotate(x=25).move(-0.31, 0.02, -0.12),
        ellipsoid(0.09, "orange", (0.32, 0.09, -0.12), 8),
        block.move(0.31, 0.07, 0.16),
        block.paint("yellow").move(-0.3, 0.07, 0.16),
    ).shade(0.3)


@model()
def toy_box(m: Model) -> None:
    m.add(
        at_corners(bun_foot(FLOOR + 0.01, "red"), 0.41, 0.25),
        plinth(WIDTH, DEPTH, 0.07, "yellow").move(y=FLOOR),
        tray(WIDTH, DEPTH, RIM - FLOOR, "blue", 0.04).move(y=FLOOR),
    )
    post = box((0.08, RIM - 0.14, 0.08), "red", (0.435, RIM / 2 + 0.07, 0.275))
    bunting = join(
        patch(
            [(-0.06, 0), (0, -0.11), (0.06, 0)],
            ("yellow", "red", "cream")[n % 3],
            (n * 0.128 - 0.32, RIM - 0.03, FRONT + 0.003),
        )
        for n in range(6)
    )
    badge = panel(circle(0.17, 12), "cream") + extrude(star(0.13, 0.06), 0.05, "red")
    m.add(
        post.mirrored().mirrored("z"),
        bunting.shade(0.2),
        _tiles().move(z=FRONT + 0.005),
        badge.rotate(y=90).move(WIDTH / 2, 0.42, 0).mirrored(),
        _toys().move(y=0.52),
        cylinder(0.11, 0.17, "red", (0, 0.53, 0.07), segments=8),
    )
    top = box((0.74, 0.04, 0.44), "blue", (0, 0.085, 0)) + extrude(star(0.16, 0.07), 0.03, "yellow").rotate(
        x=-90
    ).move(y=0.11)
    swirl = (
        join(
            patch(circle(0.24 - n * 0.06, 12), ("red", "cream")[n % 2], (0, 0, 0.002 * n + 0.002))
            for n in range(4)
        )
        .rotate(x=90)
        .shade(0.3)
    )
    lid = join(
        cornice(WIDTH + 0.02, DEPTH + 0.02, 0.08, "yellow"),
        top,
        swirl,
        knob(0.03, "red").move(0, 0.045, FRONT + 0.03),
    )
    m.part("Lid", (0, RIM + 0.04, -FRONT), lid.move(y=RIM)).opens(rotation=(-82, 0, 0))
    m.part("Jester", (0, 0.3, 0.03), _jester().move(0, 0.31, 0.03)).opens(
        rotation=(-8, 0, 0), offset=(0, 0.58, 0.06)
    )
    caricature(m, flare=0.14, slope=0.03)
    m.snug_collider(inset=0.03)
    m.emerge = (0, 1.0, 0.1)
