"""The bride and her attendants."""

import math

from models.ghosts.eyes import Glance
from models.ghosts.face import Expression
from models.ghosts.limbs import OPEN
from models.ghosts.trimmings import bow
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    ellipsoid,
    in_space,
    join,
    lathe,
    model,
    sheet,
    spline,
    torus,
    tube,
)

from .bodies import GLOVES, WAIST, Hand, arm, bodice, leg, skirt, stand, worn
from .favours import bloom, bouquet, champagne, garland, petal, salver
from .heads import BRIGHT, DARK, FAIR, GLAD, GRIN, LAUGH, TAN, head, parted


def _veil() -> Shape:
    """Caught by the breeze, away from the arm that she has raised."""
    # (radius, x, y, z) from the hem to the crown.
    drape = spline(
        [
            (0.46, 0.42, 0.62, -0.3),
            (0.36, 0.2, 1.05, -0.17),
            (0.29, 0.07, 1.46, -0.09),
            (0.2, 0.06, 1.73, -0.09),
            (0.02, 0.06, 1.8, -0.06),
        ],
        2,
    )

    def cloth(u: float, v: float) -> Point:
        radius, x, y, z = drape[round(v * (len(drape) - 1))]
        angle, fold = math.radians(80 + 200 * u), math.cos(u * 5 * math.tau) * (1 - v)
        radius *= 1 + 0.08 * fold
        lift = 0.3 * (1 - u) * (1 - v) ** 2
        return x + radius * math.sin(angle), y + lift - 0.02 * fold, z + radius * math.cos(angle)

    hem = tube([cloth(n / 20, 0) for n in range(21)], 0.016, "rose", 3)
    return (sheet(cloth, 20, len(drape) - 1, "white") + hem).shade(0.3)


@model("The Bride")
def bride(m: Model) -> None:
    ringlets = join(
        ellipsoid(r, "mahogany", (x, y, 0.01), 6) for x, y, r in ((0.26, 0.21, 0.075), (0.245, 0.09, 0.062))
    )
    crown = garland("rose", "white", "rose", "white", "rose")
    face = join(
        head(FAIR, "mahogany", Expression(GLAD, LAUGH), lady=True),
        parted("mahogany"),
        ringlets.mirrored(),
        crown,
    )
    raised = arm(
        [(-0.17, 1.17, 0), (-0.36, 1.25, 0.05), (-0.45, 1.45, 0.1)],
        Hand((-0.4, 0.6, 0.5), (1, 0.2, 0.3), size=0.115, triangles=100),
        GLOVES,
    )
    flung = arm(
        [(0.17, 1.17, 0), (0.31, 1.0, 0.04), (0.48, 0.99, 0.15)],
        Hand((1, 0.35, 0.3), (0, 0.3, 1), OPEN, 0.12),
        GLOVES,
    )
    flowers = (
        bouquet("rose", "white", "red", "rose", "white", "red")
        .scale(1.35)
        .aim((-0.35, 1, 0.7))
        .move(-0.46, 1.5, 0.13)
    )
    gown = skirt("white", 0.02, 0.5, (0.08, 0), "rose", 10) + skirt("white", 0.55, 0.39, (0.04, 0)).shade(0.1)
    turns = [math.radians(angle) for angle in range(-108, 109, 36)]
    rosettes = join(
        bloom(0.055, "rose")
        .aim((math.sin(a), 0.5, math.cos(a)))
        .move(0.04 + 0.4 * math.sin(a), 0.59, 0.4 * math.cos(a))
        for a in turns
    )
    stand(
        m,
        worn(face, -7, -4, -9),
        _veil(),
        rosettes,
        (bodice("white", FAIR, "rose") + gown).shade(0.22),
        raised,
        flung,
        flowers,
    )


@model("Bridesmaid")
def bridesmaid(m: Model) -> None:
    """She has her eye on the bride's bouquet, and a hand ready."""
    hopeful = Glance(size=0.92, frown=-0.2, squint=0.16, pupil=0.86, look=(0.1, 0.15))
    bun = ellipsoid(0.14, "soil", (0, 0.66, -0.08), 8) + bloom(0.1, "yellow").aim((0.7, 0.5, 1)).move(
        0.2, 0.54, 0.14
    )
    face = head(DARK, "soil", Expression(hopeful, GRIN), lady=True) + parted("soil", parting=-18) + bun
    hand = Hand((0.4, 1, 0.2), (-0.4, 0, 1), OPEN, 0.125)
    reach = arm([(0.17, 1.17, 0), (0.34, 1.28, 0.05), (0.43, 1.5, 0.11)], hand, DARK)
    reach += arm(
        [(-0.17, 1.17, 0), (-0.3, 1.0, 0.06), (-0.16, 1.02, 0.2)],
        Hand((0.6, 0.2, 0.6), (1, 0, -0.6), size=0.11),
        DARK,
    )
    reach += (
        bouquet("yellow", "white", "yellow", "white", "sky")
        .scale(0.8)
        .aim((-0.2, 1, 0.8))
        .move(-0.11, 1.02, 0.22)
    )
    upper = join(
        worn(face, -9, 0, 4),
        bodice("lavender", DARK, "yellow"),
        reach,
        bow(0.2, "yellow").move(0, 0.95, -0.15),
    )
    standing = leg([(0.06, 0.6, 0), (0.05, 0.36, 0.01), (0.03, 0.12, 0)], "white", "plum", 10, 35, 0.055)
    kicked = leg([(-0.06, 0.6, 0), (-0.12, 0.36, -0.02), (-0.36, 0.3, -0.14)], "white", "plum", 60, 80, 0.055)
    stand(
        m,
        upper.rotate(x=4, z=-7, about=WAIST),
        skirt("lavender", 0.34, 0.38, (-0.09, 0), "white"),
        standing,
        kicked,
    )


