"""The electric jellyfish."""

from models.kit import Model, lathe, model, patch, spline, star

from .eyes import cross_eye
from .hollow import sleeve
from .limbs import scowl

BOLT = [(-0.08, 0), (0.1, 0), (0.03, -0.2), (0.17, -0.18), (-0.06, -0.62), (0, -0.33), (-0.15, -0.35)]
RIBBON = [(0, 0.62, 0.26), (0.07, 0.42, 0.4), (-0.06, 0.24, 0.4), (0.05, 0.04, 0.56)]


@model()
def jellyfish(m: Model) -> None:
    m.occlusion = 0.2
    bell = lathe([(0.5, 0.62), (0.53, 0.8), (0.44, 1.02), (0.26, 1.16), (0, 1.2)], "ghost_pink", segments=12)
    spark = patch(star(0.26, 0.1, 6), "flame").rotate(x=-90).move(y=1.21)
    m.add(
        bell.smooth(),
        lathe([(0.5, 0.58), (0.64, 0.64), (0.5, 0.76)], "ghost_violet", segments=20, flutes=0.13).smooth(),
        spark.warp(lambda x, y, z: (x, y - 0.3 * (x * x + z * z), z)),
        cross_eye(0.14, "tongue").move(0.17, 0.98, 0.38).mirrored(),
        scowl((0, 0.82, 0.53), 0.09),
    )
    # The stingers lie nearly flat, so that they read as lightning from above.
    bolt = patch(BOLT, "flame").shade(0.3)
    stinger = (bolt + bolt.inside_out()).rotate(x=-58).move(0, 0.64, 0.4)
    ribbon = sleeve(spline(RIBBON, 2), [0.1, 0.08, 0], "ghost_pink", 3)
    for n, yaw in enumerate((40, 95, 150, -150, -95, -40)):
        limb = stinger.rotate(y=yaw) + ribbon.rotate(y=60 * n)
        m.part(f"Stinger{n + 1}", (0, 0.62, 0), limb).wobbles(rotation=(8, 10 * (-1) ** n, 0))
