"""Framed pictures and the mirror. None of them hangs straight."""

from collections.abc import Callable, Sequence
from functools import partial

from models.house.carving import lozenge, rectangle, relief, rosette, scroll, shell
from models.kit import (
    Model,
    Point2,
    Shape,
    arch,
    circle,
    decal,
    ellipsoid,
    extrude,
    join,
    model,
    register,
    tube,
)

ATLAS_GRID = 4
FIRST_LANDSCAPE, FIRST_CAMEO = 8, 12
CANVAS = 0.03
BORDER = 0.115

Frame = Callable[[float, float], tuple[list[Point2], Shape]]


def surround(outline: Sequence[Point2], cove: str, width: float = BORDER) -> Shape:
    """A fat outer roll, a cove in a second colour and a bright lip, all outside the outline."""

    def band(steps: Sequence[Point2], colour: str) -> Shape:
        scaled = [(-out * width, z * width) for out, z in steps]
        return relief(outline, scaled, colour, filled=False).smooth(55)

    return join(
        band([(1, 0), (1.04, 0.5), (0.85, 0.75), (0.62, 0.7), (0.55, 0.52)], "brass"),
        band([(0.55, 0.52), (0.22, 0.42)], cove).shade(-0.1),
        band([(0.22, 0.42), (0.12, 0.54), (0, 0.45), (-0.02, 0.1)], "gold"),
    )


def _crest(top: float) -> Shape:
    curl = scroll(0.075, 0.022, "gold").rotate(z=150).move(0.19, top + 0.03, 0.06)
    tail = tube(
        [(0.22, top + 0.09, 0.06), (0.31, top + 0.02, 0.07), (0.4, top, 0.07)], [0.018, 0.02, 0], "gold", 4
    )
    return shell(0.18, "gold").move(y=top - 0.04, z=0.08) + (curl + tail).mirrored()


def _in_corners(ornament: Shape, x: float, y: float) -> Shape:
    return ornament.move(x + BORDER * 0.6, y + BORDER * 0.6, 0.075).mirrored("x").mirrored("y")


def _rococo(x: float, y: float) -> tuple[list[Point2], Shape]:
    outline = rectangle(-x, -y, x, y)
    fan = shell(0.17, "gold", lobes=3).move(y=-0.06).rotate(z=-45)
    return outline, surround(outline, "velvet_red") + _in_corners(fan, x, y) + _crest(y + BORDER)


def _arched(x: float, y: float) -> tuple[list[Point2], Shape]:
    outline: list[Point2] = [(px, py - y) for px, py in arch(2 * x, 2 * y, rise=0.17)]
    foot = scroll(0.09, 0.026, "gold").rotate(z=60).move(x + 0.07, -y - 0.06, 0.08)
    shoulder = rosette(0.075, "gold").move(x + 0.07, y - 0.12, 0.075)
    plate = extrude(circle(0.13, 8, height=0.05), 0.03, "gold", (0, -y - 0.06, 0.085))
    crown = shell(0.2, "gold").move(y=y + 0.06, z=0.08)
    return outline, join(surround(outline, "teal"), (foot + shoulder).mirrored(), plate, crown)


def _studded(x: float, y: float) -> tuple[list[Point2], Shape]:
    outline = rectangle(-x, -y, x, y)
    stud = lozenge(0.1, 0.26, "gold").move(z=0.08)
    studs = stud.move(x + 0.08).mirrored() + stud.rotate(z=90).move(y=-y - 0.08)
    corners = _in_corners(rosette(0.105, "gold"), x, y)
    return outline, join(surround(outline, "ebony"), corners, studs, _crest(y + BORDER))


def _canted(x: float, y: float) -> tuple[list[Point2], Shape]:
    cut = 0.11
    right = [(x - cut, -y), (x, cut - y), (x, y - cut), (x - cut, y)]
    outline: list[Point2] = [*right, *((-px, -py) for px, py in right)]
    curl = scroll(0.085, 0.025, "gold").rotate(z=200).move(-0.01, -0.01)
    fan = shell(0.16, "gold").move(y=y + 0.07, z=0.08).mirrored("y")
    return outline, join(surround(outline, "velvet_purple"), _in_corners(curl, x, y), fan)