@model("Maid")
def maid(m: Model) -> None:
    frill = lathe(
        [(0.2, 0), (0.3, 0.02), (0.2, 0.06), (0.21, 0.13), (0, 0.19)], "white", segments=16, flutes=0.13
    )
    cap = frill.smooth().shade(0.25).rotate(x=-22).move(0, 0.52, -0.05)
    face = head(FAIR, "copper", Expression(BRIGHT, GRIN), lady=True) + parted("copper") + cap

    def pinny(u: float, v: float) -> Point:
        fall, angle = 0.74 * (1 - v), (u - 0.5) * 1.7
        reach = 0.125 + 0.245 * fall**0.6
        return (
            reach * math.sin(angle),
            0.93 - 0.63 * fall * (1 - 0.7 * (u - 0.5) ** 2),
            reach * math.cos(angle),
        )

    bib = lathe([(0.108, 0.97), (0.152, 1.1), (0.138, 1.18)], "white", segments=4, arc=80)
    whites = join(sheet(pinny, 6, 5, "white", False), bib, bow(0.2, "white").move(0, 0.95, -0.15)).shade(0.3)
    serving = arm(
        [(0.17, 1.17, 0), (0.35, 1.05, 0.05), (0.44, 1.22, 0.14)],
        Hand((1, 0.1, 0.2), (0, 1, 0), OPEN, 0.12, 110),
        FAIR,
    )
    akimbo = arm(
        [(-0.17, 1.17, 0), (-0.34, 1.03, -0.02), (-0.21, 0.92, 0.06)],
        Hand((1, -0.4, 0.3), (0, -0.5, -1), size=0.11, triangles=90),
        FAIR,
    )
    tray = (salver(0.22) + champagne().move(0, 0.015, 0.11).ring(4).rotate(y=22)).move(0.52, 1.255, 0.16)
    front = leg([(0.06, 0.6, 0), (0.06, 0.35, 0.12), (0.05, 0.09, 0.17)], "white", "black", 12, girth=0.055)
    behind = leg(
        [(-0.06, 0.6, 0), (-0.07, 0.36, -0.05), (-0.08, 0.14, -0.2)], "white", "black", -10, 45, 0.055
    )
    dress = bodice("velvet_blue", FAIR, "white") + skirt("velvet_blue", 0.3, 0.32, (0, -0.05), "white")
    stand(m, worn(face, -2, -6, 8), dress, whites, serving, akimbo, tray, front, behind)


@model("Flower Girl")
def flower_girl(m: Model) -> None:
    bunch = tube(
        [(0.22, 0.4, -0.04), (0.35, 0.44, -0.04), (0.44, 0.36, -0.03), (0.5, 0.38, 0)],
        [0.03, 0.085, 0.06, 0],
        "yellow",
        5,
        2,
    )
    hair = (parted("yellow") + bunch.smooth().mirrored()).shade(-0.1)
    face = join(
        head(TAN, "yellow", Expression(GLAD, LAUGH), lady=True), hair, garland("white", "sky", "white", "sky")
    )
    throwing = arm(
        [(-0.17, 1.17, 0), (-0.35, 1.22, 0.08), (-0.48, 1.37, 0.17)],
        Hand((-0.6, 1, 0.2), (0, 0, 1), OPEN, 0.15),
        TAN,
    )
    carrying = arm(
        [(0.17, 1.17, 0), (0.33, 1.06, 0.02), (0.45, 1.0, 0.12)],
        Hand((1, -0.2, 0.3), (0, -1, 0), size=0.14, triangles=90),
        TAN,
    )
    basket = join(
        lathe([(0.09, -0.35), (0.15, -0.22), (0.16, -0.18)], "wicker", segments=12, flutes=0.08),
        torus(0.155, 0.018, "oak", (0, -0.18, 0), 8, 3),
        tube([(x, y * 1.3 - 0.19, z) for x, y, z in in_space(arc(0.15, 0, 180, 6))], 0.014, "oak", 3),
        ellipsoid((0.135, 0.06, 0.135), "rose", (0, -0.17, 0), 6).shade(0.2),
    )
    flight = [
        (-0.62, 1.62),
        (-0.76, 1.53),
        (-0.58, 1.82),
        (-0.78, 1.76),
        (-0.93, 1.6),
        (-0.44, 1.99),
        (-0.72, 1.98),
        (-0.92, 1.34),
        (-0.98, 1.85),
        (-0.84, 1.12),
        (-1.02, 0.96),
    ]
    shower = join(
        petal(("rose", "white", "tongue")[n % 3])
        .scale(1.25)
        .rotate(n * 23 % 60 - 30, 0, n * 67)
        .move(x, y, 0.15 + 0.09 * (n % 4))
        for n, (x, y) in enumerate(flight)
    )
    hopping = leg([(0.06, 0.75, 0), (0.06, 0.56, 0.02), (0.05, 0.36, 0)], "white", "red", 15, 25, 0.066)
    lifted = leg([(-0.07, 0.75, 0), (-0.13, 0.6, 0.2), (-0.14, 0.45, 0.12)], "white", "red", -20, 40, 0.066)
    frock = bodice("rose", TAN, "white") + skirt("rose", 0.62, 0.34, (0.06, 0), "white", 8)
    # A child is a small body under a head of nearly full size.
    child = join(
        worn(face.scale(1.2), -8, -8, -8),
        frock,
        throwing,
        carrying,
        basket.rotate(z=14).move(0.51, 0.99, 0.14),
        shower,
        hopping,
        lifted,
    )
    stand(m, child.scale(0.72))
