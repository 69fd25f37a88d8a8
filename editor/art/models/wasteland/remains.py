"""What old battles left: bones, arms and a cart."""

from models.dungeon.bones import bone, skull
from models.kit import Model, Shape, box, circle, cylinder, ellipsoid, join, lathe, model, patch
from models.reef.hollow import sleeve, turned

from .arms import shield, sword

BONE = "cream"


def _aged(bones: Shape) -> Shape:
    return bones.shade(-0.08).move(y=0.02)


@model()
def ribcage(m: Model) -> None:
    m.occlusion = 0.4
    for n, size in enumerate((0.75, 0.95, 1, 0.9, 0.7)):
        path = [(0, 0.1, 0), (0.05, 0.14, 0.6), (0.12, 0.55, 1.15), (0.2, 1.2, 1.2), (0.34, 1.8, 0.7)]
        rib = sleeve(path, [0.09, 0.12, 0.11, 0.08, 0], BONE, 4).scale(size).move(x=0.52 * n - 0.9)
        m.add(_aged(rib.mirrored("z")))
    for n in range(8):
        vertebra = turned([(0.25, 0), (0.16, 0.17), (0, 0.3)], BONE, 5).scale(min(1, 0.5 + 0.17 * n))
        m.add(_aged(vertebra.move(0.47 * n - 2.1, 0, 0.09 * max(3 - n, 0) ** 1.6)))
    horn = sleeve([(1.85, 0.25, 0.3), (1.7, 0.35, 0.75), (2.1, 0.55, 1.0)], [0.14, 0.12, 0], "sandstone", 5)
    socket = patch(circle(0.14, 6, height=0.1), "black").rotate(x=-56, y=28).move(2.17, 0.41, 0.23)
    muzzle = turned([(0.3, 0), (0.19, 0.65), (0, 0.7)], BONE, 6).rotate(z=-94).move(2.25, 0.13, 0)
    cranium = ellipsoid((0.48, 0.36, 0.44), BONE, (2.0, 0.12, 0), 8)
    m.add(_aged(join(cranium, muzzle, (horn + socket).mirrored("z"))))


@model()
def bones(m: Model) -> None:
    m.occlusion = 0.4
    for x, z, size, yaw in ((0, 0, 0.44, 15), (0.9, 0.55, 0.34, -130)):
        m.add(_aged(skull(size).shade(-0.15).rotate(x=-20, y=yaw).move(x, 0, z)))
    for x, z, length, yaw in (
        (-0.6, 0.4, 0.9, 30),
        (-0.55, 0.45, 0.8, -50),
        (0.7, -0.35, 0.9, 160),
        (0.2, 0.9, 0.6, 5),
    ):
        m.add(_aged(bone(length).paint(BONE).rotate(y=yaw).move(x, 0, z)))


@model()
def lost_arms(m: Model) -> None:
    m.occlusion = 0.4
    planted = sword("stone", "burlap", "walnut").rotate(z=180).scale(0.9).move(y=0.42).shade(-0.15)
    heap = turned([(0.22, 0), (0.12, 0.1), (0, 0.12)], "soil", 6)
    for x, z, lean, yaw in ((-0.6, -0.3, 42, -10), (0.35, -0.55, -45, 20), (0.7, 0.6, -68, -15)):
        m.add((planted.rotate(x=-15, z=lean) + heap).rotate(y=yaw).move(x, 0, z))
    m.add(
        shield("iron", "velvet_red", "sandstone").rotate(x=-76, y=25).move(-0.1, 0.15, 0.4).shade(-0.2),
        shield("iron", "burlap", "dark_wood")
        .scale(0.85)
        .rotate(x=-88, y=-70)
        .move(-1.1, 0.07, 0.6)
        .shade(-0.2),
    )


def _wheel() -> Shape:
    rim = lathe([(0.4, 0), (0.53, 0), (0.53, 0.1), (0.4, 0.1), (0.4, 0)], "dark_wood", segments=10).shade(0.2)
    spokes = box((0.84, 0.05, 0.07), "oak", (0, 0.05, 0), bevel=0).ring(3).shade(-0.25)
    return join(rim, spokes, cylinder(0.11, 0.16, "iron", segments=6))


@model()
def broken_cart(m: Model) -> None:
    m.occlusion = 0.8
    planks = join(
        box((length, 0.07, 0.27), "walnut", (length / 2 - 0.9, 0, 0.3 * n - 0.45), bevel=0)
        .crooked(3, n)
        .shade(shade)
        for n, (length, shade) in enumerate(((1.8, 0), (1.65, -0.15), (1.2, 0.05), (1.75, -0.1)))
    )
    sides = box((1.7, 0.24, 0.07), "walnut", (0, 0.14, -0.6), bevel=0) + box(
        (0.07, 0.24, 1.2), "walnut", (-0.88, 0.14, 0), bevel=0
    )
    shafts = box((2.6, 0.08, 0.09), "dark_wood", (0.7, -0.06, 0.36), bevel=0).mirrored("z")
    m.add(
        join(planks, sides.shade(-0.1), shafts).rotate(x=8, z=-4).move(y=0.24),
        _wheel().rotate(x=-42).move(-0.2, 0.28, -0.95),
        _wheel().rotate(z=6).move(0.1, 0.07, 1.25),
        ellipsoid((0.36, 0.18, 0.26), "burlap", (-0.4, 0.42, -0.1), 7).jitter(0.06, 2).shade(-0.2),
        box((0.9, 0.06, 0.22), "walnut", bevel=0).rotate(y=50).move(-1.2, 0.05, 0.95),
    )
