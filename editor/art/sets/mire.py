"""Chunks of the endless mire, from -8 to 8 in x and z.

Obstacles turn by quarters and stay inside 6.5, and they either touch or leave 3 m between them, so that a
crowd can pass however the chunks are dealt.
"""

from sets.cover import covered
from sets.plan import Dressing, Placed

# The hero starts here, with 4 m clear around him.
CROSSROADS: Dressing = {
    "crypt_wall": [(-3.4, -5.2, 0, 1)],
    "crypt_post": [(-5.9, -5.2, 0, 1)],
    "giant_mushrooms": [(5.2, 4.8, 0, 1)],
    "grave_slabs": [(0, 0, 8, 1), (0.9, -4.1, -16, 1), (-0.2, 4.1, 172, 1), (3.5, -0.2, 96, 1)],
    "boardwalk": [(-3.8, 0.4, 100, 1)],
    "bog_lantern": [(2, -2.1, 200, 1), (-2, 2.3, 20, 1)],
    "sunken_graves": [(-3.8, -2.7, 4, 1), (4.8, -3.8, -14, 1)],
    "open_coffin": [(-4.6, 4.2, 30, 1)],
    "dead_willow": [(6.4, -6.2, 40, 1)],
    "glowcaps": [(3.1, 5.9, 20, 1), (6.2, 2.6, 140, 0.9)],
    "reeds": [(-6.4, 2.3, 0, 1), (-2.6, 6.4, 110, 0.9)],
}
CRYPT_YARD: Dressing = {
    "mausoleum": [(0, -4.6, 0, 1)],
    "crypt_wall": [(-3.5, -4.6, 0, 1), (3.5, -4.6, 180, 1), (-5.9, -2.1, 90, 1), (5.9, -2.1, 270, 1)],
    "crypt_post": [(-5.9, -4.6, 0, 1), (5.9, -4.6, 0, 1), (-5.9, 0.4, 0, 1), (5.9, 0.4, 0, 1)],
    "grave_slabs": [(0, -1, 0, 1), (0.2, 3.1, 186, 1)],
    "sunken_graves": [(-3.3, -2.2, 3, 1), (3.3, -2.2, -4, 1), (-3.2, 1, -6, 1), (3.9, 4.6, 10, 1)],
    "open_coffin": [(3, 1, -20, 1)],
    "dead_willow": [(-5, 4.8, 100, 1.1)],
    "glowcaps": [(-3.6, 5.4, 60, 1), (3.2, -6.2, 0, 0.9)],
    "reeds": [(-3.6, -6.4, 30, 1)],
}
CHAPEL: Dressing = {
    "crypt_wall": [(-1, -5, 0, 1), (-3.5, -2.5, 90, 1), (1.5, -2.5, 270, 1)],
    "crypt_post": [(-3.5, -5, 0, 1), (1.5, -5, 0, 1), (-3.5, 0, 0, 1), (1.5, 0, 0, 1)],
    "bog_pool": [(3.6, 4.4, 40, 1.1)],
    "grave_slabs": [(-1, -0.4, 0, 1), (-1.8, 3.6, 160, 1)],
    "open_coffin": [(-1.2, -3.4, 80, 1.1)],
    "sunken_graves": [(5, -3.8, -80, 1), (-5.2, 3, 20, 1)],
    "dead_willow": [(5.6, -0.4, 0, 1.1)],
    "glowcaps": [(-5.1, -3.4, 70, 1.1), (3, -6.2, 200, 0.9)],
    "reeds": [(-5.4, -0.8, 0, 1), (0.2, 6.6, 80, 0.9)],
}
LYCHGATE: Dressing = {
    "crypt_wall": [(-4.5, 0, 0, 1), (4.5, 0, 180, 1)],
    "crypt_post": [(-2.2, 0, 0, 1), (2.2, 0, 0, 1)],
    "great_stump": [(-4.8, 5.05, 90, 1)],
    "bog_pool": [(4.6, -4.2, 200, 0.95)],
    "grave_slabs": [(0, 0, 0, 1), (-0.4, -4.1, 190, 1)],
    "boardwalk": [(0.3, 4.3, 8, 1)],
    "sunken_graves": [(-4.4, -2.6, 5, 1), (-4, -5.6, -8, 1)],
    "open_coffin": [(4, 3, 60, 1)],
    "bog_lantern": [(2, 6, 160, 1)],
    "glowcaps": [(-4.8, 1.7, 0, 0.9), (5.6, 5.8, 90, 1.1)],
    "reeds": [(6.2, 1.7, 50, 1)],
}
FEN: Dressing = {
    "bog_pool": [(-3.6, -3.2, 0, 1.4), (4.2, 3.8, 150, 1.15)],
    "boardwalk": [(0.7, 0.5, -42, 1), (-2.2, 3.4, 130, 1), (3.2, -2.7, -34, 1)],
    "bog_lantern": [(4, -0.9, 120, 1), (-3.6, 2.2, -50, 1)],
    "dead_willow": [(1.6, -6, 200, 1.15), (-6.2, 3.4, 60, 0.95)],
    "open_coffin": [(-0.8, 6, -60, 1)],
    "reeds": [(6.4, -1.6, 0, 1.15), (-4.6, 6.4, 130, 1.1), (6, -6.2, 250, 1)],
}
WILLOWS: Dressing = {
    "great_stump": [(-4, -4.2, 0, 1), (4.8, 1.2, 180, 1)],
    "bog_pool": [(-2.6, 3.4, 280, 1.25)],
    "dead_willow": [(1, -5.4, 0, 1.15), (2.4, 5.6, 130, 1), (-6.4, -0.8, 250, 0.9)],
    "sunken_graves": [(4.6, -3.8, -20, 1)],
    "bog_lantern": [(0.8, -1.2, 30, 1)],
    "glowcaps": [(-1.8, -3, 0, 1.1), (5.4, 3.8, 100, 1), (-6.2, -6, 220, 0.8)],
    "reeds": [(2.2, 1.6, 40, 1), (-6.4, 6.4, 0, 1)],
}
AVENUE: Dressing = {
    "mausoleum": [(-4.6, -3.6, 90, 1), (4.6, 3.6, 90, 1)],
    "crypt_post": [(2.4, -4.6, 0, 1), (-2.4, 4.6, 0, 1)],
    "grave_slabs": [(0, -5.6, 2, 1), (0, -1.6, 178, 1), (0, 2.4, -3, 1), (-0.1, 6.1, 184, 0.85)],
    "sunken_graves": [(-3.2, 0.9, 88, 1), (3.2, -1, -92, 1), (-6, 2.4, 80, 1), (6, -2.8, -84, 1)],
    "bog_lantern": [(-2, -3.2, 0, 1), (2, 3.2, 180, 1)],
    "dead_willow": [(5.4, -6.2, 80, 1)],
    "glowcaps": [(-5.4, 6, 0, 1.1), (-4.2, -6.2, 120, 0.9)],
    "reeds": [(4.6, 6.5, 170, 0.9)],
}
FAIRY_RING: Dressing = {
    "giant_mushrooms": [(-4.6, -3.8, 0, 1), (4.8, -2.8, 90, 1), (-0.6, 5.2, 180, 1)],
    "bog_pool": [(0, -0.2, 90, 0.9)],
    "glowcaps": [
        (-1.6, -4.8, 0, 1.3), (1.6, -4.6, 70, 1.1), (5, 0.4, 140, 1.25), (3.8, 3, 210, 1.1),
        (1.8, 4.6, 280, 0.9), (-3.4, 3.4, 30, 1.3), (-5, 0.8, 100, 1), (-5.2, -1.4, 190, 0.8),
    ],
    "open_coffin": [(5.6, 5.6, 130, 1)],
    "sunken_graves": [(-5.4, 6, 25, 0.95)],
    "dead_willow": [(5.6, -6.2, 300, 1)],
}  # fmt: skip
CHUNKS = (CROSSROADS, CRYPT_YARD, CHAPEL, LYCHGATE, FEN, WILLOWS, AVENUE, FAIRY_RING)
COVER = ("sedge", "reeds", "sedge")


def plans() -> dict[str, list[Placed]]:
    return {f"mire_{n}": covered("mire", chunk, COVER, n) for n, chunk in enumerate(CHUNKS, 1)}
