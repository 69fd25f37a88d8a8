"""Toadstools, to wear and to grow."""

from models.kit import Shape
from models.reef.hollow import turned

from .forms import on_dome
from .marks import studs

SPOTS = ((78, 40), (42, 0), (38, 75), (44, 150), (36, -140), (42, -70))


def cap(radius: float, colour: str) -> Shape:
    """With its rim at y=0."""
    dome = turned([(0.94, -0.06), (1, 0.06), (0.8, 0.38), (0.42, 0.57), (0, 0.62)], colour, 10)
    gills = turned([(0, -0.02), (0.94, -0.06)], "paper", 10)
    places = [on_dome((1, 1, 1), *place) for place in SPOTS]
    # Aimed on a ball and then flattened with it, so that they lie along the cap.
    spots = studs(places, 0.21, "eye_white", 0.25).scale(1, 0.62, 1)
    return (dome + gills + spots).scale(radius)


def toadstool(radius: float, height: float, colour: str) -> Shape:
    rim = height - radius * 0.6
    stalk = turned([(radius * 0.4, -0.08), (radius * 0.24, rim)], "paper", 6)
    return stalk + cap(radius, colour).move(y=rim)
