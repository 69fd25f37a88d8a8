"""A letter on a wall."""

from models.kit import Model, ellipsoid, model
from models.props.notes import LETTER_THICKNESS, letter


@model("Pinned Note")
def pinned_note(m: Model) -> None:
    pin = ellipsoid((0.018, 0.018, 0.012), "brass", (0, 0.195, LETTER_THICKNESS + 0.008), 6)
    m.add((letter() + pin).rotate(z=3))
