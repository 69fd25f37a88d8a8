"""What finishes the edge of a hole in a floor, or of a gap in a wall."""

from models.kit import Model, Shape, board, box, ellipsoid, join, lathe, model, symmetric

from .carving import lozenge, solid_run
from .styles import HEIGHT

RAIL_HEIGHT = 1.0
# Sections across a balustrade, measured from the floor that it guards.
HANDRAIL = symmetric([(0.04, 0.89), (0.062, 0.93), (0.062, 0.97), (0.035, RAIL_HEIGHT)])
SHOE_HEIGHT = 0.12
SHOE = symmetric([(0.062, 0), (0.062, SHOE_HEIGHT - 0.03), (0.04, SHOE_HEIGHT)])


def baluster() -> Shape:
    """Reaches into the shoe and the handrail, so that it also fits them on a slope."""
    profile = [(0.04, 0.07), (0.024, 0.22), (0.058, 0.37), (0.023, 0.64), (0.038, 0.93)]
    return lathe(profile, "cream", segments=6).smooth()


@model()
def rail(m: Model) -> None:
    balusters = join(baluster().crooked(1.5, n).move((n + 0.5) * 2 / 7 - 1) for n in range(7))
    bars = (solid_run(HANDRAIL, "mahogany") + solid_run(SHOE, "dark_wood")).scale(1, 1, 1.25)
    m.add((bars + balusters).move(z=-0.08))


@model()
def rail_post(m: Model) -> None:
    m.add(
        box((0.24, 0.26, 0.24), "dark_wood", (0, 0.13, 0), bevel=0.025),
        box((0.18, 0.78, 0.18), "walnut", (0, 0.64, 0), bevel=0.02).taper(1.12),
        lozenge(0.09, 0.3, "brass").move(y=0.6, z=0.094).ring(4),
        box((0.24, 0.08, 0.24), "dark_wood", (0, 1.05, 0), bevel=0.025).shade(0.1),
        ellipsoid(0.085, "brass", (0, 1.165, 0), 8),
    )


@model()
def well_trim(m: Model) -> None:
    face = [
        (0.035, -0.55),
        (0.05, -0.52),
        (0.04, -0.46),
        (0.02, -0.43),
        (0.02, -0.13),
        (0.05, -0.08),
        (0.05, -0.01),
        (0.035, 0.01),
    ]
    m.add(
        solid_run([(0, -0.55), *face, (0, 0.01)], "walnut").smooth(25),
        lozenge(0.24, 0.14, "brass").scale(1, 1, 0.7).move(-0.8, -0.28, 0.02).row(5, (0.4, 0, 0)),
    )


@model()
def secret_frame(m: Model) -> None:
    for back, front, shade in ((-0.14, -0.05, -0.2), (-0.05, 0.05, -0.35), (0.05, 0.14, -0.25)):
        jamb = board((0.96, 0, back), (1, HEIGHT, front), "dark_wood", bevel=0.008)
        lintel = board((-0.97, HEIGHT - 0.06, back), (0.97, HEIGHT, front), "dark_wood", bevel=0.008)
        m.add((jamb.mirrored() + lintel).shade(shade))
    # The backing stops light showing between the boards.
    backing = board((0.975, 0, -0.13), (0.995, HEIGHT, 0.13), "black", bevel=0)
    strap = board((0.955, 0.5, -0.135), (0.97, 0.58, 0.135), "iron", bevel=0)
    m.add((backing + strap.row(3, (0, 1.45, 0))).mirrored())
