"""Small things that stand on the furniture or hide inside it. Each stands on y=0 and faces +Z."""

import random

from models.kit import (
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
    patch,
    symmetric,
    tube,
)

from .joinery import rectangle

BINDINGS = ("velvet_red", "velvet_green", "velvet_blue", "leather", "teal", "plum", "red", "wicker")


def book(thickness: float, height: float, colour: str, depth: float = 0.22) -> Shape:
    """Upright, with its spine at z=0."""
    x = thickness / 2
    plan = [(-x, depth), (-x, 0.014), (-x * 0.6, 0), (x * 0.6, 0), (x, 0.014), (x, depth)]
    cover = extrude(plan, height, colour, (0, 0, height / 2), bevel=0).rotate(x=-90)
    pages = patch(rectangle(thickness * 0.7, depth - 0.02), "paper", (0, depth / 2, height + 0.002)).rotate(
        x=-90
    )
    bands = [(0.014, 0.14), (0.05, 0.66), (0.014, 0.88)]
    gilding = (patch(rectangle(x * 1.3, tall), "gold", (0, height * y, 0.002)) for tall, y in bands)
    return join(cover, pages, gilding)


def books(width: float, height: float, seed: int) -> list[Shape]:
    """Volumes of mixed sizes that fill x from 0 to `width`."""
    chance = random.Random(seed)
    weights = [chance.uniform(0.7, 1.4) for _ in range(round(width / 0.085))]
    colours = chance.sample(BINDINGS, len(BINDINGS))
    volumes, left = [], 0.0
    for index, weight in enumerate(weights):
        thickness = width * weight / sum(weights)
        volume = book(thickness - 0.004, height * chance.uniform(0.74, 1), colours[index % len(colours)])
        volumes.append(
            volume.rotate(z=chance.uniform(-2, 2)).move(left + thickness / 2, 0, chance.uniform(-0.03, 0))
        )
        left += thickness
    return volumes


def candle(height: float) -> Shape:
    dish = lathe([(0.015, 0), (0.055, 0.025), (0.02, 0.02)], "brass", segments=8)
    wax = cylinder(0.022, height, "cream", (0, 0.02, 0), top=0.026, segments=7)
    drip = tube(
        [(0.01, height + 0.02, 0.018), (0.012, height * 0.55, 0.02)], [0.013, 0.006], "cream", sides=4
    )
    return join(dish, (wax + drip).shade(0.3), flame(0.08).move(y=height + 0.022))


def flame(height: float, colour: str = "flame") -> Shape:
    teardrop = lathe([(0, 0), (0.24, 0.25), (0.13, 0.6), (0, 1)], colour, segments=5).smooth()
    return teardrop.bend(18, "x").scale(height)


def eye(radius: float, colour: str = "eye_white") -> Shape:
    """Centred on the origin."""
    pupil = ellipsoid((0.42, 0.55, 0.25), "pupil", (0, 0, 0.82), segments=6)
    return (ellipsoid(1, colour, segments=8).shade(0.3) + pupil).scale(radius)


def skull(height: float) -> Shape:
    cranium = ellipsoid((0.46, 0.4, 0.44), "cream", (0, 0.6, 0))
    jaw = box((0.48, 0.34, 0.42), "cream", (0, 0.17, 0.14), bevel=0.08)
    socket = ellipsoid((0.14, 0.15, 0.08), "black", (0.18, 0.54, 0.34), segments=7)
    spark = patch(circle(0.045, 5), "ectoplasm", (0.17, 0.53, 0.425))
    nose = patch([(-0.05, 0.31), (0.05, 0.31), (0, 0.42)], "black", (0, 0, 0.39))
    gaps = patch(rectangle(0.02, 0.15), "black", (-0.11, 0.16, 0.36)).row(4, (0.073, 0, 0))
    grin = patch(rectangle(0.32, 0.02), "black", (0, 0.16, 0.36))
    return join((cranium + jaw).shade(0.25), (socket + spark).mirrored(), nose, gaps, grin).scale(height)


def bat_crest(span: float, colour: str = "gold") -> Shape:
    """The family's emblem, centred on the origin."""
    wing = [
        (0, -0.2),
        (0.09, -0.06),
        (0.17, -0.12),
        (0.24, 0),
        (0.34, -0.05),
        (0.39, 0.07),
        (0.5, 0.06),
        (0.3, 0.22),
    ]
    head = [(0.1, 0.08), (0.08, 0.23), (0.035, 0.15)]
    bat = extrude(symmetric([*wing, *head]), 0.08, colour, bevel=0.015)
    return (bat + patch(circle(0.016, 4), "black", (0.032, 0.08, 0.046)).mirrored()).scale(span).shade(0.15)


def plate(radius: float, pattern: str) -> Shape:
    """On its edge, as on a rack."""
    rim = lathe([(0.6, 0), (1, 0.18), (0.68, 0.1)], "china", segments=12).rotate(x=90)
    dot = patch(circle(0.085, 4), pattern, (0, 0.83, 0.175)).ring(8, "z")
    flower = patch(circle(0.11, 4, height=0.22), pattern, (0, 0.26, 0.125)).ring(5, "z")
    return join(rim, dot, flower).shade(0.3).move(y=1).scale(radius).rotate(x=-10)


def teacup(colour: str) -> Shape:
    cup = lathe([(0.028, 0), (0.052, 0.03), (0.06, 0.075), (0.04, 0.04)], colour, segments=8)
    handle = tube(in_space(arc(0.024, -110, 100, 3, at=(0.06, 0.042))), 0.007, "gold", sides=3)
    return (cup + handle).shade(0.25)


def kettle(colour: str, trim: str) -> Shape:
    """A pot, 0.25 m tall, with its spout towards +X. The caller adds a handle."""
    belly = lathe([(0.09, 0), (0.135, 0.05), (0.135, 0.11), (0.1, 0.165), (0.06, 0.185)], colour).smooth(60)
    lid = lathe([(0.072, 0.18), (0.05, 0.205), (0.012, 0.215), (0.026, 0.24), (0, 0.258)], trim, segments=8)
    spout = tube([(0.1, 0.06, 0), (0.18, 0.1, 0), (0.2, 0.17, 0), (0.245, 0.2, 0)], [0.04, 0.017], colour)
    return join(belly, lid, spout)


def letter() -> Shape:
    """A sealed envelope, lying flat."""
    paper = box((0.17, 0.11, 0.006), "paper", bevel=0).shade(0.25)
    flap = patch([(-0.08, 0.052), (0, -0.01), (0.08, 0.052)], "paper", (0, 0, 0.005)).shade(-0.1)
    return join(paper, flap, patch(circle(0.018, 6), "red", (0, -0.005, 0.007))).rotate(x=-90)


def crescent(radius: float, colour: str) -> Shape:
    """Centred on the origin, with its horns towards -X."""
    rim = arc(radius, -125, 125, 10)
    bite = arc(radius * 0.8, 84, -84, 6, at=(-0.4 * radius, 0))
    return extrude([*rim, *bite[1:-1]], radius * 0.35, colour, bevel=0)
