"""Rocks and corals that stand in the playfield. Each is round, since its collider is."""

from models.kit import Model, Shape, join, model

from .corals import (
    anemone,
    barnacles,
    brain,
    bubbles,
    melon,
    plates,
    rosette,
    sponges,
    staghorn,
    starfish,
    urchin,
)
from .stone import pebble, planted, rock


def add_obstacle(m: Model, diameter: float, *shapes: Shape) -> None:
    m.add(*shapes)
    height = m.shape.high[1]
    m.collider((0, height / 2, 0), (diameter, height, diameter))


def plinth(diameter: float, height: float, seed: int, moss: str = "") -> Shape:
    """A low rock, with pebbles round it that fill out the circle."""
    skirt = [
        pebble(0.27 + 0.08 * (n % 3), ("stone", "teal")[n % 2], seed + n)
        .move(z=diameter * 0.39)
        .rotate(y=74 * n + 31 * seed)
        for n in range(5)
    ]
    return join(rock(diameter * 0.95, height, diameter * 0.95, "dark_stone", seed, moss, 0.74), skirt)


@model()
def boulder(m: Model) -> None:
    stones = join(
        rock(1.9, 1.05, 1.8, "stone", 3, "verdigris", 0.76).move(-0.2, 0, -0.2),
        rock(1.15, 0.6, 1.1, "stone", 4).move(0.6, 0, 0.4),
        rock(0.9, 0.4, 0.8, "dark_stone", 5).move(-0.4, 0, 0.75),
    )
    growths = (
        (starfish(0.8, "yellow"), -0.2, -0.15),
        (barnacles(0.5), 0.62, 0.45),
        (bubbles(0.7, "lime"), 0.85, -0.5),
    )
    add_obstacle(m, 2.3, planted(stones, *growths))


@model()
def stepped_rock(m: Model) -> None:
    stones = plinth(2.8, 0.5, 6, "teal") + rock(1.7, 0.95, 1.5, "stone", 8).move(-0.25, 0, -0.35)
    growths = [
        (sponges(0.85, "yellow", 3), 0.8, 0.25),
        (plates(1.15, "rose", "china", 2), -0.35, -0.4),
        (rosette(0.45, "ghost_pink", "yellow"), -0.55, 0.75),
        (rosette(0.35, "ghost_pink", "yellow"), -0.1, 0.9),
    ]
    add_obstacle(m, 2.7, planted(stones, *growths))


@model()
def urchin_rock(m: Model) -> None:
    stones = plinth(1.8, 0.6, 11, "velvet_green")
    add_obstacle(
        m, 1.8, planted(stones, (urchin(1.15, "velvet_blue"), -0.15, -0.15), (barnacles(0.42), 0.35, 0.35))
    )


@model()
def brain_coral(m: Model) -> None:
    base = plinth(2.5, 0.3, 14)
    add_obstacle(
        m,
        2.4,
        planted(base, (brain(2.1, "lime", "velvet_green"), 0, -0.05), (melon(0.55, "rose"), 0.75, 0.75)),
    )


@model()
def staghorn_coral(m: Model) -> None:
    add_obstacle(
        m,
        2.2,
        planted(plinth(2.2, 0.3, 17), (staghorn(2.2, "rose", "china", 9, 1, 5).scale(1.05, 0.7, 1.05), 0, 0)),
    )


@model()
def tube_sponges(m: Model) -> None:
    pipes = sponges(1.6, "yellow", 7, 2, 9).scale(1.2, 0.7, 1.2)
    add_obstacle(m, 2.0, planted(plinth(2.0, 0.3, 21), (pipes, 0, -0.05), (bubbles(0.6, "sky"), -0.55, 0.55)))


@model()
def giant_anemone(m: Model) -> None:
    add_obstacle(
        m,
        2.2,
        planted(
            plinth(2.2, 0.3, 25), (anemone(2.3, "teal", "ghost_pink", 20, 5).scale(1.08, 0.85, 1.08), 0, 0)
        ),
    )
