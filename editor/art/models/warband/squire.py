"""The squire, caged and free. From above he is a kettle hat and a pennant."""

from models.kit import Model, Shape, arc, box, cylinder, ellipsoid, in_space, join, model, patch, star, torus
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import crystal, ragged, tuft
from .heads import SKIN, face, flesh

NECK = (0, 0.76, 0.04)
SHOULDER = (0.15, 0.52, 0)
HIP = (0.09, 0.28, 0)


def _on_neck(shape: Shape) -> Shape:
    return shape.scale(0.74).rotate(x=-28).at(NECK)


def _trunk() -> Shape:
    crown = turned([(0.31, 0.03), (0.25, 0.19), (0, 0.3)], "silver", 8).shade(0.3)
    brim = turned([(0, 0), (0.44, -0.04), (0.3, 0.05)], "blue", 8).shade(0.25)
    hat = (crown + brim).rotate(x=-14, z=7).move(0, 0.17, -0.05)
    fringe = tuft((0.03, 0.22, 0.2), (0.27, 0.1, 0.2), 0.06, "orange", 3).mirrored()
    return join(
        _on_neck(face("blue", "mahogany") + hat + fringe),
        ragged([(0.21, 0.27), (0.15, 0.4), (0.14, 0.62)], "blue", 4, 0.06).shade(0.2),
        turned([(0.185, 0.34), (0.16, 0.41)], "yellow", 8),
    )


def _feather() -> Shape:
    return _on_neck(tuft((0.04, 0.42, -0.1), (0.2, 0.62, -0.52), 0.11, "ectoplasm"))


def _leg() -> Shape:
    joints = [HIP, (0.1, 0.08, 0), (0.1, 0.04, 0.07), (0.1, 0.02, 0.19)]
    return sleeve(joints, [0.06, 0.065, 0.065, 0], "leather", 4)


def _arm(x: float, y: float, z: float) -> Shape:
    cloth = sleeve([SHOULDER, (x, y, z)], [0.07, 0.055], "china", 4)
    return cloth + flesh(ellipsoid(0.07, SKIN, (x, y, z), 5))


@model()
def squire(m: Model) -> None:
    m.occlusion = 0.1
    m.add(_trunk())
    m.part("Gem", NECK, _feather())
    add_limbs(m, "Leg", HIP, _leg(), (44, 0, 0))
    buckler = turned([(0, -0.02), (0.19, 0), (0.14, 0.04)], "yellow", 8) + turned(
        [(0.14, 0.04), (0, 0.08)], "blue", 8
    )
    guard = _arm(0.3, 0.4, 0.1) + buckler.shade(0.2).aim((0.6, 0.7, 0.6)).move(0.34, 0.44, 0.14)
    pennant = patch([(0, 0.26), (0.26, 0.22), (0, 0.52)], "ectoplasm")
    spear = join(
        sleeve([(0, -0.4, 0), (0, 0.56, 0)], [0.032], "oak", 4),
        crystal((0, 0.52, 0), (0, 0.8, 0), 0.07, "china").shade(0.3),
        pennant + pennant.inside_out(),
    )
    armed = _arm(0.32, 0.42, 0.1) + spear.rotate(x=80).move(0.32, 0.42, 0.1)
    add_limbs(m, "Arm", SHOULDER, guard, (-24, 0, 0), armed)


@model()
def cage(m: Model) -> None:
    """Roofed only with bars, so that the captive shows from above."""
    m.occlusion = 0.3
    bar = in_space([(0.74, 0.14), *arc(0.74, 0, 84, 4, (0, 1.02))])
    barb = crystal((0.76, 1.0, 0), (0.92, 1.26, 0), 0.05, "silver")
    m.add(
        cylinder(0.86, 0.16, "iron", segments=10, bevel=0.04).shade(0.2),
        cylinder(0.72, 0.03, "wicker", (0, 0.16, 0), segments=10).shade(0.2),
        (sleeve(bar, [0.036], "iron", 4).shade(0.4) + barb).ring(8).rotate(y=22.5),
        torus(0.75, 0.045, "iron", (0, 0.5, 0), 16, 4).shade(0.4),
        turned([(0.15, 1.71), (0.12, 1.79), (0, 1.83)], "brass", 8),
        torus(0.09, 0.028, "brass", segments=8, sides=4).rotate(x=90).move(y=1.89),
    )
    lock = join(
        box((0.32, 0.26, 0.12), "gold", bevel=0.03).shade(0.3),
        sleeve(in_space(arc(0.1, 0, 180, 4, (0, 0.13))), [0.03], "silver", 4).shade(0.3),
        patch(star(0.075, 0.045, 3), "pupil", (0, 0, 0.075)),
    )
    m.part("Gem", (0, 0, 0), lock.rotate(x=-28).move(0, 0.33, 0.88))
    captive = join(_trunk(), _feather(), _leg().mirrored(), _arm(0.34, 0.74, 0.14).mirrored())
    m.part("Captive", (0, 0.19, 0), captive.scale(1.2).move(0, 0.19, 0.1))
