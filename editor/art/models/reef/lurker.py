"""The flatfish that hunts from under the sand."""

import math

from models.kit import Model, Point, join, model, sheet
from models.warband.forms import on_dome, spike

from .eyes import cross_eye
from .hide import fin, stuck, studded
from .hollow import sleeve, turned

BACK = (0.47, 0.24, 0.64)
LIFT = 0.08


def _on_fringe(along: float, out: float) -> Point:
    ray = round(along * 12) % 2
    x, _, z = on_dome(BACK, 0, 42 + 122 * along)
    reach = 0.92 + out * (0.2 + 0.36 * math.sin(math.pi * along)) * (0.8 + 0.2 * ray)
    return x * reach, LIFT + 0.03 + 0.05 * out * ray, z * reach


@model()
def lurker(m: Model) -> None:
    m.occlusion = 0.3
    back = turned([(0.8, -0.3), (1, 0), (0.87, 0.5), (0.5, 0.87), (0, 1)], "walnut", 12).scale(*BACK)
    spot = turned([(0.075, -0.005), (0, 0.025)], "flame", 6)
    grin = [on_dome(BACK, 30, yaw) for yaw in range(-45, 46, 15)]
    tooth = spike((0, 0, 0), (0, 0.15, 0), 0.05, "eye_white", 3)
    m.add(
        join(
            back.shade(-0.1),
            studded(spot, BACK, 15, 18, 48),
            sleeve(grin, [0.03, 0.07, 0.03], "mouth", 4),
            (stuck(tooth, BACK, 24, yaw) for yaw in (-34, -12, 12, 34)),
        ).move(y=LIFT),
        # A flatfish's eyes never match.
        cross_eye(0.16, "leather").move(0.15, 0.38, 0.16),
        cross_eye(0.125, "leather").flipped().move(-0.14, 0.35, 0.24),
    )
    fringe = sheet(_on_fringe, 12, 1, "orange")
    m.part("FinLeft", (0.3, LIFT, 0), fringe).wobbles(rotation=(6, 0, 9))
    m.part("FinRight", (-0.3, LIFT, 0), fringe.flipped()).wobbles(rotation=(-6, 0, 9))
    tail = fin(0.46, 80, "walnut", "orange").rotate(y=90).move(0, 0.14, -0.5)
    m.part("Tail", (0, 0.14, -0.5), tail).wobbles(rotation=(0, 24, 0))
