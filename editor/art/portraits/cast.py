"""The ghost models, posed for a picture."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from models.kit import Model, Shape, join
from models.kit.registry import build, find


@cache
def _ghost(name: str) -> Model:
    return build(find([f"ghosts/{name}"])[0])


def posed(name: str, face: str = "FaceIdle", arms: bool = True) -> Shape:
    nodes = {"Body", face, *(("ArmLeft", "ArmRight") if arms else ())}
    return join(part.shape for part in _ghost(name).parts if part.name in nodes)


def recoloured(shape: Shape, swaps: Mapping[str, str]) -> Shape:
    return Shape(
        tuple(replace(piece, colour=swaps.get(piece.colour, piece.colour)) for piece in shape.pieces)
    )
