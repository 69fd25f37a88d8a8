"""Talismans and curiosities."""

from models.kit import (
    Shape,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    spline,
    star,
    symmetric,
    torus,
    tube,
)

from .parts import gem, glint, glowing, pillow, stem


def feather() -> Shape:
    notched = [(0.15, 0.12), (0.21, 0.36), (0.1, 0.36), (0.23, 0.48), (0.22, 0.66), (0.11, 0.64), (0.2, 0.76)]
    half = [(0, 0), *notched, (0.13, 0.96), (0, 1.12)]
    vane = extrude(half, 0.04, "china").rotate(y=20) + extrude(half, 0.04, "sky").rotate(y=20).flipped()
    quill = tube([(0, y / 10, 0.02) for y in range(-3, 11)], [0.025, 0.035, 0.008], "gold")
    return (vane.sliced(10) + quill).bend(26, "x").rotate(z=-30)


def eye() -> Shape:
    lid = spline([(-0.58, 0), (-0.3, 0.23), (0, 0.3), (0.3, 0.23), (0.58, 0)], 4)
    almond = [*lid, *((-x, -y) for x, y in lid[1:-1])]
    rays = cylinder(0.07, 0.22, "gold", (0, 0.34, 0), top=0, segments=4).rotate(z=-36).ring(3, "z", 72)
    return join(
        pillow(almond, 0.24, "eye_white"),
        tube(in_space(lid), [0.03, 0.06, 0.03], "gold", 8).mirrored("y"),
        rays.scale(1.15, 1).mirrored("y"),
        ellipsoid((0.25, 0.25, 0.06), "red", (0, 0, 0.11), 20),
        glowing(ellipsoid((0.18, 0.19, 0.05), "orange", (0, 0, 0.14), 20)),
        ellipsoid((0.06, 0.19, 0.04), "pupil", (0, 0, 0.18), 14),
        glint(-0.1, 0.1, 0.22, 0.055),
    )


def idol() -> Shape:
    jade = "verdigris"
    side = join(
        stem([(0.02, 0.27), (0.11, 0.33), (0.22, 0.3)], [0.03, 0.045, 0.02], jade).move(z=0.19),
        gem(0.07, "ember").move(0.11, 0.23, 0.21),
        torus(0.07, 0.03, "gold").rotate(x=90).move(0.3, 0.1, 0.05),
        stem([(0.2, -0.02), (0.33, -0.18), (0.09, -0.27)], [0.07, 0.06], jade).lean(z=-0.2).move(z=0.24),
        ellipsoid((0.25, 0.1, 0.16), jade, segments=14).rotate(z=14).move(0.2, -0.42, 0.14),
        cylinder(0.035, 0.13, "eye_white", (0.09, 0.04, 0.22), top=0),
    )
    halo = extrude(star(0.48, 0.34, 11), 0.06, "gold", (0, 0.24, -0.16), 0.015)
    return join(
        halo,
        ellipsoid((0.27, 0.26, 0.23), jade, (0, 0.2, 0), 16),
        ellipsoid((0.27, 0.26, 0.22), jade, (0, -0.22, 0), 16),
        side.mirrored(),
        ellipsoid((0.05, 0.07, 0.06), jade, (0, 0.17, 0.23)),
        ellipsoid((0.12, 0.035, 0.04), "pupil", (0, 0.06, 0.19)),
        gem(0.1, "red").move(0, -0.21, 0.26),
        cylinder(0.44, 0.13, "sandstone", (0, -0.62, 0), 0.38, 8).flat(),
    ).rotate(x=6)


def mask() -> Shape:
    face = symmetric(spline([(0, -0.54), (0.22, -0.38), (0.37, 0), (0.34, 0.3), (0, 0.42)]))
    side = join(
        extrude([(0.06, 0.02), (0.2, -0.02), (0.29, 0.08), (0.3, 0.19)], 0.04, "pupil", (0, 0, 0.14), 0),
        extrude([(0.14, -0.03), (0.19, -0.26), (0.23, -0.01)], 0.02, "red", (0, 0, 0.14), 0),
        glowing(ellipsoid(0.035, "ghost_violet", (0.2, 0.055, 0.16))),
        stem([(0.22, 0.28), (0.44, 0.42), (0.42, 0.7)], [0.11, 0.08, 0], "velvet_red"),
    )
    grin = [(0, -0.4), (0.12, -0.36), (0.2, -0.25), (0.09, -0.3), (0, -0.31)]
    return join(
        pillow(face, 0.3, "cream").shade(0.15),
        side.mirrored(),
        extrude(symmetric(grin), 0.02, "pupil", (0, 0, 0.14), 0),
        cylinder(0.07, 0.3, "cream", (0, -0.18, 0.14), 0.01, 4).flat(),
        gem(0.075, "velvet_purple").move(0, 0.26, 0.12),
    ).rotate(z=-8)


ICONS = [feather, eye, idol, mask]
