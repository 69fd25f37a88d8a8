"""Chunks of the endless keep, from -8 to 8 in x and z. Obstacles are spaced as the mire's are."""

from sets.cover import covered
from sets.plan import Dressing, Placed

# The hero starts here, with 4 m clear around him.
MUSTER_YARD: Dressing = {
    "keep_wall": [(3.4, -5.6, 0, 1)],
    "keep_post": [(5.9, -5.6, 0, 1)],
    "frozen_pines": [(-5.2, 4.8, 0, 1)],
    "keep_crest": [(0, 0, 0, 1)],
    "keep_paving": [(0, 4.3, 0, 1), (-4.3, 0, 90, 1), (4.3, 0, 270, 1), (-0.6, -4.3, 180, 1)],
    "brazier": [(-2.7, -2.7, 0, 1), (2.7, -2.7, 40, 1), (-2.7, 2.7, 80, 1), (2.7, 2.7, 20, 1)],
    "red_banner": [(-4.8, -5.4, 60, 1)],
    "frozen_arms": [(5, 4.8, 20, 1)],
    "fallen_stones": [(5.4, -3.4, 160, 1)],
    "pine_saplings": [(-3.2, 6.4, 0, 1)],
}
BAILEY: Dressing = {
    "broken_tower": [(-4.9, -4.9, 0, 1)],
    "keep_wall": [(-1.4, -4.9, 0, 1), (2.6, -4.9, 180, 1), (-4.9, -1.4, 90, 1)],
    "keep_post": [(5.1, -4.9, 0, 1), (-4.9, 1.1, 0, 1)],
    "snow_drift": [(4, 3.8, 0, 1.15)],
    "keep_paving": [(-1.8, -1.4, 90, 1), (2.3, -1.4, 90, 1)],
    "red_banner": [(-3.2, -3.2, 50, 1), (5.4, -2.4, 70, 1)],
    "frozen_arms": [(-1.6, 2.6, 200, 1)],
    "fallen_stones": [(-4.8, 3.4, 80, 1.1), (-4.4, 5.8, 200, 0.8)],
    "pine_saplings": [(-0.8, 6, 100, 1)],
    "winterberry": [(0.6, -6.6, 0, 1)],
}
THRONE_ROOM: Dressing = {
    "keep_wall": [(-2, -4.8, 0, 1), (2, -4.8, 180, 1), (-4.5, -2.3, 90, 1), (4.5, -2.3, 270, 1)],
    "keep_post": [(-4.5, -4.8, 0, 1), (4.5, -4.8, 0, 1), (-4.5, 0.2, 0, 1), (4.5, 0.2, 0, 1)],
    "keep_crest": [(0, -2, 0, 1)],
    "keep_paving": [(0, 2.2, 0, 1), (0.2, 6, 180, 0.9)],
    "torn_carpet": [(0, 2.3, 2, 1.1)],
    "red_banner": [(-3, -3.6, 20, 1), (3, -3.6, -10, 1)],
    "brazier": [(-2.4, 4.4, 0, 1), (2.4, 4.4, 50, 1)],
    "frozen_arms": [(-2.7, 1, 100, 0.9)],
    "fallen_stones": [(4.8, 2.6, 30, 1)],
    "ice_sheets": [(-6.4, -2.4, 80, 1), (5.8, 5.8, 0, 1.1)],
    "pine_saplings": [(-5.6, 4.8, 40, 1.1), (6.4, -3, 270, 0.9)],
}
GATEHOUSE: Dressing = {
    "broken_tower": [(-3.3, -1, 90, 1), (3.3, -1, 0, 1)],
    "keep_post": [(-5.3, -1, 0, 1), (5.3, -1, 0, 1)],
    "snow_drift": [(-4.8, 4.8, 70, 0.9)],
    "keep_paving": [(0, -5, 0, 1), (0, -1, 180, 1), (0.1, 3, 0, 1)],
    "torn_carpet": [(0, -1, -3, 1.1)],
    "red_banner": [(-2.6, -5, -30, 1), (2.6, -5, 30, 1)],
    "brazier": [(2.4, 2.8, 0, 1)],
    "lost_sledge": [(4.4, 5.2, 150, 1)],
    "fallen_stones": [(5, 2, 0, 1), (-5.4, -4.2, 120, 1)],
    "winterberry": [(5.6, -5.4, 40, 1)],
}
SNOWFIELD: Dressing = {
    "snow_drift": [(-3.5, 3.3, 0, 1.4), (4, -3.8, 130, 1.15)],
    "red_banner": [(0.8, 0.2, 100, 1.1)],
    "mammoth_bones": [(3.8, 2.4, -30, 1)],
    "lost_sledge": [(-2, -2.8, 200, 1)],
    "brazier": [(-4.8, -3.4, 0, 1)],
    "ice_sheets": [(5.4, 6.2, 10, 1), (-1, -6.2, 0, 1)],
    "pine_saplings": [(2.2, 6, 200, 1.1), (-5.8, -6, 20, 1.1)],
}
PINEWOOD: Dressing = {
    "frozen_pines": [(-4.8, -4.4, 0, 1), (2.4, -5, 90, 1), (5, 2.4, 180, 1)],
    "snow_drift": [(-3.2, 3.4, 220, 1.1)],
    "pine_saplings": [
        (-2.4, -5.8, 0, 1.2), (-5.8, -1.8, 110, 1), (5, -4.4, 200, 1.2), (4.6, 5.2, 300, 1.1),
        (2.6, 3.2, 60, 0.9),
    ],
    "brazier": [(0, -1, 0, 1)],
    "lost_sledge": [(1.8, -0.8, 70, 1)],
    "winterberry": [(-2.4, -2.2, 0, 1.1), (5.8, -0.6, 140, 1), (1, 6.2, 250, 1.1)],
}  # fmt: skip
ICEFALL: Dressing = {
    "ice_crag": [(-4.4, -4.2, 0, 1), (4.8, -0.8, 90, 1), (-2.4, 4.8, 180, 1)],
    "ice_sheets": [
        (-1.4, -4.8, 15, 1.2), (-5.4, -1.4, 70, 1), (4, -3.8, 125, 1.2), (-5.4, 5.4, 200, 1.1),
        (0.4, 5.8, -25, 1),
    ],
    "brazier": [(-4.6, 2, 0, 1)],
    "mammoth_bones": [(-0.6, 0, 215, 1.15)],
    "red_banner": [(3.4, 4.2, 120, 1)],
    "fallen_stones": [(5.4, 5.8, 30, 1)],
}  # fmt: skip
RAMPARTS: Dressing = {
    "keep_wall": [(-3.4, -3, 0, 1), (3.4, 3, 0, 1), (5.9, 0.5, 90, 1)],
    "keep_post": [(-5.9, -3, 0, 1), (-0.9, -3, 0, 1), (0.9, 3, 0, 1), (5.9, 3, 0, 1)],
    "snow_drift": [(-4.4, 4.4, 300, 1)],
    "keep_paving": [(-4.2, -0.2, 90, 1), (0, 0, 90, 1), (2.8, -3.8, 180, 1)],
    "fallen_stones": [(5.8, -2.8, 100, 1.1), (0.8, -5.8, 0, 0.9)],
    "red_banner": [(4, 1, -100, 1)],
    "frozen_arms": [(3.4, 5.6, 10, 1)],
    "pine_saplings": [(-4, -5.6, 0, 1.1)],
    "ice_sheets": [(5.6, -6, 200, 1.1)],
}
CHUNKS = (MUSTER_YARD, BAILEY, THRONE_ROOM, GATEHOUSE, SNOWFIELD, PINEWOOD, ICEFALL, RAMPARTS)
COVER = ("frost_grass", "winterberry", "frost_grass", "fallen_stones")


def plans() -> dict[str, list[Placed]]:
    return {f"frostkeep_{n}": covered("frostkeep", chunk, COVER, n) for n, chunk in enumerate(CHUNKS, 1)}
