"""The camera left to take a picture by itself, and the lenses that fit it."""

from models.kit import Model, box, circle, cylinder, ellipsoid, join, lathe, model, patch, torus, tube

from .camera import FOOT, bare_camera

LENS_HEIGHT = 1.6
# Larger than in the hand, so that it reads from across a room.
SCALE = 1.7


@model()
def tripod(m: Model) -> None:
    m.occlusion = 0.5
    top = LENS_HEIGHT + FOOT * SCALE
    leg = join(
        tube([(0.04, top - 0.08, 0.07), (0.028, 0.66, 0.3)], 0.02, "oak", 5).mirrored(),
        tube([(0, 0.9, 0.23), (0, 0.07, 0.475)], [0.026, 0.02], "walnut", 5),
        tube([(0, 0.1, 0.466), (0, 0.005, 0.495)], [0.032, 0.008], "brass", 6),
        box((0.12, 0.05, 0.065), "brass", bevel=0.01).rotate(x=-16).move(0, 0.7, 0.289),
        ellipsoid(0.022, "gold", (0.075, 0.7, 0.289), 6),
        tube([(0, 0.7, 0.28), (0, 0.62, 0)], 0.008, "brass", 4),
    )
    m.add(
        bare_camera().scale(SCALE).move(0, LENS_HEIGHT, -0.06),
        box((0.24, 0.03, 0.36), "walnut", (0, top - 0.015, 0.04), 0.01),
        cylinder(0.11, 0.07, "brass", (0, top - 0.1, 0), bevel=0.015),
        leg.rotate(y=180).ring(3),
        ellipsoid(0.03, "brass", (0, 0.62, 0), 6),
    )


@model()
def lens(m: Model) -> None:
    m.occlusion = 0.4
    barrel = [(0.06, -0.08), (0.075, -0.08), (0.075, -0.055), (0.088, -0.05), (0.088, 0.025), (0.115, 0.05)]
    glint = patch(circle(0.012, 8, height=0.028), "eye_white").rotate(z=-40).move(-0.035, 0.035, 0.087)
    body = join(
        lathe([*barrel, (0.115, 0.08), (0.098, 0.08), (0.092, 0.06)], "brass", segments=18).shade(0.15),
        lathe([(0.1, -0.035), (0.1, 0.008)], "ebony", segments=32, flutes=0.07),
        torus(0.09, 0.006, "ectoplasm", (0, 0.02, 0), 18, 4),
        ellipsoid((0.094, 0.028, 0.094), "ghost_blue", (0, 0.06, 0), 14).material("glowing_palette"),
        ellipsoid((0.058, 0.012, 0.058), "ghost_blue", (0, -0.078, 0)).material("glowing_palette"),
    )
    m.add(body.rotate(x=90), glint)
