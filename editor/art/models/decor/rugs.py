"""Rugs: a cell of the atlas on a thin pad, with tassels."""

from collections.abc import Sequence

from models.house.carving import rectangle, relief
from models.kit import Model, Point2, Shape, circle, decal, join, model, patch, symmetric

PILE = 0.015
# Lower than the others, so that a runner can pass under a rug without flickering.
RUNNER_PILE = 0.011
TASSEL_HEIGHT = 0.013


def _rug(outline: Sequence[Point2], cell: int, binding: str, pile: float = PILE) -> Shape:
    edge = relief(outline, [(-0.025, 0), (-0.015, pile), (0, pile)], binding, filled=False)
    return (decal(outline, "rugs", (0, 0, pile), cell, grid=2) + edge).rotate(x=-90)


def _tassel(turn: float) -> Shape:
    """Lies on the floor, pointing along +Z until it is turned."""
    tuft = patch(symmetric([(0.05, -0.17), (0.015, -0.06), (0.025, 0)]), "wicker")
    return tuft.rotate(x=-90).rotate(y=turn).move(y=TASSEL_HEIGHT)


def _fringe(width: float, reach: float) -> Shape:
    """Tassels across both ends of a rug that reaches this far along Z."""
    count = round(width / 0.2)
    return join(
        _tassel(n * 37 % 41 - 20).move(width * (n / count - 0.5), z=reach) for n in range(count + 1)
    ).ring(2)


def _oblong(cell: int, binding: str) -> Shape:
    return _rug(rectangle(-2, -1.5, 2, 1.5), cell, binding) + _fringe(2.9, 2).rotate(y=90)


@model("Red Rug")
def rug_red(m: Model) -> None:
    m.add(_oblong(0, "velvet_red"))


@model("Teal Rug")
def rug_teal(m: Model) -> None:
    m.add(_oblong(1, "teal"))


@model("Round Rug")
def rug_round(m: Model) -> None:
    m.add(_rug(circle(1.6, 48), 2, "wicker"))


@model()
def runner(m: Model) -> None:
    m.add(_rug(rectangle(-0.7, -3, 0.7, 3), 3, "velvet_red", RUNNER_PILE), _fringe(1.3, 3))
