"""The heavy enemies: one of boulders, and one of armour."""

from models.courtyard.faces import glare
from models.courtyard.runes import line
from models.dungeon.stonework import DOWN, rock, without
from models.kit import Model, Point, Shape, box, circle, join, model, patch
from models.reef.hollow import sleeve, turned

from .limbs import add_limbs

UP = (0, 1, 0)
# Darker than the copper swatch, which is the colour of a lizard.
BRONZE = "leather"


def _narrowed(x: float, y: float, z: float) -> Point:
    """Keeps the fists near the circle that the game collides."""
    return x * 0.86, y, z


def _boulder(size: Point, at: Point, top: float, seed: int) -> Shape:
    hewn = box(size, "stone", at, bevel=min(size) * 0.22).taper(top)
    return hewn.jitter(0.07, seed, 2.5).smooth(35).shade(0.2)


def _mossy(boulder: Shape) -> Shape:
    """Moss grows on the faces that look up."""
    return without(boulder, UP, 0.72) + without(boulder, DOWN, -0.72).paint("leaf").shade(-0.62)


@model()
def stone_golem(m: Model) -> None:
    m.occlusion = 0.9

    def on_head(shape: Shape) -> Shape:
        return shape.rotate(x=-30).move(0, 1.5, 0.3)

    visor = patch([(-0.25, -0.07), (0.25, -0.07), (0.27, 0.17), (0, 0.08), (-0.27, 0.17)], "pupil")
    head = box((0.66, 0.52, 0.54), "marble", bevel=0.09).smooth(35).shade(-0.2)
    jaw = box((0.56, 0.14, 0.2), "stone", (0, -0.19, 0.24), bevel=0)
    shoulder = rock((0.66, 0.6, 0.72), "stone", (0, 0, 0), 5).rotate(z=-22).move(0.52, 1.2, -0.08)
    seam = line([(-0.2, 0.25), (0.04, 0.08), (-0.08, -0.06), (0.14, -0.26)], 0.07, "ember")
    m.add(
        _boulder((0.78, 1.1, 0.72), (0, 1.06, -0.1), 1.4, 1),
        on_head(join(head, jaw, visor.move(z=0.275))),
        _mossy(shoulder.shade(0.25)).mirrored(),
        _mossy(rock((0.7, 0.5, 0.55), "stone", (-0.05, 1.42, -0.32), 8).shade(0.1)),
        seam.rotate(x=7).move(0, 0.92, 0.36),
        seam.rotate(x=7).rotate(y=180).move(0, 1.05, -0.58),
    )
    m.part("Gem", (0, 1.5, 0.3), on_head(glare(0.1, "ember").move(0.13, 0.04, 0.275).mirrored()))
    fist = _boulder((0.5, 0.62, 0.54), (0.82, 0.62, 0.22), 0.8, 3)
    arm = fist + sleeve([(0.66, 1.35, -0.05), (0.82, 0.8, 0.16)], [0.19], "dark_stone", 5)
    add_limbs(m, "Arm", (0.66, 1.35, -0.05), arm, (-24, 0, 0))
    leg = rock((0.5, 0.68, 0.6), "stone", (0.28, 0, 0), 2).shade(-0.1)
    add_limbs(m, "Leg", (0.28, 0.62, -0.05), leg, (24, 0, 0))
    m.warp(_narrowed)


def _lames(radii: tuple[float, ...], drop: float, segments: int) -> Shape:
    """Overlapping plates, from y=0 down. Each is dark where it tucks under the last."""
    return join(
        turned([(radius, -drop * (n + 1)), (radius * 0.72, 0.03 - drop * n)], colour, segments).smooth(30)
        for n, radius in enumerate(radii)
        for colour in ["verdigris" if n % 2 else BRONZE]
    )


@model()
def bronze_golem(m: Model) -> None:
    m.occlusion = 0.8

    def on_head(shape: Shape) -> Shape:
        return shape.rotate(x=-24).move(0, 1.72, 0.14)

    def on_chest(shape: Shape) -> Shape:
        return shape.rotate(x=-14).move(0, 1.16, 0.56)

    helm = turned([(0.37, -0.24), (0.35, 0.14), (0.2, 0.32), (0, 0.36)], "brass", 8).rotate(y=22.5).smooth(30)
    horn = sleeve([(0.28, 0.1, 0), (0.56, 0.2, 0.04), (0.6, 0.5, 0.12)], [0.11, 0.09, 0], "cream", 4)
    crest = sleeve(
        [(0, 0.14, 0.35), (0, 0.38, 0.16), (0, 0.38, -0.18), (0, 0.05, -0.38)], [0.07], "verdigris", 4
    )
    tee = [(-0.06, -0.22), (0.06, -0.22), (0.06, -0.06), (0.25, -0.04), (0.27, 0.13), (0, 0.07)]
    visor = patch([*tee, (-0.27, 0.13), (-0.25, -0.04), (-0.06, -0.06)], "pupil", (0, 0, 0.345))
    cuirass = turned([(0.42, 0.82), (0.66, 1.25), (0.56, 1.52), (0.2, 1.64)], BRONZE, 8).rotate(y=22.5)
    cop = turned([(0.34, 0), (0.22, 0.15), (0, 0.19)], "brass", 6).smooth(30).shade(-0.15)
    spike = turned([(0.1, 0.14), (0, 0.44)], "cream", 4)
    pauldron = join(cop, spike, _lames((0.4, 0.45), 0.13, 6)).rotate(z=-30).move(0.72, 1.58, -0.04)
    m.add(
        cuirass.scale(1, 1, 0.85).smooth(30),
        _lames((0.52, 0.6), 0.19, 8).move(y=0.9),
        on_head(join(helm.shade(-0.1), crest, horn.mirrored(), visor)),
        pauldron.mirrored(),
        turned([(0.68, 1.19), (0.71, 1.25), (0.65, 1.32)], "brass", 8).rotate(y=22.5).scale(1, 1, 0.85),
        on_chest(turned([(0.3, -0.14), (0.23, 0.02), (0, 0.02)], "verdigris", 6).rotate(x=90)),
    )
    eyes = on_head(glare(0.08, "ectoplasm").move(0.14, 0.03, 0.345).mirrored())
    m.part("Gem", (0, 1.72, 0.14), eyes, on_chest(patch(circle(0.14, 6), "ectoplasm", (0, 0, 0.035))))
    fist = box((0.46, 0.42, 0.5), "brass", (0, -0.72, 0), bevel=0.09).smooth(30).shade(-0.15)
    arm = (fist + _lames((0.22, 0.31), 0.28, 6)).rotate(x=-26, z=10).move(0.76, 1.32, 0)
    add_limbs(m, "Arm", (0.72, 1.4, 0), arm, (-22, 0, 0))
    boot = without(box((0.42, 0.24, 0.62), BRONZE, (0.3, 0.12, 0.1), bevel=0).taper(0.8), DOWN)
    leg = boot + turned([(0.2, 0.2), (0.23, 0.7)], "verdigris", 6).move(x=0.3).shade(-0.2)
    add_limbs(m, "Leg", (0.3, 0.7, 0), leg, (24, 0, 0))
    m.warp(_narrowed)
