"""The ghost models, posed for a picture."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from models.ghosts.face import showing
from models.kit import Model, Shape, join
from models.kit.registry import build, find

# His whole head is opaque like a face, and would burn out if it glowed like one.
MATT_BODY = "faceless"


@cache
def _ghost(name: str) -> Model:
    return build(find([f"ghosts/{name}"])[0])


def posed(name: str, face: str = "FaceIdle", arms: bool = True) -> Shape:
    left_out = () if arms else ("ArmLeft", "ArmRight")
    return join(
        part.shape.material("palette") if (name, part.name) == (MATT_BODY, "Body") else part.shape
        for part in showing(_ghost(name), face)
        if part.name not in left_out
    )


def recoloured(shape: Shape, swaps: Mapping[str, str]) -> Shape:
    return Shape(
        tuple(replace(piece, colour=swaps.get(piece.colour, piece.colour)) for piece in shape.pieces)
    )
