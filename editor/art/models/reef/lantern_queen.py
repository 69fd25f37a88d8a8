"""The anglerfish who rules the trench."""

from models.kit import Model, Shape, arc, ellipsoid, join, lathe, model, tube
from models.warband.forms import horn, on_dome, spike

from .eyes import cross_eye
from .hide import fin, stuck, studded
from .hollow import turned
from .regalia import crown

BODY = (1.6, 1.1, 1.6)
MIDDLE = (0, 1.15, -0.3)
JAW = (1.5, 1, 1.6)
LURE = (0, 3.35, 1.25)


def _fang(length: float) -> Shape:
    path = [(0, 0, 0), (0, length * 0.55, 0.07), (0, length, -0.1)]
    return horn(path, 0.08 + 0.08 * length, "eye_white", 5)


def _jaw() -> Shape:
    """An underbite, so that the mouth and teeth show from above."""
    bowl = lathe([(0.4, -0.62), (0.85, -0.4), (1, 0)], "velvet_blue", segments=18).smooth().scale(*JAW)
    gullet = turned([(0.97, 0.01), (0, 0.03)], "mouth", 18).scale(*JAW)
    lip = tube([on_dome(JAW, 0, yaw) for yaw in range(-105, 106, 15)], [0.1, 0.17, 0.1], "tongue", 6)
    fangs = [
        _fang(0.5 if n % 2 else 0.85).rotate(y=yaw).at(on_dome((1.36, 1, 1.46), 0, yaw))
        for n, yaw in enumerate(range(10, 80, 16))
    ]
    tongue = ellipsoid((0.5, 0.12, 0.6), "velvet_red", (0, 0.03, 0.7))
    return join(bowl, gullet, lip, tongue, join(fangs).mirrored())


def _lure() -> Shape:
    rod = tube([(0, 2.05, 0.3), (0, 3.2, 0.05), (0, 4.05, 0.6), (0, 3.75, 1.22)], [0.14, 0.06], "blue", 6, 4)
    bar = tube([(x, y, 0) for x, y in arc(0.43, -90, 90, 6)], 0.03, "gold", 3)
    hood = turned([(0.26, 0.34), (0.1, 0.5), (0, 0.54)], "gold", 8)
    return rod + join(ellipsoid(0.42, "flame", segments=12).shade(0.4), bar.ring(5), hood).at(LURE)


@model()
def lantern_queen(m: Model) -> None:
    m.occlusion = 0.5
    lights = studded(turned([(0.1, -0.01), (0, 0.07)], "ectoplasm", 6), BODY, 48, -5, 58)
    upper_lip = tube([on_dome(BODY, 8 - yaw * yaw / 300, yaw) for yaw in range(-72, 73, 12)], 0.12, "tongue")
    upper_teeth = [
        _fang(0.42).rotate(x=140).rotate(y=yaw).at(on_dome(BODY, 6 - yaw * yaw / 300, yaw))
        for yaw in range(-40, 41, 16)
    ]
    lashes = join(spike((0, 0.36, 0.1), (0, 0.74, 0.2), 0.07, "pupil").rotate(z=-z) for z in (15, 40, 65))
    eye = (cross_eye(0.42, "ghost_violet", 16) + lashes).at(on_dome((1.5, 1.05, 1.5), 38, 32))
    tiara = stuck(crown("silver", "ectoplasm", "plum").scale(0.95), BODY, 76, 180)
    body = ellipsoid(BODY, "velvet_blue", segments=20).shade(0.1)
    m.add(join(body, lights, upper_lip, upper_teeth, eye.mirrored(), tiara).at(MIDDLE))
    m.part("Jaw", (0, 0.7, -0.2), _jaw().move(0, 0.68, 0.5)).wobbles(rotation=(4, 0, 0))
    m.part("Lure", (0, 2.05, 0.3), _lure()).wobbles(rotation=(3, 0, 8))
    flipper = fin(1.35, 85, "velvet_purple", "ectoplasm", 5).rotate(z=14, y=28).move(1.3, 0.95, -0.45)
    m.part("FinLeft", (1.3, 0.95, -0.45), flipper).wobbles(rotation=(0, 12, 14))
    m.part("FinRight", (-1.3, 0.95, -0.45), flipper.flipped()).wobbles(rotation=(0, -12, -14))
    root = turned([(0.75, 0), (0.3, 0.7), (0, 1.0)], "velvet_blue", 10).rotate(x=-82).move(0, 1.15, -1.45)
    train = fin(1.3, 100, "velvet_purple", "ectoplasm", 5).rotate(z=22, y=90).move(0, 1.25, -1.95)
    m.part("Tail", (0, 1.15, -1.45), root, train).wobbles(rotation=(0, 16, 0))
    m.light(LURE, "#ffc95e", 7.0, 1.2)
