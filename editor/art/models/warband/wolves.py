"""The spirit wolves that hunt for the hero."""

from models.kit import Model, Shape, ellipsoid, join, model
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import horn, lick, ragged, spike, tuft
from .heads import scowl
from .marks import from_above, stroke


def _wolf(m: Model, coat: str, ruff: str, spirit: str, mane: float) -> None:
    """1.3 m long. `mane` is the height of the fire along its back."""
    m.occlusion = 0.1
    neck = (0, 0.62, 0.32)
    brow = ellipsoid((0.19, 0.16, 0.18), coat, segments=8).rotate(x=42)
    rims, eyes = scowl(brow, 0.085, 0, 0.042, spirit)
    blaze_mark = from_above(stroke([(0, -0.06), (0, 0.02), (0, 0.13)], 0.05, spirit), brow.rotate(x=-42))
    head = join(
        (brow + rims).rotate(x=-42),
        turned([(0.1, 0.1), (0.06, 0.31), (0, 0.33)], ruff, 6).rotate(x=90).scale(1, 0.8, 1).move(y=-0.03),
        ellipsoid(0.04, "pupil", (0, 0, 0.32), 4),
        spike((0, -0.09, 0.06), (0, -0.16, 0.28), 0.07, ruff),
        tuft((0.1, 0.08, -0.04), (0.17, 0.35, -0.09), 0.075, coat).shade(-0.2).mirrored(),
        tuft((0.1, -0.03, 0.02), (0.31, -0.06, -0.12), 0.085, ruff).mirrored(),
    )
    trunk = [(0, 0.5, 0.24), (0, 0.47, 0.04), (0, 0.47, -0.2), (0, 0.46, -0.34), (0, 0.46, -0.4)]
    m.add(
        head.rotate(x=-8).at(neck),
        sleeve(trunk, [0.16, 0.19, 0.14, 0.13, 0], coat, 7),
        ragged([(0.23, -0.08), (0.2, 0.08), (0, 0.2)], ruff, 5, 0.16).rotate(x=68).move(0, 0.52, 0.16),
    )
    fire = join(
        lick((0, 0.62 - n * 0.03, z), (0, 0.66 + mane * (1 - n * 0.25), z - 0.26), 0.08, spirit)
        for n, z in enumerate((0.14, -0.02, -0.17))
    )
    m.part("Gem", neck, (eyes.rotate(x=-42) + blaze_mark).rotate(x=-8).at(neck), fire)
    tail = tuft((0, 0.48, -0.33), (0, 0.66, -0.62), 0.11, coat, 5) + lick(
        (0, 0.57, -0.48), (0, 0.78, -0.68), 0.09, spirit
    )
    m.part("Tail", (0, 0.48, -0.33), tail).wobbles(rotation=(0, 26, 0))
    for name, z, swing in (("Fore", 0.14, 42), ("Hind", -0.27, -42)):
        joints = [(0.1, 0.48, z), (0.14, 0.24, z - 0.04), (0.14, 0.06, z), (0.14, 0.02, z + 0.15)]
        add_limbs(m, name, joints[0], sleeve(joints, [0.1, 0.055, 0.06, 0], coat, 4), (swing, 0, 0))


def _fang() -> Shape:
    return spike((0.055, 0.61, 0.57), (0.07, 0.45, 0.6), 0.025, "eye_white", 3)


@model()
def wolf(m: Model) -> None:
    _wolf(m, "ghost_blue", "china", "ectoplasm", 0.2)
    m.warp(lambda x, y, z: (x * 1.25, y * 1.05, z))


@model()
def dire_wolf(m: Model) -> None:
    _wolf(m, "china", "ghost_blue", "flame", 0.34)
    plate = (
        turned([(0.13, 0), (0.09, 0.06), (0, 0.13)], "yellow", 5).rotate(x=-20, z=-70).move(0.17, 0.48, 0.02)
    )
    m.add((plate + _fang()).mirrored())
    m.warp(lambda x, y, z: (x * 1.7, y * 1.45, z * 1.45))


@model()
def hellhound(m: Model) -> None:
    _wolf(m, "ebony", "ember", "flame", 0.36)
    prong = horn([(0.1, 0.72, 0.36), (0.23, 0.8, 0.36), (0.2, 1.0, 0.38)], 0.055, "cream", 4)
    flank = join(
        lick((0.11, 0.55, z), (reach, 0.76, z - 0.3), 0.085, "ember", 3)
        for z, reach in ((0.06, 0.33), (-0.2, 0.26))
    )
    m.add((prong.shade(0.2) + _fang() + flank).mirrored())
    m.warp(lambda x, y, z: (x * 1.35, y * 1.08, z * 1.05))
