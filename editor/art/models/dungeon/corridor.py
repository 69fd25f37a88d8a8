"""Lays out a whole corridor piece as one model, to match the prefabs that are put together from modules."""

from collections.abc import Iterable

from models.house.carving import rectangle
from models.kit import Model, Point2, Shape, join, patch

# A piece runs from z=0 to z=-LENGTH.
LENGTH = 12
# From the middle of the corridor to its edge, and to where the props stand in the aisle.
EDGE, PROPS = 6.2, 7.5
FLOOR_HALF_WIDTH = 12
# The depth of the joints between a floor's slabs, whose tops are at y=0.
JOINT = 0.05


def flat(outline: Iterable[Point2], colour: str, height: float = 0.012) -> Shape:
    """A mark on the floor. The outline's y runs up the corridor."""
    return patch(list(outline), colour).rotate(x=-90).move(y=height)


def lay(m: Model, floor: Shape, left: Shape, right: Shape, *props: Shape) -> None:
    """Each side runs along X from -6 to 6, and faces the corridor, whose edge is z=0."""
    m.occlusion = 0.4
    bed = flat(rectangle(-FLOOR_HALF_WIDTH, 0, FLOOR_HALF_WIDTH, LENGTH), "black", -JOINT)
    sides = left.rotate(y=90).move(-EDGE) + right.rotate(y=-90).move(EDGE)
    m.part("Floor", (0, 0, 0), bed, floor)
    m.add(sides.move(z=-LENGTH / 2), join(props))


def in_aisle(prop: Shape, side: int, along: float) -> Shape:
    """Stands a prop on the left (-1) or the right (1), turned a little from the camera to the corridor."""
    return prop.rotate(y=-25 * side).move(PROPS * side, 0, -along)
