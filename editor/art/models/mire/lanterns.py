"""Corpse lights."""

from models.kit import Model, Shape, join, model, spline
from models.reef.hollow import sleeve, turned

from .plants import tuft


def lantern() -> Shape:
    """Stands on the origin. Its lid is narrower than its glass, so that the glow shows from above."""
    rib = sleeve([(0.14, 0.03, 0), (0.26, 0.34, 0), (0.13, 0.45, 0)], [0.025], "iron", 3)
    return join(
        turned([(0.13, 0.02), (0.25, 0.34), (0.12, 0.45)], "lamp_green", 4).shade(0.3),
        turned([(0.17, 0.43), (0.04, 0.55), (0, 0.68)], "iron", 4),
        rib.ring(4),
    ).rotate(y=45)


@model()
def bog_lantern(m: Model) -> None:
    m.occlusion = 0
    crook = spline([(0, 0, 0), (-0.08, 0.9, 0), (0.02, 1.65, 0), (0.4, 1.88, 0), (0.68, 1.66, 0)], 2)
    m.add(
        sleeve(crook, [0.075, 0.055, 0.035], "driftwood", 4).shade(-0.15),
        lantern().move(0.68, 1.0, 0),
        tuft(0.45, 6, "lime", 5).shade(-0.5),
    )
    m.light((0.68, 1.2, 0), "#70ff90", 5, 1.0)
