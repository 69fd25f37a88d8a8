"""A leaning bookcase whose books float off their shelves."""

from models.kit import Model, Shape, arc, board, box, extrude, lathe, model, spline, symmetric, torus

from .hardware import knob
from .joinery import at_corners, bun_foot, carcass, caricature, cornice, drawer_front, plinth
from .trinkets import bat_crest, book, books, eye, skull

WIDTH, DEPTH, TOP = 1.24, 0.4, 2.14
FRONT = DEPTH / 2
SPINES = FRONT - 0.05
# The height and tilt of each shelf, and the left end and width of its run of books.
SHELVES = ((0.53, 0, -0.55, 1.1), (0.93, 2, -0.55, 0.72), (1.33, -2.5, -0.08, 0.62), (1.72, 1.5, -0.55, 0.74))


def _grimoire() -> Shape:
    """Stands with its cover, and its eye, to the front."""
    cover = box((0.26, 0.32, 0.07), "velvet_purple", (0, 0.16, 0)) + box(
        (0.25, 0.29, 0.045), "paper", (0.012, 0.16, 0), 0
    )
    corner = (
        extrude([(0.135, 0.165), (0.07, 0.165), (0.135, 0.1)], 0.08, "gold", bevel=0).mirrored().mirrored("y")
    )
    stare = eye(0.055).scale(1, 1, 0.6) + torus(0.06, 0.014, "gold", segments=10, sides=4).rotate(x=90)
    return (cover + corner.move(y=0.16) + stare.move(0, 0.16, 0.038)).shade(0.15)


def _potion() -> Shape:
    flask = lathe(
        [(0.04, 0), (0.075, 0.05), (0.065, 0.11), (0.022, 0.15), (0.026, 0.2)], "lamp_green", segments=8
    )
    return flask + lathe([(0.018, 0.2), (0.026, 0.24)], "oak", segments=6)


@model()
def bookcase(m: Model) -> None:
    m.add(
        at_corners(bun_foot(0.1, "dark_wood"), 0.56, 0.15),
        plinth(WIDTH, DEPTH, 0.1, "dark_wood").move(y=0.09),
    )
    m.add(
        carcass(WIDTH, TOP - 0.18, DEPTH, "walnut", "teal", 0.07).move(y=0.18),
        board((-0.56, 0.2, -0.15), (0.56, 0.5, FRONT - 0.01), "walnut", 0),
    )
    m.add(
        (drawer_front(0.52, 0.22, "walnut", "oak") + knob().move(z=0.04))
        .move(0.275, 0.35, FRONT - 0.01)
        .mirrored()
    )
    spandrel = extrude(
        [(0.56, TOP - 0.06), *arc(0.16, 90, 0, 3, at=(0.4, TOP - 0.22))], 0.04, "oak", (0, 0, FRONT - 0.025)
    )
    gable = symmetric([(0.6, 0), *spline([(0.6, 0.1), (0.42, 0.1), (0.2, 0.25), (0, 0.3)], 3)])
    m.add(spandrel.mirrored(), cornice(WIDTH, DEPTH, 0.14, "dark_wood").move(y=TOP - 0.01))
    m.add(
        (extrude(gable, 0.06, "walnut", bevel=0.015) + bat_crest(0.42).move(0, 0.13, 0.035)).move(
            0, TOP + 0.12, FRONT + 0.035
        )
    )
    volumes = []
    for seed, (height, tilt, left, run) in enumerate(SHELVES):
        m.add(board((-0.57, -0.05, -0.17), (0.57, 0, FRONT - 0.005), "oak").rotate(z=tilt).move(y=height))
        volumes += [
            volume.move(left, 0, SPINES).rotate(z=tilt).move(y=height).shade(0.2)
            for volume in books(run, 0.31, seed)
        ]
    m.part("BooksHigh", (0, 1.5, SPINES), *volumes[22::4]).opens(rotation=(0, 0, 9), offset=(0, 0.04, 0.42))
    m.part("BooksLow", (0, 0.9, SPINES), *volumes[2:22:4]).opens(rotation=(0, 0, -12), offset=(0, 0.1, 0.4))
    m.add(*(volume for index, volume in enumerate(volumes) if index % 4 != 2))
    m.add(
        book(0.07, 0.3, "orange").rotate(z=24).move(0.33, 0.955, SPINES).shade(0.2),
        _potion().move(0.46, 0.945, 0.09),
        skull(0.22).rotate(y=-18).move(0.38, 1.73, 0.05),
    )
    m.part("Grimoire", (-0.32, 1.5, 0.08), _grimoire().move(-0.32, 1.345, 0.08)).opens(
        rotation=(0, 12, 14), offset=(0.1, 0.04, 0.5)
    )
    caricature(m, flare=0.1, lean=-0.06, slope=-0.04)
    m.collider((-0.02, 1.13, 0), (1.38, 2.26, 0.5))
    m.emerge = (0, 1.4, 0.35)
