"""A gargoyle that holds a lens in its jaws."""

from models.kit import Model, box, cylinder, ellipsoid, extrude, join, lathe, model, torus, tube

from .gems import faceted
from .stonework import stack

LENS = (0, 0.8, 0.3)


@model()
def beam_post(m: Model) -> None:
    m.occlusion = 0.6
    wing = [(0, 0), (0.3, 0.12), (0.3, 0.34), (0.48, 0.4), (0.42, 0.95), (0.14, 0.68), (0, 0.55)]
    side = join(
        tube([(0.24, 1.15, 0), (0.42, 1.26, 0.02), (0.36, 1.5, 0.1)], [0.11, 0.08, 0], "cream", 5, 2),
        box((0.28, 0.1, 0.22), "stone", bevel=0.03).rotate(z=20).move(0.16, 1.24, 0.17).smooth(),
        ellipsoid((0.08, 0.06, 0.06), "black", (0.17, 1.14, 0.24), segments=5),
        cylinder(0.055, 0.18, "cream", top=0, segments=4).rotate(x=165).move(0.16, 1.1, 0.42),
        ellipsoid((0.14, 0.12, 0.22), "marble", (0.27, 0.42, 0.22), segments=6),
        extrude(wing, 0.08, "stone", bevel=0).rotate(y=30).move(0.25, 0.42, -0.2).shade(0.2),
    )
    m.add(
        stack([(1.0, 0.2, 0.95), (0.82, 0.2, 0.78)], ["dark_stone", "stone"], (0, 0, 0)),
        ellipsoid((0.42, 0.5, 0.38), "marble", (0, 0.84, -0.04)),
        torus(0.27, 0.06, "iron", segments=8, sides=4).rotate(x=90).at(LENS),
        side.mirrored(),
    )
    lens = lathe([(0.25, 0), (0.24, 0.1), (0.12, 0.24)], "white", segments=8).rotate(x=90).at(LENS)
    # The camera sees the post from above and the side, where the lens is edge on.
    crest = lathe([(0.1, 1.25), (0.15, 1.38), (0, 1.5)], "white", (0, 0, -0.05), segments=5)
    m.part("Gem", LENS, faceted((lens + crest).shade(0.3)))
