"""The pufferfish that bursts."""

from models.kit import Model, arc, model, torus
from models.warband.forms import crystal

from .eyes import cross_eye
from .hide import fin, stuck, studded
from .hollow import sleeve, turned

RADIUS = 0.6
BALL = (RADIUS, RADIUS, RADIUS)
MIDDLE = (0, 0.64, 0)


@model()
def puffer(m: Model) -> None:
    m.occlusion = 0.3
    skin = turned(arc(RADIUS, -5, 90, 4), "yellow", 12) + turned(arc(RADIUS, -90, -5, 2), "cream", 12)
    thorn = turned([(0.085, -0.03), (0, 0.22)], "mahogany", 4)
    lips = torus(0.09, 0.055, "tongue", segments=7, sides=4) + turned([(0.08, 0), (0, 0.03)], "mouth", 5)
    fuse = sleeve([(0, 0.55, -0.1), (0, 0.78, -0.14), (0.1, 0.9, -0.26)], [0.055, 0.04], "black", 4)
    spark = crystal((0, -0.03, 0), (0, 0.19, 0), 0.05, "ember", 3).rotate(x=60).ring(5)
    m.add(
        (skin.shade(0.1) + studded(thorn, BALL, 34, -20, 42) + stuck(lips, BALL, 10, 0)).at(MIDDLE),
        (fuse + spark.move(0.1, 0.9, -0.26)).at(MIDDLE),
        cross_eye(0.18, "orange").move(0.21, 0.98, 0.38).mirrored(),
    )
    flipper = fin(0.38, 75, "orange", "red", 2).rotate(z=12, y=15).move(0.52, 0.6, 0.05)
    m.part("FinLeft", (0.52, 0.6, 0.05), flipper).wobbles(rotation=(0, 16, 24))
    m.part("FinRight", (-0.52, 0.6, 0.05), flipper.flipped()).wobbles(rotation=(0, -16, -24))
    tail = fin(0.48, 80, "orange", "red").rotate(z=15, y=90).move(0, 0.6, -0.48)
    m.part("Tail", (0, 0.6, -0.48), tail).wobbles(rotation=(0, 26, 0))
