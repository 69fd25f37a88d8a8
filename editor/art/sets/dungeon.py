"""The corridor's pieces. Each runs from z=0 to z=-12, and any one may follow any other."""

from sets.plan import Placed

WALL = 6.2
# What stands in an aisle is shrunk to fit it, and in the crypt is lifted onto the terrace.
AISLE_SCALE = 0.8
AISLE_FLOOR = {"crypt": 0.5, "mine": 0.0, "temple": -0.08}
# Model, x, z and yaw.
Dressing = tuple[str, float, float, float]

# The bays are near left, far left, near right and far right.
PIECES: dict[str, tuple[str, list[Dressing]]] = {
    "crypt_1": ("ruin arcade arcade parapet", [
        ("tomb", -7.6, -10.2, 4), ("skulls", -7.6, -3.6, 30), ("mourner", 7.6, -3.2, -30),
        ("coffin", 7.6, -10.4, -15), ("bones", -4.2, -8.2, 30), ("slabs", 3.6, -8.5, 4),
        ("bones", 4.6, -3.6, -100),
    ]),
    "crypt_2": ("parapet arcade arcade parapet", [
        ("mourner", -7.6, -3.2, 30), ("graves", -7.6, -10.8, 15), ("tomb", 7.6, -3.2, -3),
        ("skulls", 7.6, -10.6, -30), ("slabs", -3.2, -9, -6), ("bones", 4.2, -2.8, -60),
        ("bones", -4.6, -4.6, 70),
    ]),
    "crypt_3": ("parapet arcade ruin arcade", [
        ("coffin", -7.6, -3.2, 20), ("mourner", -7.6, -10.8, 25), ("graves", 7.6, -3.4, -15),
        ("tomb", 7.6, -10.2, 2), ("slabs", 0.8, -3, 2), ("bones", -4.2, -9.4, 140),
    ]),
    "mine_1": ("ruin arcade arcade parapet", [
        ("cart", -7.6, -9.8, 4), ("barrels", -7.6, -3.4, 20), ("winch", 7.6, -3, -15),
        ("stalagmites", 7.6, -10.4, 0), ("rails", 3, -6, 0), ("scraps", -3.8, -4, 10),
    ]),
    "mine_2": ("parapet arcade arcade parapet", [
        ("crates", -7.6, -3.2, 20), ("stalagmites", -7.6, -10.4, 120), ("cart", 7.6, -3, -5),
        ("barrels", 7.6, -10.4, -30), ("rails", 3, -6, 0), ("scraps", -2.6, -8.5, 150),
    ]),
    "mine_3": ("parapet arcade ruin arcade", [
        ("winch", -7.6, -3.4, 15), ("barrels", -7.6, -10.4, -60), ("cart", 7.6, -2.9, -10),
        ("crates", 7.6, -10.4, -20), ("rails", 3, -6, 0), ("scraps", -3.6, -6, -30),
    ]),
    "temple_1": ("ruin arcade arcade parapet", [
        ("idol", -7.6, -10.6, 25), ("urns", -7.6, -3.4, 20), ("cat", 7.6, -3.2, -30),
        ("altar", 7.6, -10.6, -5), ("flood", 0, -6, 0), ("inlay", 0, -6, 0), ("roots", 6.3, -8, -90),
    ]),
    "temple_2": ("parapet arcade arcade parapet", [
        ("altar", -7.6, -3, 5), ("cat", -7.6, -10.8, 30), ("urns", 7.6, -3.4, -20),
        ("idol", 7.6, -10.6, -25), ("roots", -6.3, -8, 90), ("roots", 6.3, -3, -80),
        ("flood", 0, -6, 180),
    ]),
    "temple_3": ("parapet arcade ruin arcade", [
        ("cat", -7.6, -3.6, 30), ("urns", -7.6, -10.6, 60), ("idol", 7.6, -3.4, -25),
        ("cat", 7.6, -10.8, -30), ("inlay", 0, -6, 15), ("roots", -6.3, -9.5, 100),
        ("flood", 0, -6, 0),
    ]),
}  # fmt: skip


def _piece(theme: str, bays: str, dressing: list[Dressing]) -> list[Placed]:
    sides = [(-WALL, 90.0), (WALL, -90.0)]
    slots = [(x, z, yaw) for x, yaw in sides for z in (-3.0, -9.0)]
    parts = [
        *((bay, *slot) for bay, slot in zip(bays.split(), slots, strict=True)),
        *(("aisle", x, -6.0, yaw) for x, yaw in sides),
        *dressing,
    ]
    in_aisle = (AISLE_SCALE, AISLE_FLOOR[theme])
    return [
        Placed(f"dungeon/{theme}_{name}", x, z, yaw, *(in_aisle if abs(x) > WALL + 1 else (1.0, 0.0)))
        for name, x, z, yaw in parts
    ]


def plans() -> dict[str, list[Placed]]:
    return {name: _piece(name.partition("_")[0], *piece) for name, piece in PIECES.items()}
