"""One tile of the endless courtyard, from -16 to 16 in x and z. What lies on an edge is placed only once."""

from sets.plan import Placed

# Each model's x, z, yaw and scale. Paths join the circle in the middle to the seals on two edges.
DRESSING: dict[str, list[tuple[float, float, float, float]]] = {
    "moonlight": [(0, 0, 0, 1)],
    "rune_circle": [(0, 0, 0, 1)],
    "rune_seal": [(16, 0, 0, 1), (0, 16, 180, 1)],
    "path": [(9.05, 0, 90, 1), (-9.05, 0, 90, 1), (0, 9.05, 0, 1), (0, -9.05, 0, 1)],
    "pool": [(-9.5, -7.5, 0, 1), (12.5, 12, 0, 0.8)],
    "stump": [
        (4.7, 4.7, 3, 1), (-4.7, 4.7, 85, 1), (4.7, -4.7, 184, 1), (-4.7, -4.7, -4, 1),
        (13, -10.5, 92, 1), (-13, 10.5, 8, 1), (-14.5, -14, 170, 0.9),
    ],
    "fallen_pillar": [(10.2, -8.8, 205, 1), (-10.4, 12, -25, 1)],
    "fallen_slabs": [(-14.2, 7.6, 20, 1), (6, -13, 130, 1), (6, 12.6, -60, 0.9)],
    "glyph_slab": [(11.5, 4.6, -8, 1), (-5, 10.5, 10, 1), (-5.2, -13, 175, 1), (15.2, -5.8, 14, 0.9)],
    "moss": [
        (-12.8, -5.0, -30, 1.1), (-6.6, -10.4, 160, 1), (6.3, 5.6, -30, 0.9), (12.6, -9.2, 150, 1.1),
        (-13.6, 12, 70, 1.2), (2.6, 11.6, 95, 0.9), (-8.2, 2.3, 180, 0.9), (14.6, 15.0, 10, 1.1),
        (-13.2, -11.6, 110, 0.8), (7.6, -2.3, 5, 0.8), (-2.6, -9.4, 80, 0.8),
    ],
    "flowers": [
        (-6.1, -7.2, 0, 1), (-12.3, -9.6, 120, 1), (9.6, 13.6, 60, 1), (-6.2, 5.7, 200, 0.9),
        (5.8, -6.1, 270, 0.9), (13.2, 2.9, 30, 0.9), (-8, 14.6, 150, 1), (10.5, -14.5, 90, 1),
    ],
    "mushrooms": [
        (8.4, -9.6, 0, 1), (-12.9, 5.9, 100, 1), (14.8, 9.6, 200, 1), (-13, -14.8, 50, 1),
        (3.2, -12.4, 280, 1), (-6.5, 12.4, 160, 0.9),
    ],
    # Their flames lean away from the camera to show their shape, so these are turned only a little.
    "candles": [
        (3.1, 5.6, 0, 1), (-6.2, -3.3, 25, 1), (6.1, -3.4, -20, 0.9), (-3.1, 5.7, -25, 0.9),
        (-13.6, -2.3, 30, 1), (2.5, 13.9, -15, 1), (-11.4, 9.5, 10, 1), (14.6, -11.4, -30, 1),
    ],
}  # fmt: skip


def plans() -> dict[str, list[Placed]]:
    return {
        "courtyard": [
            Placed(f"courtyard/{name}", *place) for name, places in DRESSING.items() for place in places
        ]
    }
