"""An upright piano that plays itself, with keys like bad teeth."""

import random

from models.kit import (
    Model,
    Shape,
    arch,
    board,
    box,
    circle,
    ellipsoid,
    extrude,
    join,
    model,
    patch,
    spline,
    tube,
)

from .joinery import baluster, caricature, cornice, moulding, panel, plinth, rectangle, scroll, tray
from .trinkets import bat_crest, candle

WIDTH, BACK, FACE, KEYBED, TOP = 1.44, -0.33, 0.03, 0.72, 1.34
KEY_COUNT, KEY_WIDTH = 21, 0.061
CASE_CENTRE = (BACK + FACE) / 2


def _keys() -> list[Shape]:
    chance = random.Random(5)
    keys = []
    for index in range(KEY_COUNT):
        key = box((KEY_WIDTH - 0.007, 0.04, 0.24), "white", (0, 0, 0.12), bevel=0).shade(
            chance.uniform(0.2, 0.5)
        )
        if index % 7 not in (2, 6):
            key += box((0.034, 0.035, 0.14), "black", (KEY_WIDTH / 2, 0.035, 0.07), bevel=0).taper(0.8)
        keys.append(
            key.rotate(x=chance.uniform(-4, 2)).move(
                (index - KEY_COUNT // 2) * KEY_WIDTH, KEYBED + 0.04, FACE + 0.03
            )
        )
    return keys


def _score() -> Shape:
    chance = random.Random(2)
    staves = (
        patch(rectangle(0.18, 0.003), "dark_stone", (0, 0.06, 0.005))
        .row(3, (0, 0.018, 0))
        .row(2, (0, 0.11, 0))
    )
    note = patch(circle(0.012, 5), "black") + patch(rectangle(0.004, 0.04, (0.009, 0.02)), "black")
    pages = []
    for side in (-1, 1):
        notes = (
            note.move(x, y + chance.uniform(0, 0.035), 0.007)
            for x in (-0.06, 0, 0.06)
            for y in (0.055, 0.165)
        )
        page = join(box((0.22, 0.28, 0.006), "paper", (0, 0.14, 0), bevel=0).shade(0.4), staves, notes)
        pages.append(page.move(x=side * 0.11).rotate(y=-side * 9, z=-side * 2))
    return join(pages).rotate(x=-12) + box((0.54, 0.025, 0.09), "brass", (0, 0, 0.01))


def _tune() -> Shape:
    """Glowing quavers, which wait inside the case."""
    stem = extrude(
        [(0.025, 0), (0.042, 0), (0.042, 0.12), (0.09, 0.08), (0.08, 0.13), (0.025, 0.18)],
        0.016,
        "ectoplasm",
        bevel=0,
    )
    quaver = stem + ellipsoid((0.044, 0.033, 0.018), "ectoplasm", segments=6)
    places = ((-0.5, 0.02, 18), (-0.24, 0.11, -8), (0.0, 0.03, 10), (0.24, 0.12, -16), (0.48, 0.04, -4))
    return join(quaver.rotate(z=tilt).move(x, y, 0) for x, y, tilt in places)


def _side() -> Shape:
    """The cheek, leg and candle bracket on the right."""
    curve = spline([(0.35, 0.78), (0.29, 0.85), (0.16, 0.86), (FACE, 0.98)], 2)
    cheek = extrude([(0, 0.64), (0.35, 0.64), *curve], 0.08, "ebony", bevel=0.012).rotate(y=-90).move(x=0.69)
    leg = baluster(0.54, 0.065, "ebony").flipped("y").move(0.67, 0.64, 0.26) + board(
        (0.6, 0, 0), (0.74, 0.1, 0.36), "ebony"
    )
    arm = tube(
        [(0.5, 1.08, FACE), (0.5, 1.0, 0.1), (0.52, 1.02, 0.19), (0.52, 1.08, 0.2)],
        0.012,
        "gold",
        4,
        smooth=2,
    )
    plaque = panel(arch(0.24, 0.32, steps=6), "velvet_red", "gold").move(0.48, 0.93, FACE)
    curl = scroll(0.06, "gold").rotate(y=-90).move(0.735, 0.75, 0.24)
    return join(
        cheek,
        leg,
        arm,
        plaque,
        curl,
        candle(0.14).move(0.52, 1.08, 0.2),
        panel(rectangle(0.5, 0.34), "velvet_red", "gold").move(0.31, 0.38, FACE),
    )


@model()
def piano(m: Model) -> None:
    depth = FACE - BACK
    case = join(
        tray(WIDTH, depth, TOP - 0.05, "ebony", 0.04).move(y=0.05), plinth(WIDTH, depth, 0.09, "ebony")
    )
    m.add(
        case.move(z=CASE_CENTRE),
        _side().mirrored(),
        board((-0.66, 0.64, 0), (0.66, KEYBED + 0.015, 0.33), "ebony"),
    )
    m.add(
        board((-0.65, KEYBED, FACE), (0.65, 0.84, FACE + 0.04), "velvet_red"),
        _score().move(0, 0.9, FACE + 0.07),
    )
    m.add(
        box((1.26, 0.018, 0.012), "gold", (0, 0.685, 0.33), bevel=0),
        bat_crest(0.36).move(0, 1.24, FACE + 0.01),
    )
    m.add(ellipsoid((0.03, 0.016, 0.09), "gold", (-0.11, 0.07, 0.13), segments=6).row(3, (0.11, 0, 0)))
    m.add(
        moulding(WIDTH, depth, [(0, 0), (0.012, 0.012), (0, 0.024)], "gold", hollow=True).move(
            0, 0.86, CASE_CENTRE
        )
    )
    hammer = box((0.045, 0.07, 0.09), "linen", bevel=0) + box(
        (0.014, 0.2, 0.014), "pine", (0, -0.12, 0), bevel=0
    )
    m.add(
        join(
            hammer.move(n * 0.1 - 0.6, TOP - 0.04 - 0.012 * (n * n % 3), -0.22).shade(0.4) for n in range(13)
        )
    )
    lid = cornice(WIDTH, depth, 0.08, "ebony") + box((1.3, 0.01, 0.26), "velvet_red", bevel=0)
    m.part("Lid", (0, TOP + 0.04, BACK), lid.move(0, TOP, CASE_CENTRE)).opens(rotation=(-70, 0, 0))
    keys = _keys()
    m.add(*keys[::2])
    m.part("Keys", (0, KEYBED + 0.04, FACE), *keys[1::2]).wobbles(rotation=(-11, 0, 0))
    m.part("Tune", (0, 1.1, -0.1), _tune().move(0, 1.0, -0.1)).opens(offset=(0, 0.44, 0.12))
    caricature(m, flare=0.1, slope=-0.035)
    m.snug_collider(inset=0.03)
    m.light((0, 1.35, 0.45), radius=3.0, intensity=0.6)
    m.emerge = (0, 1.5, 0)
