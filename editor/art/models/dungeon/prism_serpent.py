"""The cavern's guardian: a serpent of quartz, coiled round its gem, with fans of crystal for fins."""

from models.kit import Model, Shape, ellipsoid, join, loft, model, spiral, spline, tube
from models.warband.forms import crystal, spike
from models.wasteland.limbs import add_limbs

from .gems import faceted
from .guardians import ARM_SWING, TILT, add_gem

SHOULDER = (0.42, 2.15, -0.4)


def _jaw(sections: list[tuple[float, float, float]], colour: str) -> Shape:
    """Each section is a depth, a half width and a height above the line of the mouth."""
    plan = ((1, 0), (0.95, 0.55), (0.45, 1), (-0.45, 1), (-0.95, 0.55), (-1, 0))
    return loft([[(x * half, y * height, z) for x, y in plan] for z, half, height in sections], colour)


def _head() -> Shape:
    skull = _jaw([(-0.6, 0.4, 0.35), (-0.15, 0.76, 0.66), (0.4, 0.58, 0.48), (1.0, 0.3, 0.26)], "china")
    chin = _jaw([(-0.5, 0.4, -0.25), (0, 0.58, -0.26), (0.95, 0.24, -0.12)], "silver")
    gullet = ellipsoid((0.44, 0.06, 0.62), "mouth", (0, 0.01, 0.2), 8)
    fork = tube([(0, 0.06, 0.3), (0, 0.1, 1.1), (0.16, 0.08, 1.45)], [0.07, 0.06, 0], "rose", 4).mirrored()
    eye = join(
        ellipsoid((0.26, 0.2, 0.1), "pupil", segments=8),
        ellipsoid((0.2, 0.15, 0.09), "ectoplasm", (0, 0, 0.04), 8),
        ellipsoid((0.05, 0.14, 0.05), "pupil", (0, 0, 0.1), 6),
    )
    side = join(
        eye.rotate(z=22).rotate(x=-38, y=30).move(0.43, 0.5, 0.33),
        crystal((0.14, 0.56, 0.42), (0.9, 0.92, -0.15), 0.13, "glass"),
        crystal((0.3, 0.5, -0.25), (0.62, 1.0, -1.0), 0.19, "lavender"),
        crystal((0.6, 0.2, -0.2), (1.2, 0.35, -0.6), 0.16, "glass"),
        spike((0.24, 0.04, 0.85), (0.26, -0.45, 0.95), 0.1, "eye_white"),
        ellipsoid((0.05, 0.03, 0.07), "pupil", (0.11, 0.3, 0.88), 5),
    )
    crest = crystal((0, 0.5, -0.1), (0, 1.25, -0.7), 0.22, "glass", 5)
    return join(
        faceted(skull.shade(0.2)), join(chin.flat(), gullet, fork).rotate(x=32), side.mirrored(), crest
    )


def _body() -> Shape:
    coil = [(x, 0.2 + n * 0.04, 0.1 + z * 0.85) for n, (x, z) in enumerate(spiral(1.65, 0.85, -50, 235, 8))]
    path = spline([(1.0, 0.9, -1.4), *coil, (0, 1.15, -0.7), (0.1, 2.0, -0.45), (0, 2.85, -0.35)], 2)
    skin = tube(path, [0.05, 0.28, 0.38, 0.46, 0.5, 0.5, 0.42], "glass", 6).jitter(0.06, 1, 3)
    spines = [
        crystal((x, y, z), (x * 1.22, y + 0.72, z * 1.22), 0.17, "china" if n % 2 else "lavender")
        for n, (x, y, z) in enumerate(path[2:17])
        # Those in front would hide the gem.
        if z < 0.9
    ]
    rattle = join(crystal(path[1], (1.0 + x, 1.55 - abs(x), -1.5), 0.15, "china") for x in (-0.35, 0, 0.35))
    return faceted(join(skin.shade(0.1), spines, rattle).shade(0.15))


def _fin() -> Shape:
    def ray(length: float, turn: float, colour: str, z: float) -> Shape:
        return (
            crystal((0, 0, 0), (0, length, 0), length * 0.14, colour)
            .scale(1, 1, 0.5)
            .rotate(z=-turn)
            .move(z=z)
        )

    long = [ray(length, turn, "china", 0) for length, turn in ((2.0, 48), (2.25, 70), (2.0, 92), (1.55, 114))]
    short = [ray(1.3, turn, "lavender", 0.14) for turn in (59, 81, 103)]
    return faceted(join(long, short).rotate(x=TILT).shade(0.25)).at(SHOULDER)


@model()
def prism_serpent(m: Model) -> None:
    m.occlusion = 0
    m.add(_body(), _head().rotate(x=-4).move(0, 2.85, -0.2))
    add_gem(m, (0, 1.15, 0.85), "silver")
    add_limbs(m, "Arm", SHOULDER, _fin(), ARM_SWING)
