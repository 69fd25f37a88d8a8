"""The small fish that cross the reef."""

from models.kit import Model, ellipsoid, lathe, model, tube


@model()
def fish(m: Model) -> None:
    m.occlusion = 0
    sections = [
        ("yellow", [(0.03, -0.17), (0.12, -0.04)]),
        ("velvet_blue", [(0.12, -0.04), (0.14, 0.05)]),
        ("yellow", [(0.14, 0.05), (0.115, 0.22), (0, 0.35)]),
    ]
    for colour, profile in sections:
        m.add(lathe(profile, colour, segments=5).rotate(x=90).scale(0.9, 1.15, 1).smooth())
    fin = tube([(0.08, 0, 0.13), (0.25, -0.02, 0)], [0.06, 0], "sky", 3).smooth()
    m.add((fin + ellipsoid(0.04, "pupil", (0.08, 0.07, 0.22), 4)).mirrored())
    # The tail is spread sideways, since an upright one would vanish from above.
    lobe = tube(
        [(0, 0, -0.13), (0.07, 0.02, -0.25), (0.14, 0.05, -0.37)], [0.02, 0.065, 0], "blue", 3
    ).smooth()
    m.part("Tail", (0, 0, -0.14), lobe.mirrored()).wobbles(rotation=(0, 28, 0))
