"""The crypt's architecture. Each module runs along X, and faces the corridor, whose edge is z=0."""

from models.house.carving import rectangle
from models.house.fittings import chain
from models.kit import Model, Point2, Shape, arc, board, join, lathe, model, patch, spline

from .bones import skull
from .overlay import overlay
from .stonework import AISLE, BACK, DOWN, facing, splayed, stack, stone, voussoirs, without

# The aisle is raised, so that its edge throws no shadow on what stands there.
TERRACE = 0.5
TOP = 3.3
# Clear of the proudest stone in the wall.
FACE = 0.22


def _pointed(half_span: float, spring: float, rise: float, steps: int) -> list[Point2]:
    """The underside of a pointed arch, with a short span at the top for the keystone."""
    curve = arc(1, 0, 62, steps)
    inset, top = 1 - curve[-1][0], curve[-1][1]
    right = [(half_span - (1 - x) / inset * (half_span - 0.13), spring + y / top * rise) for x, y in curve]
    return [*right, *((-x, y) for x, y in reversed(right))]


def _pier(seed: int) -> Shape:
    sizes = [(0.8, 0.35, 0.8), (0.56, 1.0, 0.56), (0.76, 0.24, 0.76)]
    return stack(sizes, ["dark_stone", "stone", "marble"], (0, TERRACE, 0), seed).shade(-0.1)


def _wall(seed: int, *details: Shape) -> Shape:
    """Six metres of dark masonry, against which the pale details read."""
    courses = facing(-3, 3, (TERRACE, 1.2, 1.9, 2.6, TOP), 1.5, "dark_stone", seed)
    core = without(board((-3, 0, -3), (3, TOP, -0.02), "black", bevel=0), DOWN)
    coping = [stone((2.0, 0.26, 0.9), "stone", (x, TOP, -0.1), seed + x, 0.6) for x in (-2, 0, 2)]
    return splayed(join(courses, core, coping, *details).move(z=-AISLE))


def _niche(seed: int) -> Shape:
    curve = _pointed(0.72, 1.75, 0.95, 3)
    ring = join(voussoirs(curve, 0.3, 0.3, ["marble"], seed)).move(z=FACE)
    jamb = stone((0.3, 1.28, 0.3), "marble", (0.87, TERRACE, FACE), seed, 0.5)
    hollow = patch([(0.75, TERRACE), *curve, (-0.75, TERRACE)], "black", (0, 0, FACE)).shade(-1)
    return without(ring + jamb.mirrored(), BACK).shade(-0.18) + hollow


def _grille() -> Shape:
    bar = without(board((-0.43, TERRACE, FACE), (-0.37, 2.35, FACE + 0.07), "silver", bevel=0), BACK)
    rail = without(board((-0.72, 1.55, FACE), (0.72, 1.63, FACE + 0.09), "silver", bevel=0), BACK)
    return join(bar.row(3, (0.4, 0, 0)), rail).shade(-0.35)


@model()
def crypt_arcade(m: Model) -> None:
    m.occlusion = 0.5
    guard = skull(0.6).move(0, 2.3, FACE + 0.1)
    m.add(_wall(1, (_niche(20) + _grille()).move(-1.4), _niche(30).move(1.4), guard))


@model()
def crypt_ruin(m: Model) -> None:
    """A vault that has spilled its skulls."""
    m.occlusion = 0.5
    heap = join(
        skull(0.5).rotate(y=turn).move(x, TERRACE + y, z)
        for x, y, z, turn in ((-0.3, 0, 0.5, -20), (0.25, 0, 0.55, 25), (0, 0.4, 0.42, 0))
    )
    links = chain(spline([(0.2, 2.8, 0.3), (1.4, 1.9, 0.3), (2.6, 2.8, 0.3)]), 0.36, "silver").shade(-0.3)
    m.add(_wall(2, (_niche(60) + heap).move(-1.2), links))


@model()
def crypt_parapet(m: Model) -> None:
    """Burial shelves behind a railing, which throws stripes of shadow."""
    m.occlusion = 0.5
    shelf = join(
        patch(rectangle(-0.85, 0, 0.85, 0.62), "black", (0, 0, FACE)).shade(-1),
        without(stone((1.95, 0.14, 0.5), "marble", (0, -0.12, FACE), 1, 0.5), BACK).shade(-0.25),
    )
    shelves = [shelf.move(x, y) for x in (-1.3, 1.3) for y in (1.3, 2.3)]
    skulls = [skull(0.45).move(x, y, FACE + 0.1) for x, y in ((-1.6, 2.3), (1.1, 2.3), (1.7, 1.3))]
    spear = lathe([(0.04, 0), (0.04, 0.7), (0.09, 0.75), (0, 1.0)], "iron", segments=4).smooth()
    bars = join(spear.crooked(3, n).move(n * 0.55 - 2.2) for n in range(9) if n != 5)
    rail = board((-2.4, 0.5, -0.03), (2.4, 0.58, 0.03), "iron", bevel=0)
    m.add(_wall(3, *shelves, *skulls), (bars + rail).shade(0.3).move(0, TERRACE, -0.5))


@model()
def crypt_aisle(m: Model) -> None:
    """Twelve metres of terrace, and an arch across it that faces the camera."""
    m.occlusion = 0.5
    kerb = [
        stone((1.5, TERRACE + 0.04, 0.6), "dark_stone", (n * 1.5 - 5.25, 0, -0.4), n, 0.8) for n in range(8)
    ]
    floor = overlay(12, 2.4, 2.4, "crypt", lambda x, z: (0, 0.2 * z - 0.25)).move(0, TERRACE, -1.8)
    ring = join(voussoirs(_pointed(0.85, 2.0, 1.15, 3), 0.4, 0.55, ["marble"], 80)).shade(-0.2)
    across = (ring + _pier(90).move(1.05).mirrored()).rotate(y=90).move(z=-1.5)
    post = (_pier(11) + skull(0.55).move(y=2.0)).move(5.6, 0, -0.5)
    m.add(join(kerb).shade(0.18), floor, splayed(across + post))
