"""The pirate octopus, and the arm that he sends up through the sand."""

from collections.abc import Sequence

import numpy as np
from mathutils import Vector

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    ellipsoid,
    extrude,
    join,
    model,
    sheet,
    spline,
    torus,
    tube,
)
from models.warband.forms import horn, on_dome, spike

from .eyes import cap, cross_eye
from .hide import studded
from .hollow import sleeve, turned
from .stone import pebble

SKIN = "tongue"
HEAD = (1.08, 1.05, 1.1)
NECK = (0, 1.3, -0.1)


def _arm(path: Sequence[Point], radii: Sequence[float], rows: Sequence[Point], sides: int) -> Shape:
    """Has a row of suckers facing each of `rows`."""
    curve = [Vector(point) for point in spline(path, 2)]
    girths = np.interp(np.linspace(0, 1, len(curve)), np.linspace(0, 1, len(radii)), radii).tolist()
    sucker = turned([(0.5, -0.2), (0.42, 0.2)], "cream", 5) + turned([(0.42, 0.2), (0, 0.22)], "paper", 5)
    suckers = []
    for row in map(Vector, rows):
        for before, point, after, girth in zip(curve, curve[1:], curve[2:], girths[1:], strict=False):
            out = (row - row.project(after - before)).normalized()
            suckers.append(sucker.scale(girth).aim(out).at(point + out * girth * 0.92).shade(0.2))
    return join(sleeve([point[:] for point in curve], radii, SKIN, sides).shade(-0.15), suckers)


@model()
def tentacle(m: Model) -> None:
    m.occlusion = 0.4
    path = [
        (0, -0.15, 0),
        (0.14, 0.5, 0),
        (-0.22, 1.05, -0.1),
        (-0.4, 1.6, -0.18),
        (0.02, 2.0, -0.22),
        (0.52, 1.85, -0.08),
        (0.54, 1.48, 0.08),
        (0.22, 1.46, 0.08),
    ]
    arm = _arm(path, [0.42, 0.3, 0.21, 0.13, 0.03], [(-0.3, 0.5, 1), (0.3, 0.5, -1)], 8)
    m.part("Arm", (0, 0, 0), arm).wobbles(rotation=(7, 10, 9))
    clods = join(pebble(0.16, "burlap", n).move(0, 0.03, 0.64).rotate(y=74 * n) for n in range(5))
    m.add(turned([(0.76, -0.01), (0.54, 0.16), (0.3, 0.12)], "sandstone", 12).jitter(0.05), clods)


def _on_brim(around: float, out: float) -> Point:
    """A tricorn's, with a corner towards +Z."""
    corner = abs(np.cos(around * 3 * np.pi)) ** 2.5
    x, _, z = on_dome((1, 1, 1), 0, 360 * around)
    reach = 0.6 + out**0.6 * (0.22 + 0.52 * corner)
    return x * reach, out**1.6 * (0.62 - 0.36 * corner), z * reach


def _hat() -> Shape:
    bone = tube([(-0.3, 0, 0), (0.3, 0, 0)], [0.07, 0.035, 0.035, 0.07], "eye_white", 5, 3).rotate(y=32)
    skull = join(
        ellipsoid((0.2, 0.08, 0.18), "eye_white", (0, 0.05, -0.04), 10),
        ellipsoid((0.12, 0.06, 0.12), "eye_white", (0, 0.05, 0.1), 6),
        ellipsoid((0.055, 0.03, 0.06), "pupil", (0.08, 0.115, 0), 6).mirrored(),
        bone.mirrored().scale(1.25),
    )
    return join(
        sheet(_on_brim, 24, 3, "black").shade(0.3),
        tube([_on_brim(n / 24, 1) for n in range(24)], 0.06, "yellow", 4, closed=True),
        cap(0.68, 90, "black", 12, 4).shade(0.3),
        skull.move(y=0.68).rotate(x=28),
        horn([(0.45, 0.4, -0.1), (0.8, 0.95, -0.4), (1.15, 0.8, -1.0)], 0.2, "ghost_mint"),
    )


