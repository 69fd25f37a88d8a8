"""The key to a padlocked door, with its origin at its centre."""

from models.kit import Model, circle, ellipsoid, extrude, join, lathe, model, patch, symmetric, torus


@model()
def key(m: Model) -> None:
    stem = [
        (0, -0.18),
        (0.016, -0.168),
        (0.012, -0.15),
        (0.012, -0.01),
        (0.026, 0),
        (0.013, 0.014),
        (0.024, 0.04),
    ]
    bit = [(0, -0.155), (0.07, -0.155), (0.07, -0.132), (0.04, -0.132), (0.04, -0.112), (0.07, -0.112)]
    wing = [(0, 0.03), (0.05, 0.05), (0.062, 0.078), (0.085, 0.074), (0.094, 0.105), (0.115, 0.115)]
    bow = symmetric([*wing, (0.085, 0.165), (0.045, 0.135), (0.03, 0.175), (0, 0.15)])
    eye = patch(circle(0.008, 8, (0.014, 0.103), 0.013), "pupil", (0, 0, 0.031))
    face = eye.mirrored() + patch(circle(0.007, 8, (0, 0.078), 0.009), "pupil", (0, 0, 0.03))
    metal = join(
        lathe(stem, "gold", segments=7).smooth(),
        extrude([*bit, (0.07, -0.088), (0, -0.088)], 0.018, "gold", bevel=0),
        extrude(bow, 0.018, "gold", bevel=0),
        torus(0.046, 0.016, "gold", segments=14, sides=5).rotate(x=90).move(y=0.096).shade(0.1),
    )
    m.occlusion = 0.3
    m.add(metal.shade(0.2), ellipsoid((0.04, 0.04, 0.03), "ectoplasm", (0, 0.096, 0), 10), face.mirrored("z"))
