"""What the actors carry. Each is oversized to read from 6 m, and a flat one stands up facing +Z."""

from collections.abc import Callable
from functools import partial

from models.kit import Model, Shape, register

Maker = Callable[[], Shape]


def _rest(m: Model, make: Maker) -> None:
    shape = make()
    x, _, z = shape.centre
    m.occlusion = 0.25
    # They are held up in the light, where the usual dark foot would look like dirt.
    m.add(shape.move(-x, -shape.low[1], -z).shade(0.2))


def hand_prop(make: Maker) -> Maker:
    """Registers a shape as the model `hand_NAME`, centred and resting on the origin."""
    register(f"hand_{make.__name__}", make.__name__.replace("_", " ").title(), partial(_rest, make=make))
    return make
