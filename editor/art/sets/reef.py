"""Where the reef's models stand. The playfield is x -13..13 and z -8.5..8.5."""

from collections.abc import Sequence

from sets.plan import Placed

SIDE, END = 13.0, 8.5
# x and z, then optionally yaw, scale and y.
Spot = tuple[float, ...]


def _put(model: str, *spots: Spot) -> list[Placed]:
    return [Placed(f"reef/{model}", *spot) for spot in spots]


def _walls(back: Sequence[str], left: Sequence[str], right: Sequence[str], near: str) -> list[Placed]:
    """Four modules along each end and three along each side, with their feet on the playfield's edge."""
    across, along = (-10.2, -3.4, 3.4, 10.2), (-6.6, 0.0, 6.6)
    return [
        *(Placed(f"reef/{model}", x, -END) for model, x in zip(back, across, strict=True)),
        *(Placed(f"reef/{model}", -SIDE, z, 90) for model, z in zip(left, along, strict=True)),
        *(Placed(f"reef/{model}", SIDE, z, -90) for model, z in zip(right, along, strict=True)),
        # Every other one is turned about, to disguise the repeat.
        *_put(near, (-10.2, END, 180), (-3.4, END + 1.4), (3.6, END, 180, 1.1), (10.6, END + 1.4)),
    ]


def _banks(model: str) -> list[Placed]:
    """Fills the corners of the widest and the tallest windows."""
    behind = [(x, -16.6, 67 * n, 1.1) for n, x in enumerate((-24, -16, -8, 0, 8, 16, 24))]
    far = [(x, -24, 50 + 110 * n, 1.45) for n, x in enumerate((-17, -6, 6, 17))]
    sides = [
        (side * x, z, 40 * z + 70 * side)
        for side in (-1, 1)
        for x, z in ((18.6, -9), (19, -1), (18.4, 6.8), (26, -8), (25, 0))
    ]
    # Smaller, so that they hide nothing.
    near = [(x, 12.1, 140 * n, 0.8, -0.1) for n, x in enumerate((-11.6, -5.8, 0, 5.8, 11.6))]
    return _put(model, *behind, *far, *sides, *near)


def _grounded(shade: str, *obstacles: tuple[str, Spot]) -> list[Placed]:
    """Obstacles, each in a pool of shade that lies a little away from the sun."""
    return [
        *(placed for model, spot in obstacles for placed in _put(model, spot)),
        *_put(shade, *((spot[0] + 0.15, spot[1] + 0.1) for _, spot in obstacles)),
    ]


def _lagoon() -> list[Placed]:
    antler, anemone, sponge = "antler_wall", "anemone_wall", "sponge_wall"
    return [
        *_walls(
            (anemone, antler, sponge, anemone),
            (sponge, anemone, antler),
            (antler, sponge, anemone),
            "low_wall",
        ),
        *_banks("coral_bank"),
        *_put(
            "pink_thicket",
            (-9.6, -9.3, 0, 1, 0.5),
            (3.2, -9.3, 40, 0.9, 0.5),
            (-13.8, -3.4, 70, 1, 0.5),
            (13.8, 3.4, -60, 1, 0.5),
            (-14.9, -10.6, 20, 1.6, 0.5),
            (-6.8, 9.2, 150, 0.6, 0.1),
            (7.3, 9.2, 20, 0.6, 0.1),
        ),
        *_put(
            "amber_thicket",
            (-3.4, -9.3, 0, 1, 0.5),
            (9.8, -9.3, 150, 1, 0.5),
            (-13.8, 6.2, 100, 1, 0.5),
            (13.8, -5.6, -90, 1, 0.5),
            (15, -10.6, 0, 1.6, 0.6),
            (0, 9.2, 30, 0.8, 0.12),
            (12.6, 9.2, 200, 0.8, 0.12),
        ),
        *_put(
            "kelp",
            (-11.2, -9.9, 0, 0.75, 0.3),
            (-4.9, -10.3, 90, 0.7, 0.5),
            (0.2, -12.3, 200, 0.9),
            (7, -10, 40, 0.8, 0.4),
            (12.4, -12, 140),
            (-14.3, -5.6, 60, 0.7, 0.4),
            (14.2, -1.8, 10, 0.7, 0.4),
            (-14.1, 3.2, 170, 0.65, 0.3),
            (14.1, 6.2, 260, 0.65, 0.3),
            (-22, -4.4, 30, 1.3),
            (22, -4.6, 110, 1.3),
            (-24.5, -12, 70, 1.3),
            (23.5, -12.2, 0, 1.3),
            (-20.4, 2.6, 200, 1.1),
            (20.6, 2.8, 310, 1.1),
        ),
        *_put("pink_fan", (-6.8, -9.9, 8, 0.9, 0.9), (13.7, -9, -25, 1.1, 0.3), (-18.4, -4.6, 20, 1.2, 0.8)),
        *_put(
            "violet_fan", (0.6, -9.8, -6, 0.8, 0.9), (-13.7, -9, 25, 1.1, 0.3), (18.2, -5.4, -20, 1.2, 0.8)
        ),
        *_grounded(
            "sand_shade",
            ("brain_coral", (-8.0, 2.4)),
            ("staghorn_coral", (4.4, -4.4)),
            ("stepped_rock", (-2.3, -4.2)),
            ("tube_sponges", (4.2, 4.6)),
            ("boulder", (-2.0, 4.5)),
            ("giant_anemone", (8.7, -0.8)),
        ),
        # A meadow's blades have no backs, so it is turned only a little.
        *_put(
            "meadow",
            (-10.8, -7.2, 20, 1.2),
            (0.8, -7.6, -5),
            (7.2, -7.6, 5, 0.8),
            (-11.7, 0.2, 50),
            (11.9, 1.6, -50, 0.9),
            (-6.2, 7.7, -8),
            (10.8, 7.6, 15),
        ),
        *_put("sea_grass", (-9.1, 3.1, 80, 0.7), (-0.9, -4.9, 10, 0.7)),
        *_put("shell_bed", (-5.6, -6.6, 10), (10.9, -3.8, 230), (1.4, 7.1, 175, 1.1), (-9.6, 4.9, -30, 0.9)),
        *_put("starfish_bed", (-10.2, -3.4, 40), (2.2, -1.2, 200, 0.8), (6.8, 6.8, 120)),
        *_put("seashells", (-4.4, 1.2), (5.6, 1.6, 60, 0.8)),
    ]


