"""Braziers, the only warmth in the keep."""

from models.courtyard.runes import laid
from models.kit import Model, Shape, circle, join, model, patch
from models.reef.hollow import sleeve, turned


def _tongue(height: float, radius: float, colour: str) -> Shape:
    spine = [
        (0, 0, 0),
        (0.05 * height, 0.3 * height, 0),
        (-0.04 * height, 0.62 * height, 0),
        (0.14 * height, height, 0),
    ]
    return sleeve(spine, [radius * 0.7, radius, radius * 0.5, 0], colour, 4)


def fire_bowl() -> Shape:
    """Stands on the origin."""
    bowl = turned([(0.14, 0), (0.36, 0.12), (0.44, 0.28), (0.35, 0.28)], "iron", 8).smooth(60)
    return join(
        bowl,
        laid(patch(circle(0.37, 8), "ember"), 0.27).shade(-0.6),
        _tongue(0.72, 0.17, "flame").move(y=0.24).shade(-0.3),
        _tongue(0.45, 0.12, "ember").rotate(z=-8).move(0.19, 0.24, 0).ring(3),
    )


@model()
def brazier(m: Model) -> None:
    """On thin legs, so that nobody takes it for an obstacle."""
    m.occlusion = 0
    leg = sleeve([(0.42, 0, 0), (0.3, 0.1, 0), (0.1, 0.42, 0), (0.24, 0.72, 0)], [0.04], "iron", 3)
    m.add(leg.ring(3), fire_bowl().scale(0.9).move(y=0.62))
    m.light((0, 1.4, 0), "#ff9440", 6, 1.4)
