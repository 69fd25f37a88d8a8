"""Looking glass, which has nothing to reflect and so is painted, and the standing mirror."""

from collections.abc import Sequence

from models.house.carving import rectangle
from models.kit import (
    Model,
    Point2,
    Shape,
    arch,
    board,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    star,
    tube,
)


def pane(outline: Sequence[Point2]) -> Shape:
    """Faces +Z, with two slanting glints."""
    glass = patch(outline, "ghost_blue")
    streaks = join(
        patch(
            [(x - 0.14, -0.26), (x - 0.14 + width, -0.26), (x + 0.14 + width, 0.26), (x + 0.14, 0.26)],
            "eye_white",
        )
        for x, width in ((-0.17, 0.15), (0.05, 0.06))
    )
    width, height, _ = glass.size
    return glass + streaks.scale(width, height, 1).at(glass.centre).move(z=0.008)


@model()
def mirror(m: Model) -> None:
    """The faces lean together, and the ridge glows, to show from above whichever way it is turned."""
    m.occlusion = 0.4

    def leaning(shape: Shape) -> Shape:
        return shape.warp(lambda x, y, z: (x, y, z + 0.17 - 0.06 * y)).mirrored("z")

    bay = arch(1.1, 1.5, 0.35, 6)
    window = pane(bay).material("glowing_palette") + tube(in_space(bay), 0.04, "gold", 4, closed=True).shade(
        0.2
    )
    post = lathe(
        [(0.2, 0), (0.2, 0.25), (0.13, 0.34), (0.13, 1.66), (0.19, 1.72), (0.08, 1.78)], "gold", segments=8
    )
    back = extrude(rectangle(-1.85, 0.2, 1.85, 1.8), 1, "velvet_blue", bevel=0)
    m.add(
        board((-1.9, 0, -0.2), (1.9, 0.2, 0.2), "silver", 0.04),
        back.warp(lambda x, y, z: (x, y, z * (0.32 - 0.12 * y))),
        leaning(window.move(-1.14, 0.24).row(3, (1.14, 0, 0))),
        (post.shade(0.15) + ellipsoid(0.13, "ectoplasm", (0, 1.87, 0), 8)).move(x=1.8).mirrored(),
        board((-1.75, 1.76, -0.15), (1.75, 1.86, 0.15), "gold", 0.03).shade(0.1),
        board((-1.65, 1.84, -0.08), (1.65, 1.9, 0.08), "ectoplasm", 0.02),
        extrude(star(0.22, 0.1, 4), 0.34, "china", (0, 1.78, 0), 0.03).shade(0.3),
    )
    m.collider((0, 1, 0), (4, 2, 0.4))
