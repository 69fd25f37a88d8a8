"""A waltzing couple. They share one guest's triangles, so both are built sparingly."""

from models.ghosts.face import Expression
from models.kit import Model, Shape, ellipsoid, join, model

from .bodies import GLOVES, WAIST, Hand, arm, bodice, leg, morning_coat, skirt, stand, trousered, trunk, worn
from .favours import bloom
from .heads import DARK, FAIR, GLAD, GRIN, SMILE, head, parted


def _lady() -> Shape:
    hair = parted("orange", steps=1) + ellipsoid(0.13, "orange", (0, 0.6, -0.14), 7)
    hair += bloom(0.1, "white").aim((-0.7, 0.5, 1)).move(-0.21, 0.52, 0.14)
    face = head(FAIR, "orange", Expression(GLAD, GRIN), lady=True, sides=12) + hair
    upper = worn(face, -8, -30, 4) + bodice("red", FAIR, "yellow", 5)
    leaning = upper.rotate(x=-19, about=WAIST).rotate(y=55)
    return (leaning + skirt("red", 0.1, 0.42, (-0.2, 0.05), "yellow", 8)).move(-0.19, -0.06)


def _partner() -> Shape:
    face = head(DARK, "black", Expression(GLAD, SMILE), sides=12) + parted("black", 0.05, 25, 1)
    upper = worn(face, 0, 24, 4) + morning_coat(trunk(), "ebony", "cream", "red", 0.26, 8)
    planted = leg([(0.04, 0.78, 0.05), (-0.02, 0.43, 0.14), (0.0, 0.11, 0.12)], "ebony", "black", -40)
    trailing = leg([(0, 0.78, -0.04), (0.16, 0.46, -0.06), (0.42, 0.22, -0.08)], "ebony", "black", -50, 55)
    return join(upper.rotate(y=-55), trousered(planted + trailing, "ebony", -0.02)).move(0.22)


@model("Dancers")
def dancers(m: Model) -> None:
    clasp = Hand((0, 0.6, 1), (-1, 0, 0), 50, 0.13, 60)
    answer = Hand((0, 0.6, 1), (1, 0, 0), 50, 0.115, 60)
    rest = Hand((-1, -0.1, 0.2), (0, 0, 1), 50, 0.11, 40)
    arms = join(
        arm([(0.31, 1.19, 0.13), (0.24, 1.04, 0.37), (0.06, 1.12, 0.54)], clasp, GLOVES, "ebony"),
        arm([(-0.36, 1.09, 0.09), (-0.22, 1.0, 0.34), (-0.02, 1.11, 0.53)], answer, GLOVES),
        arm([(0.13, 1.19, -0.13), (-0.02, 1.0, -0.22), (-0.2, 0.94, -0.16)], rest, GLOVES, "ebony"),
        arm(
            [(-0.17, 1.09, -0.18), (-0.02, 1.15, -0.22), (0.1, 1.25, -0.16)],
            Hand((1, 0.2, 0.3), (0, -1, 0), 50, 0.1, 40),
            GLOVES,
        ),
    )
    stand(m, _lady(), _partner(), arms)
