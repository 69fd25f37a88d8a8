"""What the guardians share. Each faces +Z, where the runner and the camera are, with its foot at y=0."""

from models.kit import Model, Point, join, lathe, torus

from .gems import faceted

GEM_RADIUS = 0.66
# Degrees by which faces and gems are tipped back, to look at the camera.
TILT = -28
ARM_SWING = (0, 0, 18)


def add_gem(m: Model, centre: Point, setting: str) -> None:
    cut = lathe([(0.4, -0.33), (GEM_RADIUS, -0.05), (GEM_RADIUS, 0.03), (0.36, 0.33)], "white", segments=8)
    claw = lathe([(0.13, -0.15), (0.11, 0.08), (0, 0.24)], setting, (0, 0, GEM_RADIUS + 0.04), 4)
    mount = join(torus(GEM_RADIUS + 0.04, 0.11, setting, (0, -0.1, 0), 8, 4), claw.ring(4).rotate(y=45))
    m.add(mount.rotate(x=90 + TILT).at(centre))
    m.part("Gem", centre, faceted(cut.shade(0.3).rotate(x=90 + TILT)).at(centre))
