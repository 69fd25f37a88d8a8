"""A chapel made ready for a wedding."""

from models.kit import (
    Model,
    Point2,
    Shape,
    arc,
    board,
    circle,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    star,
    symmetric,
    tube,
)

from .tableware import candle

PANES = ("ghost_blue", "red", "yellow", "velvet_purple", "leaf", "blue")


def _lancet(width: float, height: float) -> list[Point2]:
    half = width / 2
    return symmetric(
        [(half, 0), (half, height - width * 0.8), (half * 0.65, height - width * 0.35), (0, height)]
    )


def _pipe(height: float, radius: float, colour: str) -> Shape:
    body = lathe([(radius * 0.3, 0), (radius, 0.22), (radius, height)], colour, segments=6).smooth(70)
    mouth = patch([(-radius * 0.55, 0), (radius * 0.55, 0), (0, radius * 2.2)], "black")
    return body.rotate(y=30) + mouth.move(0, 0.3, radius * 0.88)


def _keyboard(y: float, z: float) -> Shape:
    sharp = patch([(0, 0), (0.04, 0), (0.04, 0.1), (0, 0.1)], "black").rotate(x=-90)
    sharps = (sharp.move(0.085 * n - 0.57, y + 0.054, z + 0.1) for n in range(14) if n % 7 not in (2, 6))
    return join(board((-0.64, y, z), (0.64, y + 0.05, z + 0.17), "white", 0).shade(0.3), sharps)


@model()
def pipe_organ(m: Model) -> None:
    heights = (2.3, 2.0, 1.7, 1.4, 1.2, 1.55, 1.9)
    pipes = [
        _pipe(height, 0.095, "gold" if n % 2 == 0 else "silver").rotate(z=-1.1 * n).move(0.2 * n, 1.35, -0.2)
        for n, height in enumerate(heights)
    ]
    cheek = extrude([(0, 0), (0.3, 0), (0.22, 0.5), (0.46, 0.75), (0.42, 0.95), (0, 1.25)], 0.1, "mahogany")
    panel = _lancet(0.4, 0.95)
    stop = patch(circle(0.03, 5), "cream", (-0.5, 1.14, 0.045)).row(6, (0.2, 0, 0))
    m.add(
        board((-1.4, 0, -0.4), (1.4, 1.28, 0.04), "mahogany", 0.03),
        board((-1.47, 1.26, -0.4), (1.47, 1.38, 0.1), "dark_wood", 0.03),
        extrude(
            symmetric([(1.3, 1.3), (1.36, 2.4), (0.6, 2.6), (0, 3.3)]), 0.06, "velvet_red", (0, 0, -0.36), 0
        ),
        pipes[0],
        join(pipes[1:]).mirrored(),
        board((-1.4, 2.0, -0.11), (1.4, 2.1, -0.06), "mahogany", 0),
        extrude(star(0.16, 0.07), 0.04, "gold", (0, 2.05, -0.04), 0),
        cheek.rotate(y=-90).move(0.72, 0, 0.04).mirrored(),
        board((-0.68, 0.68, 0), (0.68, 0.78, 0.48), "dark_wood", 0),
        board((-0.68, 0.78, 0), (0.68, 0.9, 0.28), "dark_wood", 0),
        _keyboard(0.78, 0.29),
        _keyboard(0.9, 0.1),
        stop,
        (patch(panel, "velvet_red") + tube(in_space(panel), 0.025, "gold", 3, closed=True))
        .move(1.08, 0.18, 0.045)
        .mirrored(),
        board((-0.5, 0.02, 0.04), (-0.43, 0.07, 0.45), "pine", 0).row(6, (0.186, 0, 0)),
    )
    m.collider((0, 1.6, 0.04), (2.9, 3.2, 0.9))
    m.light((0, 2.0, 1.5), "#fff0c8", 6.0, 1.4)


