"""What the heroes throw. Each is centred and flies towards +Z."""

from models.kit import Model, Shape, box, extrude, join, lathe, model, patch, register, star
from models.reef.hollow import sleeve, turned

from .forms import lick
from .heads import skull


@model()
def arrow(m: Model) -> None:
    m.occlusion = 0
    vane = extrude([(0.02, -0.44), (0.17, -0.55), (0.16, -0.33), (0.02, -0.16)], 0.025, "white", bevel=0)
    shaft = sleeve([(0, -0.48, 0), (0, 0.25, 0)], [0.042], "yellow", 5)
    m.add(
        join(shaft, vane.mirrored().shade(0.3), turned([(0.07, 0.1), (0.07, 0.2)], "white", 5)).rotate(x=90)
    )
    head = extrude([(0, 0.2), (0.2, 0.11), (0, 0.58), (-0.2, 0.11)], 0.09, "flame", bevel=0.035)
    m.part("Gem", (0, 0, 0), head.flat().shade(0.2).rotate(x=90))


def _hex(m: Model) -> None:
    m.occlusion = 0
    bone, eyes = skull(0.2, "ghost_pink", "eye_white")
    m.add(bone.shade(0.2).rotate(x=-55).move(z=0.13))
    tail = join(
        lick((0, -0.03, 0.1), (0, 0.08, -0.36), 0.21, "tongue", 6),
        lick((0.12, -0.02, 0.18), (0.27, 0.05, -0.25), 0.11, "tongue").mirrored(),
        lick((0.06, 0.08, 0.02), (0.13, 0.2, -0.32), 0.085, "ghost_violet").mirrored(),
    )
    m.part("Gem", (0, 0, 0), eyes.rotate(x=-55).move(z=0.13), tail)


register("hex", "Hex", _hex)


def war_hammer() -> Shape:
    """1.1 m long and centred, with its head up and its faces towards ±X."""
    cap = turned([(0.17, 0.17), (0.24, 0.24), (0.24, 0.35), (0.17, 0.4), (0, 0.4)], "china", 6).smooth(35)
    return join(
        box((0.38, 0.4, 0.36), "orange", (0, 0.32, 0), bevel=0.05).smooth(50),
        cap.rotate(z=90).move(y=0.32).mirrored(),
        patch(star(0.15, 0.055, 4), "flame", (0, 0.32, 0.192)).shade(0.4).mirrored("z"),
        patch(star(0.14, 0.05, 4), "flame").shade(0.4).rotate(x=-90).move(y=0.532),
        sleeve([(0, -0.46, 0), (0, 0.14, 0)], [0.05], "walnut", 5).shade(0.2),
        lathe([(0, -0.57), (0.095, -0.47), (0, -0.38)], "flame", segments=5).smooth(),
    )


@model()
def hammer(m: Model) -> None:
    m.occlusion = 0
    pieces = war_hammer().rotate(x=90).pieces
    m.add(Shape(tuple(piece for piece in pieces if piece.colour != "flame")))
    m.part("Gem", (0, 0, 0), Shape(tuple(piece for piece in pieces if piece.colour == "flame")))
