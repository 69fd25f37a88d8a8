"""The postman, who took the letter without knowing it."""

from models.ghosts.face import Expression
from models.ghosts.limbs import OPEN
from models.ghosts.mouths import Mouth
from models.kit import Model, Shape, box, ellipsoid, extrude, join, lathe, model, star, torus

from .bodies import GLOVES, Hand, arm, leg, morning_coat, stand, trousered, trunk, worn
from .heads import FAIR, GLAD, handlebar, head


def _post_bag() -> Shape:
    """It hangs wide open, with its mouth at the origin."""
    sack = lathe([(0, -0.5), (0.26, -0.46), (0.31, -0.2), (0.27, 0), (0.22, -0.06), (0, -0.08)], "burlap")
    letters = join(
        box((0.22, 0.2, 0.015), "white").rotate(z=tilt, y=2 * tilt).move(x, 0.02, z)
        for x, z, tilt in ((-0.08, 0.08, 14), (0.08, -0.02, -18), (0, -0.11, 5))
    )
    badge = extrude(star(0.11, 0.055), 0.03, "red", (0, -0.23, 0.31))
    return join(sack, torus(0.27, 0.03, "red"), letters, badge)


@model("The Postman")
def postman(m: Model) -> None:
    cap = join(
        lathe([(0.23, 0), (0.22, 0.07)], "red"),
        lathe([(0.22, 0.07), (0.25, 0.2), (0, 0.22)], "velvet_blue"),
        ellipsoid((0.19, 0.02, 0.16), "black", (0, 0.01, 0.19), 8),
        ellipsoid((0.05, 0.05, 0.02), "gold", (0, 0.12, 0.235), 6),
    )
    whistling = Expression(GLAD, Mouth(0.09, 0.0, 0.1, smile=0.025))
    face = join(head(FAIR, "walnut", whistling), handlebar("walnut"), cap.rotate(x=-8).move(y=0.47))
    holding = arm(
        [(0.16, 1.19, 0), (0.4, 1.1, 0), (0.5, 0.98, 0.02)],
        Hand((1, -0.5, 0.3), (0, -1, 0), OPEN),
        GLOVES,
        "velvet_blue",
        "red",
    )
    waving = arm(
        [(-0.16, 1.19, 0), (-0.38, 1.25, 0.07), (-0.47, 1.47, 0.12)],
        Hand((-0.2, 1, 0), (0, 0, 1), OPEN),
        GLOVES,
        "velvet_blue",
        "red",
    )
    coat = morning_coat(trunk(0.08), "velvet_blue", "red", "black", flare=0.0)
    legs = leg([(0.1, 0.8, 0.02), (0.13, 0.48, 0.05), (0.14, 0.2, 0.02)], "velvet_blue", "black", 20)
    body = join(worn(face, 0, -20), coat, holding, waving, _post_bag().move(0.58, 0.92, 0.22))
    stand(m, body, trousered(legs.mirrored(), "velvet_blue", 0.08))
