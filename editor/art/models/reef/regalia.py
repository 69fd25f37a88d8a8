"""What the reef's royalty wear."""

from models.kit import Shape, ellipsoid, join, lathe, torus
from models.warband.forms import spike


def crown(metal: str, jewel: str, cap: str) -> Shape:
    """Stands on the origin, about 1 m across."""
    band = lathe([(0.42, 0), (0.48, 0.26), (0.41, 0.26)], metal, segments=12)
    point = spike((0, 0.18, 0.43), (0, 0.62, 0.58), 0.17, metal) + ellipsoid(
        0.08, "china", (0, 0.63, 0.58), 6
    )
    return join(
        join(band, point.ring(6), torus(0.44, 0.06, metal, segments=12, sides=4)).shade(0.25),
        ellipsoid((0.4, 0.26, 0.4), cap, (0, 0.22, 0), 10),
        ellipsoid(0.075, jewel, (0, 0.15, 0.47), 5).ring(6),
    )
