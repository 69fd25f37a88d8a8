"""Poses Ricochet's mages, bosses and monuments for their portraits."""

from models.kit import Shape, join
from models.kit.palette import SWATCHES
from models.kit.registry import build, find

from .relics.parts import glowing

MAGES = ("mage", "duellist", "geomancer", "glassblower")
ARENAS = ("cloister", "observatory", "caldera")
# Each portrait's model, and the degrees to look down, since faces are tipped back for the game's camera.
SITTERS = {
    **{name: (name, 22) for name in MAGES},
    "mirror_knight": ("mirror_knight", 22),
    "moth_queen": ("moth_queen", 48),
    "eclipse": ("eclipse", 52),
    **{name: (f"{name}_monument", 18) for name in ARENAS},
}
TURN = 14
# The mages' skin glows less than this, and would look bleached.
LEAST_EMISSION = 0.8


def sitter(name: str) -> Shape:
    """With the `Gem` and the flames alight, as they are in the game."""
    model, pitch = SITTERS[name]
    pieces = (
        glowing(shape) if part.name == "Gem" or SWATCHES[piece.colour].emission > LEAST_EMISSION else shape
        for part in build(find([f"courtyard/{model}"])[0]).parts
        for piece in part.shape.pieces
        for shape in [Shape((piece,))]
    )
    return join(pieces).rotate(y=TURN).rotate(x=pitch)
