"""The hero, on the march and at rest. Nothing else in the wasteland wears his silver and sky blue."""

from models.courtyard.faces import glare, on_ball
from models.kit import Model, Point, Shape, ellipsoid, join, lathe, model, patch, sheet, star, tube
from models.reef.hollow import sleeve, turned

from .arms import shield, sword
from .limbs import add_limbs
from .timber import log

HEAD = (0, 1.14, 0.03)
HIP = (0.15, 0.46, 0)
SHOULDER = (0.3, 0.8, 0)
PLATE = "china"
CYAN = "ghost_blue"


def _helmet(segments: int, trim: str) -> Shape:
    """About its own centre."""
    dome = [(0.25, -0.27), (0.32, -0.18), (0.335, 0.06), (0.28, 0.22), (0.15, 0.32), (0, 0.345)]
    slit = lathe([(0.34, -0.08), (0.345, 0.11)], "pupil", segments=6, arc=140)
    beak = lathe([(0.3, -0.28), (0.41, -0.12), (0.37, -0.07)], "silver", segments=4, arc=170)
    vent = patch([(-0.012, -0.04), (0.012, -0.04), (0.012, 0.04), (-0.012, 0.04)], "pupil")
    eye = glare(0.062, "ectoplasm").scale(1.1, 0.85, 1)
    return join(
        turned(dome, PLATE, segments).shade(0.1),
        slit,
        tube([(0, 0.14, 0.35), (0, -0.09, 0.38)], [0.04, 0.025], trim, 4),
        beak.smooth(30).shade(0.35),
        (vent.rotate(x=33).move(x, -0.19, 0.345).rotate(y=21).mirrored() for x in (-0.06, 0, 0.06)),
        turned([(0.335, 0.09), (0.37, 0.125), (0.31, 0.18)], trim, segments),
        on_ball(eye, (0, 0.01, 0), 0.342, 0, 21).mirrored(),
        turned([(0.1, 0.3), (0.085, 0.4)], trim, 6),
    )


def _plume(sides: int, smooth: int) -> Shape:
    spine = [(0, 0.33, 0.04), (0, 0.46, 0.06), (0, 0.52, -0.15), (0, 0.47, -0.4), (0, 0.27, -0.52)]
    feather = tube(spine, [0.06, 0.15, 0.19, 0.14, 0], CYAN, sides, smooth).smooth()
    side = tube(spine, [0.04, 0.1, 0.13, 0.1, 0], CYAN, 6, smooth - 1).scale(0.85, about=spine[0]).smooth()
    return feather + side.rotate(y=-38, z=-24, about=spine[0]).shade(-0.25).mirrored()


def _torso(segments: int, trim: str) -> Shape:
    cuirass = turned([(0.22, 0.52), (0.3, 0.68), (0.28, 0.82), (0.14, 0.93)], PLATE, segments)
    skirt = turned([(0.33, 0.35), (0.23, 0.55)], "blue", segments).shade(0.15)
    belt = turned([(0.25, 0.49), (0.275, 0.53), (0.245, 0.58)], trim, segments)
    badge = patch(star(0.11, 0.04, 4), "blue", (0, 0.72, 0.305))
    return join(cuirass, skirt, belt, badge)


def _pauldron(trim: str) -> Shape:
    dome = turned([(0.19, 0), (0.155, 0.11), (0, 0.18)], CYAN, 8).shade(0.05)
    rim = turned([(0, -0.03), (0.215, -0.03), (0.185, 0.03)], trim, 8)
    return (dome + rim).scale(1.1).rotate(z=-32).move(0.38, 0.78, 0)


def _arm(elbow: Point, hand: Point) -> Shape:
    vambrace = tube([SHOULDER, elbow, hand], [0.08, 0.08, 0.115], "silver", 6).shade(0.2)
    return vambrace + ellipsoid(0.115, PLATE, hand, 7).shade(0.2)


def _leg(knee: Point, ankle: Point) -> Shape:
    sabaton = (
        lathe([(0.145, -0.095), (0.15, -0.02), (0.1, 0.07), (0, 0.1)], PLATE, segments=8)
        .scale(1, 1, 1.5)
        .at(ankle)
        .move(z=0.08)
    )
    return sabaton.shade(0.15) + sleeve([HIP, knee, ankle], [0.12, 0.13, 0.105], "silver", 7).shade(0.25)


def _cape(hem: float, reach: float, trim: str) -> Shape:
    def cloth(u: float, v: float) -> Point:
        across, fall = 2 * u - 1, 1 - v
        pleat = 0.07 * (round(u * 6) % 2) * fall
        depth = 0.2 + reach * fall**1.2 + pleat - across**2 * (0.1 + 0.14 * fall)
        return across * (0.26 + 0.3 * fall), 0.9 + (hem - 0.9) * fall, -depth

    border = sheet(lambda u, v: cloth(u, v * 0.13), 6, 1, trim)
    return sheet(lambda u, v: cloth(u, 0.13 + v * 0.87), 6, 3, CYAN).shade(-0.05) + border


@model()
def knight(m: Model) -> None:
    m.occlusion = 0.2
    # A trim that gives light marks him out in any crowd or shadow.
    trim = "flame"

    def on_neck(shape: Shape) -> Shape:
        """Tipped back, so that the camera above sees a face."""
        return shape.rotate(x=-22).at(HEAD)

    m.add(_torso(10, trim), on_neck(_helmet(12, trim)), _pauldron(trim).mirrored())
    m.part("Gem", HEAD, on_neck(_plume(6, 2))).wobbles(rotation=(0, 9, 0))
    add_limbs(m, "Leg", HIP, _leg((0.16, 0.28, 0.03), (0.17, 0.095, 0.02)), (44, 0, 0))
    arm = _arm((0.44, 0.64, 0), (0.5, 0.56, 0.18))
    guard = shield(trim, "blue", "eye_white").scale(0.62).rotate(x=-35, y=35).move(0.55, 0.62, 0.29)
    blade = sword(hilt=trim).move(y=0.43).scale(0.72).rotate(x=58, y=12).move(0.5, 0.56, 0.18)
    add_limbs(m, "Arm", SHOULDER, arm + guard, (-28, 0, 0), arm + blade)
    m.part("Cape", (0, 0.9, -0.15), _cape(0.26, 0.55, "eye_white")).wobbles(rotation=(0, 13, 0))


@model("Seated Knight")
def knight_seated(m: Model) -> None:
    m.occlusion = 0.6
    trim = "yellow"
    head = (_helmet(16, trim) + _plume(8, 3)).rotate(x=3, z=5).move(0, 1.15, 0.05)
    poleyn = lathe([(0.13, -0.04), (0.14, 0.03), (0, 0.12)], CYAN, segments=8).rotate(x=60)
    leg = _leg((0.24, 0.47, 0.34), (0.27, 0.095, 0.38)) + poleyn.move(0.24, 0.49, 0.4)
    resting = _arm((0.43, 0.62, 0.1), (0.3, 0.65, 0.36))
    gripping = _arm((0.5, 0.74, 0.17), (0.5, 0.95, 0.4)).flipped()
    blade = sword().rotate(z=180).rotate(x=-5, z=-4).move(-0.53, 0.54, 0.44)
    m.add(
        log(2.0, 0.21, 3).move(0.1, 0.19, -0.03),
        _torso(14, trim),
        head,
        _pauldron(trim).mirrored(),
        leg.mirrored(),
        resting,
        gripping,
        blade,
        _cape(0.04, 0.42, "white"),
        shield(trim, "blue", "white").scale(0.8).rotate(x=-24, z=-10).move(0.78, 0.35, 0.27),
    )
