"""The goblin and the spider. Thousands are drawn at once, so they are mostly open, smooth shells."""

from models.courtyard.faces import glare, glare_ink, grin, on_ball
from models.kit import Model, Shape, circle, ellipsoid, join, model, patch
from models.reef.hollow import sleeve, turned

from .limbs import add_limbs


@model()
def goblin(m: Model) -> None:
    m.occlusion = 0.2
    head, skin = (0, 0.57, 0.06), "ghost_lime"
    ear = turned([(0.07, 0), (0.15, 0.13), (0, 0.38)], skin, 4).scale(1, 1, 0.45).rotate(y=55)
    nose = turned([(0.06, -0.03), (0, 0.17)], "yellow", 3).rotate(x=100)
    hood = sleeve(
        [(0, 0.69, -0.03), (0, 0.83, -0.1), (0.02, 0.96, -0.17), (0.16, 0.95, -0.3)],
        [0.24, 0.15, 0.075, 0],
        "red",
        6,
    )
    m.add(
        ellipsoid((0.29, 0.25, 0.26), skin, head, 9).shade(0.05),
        ear.rotate(z=-72).move(0.19, 0.6, 0.04).shade(0.05).mirrored(),
        on_ball(nose, head, 0.25, 20),
        hood.shade(0.05),
        turned([(0.22, 0.16), (0.13, 0.44)], "leather", 6),
        on_ball(grin(0.27), head, 0.255, -4),
        on_ball(glare_ink(0.078), head, 0.258, 33, 27).mirrored(),
    )
    m.part("Gem", head, on_ball(glare(0.078, "eye_white"), head, 0.258, 33, 27).mirrored())
    foot = sleeve([(0.1, 0.22, 0), (0.13, 0.07, 0.02), (0.17, 0.02, 0.26)], [0.05, 0.09, 0], "lime", 4)
    add_limbs(m, "Leg", (0.1, 0.24, 0), foot, (44, 0, 0))
    arm = sleeve([(0.12, 0.37, 0), (0.31, 0.27, 0.13), (0.34, 0.27, 0.26)], [0.04, 0.08, 0], "lime", 4)
    knife = turned([(0.02, 0), (0.08, 0.12), (0, 0.38)], "linen", 4).scale(1, 1, 0.3).rotate(x=62)
    add_limbs(m, "Arm", (0.13, 0.37, 0), arm, (-36, 0, 0), arm + knife.move(0.33, 0.29, 0.17).shade(0.2))


def _spider_leg(heading: float) -> Shape:
    joints = [(0.1, 0.26, 0), (0.38, 0.54, 0), (0.57, 0.33, 0), (0.66, 0, 0)]
    return sleeve(joints, [0.045, 0.07, 0.05, 0], "ghost_violet", 4).rotate(y=heading).move(z=0.08)


@model()
def spider(m: Model) -> None:
    m.occlusion = 0.3
    head, belly = (0, 0.33, 0.28), (0, 0.4, -0.22)
    hourglass = patch([(0, -0.02), (0.15, 0.19), (0, 0.23), (-0.15, 0.19)], "flame").rotate(x=-14)
    fang = turned([(0.05, 0), (0, 0.22)], "eye_white", 3).aim((-0.2, -0.5, 1)).move(0.1, 0.27, 0.43)
    m.add(
        ellipsoid((0.33, 0.29, 0.36), "velvet_purple", belly, 10).shade(0.3),
        ellipsoid((0.22, 0.18, 0.21), "velvet_purple", head, 8).shade(0.15),
        on_ball(hourglass.mirrored("y"), belly, 0.31, 90),
        fang.mirrored(),
    )
    eyes = [
        on_ball(glare(0.08, "flame"), head, 0.2, 30, 25),
        on_ball(patch(circle(0.035, 5), "flame"), head, 0.2, 62, 26),
    ]
    m.part("Gem", head, join(eyes).mirrored())
    # Every other leg steps together. A group turns about the body, so its two sides would oppose each other.
    for name, headings, swing in (("Fore", (-48, 18), 10), ("Hind", (-15, 50), -10)):
        legs = join(_spider_leg(heading) for heading in headings)
        m.part(f"{name}Left", (0.1, 0.26, 0.08), legs).wobbles(rotation=(0, swing, 0))
        m.part(f"{name}Right", (-0.1, 0.26, 0.08), legs.flipped()).wobbles(rotation=(0, swing, 0))
