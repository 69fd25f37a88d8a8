"""The steel falcon, which flies at the height of a wolf's head."""

from models.kit import Model, Shape, ellipsoid, join, model
from models.reef.hollow import sleeve
from models.wasteland.limbs import add_limbs

from .forms import crystal, horn
from .heads import scowl

HEIGHT = 0.7


def _quill(length: float, colour: str) -> Shape:
    """A blade that lies flat and points along +X."""
    return crystal((0, 0, 0), (length, 0, 0), 0.085, colour).scale(1, 0.35, 1)


def _wing() -> Shape:
    bone = sleeve([(0.05, 0, 0.08), (0.36, 0.04, 0.24), (0.62, 0.04, 0.12)], [0.08, 0.075, 0], "blue", 4)
    quills = join(
        _quill(length, ("china", "silver")[n % 2]).rotate(y=turn).move(x, 0.02 - 0.012 * n, z)
        for n, (x, z, length, turn) in enumerate(
            (
                (0.38, 0.22, 0.58, 32),
                (0.33, 0.2, 0.52, 50),
                (0.26, 0.17, 0.46, 64),
                (0.18, 0.13, 0.4, 76),
            )
        )
    )
    return (bone.shade(0.2) + quills.shade(0.25)).rotate(z=8).move(y=HEIGHT)


@model()
def falcon(m: Model) -> None:
    m.occlusion = 0.1
    neck, rump = (0, HEIGHT + 0.1, 0.38), (0, HEIGHT, -0.22)
    brow = ellipsoid((0.17, 0.15, 0.17), "china", segments=8).rotate(x=42).shade(0.2)
    rims, eyes = scowl(brow, 0.08, 0, 0.042, "flame")
    beak = horn([(0, 0, 0.11), (0, 0.01, 0.24), (0, -0.11, 0.32)], 0.075, "yellow", 4).shade(0.2)
    trunk = [(0, HEIGHT + 0.05, 0.34), (0, HEIGHT, 0.14), (0, HEIGHT, -0.08), (0, HEIGHT, -0.34)]
    m.add(
        ((brow + rims).rotate(x=-42) + beak).at(neck),
        sleeve(trunk, [0.11, 0.18, 0.14, 0], "silver", 6).flat().shade(0.15),
    )
    crest = crystal((0, 0.11, 0.02), (0, 0.24, -0.26), 0.055, "ghost_blue")
    keel = crystal((0, HEIGHT + 0.15, 0.16), (0, HEIGHT + 0.11, -0.22), 0.06, "ghost_blue")
    m.part("Gem", neck, (eyes.rotate(x=-42) + crest).at(neck), keel)
    fan = _quill(0.42, "blue").rotate(y=68).mirrored() + _quill(0.48, "china").rotate(y=90).move(y=0.02)
    m.part("Tail", rump, fan.shade(0.25).at(rump)).wobbles(rotation=(14, 0, 0))
    add_limbs(m, "Wing", (0.1, HEIGHT, 0.1), _wing(), (0, 0, 32))
