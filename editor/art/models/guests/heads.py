"""Heads and hair. They are drawn at the ghosts' scale, with the chin at the origin, and shrunk when worn."""

from collections.abc import Sequence
from dataclasses import dataclass

from models.ghosts.eyes import Eyes, Glance
from models.ghosts.face import Expression, Face
from models.ghosts.figure import Figure, Section
from models.ghosts.mouths import Mouth, Teeth
from models.kit import Point2, Shape, ellipsoid, join, tube

HEAD = Figure(
    crown=0.56,
    sections=[
        Section(0.34, 0.245, 0.235),
        Section(0.17, 0.25, 0.235, 0.015),
        Section(0.05, 0.16, 0.165, 0.03),
    ],
    tail=[(0, 0, 0.03, 0.0)],
)
TOP_TEETH = Teeth((0.0,), 0.72, 0.026)

GLAD = Glance(style="glad", frown=-0.15, brow=-0.05)
BRIGHT = Glance(frown=-0.18, squint=0.14, pupil=0.8, look=(0.12, 0.05))
LAUGH = Mouth(0.092, 0.002, 0.076, smile=0.04, upper=TOP_TEETH)
GRIN = Mouth(0.085, 0.0, 0.042, smile=0.034, upper=TOP_TEETH)
SMILE = Mouth(0.075, 0.0, 0.008, smile=0.036)


@dataclass(frozen=True)
class Complexion:
    """The palette has no flesh, but some of its swatches pass for it near their tops."""

    colour: str
    lift: float

    def on(self, shape: Shape) -> Shape:
        return shape.paint(self.colour).shade(self.lift)


FAIR, TAN, DARK = Complexion("sandstone", 0.42), Complexion("leather", 0.36), Complexion("walnut", 0.2)


def head(skin: Complexion, hair: str, expression: Expression, lady: bool = False, sides: int = 16) -> Shape:
    """With the hair at the back; `lock` adds the rest."""
    eyes = Eyes((0.098, 0.305), (0.064, 0.074), "walnut", skin.colour, hair, 0.009 if lady else 0.014, lady)
    face = Face(HEAD, eyes, mouth_y=0.14, blush="rose" if skin == FAIR else "brick")
    nose = ellipsoid(0.03 if lady else 0.044, "white", HEAD.front(0, 0.222, 0.012), 6)
    ears = (
        Shape()
        if lady
        else ellipsoid((0.045, 0.058, 0.03), "white", HEAD.point(0.25, 88, 0.02), 5).mirrored()
    )
    length = 0.05 if lady else 0.0
    back = ellipsoid((0.268, 0.26 + length, 0.245), hair, (0, 0.335 - length, -0.055), sides - 2)
    return join(
        face.draw(expression).shade(0.15),
        skin.on(HEAD.skin("white", sides) + ears),
        skin.on(nose).shade(-0.2),
        back,
    )


def lock(path: Sequence[Point2], girth: float, colour: str, steps: int = 2) -> Shape:
    """Hair laid along (angle, y) points."""
    points = [HEAD.point(y, angle, 0.018) for angle, y in path]
    return tube(points, [girth * 0.6, girth, girth * 0.9, girth * 0.4], colour, 5, steps).smooth()


def parted(colour: str, girth: float = 0.07, parting: float = 0, steps: int = 2) -> Shape:
    """Two waves that fall from a parting `parting` degrees off the middle."""
    return join(
        lock(
            [(parting, 0.525), (parting / 2 + side * 38, 0.49), (side * 68, 0.41), (side * 84, 0.29)],
            girth,
            colour,
            steps,
        )
        for side in (1, -1)
    )


def handlebar(colour: str) -> Shape:
    path = [(0, 0.19, 0.27), (0.08, 0.17, 0.265), (0.16, 0.18, 0.235), (0.2, 0.235, 0.21)]
    return tube(path, [0.018, 0.032, 0.022, 0], colour, 4).smooth().mirrored()