@model()
def pew(m: Model) -> None:
    side = [
        (-0.27, 0),
        (0.27, 0),
        (0.27, 0.6),
        (0.18, 0.68),
        (-0.05, 0.7),
        (-0.1, 1.0),
        (-0.22, 1.14),
        (-0.34, 1.0),
    ]
    end = extrude(side, 0.09, "walnut", bevel=0.02) + patch(_lancet(0.24, 0.45), "gold", (0, 0.1, 0.048))
    m.add(
        end.rotate(y=-90).move(x=-0.85).mirrored(),
        board((-0.82, 0.36, -0.2), (0.82, 0.43, 0.25), "walnut", 0),
        board((-0.78, 0.43, -0.17), (0.78, 0.51, 0.24), "velvet_red", 0.03),
        board((-0.82, 0.4, -0.23), (0.82, 0.92, -0.18), "walnut", 0).lean(z=-0.05),
        tube([(-0.82, 0.94, -0.255), (0.82, 0.94, -0.255)], 0.045, "oak"),
        patch(_lancet(0.22, 0.4), "dark_wood", (-0.6, 0.46, 0.24))
        .row(5, (0.3, 0, 0))
        .rotate(y=180)
        .lean(z=-0.04),
    )
    m.snug_collider()


def _rose_window() -> Shape:
    petal = symmetric([(0.06, 0.3), (0.19, 0.76), (0, 0.94)])
    glass = join(
        (patch(petal, PANES[n % 6]).rotate(z=30 * n) for n in range(12)),
        patch(circle(0.05, 4), "white", (0, 0.89, 0)).rotate(z=15).ring(12, "z"),
        patch(circle(0.25, 10), "blue"),
        patch(star(0.22, 0.1), "yellow", (0, 0, 0.005)),
    )
    return join(
        patch(circle(1.02, 16), "black", (0, 0, -0.01)),
        glass.material("glowing_palette"),
        tube(in_space(circle(1.05, 16)), 0.085, "stone", 4, closed=True),
    )


def _side_light() -> Shape:
    outline = _lancet(0.5, 1.7)
    lozenges = (patch(circle(0.2, 4, height=0.17), PANES[n], (0, 0.22 + 0.36 * n, 0.005)) for n in range(4))
    glass = join(patch(outline, "velvet_blue"), lozenges).material("glowing_palette")
    return glass + tube(in_space(outline), 0.055, "stone", 4, closed=True)


@model()
def altar(m: Model) -> None:
    """Its windows hang on the wall behind it, which is 0.65 m from the origin."""
    holder = lathe([(0.09, 0), (0.025, 0.07), (0.03, 0.2), (0.08, 0.26)], "gold", segments=6).smooth()
    taper = holder + candle(0.3, 0.035).move(y=0.26)
    column = lathe([(0.12, 0.12), (0.07, 0.25), (0.07, 0.8), (0.13, 0.94)], "marble", segments=6).smooth()
    frontal = symmetric([(0, 0.3), (0.42, 0.48), (0.42, 1.05)])
    crescent = tube(in_space(arc(0.14, 70, 330, 8, (0, 0.73)), 0.44), [0, 0.045, 0.045, 0], "gold", 4)
    cup = [(0.11, 0), (0.025, 0.06), (0.03, 0.2), (0.14, 0.28), (0.16, 0.42)]
    m.add(
        board((-1.25, 0, -0.45), (1.25, 0.13, 0.55), "dark_stone", 0.03),
        board((-0.95, 0.13, -0.4), (0.95, 0.94, 0.25), "marble", 0),
        board((-1.12, 0.92, -0.45), (1.12, 1.04, 0.42), "marble", 0.03),
        column.move(0.95, 0, 0.28).mirrored(),
        patch(frontal, "velvet_red", (0, 0, 0.425)).shade(0.15),
        board((-0.42, 1.04, -0.4), (0.42, 1.05, 0.425), "velvet_red", 0),
        crescent,
        (taper.move(0.92, 1.04, 0.1) + taper.scale(1.25).move(0.62, 1.04, -0.2)).mirrored(),
        lathe(cup, "gold", (0, 1.05, 0), 8).smooth(70),
        patch(circle(0.14, 8), "ectoplasm").rotate(x=-90).move(y=1.475),
        _rose_window().move(0, 2.55, -0.58),
        _side_light().move(1.55, 1.45, -0.58).mirrored(),
    )
    m.collider((0, 0.52, 0.03), (2.5, 1.04, 1.04))
    m.light((0, 1.7, 1.4), "#ffc870", 7.5, 1.5)
