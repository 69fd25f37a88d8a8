"""Chunks of the endless wasteland, from -8 to 8 in x and z, and the camp behind the title."""

from sets.cover import covered
from sets.plan import Dressing, Placed

CHAPEL: Dressing = {
    "flagstones": [(-0.2, -1.9, 0, 1), (0.2, 1.9, 180, 1)],
    "ruin_wall": [(-1.9, -4.8, 0, 1), (3.9, -2.6, -90, 1)],
    "column_stump": [(-3.4, -1.2, 4, 1), (-3.4, 2.4, 95, 1), (3.5, 2.4, 180, 1)],
    "fallen_column": [(4.2, 5.3, -30, 1)],
    "cloister_arch": [(0, 4.6, 20, 1), (-5.4, -2.6, 60, 0.9)],
    "lava_fissure": [(5.2, -5.8, -35, 0.8)],
    "bones": [(-5.6, 5, 40, 1)],
}
BONE_FIELD: Dressing = {
    "ribcage": [(-1.2, -1.4, -25, 1.15), (4.4, 4.6, 140, 0.7)],
    "bones": [(2.9, -3.2, 20, 1), (-3.4, 2.3, 150, 1), (0.4, 2.8, 280, 0.85)],
    "lava_vent": [(-5.4, -5.4, 30, 1)],
    "basalt_columns": [(-5.4, 5.4, 70, 0.9)],
}
RIFT: Dressing = {
    "lava_fissure": [(-3.6, -2.2, -28, 1.1), (3.8, 2.3, 145, 1.05)],
    "lava_pool": [(0.1, 0.1, 0, 1.1)],
    "basalt_columns": [(2.6, -2.6, 20, 1.15), (-3.2, 1.7, 200, 1)],
    "lava_vent": [(5.4, -5, 0, 0.9)],
    "bones": [(-4.6, 5.4, 60, 0.9)],
}
GROVE: Dressing = {
    "statue_head": [(0.4, -0.4, 20, 1.15)],
    "moss_mound": [(-3, -2.4, 30, 1.15), (3.4, 2.4, 190, 1), (-5, 5, 100, 0.85)],
    "toadstools": [(2.9, -2.4, 0, 1), (-1.8, 2.3, 130, 1)],
    "cloister_arch": [(-4.4, -5.2, 35, 1)],
    "ferns": [(5.2, -5, 70, 1), (0.6, 4.8, 200, 0.9)],
}
BATTLEFIELD: Dressing = {
    "broken_cart": [(-1.8, -1.8, 25, 1.1)],
    "lost_arms": [(2.2, 0.2, 0, 1), (-3.4, 3, 120, 1), (4.6, -4.6, 230, 0.9)],
    "bones": [(0.2, 2.8, 70, 0.9), (-5.2, -4.4, 200, 0.9)],
    "lava_fissure": [(4, 5, 20, 0.8)],
}
GRAVEYARD: Dressing = {
    "graves": [(-1.8, -1.8, 4, 1), (2.4, -1.2, -8, 1), (-0.4, 2, 10, 1)],
    "ruin_wall": [(-2.8, -4.6, 0, 1), (4.2, 4.2, 180, 0.9)],
    "toadstools": [(-4.8, 1.2, 60, 0.9)],
    "cloister_arch": [(4.4, -4.8, -35, 1)],
    "lava_fissure": [(-4, 5.2, -25, 0.9)],
}
OLD_ROAD: Dressing = {
    "flagstones": [(-4.4, 3.6, 35, 0.9), (3.4, -2.2, 215, 0.8)],
    "column_stump": [(-1.6, 5.2, 30, 0.9)],
    "fallen_column": [(-3.6, -4.4, 160, 0.9)],
    "cloister_arch": [(-0.4, 0.6, 125, 1.1)],
    "ribcage": [(4.4, 4.6, 200, 0.85)],
    "lava_vent": [(5.6, -5.6, 300, 0.9)],
}
BARRENS: Dressing = {
    "basalt_columns": [(4.4, -4, 130, 1.1), (-5.4, 4.4, 10, 0.8)],
    "lava_vent": [(2.2, -5.4, 80, 0.8)],
    "lava_fissure": [(-3.8, -2.4, 65, 0.8)],
    "bones": [(4.8, 4.6, 310, 0.8)],
    "ribcage": [(0.6, 2.2, 40, 1)],
}
CHUNKS = (CHAPEL, BONE_FIELD, RIFT, GROVE, BATTLEFIELD, GRAVEYARD, OLD_ROAD, BARRENS)
COVER = ("heath",)
# Few, so that the ground stays calm behind a goblin.
TRIES = 12

# Seen from (0, 2.3, 7.5), with a menu over all that is left of the arch.
CAMP: Dressing = {
    "campfire": [(0, 0, 0, 1)],
    "knight_seated": [(-1.85, -0.55, 42, 1.3)],
    "tent": [(1.15, -3.3, -18, 1.05)],
    "war_banner": [(-0.85, -3.6, 8, 1.08)],
    "ruined_arch": [(-3.5, -5.8, 14, 1.05)],
    "dead_tree": [(-9.4, -2.6, 200, 0.9), (3.4, -6, 170, 1.1), (-7.2, -7.6, -10, 1.1)],
    "crag": [
        (-16, -4.5, 55, 1.2), (-13, -9, 35, 1.15), (-8.2, -11.5, 20, 1.05), (-3.4, -12.5, 5, 0.85),
        (1.4, -11.5, -8, 1.1), (6, -9.5, -25, 1.15), (9.5, -6, -50, 1.1),
    ],
    "lava_fissure": [(-5.8, -2.6, 35, 1)],
    "lava_pool": [(-3.6, -8.6, 0, 1.2)],
    "lost_arms": [(-4.8, 0.8, 10, 0.9)],
    "bones": [(-2.1, 2.7, 10, 0.6)],
    "ferns": [(1.15, 2.2, 200, 0.7), (-3.6, -0.9, 60, 0.8)],
    "toadstools": [(1.7, 0.1, 0, 0.7)],
    "basalt_columns": [(-6.6, 0.2, 30, 1.2)],
    "fallen_column": [(-8.6, -1.2, 40, 1)],
    "moss_mound": [(-3.9, 2.7, 0, 0.7)],
}  # fmt: skip


def plans() -> dict[str, list[Placed]]:
    camp = [Placed(f"wasteland/{name}", *place) for name, places in CAMP.items() for place in places]
    chunks = {
        f"wasteland_{n}": covered("wasteland", chunk, COVER, n, TRIES) for n, chunk in enumerate(CHUNKS, 1)
    }
    return chunks | {"camp": camp}
