"""The common monsters. Thousands are drawn at once, so each stays within 300 triangles and 260 vertices."""

from models.dungeon.stonework import DOWN, rock, without
from models.kit import Model, Point, Shape, box, circle, ellipsoid, join, model, patch, sheet
from models.reef.eyes import cap
from models.reef.hollow import sleeve, turned

from .anatomy import add_eyes, add_pair
from .faces import glare, grin, on_ball
from .runes import laid, rune

GOLEM_STONE = "sandstone"


@model()
def imp(m: Model) -> None:
    m.occlusion = 0.3
    head, skin = (0, 0.49, 0.05), "tongue"
    horn = sleeve(
        [(0.17, 0.62, -0.04), (0.35, 0.7, -0.07), (0.4, 0.83, -0.12), (0.3, 0.95, -0.17)],
        [0.11, 0.1, 0.07, 0],
        "ghost_pink",
        4,
    )
    m.add(
        ellipsoid((0.32, 0.28, 0.29), skin, head, 9).shade(0.1),
        turned([(0.1, 0.1), (0.2, 0.2), (0.13, 0.38)], skin, 6).shade(-0.4),
        horn.shade(0.3).mirrored(),
        on_ball(grin(0.3), head, 0.29, 8),
    )
    add_eyes(m, head, 0.288, 0.105, 42, "eye_white")
    foot = sleeve([(0.1, 0.2, 0), (0.14, 0.07, 0.03), (0.18, 0.02, 0.25)], [0.06, 0.1, 0], "velvet_red", 4)
    add_pair(m, "Leg", (0.1, 0.22, 0), foot, (42, 0, 0))
    arm = sleeve([(0.13, 0.3, 0), (0.36, 0.25, 0.12), (0.42, 0.27, 0.3)], [0.045, 0.085, 0], skin, 4)
    add_pair(m, "Arm", (0.14, 0.3, 0), arm, (-35, 0, 0))
    tail = sleeve([(0, 0.2, -0.12), (0, 0.18, -0.38), (0, 0.32, -0.54)], [0.055, 0.035], skin, 3)
    barb = turned([(0, -0.02), (0.12, 0.03), (0, 0.22)], "ghost_pink", 4).scale(1, 1, 0.4).rotate(x=-60)
    m.part("Tail", (0, 0.2, -0.12), tail, barb.move(0, 0.3, -0.52)).wobbles(rotation=(0, 32, 0))


def _wing() -> Shape:
    """Pleated from the wrist, with a scalloped trailing edge."""
    leading = [(0.1, 0.1), (0.2, 0.17), (0.28, 0.24), (0.35, 0.27), (0.38, 0.29), (0.4, 0.3)]
    trailing = [(0.08, -0.16), (0.23, -0.12), (0.36, -0.3), (0.41, -0.07), (0.57, -0.15), (0.56, 0.16)]

    def membrane(u: float, v: float) -> Point:
        rib = round(u * 5)
        x, z = (leading if v else trailing)[rib]
        return x, 0.7 + (0.1 * u if v else 0.04 * (rib % 2)), z

    arm = [(0.1, 0.7, 0.1), (0.38, 0.81, 0.3), (0.55, 0.76, 0.17), (0.58, 0.7, -0.17)]
    return sheet(membrane, 5, 1, "ghost_violet").shade(-0.15) + sleeve(
        arm, [0.05, 0.05, 0.035, 0], "lavender", 3
    ).shade(0.6)


@model()
def bat(m: Model) -> None:
    m.occlusion = 0
    head, fur = (0, 0.72, 0.1), "velvet_purple"
    ear = turned([(0.1, 0), (0.1, 0.1), (0, 0.3)], "ghost_pink", 4).scale(1, 1, 0.5).aim((0.4, 0.9, -0.45))
    rump = turned([(0.16, 0), (0.13, 0.18), (0, 0.42)], fur, 6).rotate(x=-95).move(0, 0.69, 0.02)
    m.add(
        ellipsoid(0.21, fur, head, 8).shade(0.4),
        rump.shade(0.3),
        ear.move(0.09, 0.81, 0.02).mirrored(),
        on_ball(grin(0.19), head, 0.21, 6),
    )
    add_eyes(m, head, 0.205, 0.076, 44, "ghost_lime")
    add_pair(m, "Wing", (0.1, 0.7, 0), _wing(), (0, 0, 40))


def _boulder(size: Point, at: Point, top: float = 1.0) -> Shape:
    return box(size, GOLEM_STONE, at, bevel=min(size) * 0.2).taper(top).smooth()


