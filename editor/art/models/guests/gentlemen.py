"""The groom, a well-wisher, and the man whom they are all waiting for."""

from models.ghosts.eyes import Glance
from models.ghosts.face import Expression
from models.ghosts.limbs import CLAW, OPEN
from models.ghosts.mouths import Mouth, Teeth
from models.ghosts.regalia import pocket_watch
from models.ghosts.trimmings import buttons
from models.kit import Model, Shape, box, ellipsoid, join, lathe, model, torus, tube

from .bodies import GLOVES, WAIST, Hand, arm, leg, morning_coat, stand, trousered, trunk, worn
from .favours import bloom, champagne
from .heads import BRIGHT, FAIR, GLAD, HEAD, LAUGH, TAN, handlebar, head, lock, parted


def _topper(colour: str, band: str) -> Shape:
    brim = lathe([(0.18, 0), (0.32, 0.005), (0.32, 0.03), (0.18, 0.035)], colour, segments=12)
    crown = lathe([(0.185, 0.1), (0.225, 0.34), (0.2, 0.36)], colour, segments=12)
    return join(
        brim.warp(lambda x, y, z: (x, y + 0.7 * x * x, z)), crown, lathe([(0.205, 0.03), (0.192, 0.12)], band)
    )


@model("The Groom")
def groom(m: Model) -> None:
    fretting = Expression(
        Glance(size=1.1, frown=-0.42, pupil=0.55, look=(-0.35, -0.2)),
        Mouth(0.09, 0.004, 0.034, 0.02, 0.01, 0.005, upper=Teeth((0.0,), 0.85, 0.03)),
        right=Glance(size=1.1, frown=-0.42, pupil=0.55, look=(0.4, -0.2)),
    )
    cowlick = tube(
        [(0, 0.56, -0.02), (0.01, 0.68, 0), (0.08, 0.72, 0.03), (0.12, 0.67, 0.05)],
        [0.04, 0.025, 0],
        "walnut",
        4,
        2,
    )
    sweat = (
        lathe([(0, -0.03), (0.027, -0.01), (0, 0.06)], "sky", segments=6)
        .smooth()
        .shade(0.3)
        .at(HEAD.point(0.35, -52, 0.03))
    )
    face = join(head(FAIR, "walnut", fretting), parted("walnut", 0.06, 25), cowlick.smooth(), sweat)
    figure = trunk()
    timing = arm(
        [(0.16, 1.19, 0), (0.34, 1.03, 0.08), (0.38, 1.19, 0.25)],
        Hand((0, 0.6, 1), (-0.5, -1, 0.4)),
        FAIR,
        "velvet_blue",
        "white",
    )
    tugging = arm(
        [(-0.16, 1.19, 0), (-0.33, 0.99, 0.07), (-0.22, 1.11, 0.2)],
        Hand((1, 0.9, -0.1), (0.3, 0, -1), 55, pointing=True),
        FAIR,
        "velvet_blue",
        "white",
    )
    watch = pocket_watch(0.085).rotate(y=-22).move(0.39, 1.2, 0.34)
    chain = tube(
        [(0.38, 1.2, 0.3), (0.27, 0.94, 0.24), (0.16, 0.87, 0.17), (0.07, 0.95, 0.14)], 0.007, "gold", 3, 2
    )
    flower = bloom(0.05, "rose").aim((0.4, 0.2, 1)).at(figure.point(1.14, 48, 0.03))
    coat = morning_coat(figure, "velvet_blue", "cream", "rose") + buttons(figure, (0.98, 0.9), 0.015, "gold")
    upper = join(worn(face, 6, 14, -5), coat, timing, tugging, watch, chain, flower)
    knocked = leg([(0.085, 0.78, 0), (0.055, 0.42, 0.06), (0.14, 0.09, 0)], "stone", "black", -18)
    tapping = leg([(-0.085, 0.78, 0), (-0.06, 0.43, 0.08), (-0.17, 0.1, 0.06)], "stone", "black", -20, -24)
    stand(m, upper.rotate(x=4, z=-3, about=WAIST), trousered(knocked + tapping, "stone"))