def painting(m: Model, cell: int, width: float, height: float, frame: Frame, tilt: float) -> None:
    outline, carving = frame(width / 2, height / 2)
    canvas = decal(outline, "paintings", (0, 0, CANVAS), cell, ATLAS_GRID)
    m.add((carving + canvas).rotate(z=tilt))


def cameos(m: Model, first_cell: int, tilt: float) -> None:
    """An oval and a round miniature, each hung from a bow."""
    for cell, (x, y, height, turn) in enumerate(
        [(-0.26, 0.12, 0.2, tilt), (0.27, -0.2, 0.17, -tilt)], first_cell
    ):
        outline = circle(0.17, 18, height=height)
        cord = tube([(-0.1, height, 0.01), (0, height + 0.22, 0.015), (0.1, height, 0.01)], 0.008, "gold", 3)
        loop = ellipsoid((0.06, 0.035, 0.018), "velvet_red", (0.055, 0, 0), segments=6)
        bow = (loop.rotate(z=20) + loop.rotate(z=-55)).mirrored() + rosette(0.03, "gold").move(z=0.01)
        cameo = join(
            decal(outline, "paintings", (0, 0, 0.02), cell, ATLAS_GRID),
            surround(outline, "ebony", width=0.07),
            cord,
            bow.move(y=height + 0.21, z=0.02),
        )
        m.add(cameo.rotate(z=turn).move(x, y))


@model()
def mirror(m: Model) -> None:
    """The game has no reflections, so the glints and the crack are modelled."""
    outline = circle(0.36, 24, height=0.56)
    glints = [
        [(-0.27, 0.05), (-0.25, -0.08), (0.16, 0.42), (0.07, 0.47)],
        [(-0.26, -0.17), (-0.25, -0.21), (0.23, 0.35), (0.21, 0.38)],
    ]
    cracks = [
        [(0.02, -0.2), (-0.06, -0.23), (-0.2, -0.36)],
        [(0.2, -0.14), (0.23, -0.02), (0.34, 0.08)],
        [(0.1, -0.38), (0.14, -0.5)],
        [(0.22, -0.31), (0.3, -0.3)],
        [(0.08, -0.12), (0.0, 0.02)],
    ]
    curls = join(
        scroll(0.1, 0.026, "gold").rotate(z=turn).move(x, y, 0.05)
        for x, y, turn in ((0.42, 0.46, 190), (0.42, -0.46, 90), (0.14, -0.71, 40), (0.2, 0.69, 220))
    )
    glass = join(
        relief(outline, [(0, 0.02), (0.03, CANVAS)], "glass").shade(-0.18),
        (extrude(glint, 0.004, "china", (0, 0, CANVAS), bevel=0) for glint in glints),
        (
            tube([(x, y, CANVAS) for x, y in [(0.13, -0.26), *crack]], [0.008, 0.003], "ebony", 3)
            for crack in cracks
        ),
    )
    m.add(
        join(
            glass, surround(outline, "plum"), curls.mirrored(), shell(0.24, "gold").move(y=0.6, z=0.08)
        ).rotate(z=-2)
    )


FRAMES = (_rococo, _arched, _studded, _canted)
TILTS = (2.5, -3.5, -2.0, 4.0, -4.5, 2.0, 3.5, -2.5)

for number, degrees in enumerate(TILTS):
    upright = partial(painting, cell=number, width=0.72, height=0.96, frame=FRAMES[number % 4], tilt=degrees)
    register(f"portrait_{number}", "Portrait", upright)
for number, style in enumerate(FRAMES):
    wide = partial(
        painting,
        cell=FIRST_LANDSCAPE + number,
        width=1.38,
        height=0.92,
        frame=style,
        tilt=TILTS[number] * -0.6,
    )
    register(f"landscape_{number}", "Landscape", wide)
for number, degrees in enumerate((6, -8)):
    register(f"cameos_{number}", "Cameos", partial(cameos, first_cell=FIRST_CAMEO + 2 * number, tilt=degrees))
