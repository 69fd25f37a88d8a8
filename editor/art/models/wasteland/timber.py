"""Logs and dead wood."""

from models.kit import Model, Point, Shape, join, lathe, model, tube

BOUGHS: list[tuple[list[Point], float]] = [
    ([(0.1, 1.6, 0), (-0.6, 2.1, 0.1), (-1.3, 2.2, 0.2), (-1.7, 2.8, 0.1), (-1.5, 3.2, 0)], 0.2),
    ([(0.05, 2.3, 0), (0.7, 2.6, -0.1), (1.3, 2.6, 0.1), (1.7, 3.1, 0.2), (2.1, 3.2, 0.2)], 0.17),
    ([(-0.15, 2.9, 0), (-0.6, 3.3, -0.3), (-0.7, 3.9, -0.4), (-1.1, 4.1, -0.4)], 0.12),
    ([(-0.9, 2.15, 0.15), (-1.3, 1.8, 0.4), (-1.8, 1.85, 0.5)], 0.08),
    ([(1.0, 2.6, 0), (1.0, 3.1, -0.2), (1.25, 3.6, -0.3)], 0.09),
    ([(0.1, 1.2, 0), (0.55, 1.4, 0.3), (0.8, 1.8, 0.45)], 0.12),
]


def log(length: float, radius: float, seed: int, bark: str = "dark_wood") -> Shape:
    """Centred, and lying along X."""
    half = length / 2
    profile = [(radius, -half), (radius * 1.06, 0), (radius * 0.94, half)]
    heart = lathe([(radius * 0.72, -half - 0.02), (radius * 0.68, half + 0.02)], "pine", segments=6)
    trunk = lathe(profile, bark, segments=10, flutes=0.1).jitter(radius * 0.15, seed, 2).shade(0.15)
    return (trunk + heart).rotate(z=90)


@model()
def dead_tree(m: Model) -> None:
    bark = "driftwood"
    spine = [
        (0, -0.1, 0),
        (0.15, 0.8, 0),
        (0.12, 1.7, 0.05),
        (-0.15, 2.8, 0),
        (0.2, 3.6, 0),
        (0.55, 4.2, 0.1),
    ]
    root = tube([(0.1, 0.6, 0), (0.5, 0.18, 0.05), (1.15, -0.03, 0.25)], [0.24, 0.18, 0.03], bark, 5, 2)
    wood = join(
        tube(spine, [0.48, 0.32, 0.28, 0.19, 0.11, 0], bark, 7, 2),
        (tube(path, [girth, girth * 0.65, 0], bark, 5, 2) for path, girth in BOUGHS),
        root.ring(5),
    )
    m.add(wood.jitter(0.09, 4, 2).smooth().shade(-0.3))