@model("Gentleman")
def gentleman(m: Model) -> None:
    whiskers = lock([(70, 0.44), (76, 0.3), (68, 0.18), (54, 0.12)], 0.065, "white").mirrored() + handlebar(
        "white"
    )
    hat = _topper("stone", "velvet_red").rotate(x=-10, z=-12).move(0.04, 0.49, -0.02)
    cheer = Expression(GLAD, Mouth(0.09, 0.0, 0.1, smile=0.025))
    face = join(head(FAIR, "white", cheer), whiskers.shade(0.2), hat)
    figure = trunk(0.12)
    toasting = arm(
        [(-0.16, 1.19, 0), (-0.38, 1.25, 0.07), (-0.47, 1.47, 0.16)],
        Hand((-0.2, 0.7, 0.7), (1, 0, 0.2)),
        GLOVES,
        "velvet_green",
        "white",
    )
    patting = arm(
        [(0.16, 1.19, 0), (0.4, 1.03, 0.06), (0.28, 0.95, 0.26)],
        Hand((-1, 0, 0.7), (-0.5, 0, -1), OPEN),
        GLOVES,
        "velvet_green",
        "white",
    )
    fizz = join(
        ellipsoid(r, "flame", (x, y, 0), 4)
        for x, y, r in ((0.02, 0.24, 0.014), (-0.02, 0.28, 0.01), (0.04, 0.31, 0.008))
    )
    glass = (champagne() + fizz).scale(1.45).rotate(z=8).move(-0.46, 1.47, 0.21)
    coat = morning_coat(figure, "velvet_green", "orange", "velvet_red", sides=14) + buttons(
        figure, (0.99, 0.91, 0.83), 0.02, "gold"
    )
    upper = join(worn(face, -6, -8, -3), coat, toasting, patting, glass)
    legs = leg(
        [(0.11, 0.8, 0.02), (0.15, 0.48, 0.05), (0.16, 0.2, 0.02)], "burlap", "dark_wood", 28, girth=0.1
    ).mirrored()
    stand(m, upper.rotate(x=-5, z=-4, about=WAIST), trousered(legs, "burlap", 0.12))


@model("The Photographer")
def photographer(m: Model) -> None:
    """He has run round from behind the camera, and very nearly made it."""
    crown = ellipsoid((0.31, 0.125, 0.31), "leather", (0, 0.08, 0.01), 12) + ellipsoid(
        0.03, "velvet_red", (0, 0.21, 0.02), 5
    )
    peak = ellipsoid((0.21, 0.025, 0.17), "dark_wood", (0, 0.0, 0.24), 8)
    cap = (crown + peak).rotate(x=-16, z=10).move(-0.03, 0.49, -0.01)
    hasty = Expression(
        BRIGHT, LAUGH, right=Glance(size=1.12, frown=-0.25, brow=0.1, pupil=0.6, look=(0.12, 0.05))
    )
    face = join(head(TAN, "dark_wood", hasty), parted("dark_wood", 0.05, 25), cap)
    figure = trunk(0.015)
    muffler = tube(
        [(0.06, 1.25, -0.08), (0.2, 1.32, -0.17), (0.32, 1.44, -0.24), (0.46, 1.54, -0.3)],
        [0.03, 0.05, 0.06],
        "velvet_red",
        4,
        2,
    )
    strap = figure.piping(
        [(-50, 1.25), (-25, 1.13), (15, 0.99), (55, 0.87), (85, 0.84)], 0.016, "leather", 0.008
    )
    satchel = box((0.09, 0.17, 0.2), "leather", (0.24, 0.79, 0.02)) + ellipsoid(
        0.018, "gold", (0.29, 0.8, 0.02), 4
    )
    jacket = join(
        figure.skin("teal", 12),
        buttons(figure, (1.13, 0.93, 0.84), 0.018, "gold"),
        torus(0.105, 0.045, "velvet_red", (0, 1.26, 0.005), 10, 4),
        muffler,
        strap,
        satchel,
    )
    waving = arm(
        [(0.16, 1.19, 0), (0.38, 1.1, 0.08), (0.5, 1.28, 0.18)],
        Hand((0.4, 1, 0), (0, 0, 1), OPEN, 0.17, 220),
        GLOVES,
        "teal",
        "velvet_red",
    )
    clutching = arm(
        [(-0.16, 1.19, 0), (-0.43, 1.36, 0.04), (-0.35, 1.61, 0.05)],
        Hand((0.6, 1, 0), (1, -0.6, 0), CLAW, 0.16, 200),
        GLOVES,
        "teal",
        "velvet_red",
    )
    upper = join(worn(face, -3, 0, -4), jacket, waving, clutching).rotate(z=9, about=(0, 0.78, 0))
    skidding = leg([(-0.08, 0.8, 0), (-0.13, 0.44, 0.08), (-0.14, 0.09, 0.02)], "dark_stone", "walnut", -30)
    trailing = leg([(0.08, 0.8, 0), (0.26, 0.52, 0.12), (0.5, 0.5, -0.1)], "dark_stone", "walnut", 10, 55)
    whole = upper + trousered(skidding + trailing, "dark_stone")
    stand(m, whole.scale(1.75 / whole.size[1]))
