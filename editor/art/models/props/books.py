"""Books, singly, in stacks and by the yard, and the paper that falls out of them."""

import math
import random

from models.house.carving import rectangle
from models.kit import Model, Shape, board, box, cylinder, join, model, patch, sheet, tube

BINDINGS = ("velvet_red", "velvet_green", "velvet_blue", "leather", "plum", "teal", "mahogany", "wicker")
# Floor clutter starts this high, so that it can lie on a rug.
RUG_CLEARANCE = 0.03


def closed_book(width: float, thickness: float, depth: float, colour: str) -> Shape:
    """Lies flat on y=0 with its spine towards +Z."""
    x, z = width / 2, depth / 2
    return join(
        board((-x, 0, -z), (x, 0.012, z), colour, 0).row(2, (0, thickness - 0.012, 0)),
        board((-x, 0, z), (x, thickness, z + 0.018), colour, 0),
        board((0.012 - x, 0.012, 0.012 - z), (x - 0.012, thickness - 0.012, z), "paper", 0).shade(0.3),
        box((width * 0.3, thickness * 0.55, 0.01), "gold", (0, thickness / 2, z + 0.017), 0),
    )


def book_stack(count: int, seed: int, width: float = 0.36) -> Shape:
    chance = random.Random(seed)
    books, y = [], 0.0
    for n in range(count):
        thickness, size = chance.uniform(0.055, 0.1), width * chance.uniform(0.9, 1.05) * 0.96**n
        book = closed_book(size, thickness, size * 0.72, BINDINGS[(seed + n * 3) % len(BINDINGS)])
        books.append(book.rotate(y=chance.uniform(-35, 35)).move(0.02 * math.sin(n), y))
        y += thickness
    return join(books)


def _patch(width: float, height: float, colour: str) -> Shape:
    """Two triangles facing +Z: shelves hold too many books to afford a box for each marking."""
    return sheet(lambda u, v: ((u - 0.5) * width, (v - 0.5) * height, 0), 1, 1, colour, two_sided=False)


def book_row(left: float, right: float, tallest: float, chance: random.Random) -> Shape:
    """Books on y=0 with their spines at z=0. Now and then one has slumped against the next."""
    books, x = [], left
    while x < right - 0.11:
        thickness, height = chance.uniform(0.07, 0.125), tallest * chance.uniform(0.68, 1)
        gilt = _patch(thickness * 0.8, 0.022, "gold").move(-thickness / 2, height * 0.16, 0.003)
        book = board((-thickness, 0, -0.22), (0, height, 0), chance.choice(BINDINGS), 0)
        book = (book + gilt.row(2, (0, height * 0.66, 0))).shade(chance.uniform(0.1, 0.35))
        if chance.random() < 0.4:
            book += (
                _patch(thickness * 0.6, 0.07, "paper").move(-thickness / 2, height * 0.6, 0.003).shade(0.2)
            )
        slump = chance.uniform(12, 22) if x < right - 0.35 and chance.random() < 0.2 else 0
        books.append(book.rotate(z=-slump).move(x + thickness, 0, chance.uniform(-0.04, 0)))
        x += thickness + height * math.sin(math.radians(slump)) + 0.004
    return join(books)


def open_book(colour: str = "velvet_red") -> Shape:
    def height(x: float) -> float:
        return 0.025 + 0.04 * math.sin(x / 0.22 * 2.6)

    def writing(z: float) -> Shape:
        return sheet(
            lambda u, v: (x := 0.044 + u * 0.132, height(x) + 0.004, z - v * 0.012), 3, 1, "dark_wood", False
        )

    page = sheet(lambda u, v: (u * 0.22, height(u * 0.22), 0.15 - v * 0.3), 5, 1, "paper", False).shade(0.25)
    leaves = board((0, 0.015, -0.15), (0.215, 0.036, 0.15), "paper", 0)
    half = join(page, leaves, (writing(0.1 - 0.045 * n) for n in range(5)))
    return half.mirrored() + box((0.48, 0.018, 0.33), colour, (0, 0.009, 0), 0)


def letter(curl: float) -> Shape:
    def height(z: float) -> float:
        return curl * (z / 0.17) ** 2

    page = sheet(lambda u, v: ((u - 0.5) * 0.25, height(z := 0.17 - v * 0.34), z), 1, 4, "paper").shade(0.15)
    lines = (
        patch(rectangle(-0.085, -0.005, 0.085 - 0.03 * (n % 3), 0.005), "dark_wood")
        .rotate(x=-90)
        .move(0, height(z) + 0.007, z)
        for n, z in enumerate((-0.1, -0.06, -0.02, 0.02, 0.06))
    )
    return join(page, lines)


def quill_and_ink() -> Shape:
    feather = tube(
        [(0, 0.05, 0), (0.03, 0.16, 0), (0.08, 0.26, 0), (0.16, 0.33, 0)],
        [0.004, 0.006, 0.04, 0],
        "white",
        smooth=2,
    )
    return cylinder(0.05, 0.07, "ebony", top=0.028, segments=6) + feather.scale(1, z=0.3)


@model("Pile of Books")
def book_pile(m: Model) -> None:
    m.add(book_stack(6, 1, 0.42).move(-0.12, 0, -0.1), book_stack(2, 4).move(0.27, 0, -0.12))
    m.add(open_book("teal").rotate(y=-20).move(0.08, 0.015, 0.28))


@model()
def papers(m: Model) -> None:
    m.occlusion = 0.3
    chance = random.Random(5)
    for n in range(6):
        page = letter(chance.uniform(0.005, 0.04)).rotate(y=chance.uniform(0, 360))
        m.add(page.move(0.12 + 0.075 * n, RUG_CLEARANCE + 0.002 * n).rotate(y=137 * n))
    envelope = box((0.26, 0.012, 0.17), "cream", bevel=0) + cylinder(0.03, 0.014, "red", segments=7)
    m.add(envelope.rotate(y=25).move(-0.35, RUG_CLEARANCE, 0.3))