def _face() -> Shape:
    strap = [on_dome(HEAD, 22 + 0.3 * (yaw + 24), yaw) for yaw in range(-100, 61, 20)]
    grin = [on_dome(HEAD, -2 + yaw * yaw / 110, yaw) for yaw in range(-30, 31, 10)]
    teeth = [
        spike(on_dome(HEAD, 3 + yaw * yaw / 110, yaw), on_dome((1.3, 1.3, 1.3), -6, yaw * 0.9), 0.09, colour)
        for yaw, colour in ((-15, "eye_white"), (-5, "eye_white"), (5, "gold"), (15, "eye_white"))
    ]
    return join(
        cross_eye(0.38, "velvet_red", 16).at(on_dome((0.9, 0.9, 0.92), 20, 26)),
        ellipsoid((0.33, 0.12, 0.3), "black").aim((-0.4, 0.42, 0.85)).at(on_dome(HEAD, 21, -25)),
        sleeve(strap, [0.05], "black", 4),
        sleeve(grin, [0.04, 0.13, 0.13, 0.04], "mouth", 6),
        teeth,
        torus(0.2, 0.05, "gold", sides=4).rotate(x=70).move(1.14, -0.1, 0.1).shade(0.25),
    )


def _cutlass() -> Shape:
    edge = [(-0.08, 0), (0.1, 0), (0.2, 0.7), (0.14, 1.15), (-0.24, 1.6), (-0.14, 1.1), (-0.06, 0.7)]
    return join(
        extrude(edge, 0.08, "china", bevel=0.03),
        ellipsoid((0.3, 0.08, 0.18), "gold", segments=8).shade(0.25),
        tube([(0, 0, 0), (0, -0.4, 0)], 0.07, "walnut"),
    )


def _hook() -> Shape:
    curve = [(0, 0, 0), *((x, y, 0) for x, y in arc(0.26, 250, 0, 7, (0.1, 0.55)))]
    cuff = turned([(0.14, -0.15), (0.22, 0.1), (0, 0.16)], "gold", 8)
    return (sleeve(curve, [0.08, 0.08, 0.07, 0], "silver", 6) + cuff).shade(0.25)


@model()
def captain_inkwell(m: Model) -> None:
    m.occlusion = 0.5
    freckles = studded(turned([(0.13, 0), (0, 0.04)], "ghost_pink", 7), HEAD, 30, -15, 70)
    m.add(
        join(ellipsoid(HEAD, SKIN, segments=18).shade(-0.1), freckles, _face()).at(NECK),
        turned([(1.15, 0.05), (1.0, 0.45), (0.7, 0.7)], SKIN, 14).shade(-0.2),
    )
    m.part("Hat", NECK, _hat().move(y=0.82).rotate(x=-24, z=6).at(NECK)).wobbles(rotation=(0, 0, 2))
    sprawl = [
        (0, 0.45, 0.6),
        (0.05, 0.42, 1.25),
        (-0.12, 0.24, 1.85),
        (0.22, 0.2, 2.3),
        (0.62, 0.26, 2.1),
        (0.5, 0.36, 1.8),
    ]
    crawling = _arm(sprawl, [0.4, 0.3, 0.18, 0.03], [(0, 1, 0)], 8)
    raised = _arm(
        [(0.7, 0.5, 0.2), (1.4, 0.5, 0.5), (1.85, 0.85, 0.7), (1.85, 1.3, 0.9)],
        [0.38, 0.26, 0.13],
        [(0, 0.6, 1)],
        8,
    )
    for side, name, held in ((1, "Left", _hook().scale(1.2)), (-1, "Right", _cutlass().move(y=0.25))):
        limbs = [crawling.rotate(y=yaw) for yaw in (20, 104, 152)]
        limbs.append(raised + held.rotate(x=-25, z=-12).move(1.85, 1.3, 0.9))
        for n, limb in enumerate(limbs):
            part = m.part(f"Arm{name}{n + 1}", (0, 0.45, 0), limb if side > 0 else limb.flipped())
            part.wobbles(rotation=(0, 7 * (-1) ** n, 0))