@model()
def golem(m: Model) -> None:
    m.occlusion = 0.9
    chest = without(_boulder((0.8, 1.05, 0.7), (0, 0.98, -0.1), 1.4), DOWN, 0.9)
    head = without(_boulder((0.56, 0.42, 0.5), (0, 0, 0), 0.9), DOWN, 0.9).shade(0.4)
    visor = patch([(-0.22, -0.09), (0.22, -0.09), (0.24, 0.14), (0, 0.06), (-0.24, 0.14)], "pupil")
    shoulder = rock((0.62, 0.55, 0.7), GOLEM_STONE, (0, 0, 0), 3, 5).smooth().rotate(z=-24)

    def on_head(shape: Shape) -> Shape:
        return shape.rotate(x=-34).move(0, 1.56, 0.1)

    def on_chest(shape: Shape) -> Shape:
        return shape.rotate(x=-32).move(0, 0.93, 0.5)

    socket = turned([(0.42, -0.3), (0.28, 0)], "velvet_purple", 6).rotate(x=90)
    core = turned([(0.28, 0), (0.14, 0.1), (0, 0.12)], "tongue", 6).rotate(x=90)
    m.add(
        chest.shade(0.05),
        on_head(head + visor.move(z=0.25)),
        on_chest(socket),
        shoulder.move(0.62, 1.2, -0.1).shade(0.3).mirrored(),
    )
    m.part(
        "Gem",
        (0, 1, 0),
        on_chest(core),
        on_head(glare(0.085, "tongue").move(0.115, 0, 0.25).mirrored()),
        rune(0, 0.55, 0.1, "tongue").rotate(x=-10, y=180).move(0, 1.06, -0.56),
        on_head(laid(patch(circle(0.1, 4, height=0.14), "tongue"), 0.22)),
    )
    fist = _boulder((0.5, 0.72, 0.54), (0, 0, 0), 0.7).rotate(x=-28, z=8).move(0.84, 0.76, 0.18)
    add_pair(m, "Arm", (0.7, 1.3, -0.1), fist.shade(0.2), (-24, 0, 0))
    leg = turned([(0.27, 0), (0.19, 0.6)], GOLEM_STONE, 5).move(0.28, 0, -0.05).shade(-0.3)
    add_pair(m, "Leg", (0.28, 0.6, -0.05), leg, (24, 0, 0))


@model()
def watcher(m: Model) -> None:
    m.occlusion = 0
    centre = (0, 0.7, 0)

    def gazing(shape: Shape) -> Shape:
        return shape.rotate(x=42).at(centre)

    lids = turned([(0, -0.38), (0.3, -0.26), (0.41, 0.02), (0.36, 0.22), (0.28, 0.24)], "orange", 10)
    thorn = turned([(0.12, 0.34), (0, 0.63)], "red", 4).rotate(x=-92).shade(0.35)
    pupil = laid(patch(circle(0.06, 6, height=0.15), "pupil"), 0.4)
    m.add(gazing(join(lids, thorn.ring(7, arc=250).rotate(y=-125), pupil)))
    iris = turned([(0.19, 0.34), (0, 0.39)], "red", 10).shade(0.2)
    m.part("Gem", centre, gazing(cap(0.36, 56, "eye_white", 10) + iris))
    tendril = sleeve([(0.14, 0.48, 0), (0.27, 0.25, 0.1), (0.2, 0.08, 0.3)], [0.1, 0.075, 0], "red", 4)
    add_pair(m, "Tendril", (0.14, 0.48, 0), tendril.shade(0.2), (28, 0, 0))
    tail = sleeve([(0, 0.5, -0.15), (0, 0.3, -0.38), (0, 0.3, -0.68)], [0.12, 0.08, 0], "red", 4)
    m.part("Tail", (0, 0.5, -0.15), tail.shade(0.2)).wobbles(rotation=(0, 30, 0))


@model()
def slime(m: Model) -> None:
    m.occlusion = 0.3
    centre = (0, 0.28, 0)
    skirt = turned([(0.56, 0), (0.5, 0.12), (0.48, 0.36), (0.37, 0.6), (0.17, 0.75), (0, 0.77)], "lime", 12)
    shine = patch(circle(0.09, 5, height=0.05), "ghost_lime").rotate(z=30).shade(1)
    m.add(
        skirt.jitter(0.07, 2, 3.0).warp(lambda x, y, z: (x, max(y, 0), z)),
        on_ball(grin(0.42), centre, 0.53, 12),
        on_ball(shine, centre, 0.5, 85, -28),
    )
    add_eyes(m, centre, 0.505, 0.14, 42, "eye_white")
    # The buds are the halves that it will split into.
    bud = turned([(0.22, -0.02), (0.17, 0.17), (0, 0.26)], "lime", 6).move(0.44, 0, 0.2).shade(-0.1)
    add_pair(m, "Bud", (0, 0.1, 0), bud, (0, 14, 0))
    curl = sleeve([(0, 0.66, -0.1), (0, 0.87, -0.17), (0.14, 0.97, -0.3)], [0.19, 0.1, 0], "lime", 5)
    m.part("Curl", (0, 0.66, -0.1), curl.shade(0.15)).wobbles(rotation=(0, 0, 22))
