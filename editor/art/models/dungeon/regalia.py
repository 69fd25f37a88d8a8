"""What the Unlit King and his hall have in common."""

from models.kit import Shape, cylinder, join, lathe, symmetric, tube

CROWN = symmetric([(0.38, -0.3), (0.55, 0.3), (0.22, 0.02), (0, 0.45)])


def snuffed_candle(height: float, radius: float) -> Shape:
    """Stands on the origin."""
    profile = [(radius, 0), (radius * 0.9, height * 0.75), (radius * 1.2, height * 0.85), (radius, height)]
    wick = tube(
        [(0, height, 0), (0, height + radius, 0), (radius * 0.5, height + radius * 1.6, 0)],
        radius * 0.28,
        "black",
        3,
    )
    return lathe(profile, "linen", segments=5).smooth(75).shade(0.25) + wick


def candelabrum(height: float) -> Shape:
    """Three snuffed candles, whose cups are about `height` above the origin."""
    stem = lathe(
        [(0.14, 0), (0.06, 0.15), (0.06, height - 0.5), (0.13, height - 0.4), (0.05, height + 0.15)],
        "silver",
        segments=5,
    )
    branch = tube([(0, height - 0.4, 0), (0.38, height - 0.38, 0), (0.5, height, 0)], 0.055, "silver", 4)
    light = cylinder(0.07, 0.1, "silver", top=0.18, segments=5) + snuffed_candle(0.45, 0.1).move(y=0.1)
    return join(
        stem.smooth(), (branch + light.move(0.5, height - 0.05)).mirrored(), light.move(y=height + 0.12)
    )
