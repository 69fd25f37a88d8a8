"""Hand props: letters, and other things to read or write with."""

from models.kit import (
    Point,
    Point2,
    Shape,
    board,
    box,
    circle,
    cylinder,
    extrude,
    join,
    lathe,
    loft,
    patch,
    spiral,
    spline,
    star,
    tube,
)

from .hand_props import hand_prop
from .trimmings import heart_outline


def _stroke(start: Point2, end: Point2, width: float, colour: str, z: float) -> Shape:
    """A line that runs more across than up."""
    (x0, y0), (x1, y1) = start, end
    return patch([(x0, y0), (x1, y1), (x1, y1 + width), (x0, y0 + width)], colour, (0, -width / 2, z))


def _seal(radius: float) -> Shape:
    """Faces +Z, with its back at z=0."""
    blob = lathe([(1, 0), (0.95, 0.2), (0.72, 0.24), (0.66, 0.14)], "red", segments=14, flutes=0.1)
    stamp = patch(heart_outline(0.85), "velvet_red", (0, 0, 0.17)).shade(-0.5)
    return (blob.rotate(x=90).shade(-0.1) + stamp).scale(radius)


@hand_prop
def letter() -> Shape:
    flap = extrude([(-0.24, 0.155), (0, -0.04), (0.24, 0.155)], 0.01, "paper", (0, 0, 0.016), 0)
    folds = _stroke((0, -0.04), (0.24, 0.145), 0.022, "oak", 0.015) + _stroke(
        (0.06, 0), (0.235, -0.145), 0.01, "burlap", 0.014
    )
    address = join(
        _stroke((-half, y), (half, y + 0.008), 0.018, "velvet_blue", 0.015)
        for half, y in ((0.14, 0.01), (0.1, -0.04), (0.12, -0.09))
    )
    stamp = _stroke((0.15, 0.1), (0.215, 0.1), 0.075, "red", 0.015)
    return join(
        box((0.5, 0.33, 0.024), "paper", bevel=0.006).shade(0.1),
        flap.shade(0.2),
        folds.mirrored(),
        _seal(0.085).move(0, -0.02, 0.018),
        (address + stamp).rotate(y=180),
    )


@hand_prop
def letter_stained() -> Shape:
    at = (0.125, 0.04)
    ring = [*spiral(0.115, 0.112, -130, 185, 16, at), *spiral(0.09, 0.08, 185, -130, 16, at)]
    drips = (((0.2, -0.1), 0.022, 0.02), ((0.155, -0.125), 0.012, 0.012), ((-0.03, 0.125), 0.014, 0.014))
    marks = [ring, *(circle(width, 7, spot, height) for spot, width, height in drips)]
    wine = join(patch(mark, "velvet_red", (0, 0, 0.023 + 0.001 * n)) for n, mark in enumerate(marks))
    # It has soaked through to the back.
    return letter() + (wine + wine.flipped("z").move(z=0.006)).shade(-0.45)


def _leaf(corners: list[Point], colour: str) -> Shape:
    return loft([corners, [(x + 0.003, y + 0.006, z) for x, y, z in corners]], colour).flat()


@hand_prop
def letter_dart() -> Shape:
    """Flies towards +Z."""
    nose, root = (0, 0.11, 0.3), (0.025, 0.15, -0.26)
    half = join(
        _leaf([nose, root, (0.14, 0.165, -0.26)], "paper").shade(0.25),
        _leaf([nose, (0.14, 0.165, -0.26), (0.22, 0.22, -0.28)], "paper"),
        _leaf([nose, (0, 0, -0.24), root], "cream").shade(-0.1),
        _seal(0.05).rotate(y=90).move(0.018, 0.08, -0.15),
    )
    return half.mirrored() + _seal(0.07).rotate(x=-86).move(0, 0.152, -0.13)


@hand_prop
def sheet_music() -> Shape:
    head = patch(circle(0.026, 7, height=0.019), "black").rotate(z=20)
    note = head + _stroke((0.015, 0.04), (0.025, 0.04), 0.08, "black", 0.001)
    note += _stroke((0.02, 0.075), (0.055, 0.05), 0.018, "black", 0.002)
    lines = _stroke((0.025, 0), (0.255, 0), 0.005, "dark_stone", 0.006).row(4, (0, 0.026, 0))

    def page(tune: tuple[int, ...]) -> Shape:
        notes = (
            note.move(0.06 + 0.075 * (n % 3), 0.23 - 0.17 * (n // 3) + 0.013 * pitch, 0.008)
            for n, pitch in enumerate(tune)
        )
        paper = board((0, 0, -0.004), (0.28, 0.4, 0.004), "paper", 0).shade(0.2)
        cover = board((0, -0.01, -0.012), (0.29, 0.41, -0.004), "velvet_blue", 0)
        return join(paper, cover, lines.move(y=0.06).row(2, (0, 0.17, 0)), notes)

    return page((0, 3, 3, 3, 1, 4)).rotate(y=-14) + page((0, 4, 2, 3, 5, 1)).move(-0.28).rotate(y=14)


@hand_prop
def book() -> Shape:
    cover = join(
        board((-0.16, 0, 0.04), (0.17, 0.44, 0.062), "velvet_green", 0.006),
        patch(star(0.11, 0.055, 4), "gold", (0.015, 0.22, 0.065)),
        patch([(0.165, 0.005), (0.165, 0.09), (0.08, 0.005)], "gold", (0, 0, 0.065)),
        patch([(0.165, 0.435), (0.08, 0.435), (0.165, 0.35)], "gold", (0, 0, 0.065)),
    )
    spine = cylinder(0.064, 0.44, "velvet_red", segments=10) + cylinder(
        0.069, 0.025, "gold", (0, 0.06, 0), segments=10
    ).row(3, (0, 0.148, 0))
    return join(
        cover.mirrored("z"),
        board((-0.15, 0.015, -0.04), (0.15, 0.425, 0.04), "paper", 0),
        spine.scale(0.6, 1, 1).move(-0.155),
        extrude(
            [(0.03, 0.42), (0.08, 0.42), (0.1, 0.52), (0.07, 0.495), (0.05, 0.525)], 0.008, "red", bevel=0
        ),
    )


@hand_prop
def pen_and_ink() -> Shape:
    pot = lathe([(0.12, 0), (0.14, 0.03), (0.13, 0.12), (0.06, 0.16)], "china_blue", segments=8).flat()
    collar = lathe([(0.06, 0.15), (0.08, 0.2), (0.055, 0.2), (0.05, 0.18)], "gold", segments=8)
    edge = spline([(0, 0.14), (0.06, 0.22), (0.075, 0.32), (0.04, 0.43), (0, 0.48)], 2)
    vane = [*edge, (-0.05, 0.38), (-0.02, 0.32), (-0.065, 0.33), (-0.055, 0.22)]
    quill = extrude(vane, 0.014, "white", bevel=0).shade(0.2) + tube(
        [(0, 0, 0), (0, 0.2, 0), (0, 0.44, 0)], [0.012, 0.016, 0.008], "pine", 5
    )
    return join(
        pot,
        collar,
        cylinder(0.054, 0.01, "black", (0, 0.18, 0), segments=8),
        quill.bend(22, "x").rotate(z=-14).move(y=0.13),
    )
