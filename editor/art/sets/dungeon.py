"""The corridor's pieces. Each runs from z=0 to z=-12, and any one may follow any other."""

from sets.plan import Placed

WALL = 6.2
# Model, x, z and yaw.
Dressing = tuple[str, float, float, float]

# The bays are near left, far left, near right and far right. On neither side can two parapets meet.
# Props stand well back, where the camera sees them over the arches.
PIECES: dict[str, tuple[str, list[Dressing]]] = {
    "crypt_1": ("ruin arcade arcade parapet", [
        ("tomb", -9.9, -10.2, 4), ("skulls", -9.9, -3.6, 30), ("mourner", 9.9, -3.2, -30),
        ("coffin", 9.8, -10.4, -15), ("bones", -4.2, -8.2, 30), ("slabs", 3.6, -8.5, 4),
        ("bones", 8.3, -7.6, -100),
    ]),
    "crypt_2": ("parapet arcade arcade parapet", [
        ("mourner", -9.2, -3.2, 30), ("graves", -9.6, -10.8, 15), ("tomb", 9.9, -3.2, -3),
        ("skulls", 9.6, -10.6, -30), ("slabs", -3.2, -9, -6), ("bones", 4.2, -2.8, -60),
        ("bones", -8.5, -7.6, 70),
    ]),
    "crypt_3": ("parapet arcade ruin arcade", [
        ("coffin", -9.7, -3.2, 20), ("mourner", -9.9, -10.8, 25), ("graves", 9.6, -3.4, -15),
        ("tomb", 9.9, -10.2, 2), ("slabs", 0.8, -3, 2), ("bones", -4.2, -9.4, 140),
    ]),
    "mine_1": ("ruin arcade arcade parapet", [
        ("cart", -9.7, -9.8, 4), ("barrels", -9.7, -3.4, 20), ("winch", 9.6, -3, -15),
        ("stalagmites", 9.7, -10.4, 0), ("rails", 3, -6, 0), ("scraps", -3.8, -4, 10),
    ]),
    "mine_2": ("parapet arcade arcade parapet", [
        ("crates", -9.2, -3.2, 20), ("stalagmites", -9.7, -10.4, 120), ("cart", 9.7, -3, -5),
        ("barrels", 9.6, -10.4, -30), ("rails", 3, -6, 0), ("scraps", -2.6, -8.5, 150),
    ]),
    "mine_3": ("parapet arcade ruin arcade", [
        ("winch", -9.5, -3.4, 15), ("barrels", -9.7, -10.4, -60), ("cart", 9.5, -2.9, -10),
        ("crates", 9.6, -10.4, -20), ("rails", 3, -6, 0), ("scraps", -3.6, -6, -30),
    ]),
    "temple_1": ("ruin arcade arcade parapet", [
        ("idol", -9.7, -10.6, 25), ("urns", -9.8, -3.4, 20), ("cat", 9.9, -3.2, -30),
        ("altar", 9.8, -10.6, -5), ("inlay", 0, -6, 0), ("roots", 6.3, -8, -90),
    ]),
    "temple_2": ("parapet arcade arcade parapet", [
        ("altar", -9.2, -3, 5), ("cat", -9.9, -10.8, 30), ("urns", 9.8, -3.4, -20),
        ("idol", 9.6, -10.6, -25), ("roots", -6.3, -8, 90), ("roots", 6.3, -3, -80),
    ]),
    "temple_3": ("parapet arcade ruin arcade", [
        ("cat", -9.6, -3.6, 30), ("urns", -9.8, -10.6, 60), ("idol", 9.7, -3.4, -25),
        ("cat", 9.9, -10.8, -30), ("inlay", 0, -6, 15), ("roots", -6.3, -9.5, 100),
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
    return [Placed(f"dungeon/{theme}_{name}", x, z, yaw) for name, x, z, yaw in parts]


def plans() -> dict[str, list[Placed]]:
    return {name: _piece(name.partition("_")[0], *piece) for name, piece in PIECES.items()}