def _wreck() -> list[Placed]:
    glowing, barnacle, low = "glowing_wall", "barnacle_wall", "low_deep_wall"
    return [
        *_walls(
            (barnacle, low, low, glowing), (glowing, barnacle, glowing), (barnacle, glowing, barnacle), low
        ),
        *_banks("rock_bank"),
        *_put("sunken_ship", (-0.3, -10.75)),
        *_put("cargo", (-14.2, -9.6, 20, 1.1, 0.2), (14.2, -9.4, -70, 1.0, 0.2)),
        *_put(
            "dark_kelp",
            (-8.4, -12.2),
            (-12.4, -12, 90),
            (9.4, -12.4, 200),
            (12.8, -12, 40),
            (-16.6, -9, 140),
            (16.8, -9.4, 300),
            (-16.6, -4, 60),
            (16.8, -3.6, 10),
            (-16.2, 1, 170),
            (16.2, 2, 260),
            (-15.4, 6.4, 30, 0.8),
            (15.4, 6.8, 100, 0.8),
            (-21, -4, 0, 1.2),
            (21, -4, 80, 1.2),
            (-20, 4, 50),
            (20, 4, 190),
            (-3, -15, 0, 1.2),
            (4, -15, 120, 1.2),
            (-19, -13, 70, 1.2),
            (19, -13, 220, 1.2),
        ),
        *_put(
            "kelp",
            (-7.3, -9.8, 0, 0.75),
            (7.2, -9.6, 120, 0.6),
            (-14.2, -3.3, 40, 0.7, 0.4),
            (14.3, 3.3, 200, 0.7, 0.4),
            (-14.2, 3.4, 260, 0.6, 0.4),
            (14.2, -3.2, 80, 0.6, 0.4),
        ),
        *_put("violet_fan", (-10.2, -10.6, 10, 0.9, 1.2), (15, -6.6, -25, 0.9, 1.2)),
        *_put(
            "glowing_thicket",
            (-10.4, -9.3, 0, 1, 0.5),
            (5.9, -9.2, 60, 0.8, 0.25),
            (11.4, -9.3, 30, 1, 0.5),
            (-13.8, 0.6, 80, 1, 0.5),
            (13.8, -0.4, -70, 1, 0.5),
            (13.7, 6.4, 0, 0.9, 0.4),
            (-7, 9.2, 170, 0.6, 0.15),
            (-13.7, 6.6, 40, 0.9, 0.4),
            (-13.8, -5.6, 0, 1, 0.5),
            (13.8, -4.8, 120, 0.9, 0.5),
            (2.4, 9.2, 20, 0.6, 0.15),
        ),
        *_put(
            "sea_grass", (-5.2, -8.7, 40, 1.2, 0.1), (-1.8, -8.8, 170, 1.3, 0.1), (9.2, 8.9, 100, 0.7, 0.1)
        ),
        *_grounded(
            "silt_shade",
            ("anchor", (-9.1, 1.7)),
            ("treasure_chest", (3.7, -1.2, -12)),
            ("ships_wheel", (-5.65, -1.82)),
            ("urchin_rock", (-2.6, 1.88)),
            ("cannon", (9.0, 1.2)),
        ),
        *_put(
            "dark_meadow",
            (-10.6, -7.5, 12, 1.1),
            (6, -7.6, -5),
            (11.9, -1.2, -50),
            (-11.8, -0.6, 50, 0.9),
            (-10.4, 7.4, -15, 1.1),
            (11, 7.6, 15, 0.9),
        ),
        *_put("planks", (2, -7, 15), (-6.6, -6.8, 160), (-6, 6.8, 50), (11.3, 4.4, 100)),
        *_put("coins", (3.9, 0.2), (5.1, -0.9, 120, 0.9)),
        *_put("shell_bed", (-6.2, 1, 20, 0.9), (1.6, 7.2, 180)),
    ]


def plans() -> dict[str, list[Placed]]:
    return {"lagoon": _lagoon(), "wreck": _wreck()}
