"""The chains and lock that bar a door. They share its origin, and hang on both of its faces."""

from models.kit import Model, Shape, arc, circle, in_space, join, model, patch, spline, symmetric, tube

from .carving import block, lozenge
from .fittings import chain

# In front of the door's handles.
CHAIN_DEPTH = 0.17
CROSSING = 1.62


def ghoul_lock() -> Shape:
    """A horned, glaring lock whose mouth is the keyhole. Its back is open, and lies at z=0."""
    half = [(0, -0.3), (0.13, -0.26), (0.18, -0.13), (0.26, -0.03), (0.27, 0.12), (0.19, 0.21), (0, 0.23)]
    outline = symmetric(half)
    shackle = [(0.13, 0.18), *arc(0.13, 0, 180, 5, (0, 0.3)), (-0.13, 0.18)]
    socket = [(0.03, 0.02), (0.11, -0.025), (0.2, 0.02), (0.21, 0.14)]
    glare = [(0.065, 0.022), (0.115, -0.002), (0.18, 0.033), (0.185, 0.1)]
    side = join(
        patch(socket, "black", (0, 0, 0.123)),
        patch(glare, "ectoplasm", (0, 0, 0.128)),
        tube(in_space([(0.01, 0.035), (0.12, 0.105), (0.24, 0.17)], 0.125), [0.02, 0.03, 0.008], "copper", 4),
        tube(in_space([(0.21, 0.13), (0.32, 0.2), (0.33, 0.35)], 0.06), [0.06, 0.045, 0], "cream", 5),
        tube(in_space([(0.1, -0.22), (0.125, -0.15), (0.115, -0.07)], 0.13), [0.028, 0.022, 0], "white", 4),
    )
    keyhole = [(-0.05, -0.23), (0.05, -0.23), *arc(0.05, -60, 240, 6, (0, -0.09))]
    return join(
        block(outline, 0, 0.12, "gold", 0.035).shade(0.1),
        tube(in_space(shackle, 0.05), 0.038, "silver", sides=5),
        side.mirrored(),
        patch(keyhole, "black", (0, 0, 0.123)),
    )


@model()
def padlock(m: Model) -> None:
    face = ghoul_lock().scale(1.15).rotate(z=-6).move(0, CROSSING - 0.42, CHAIN_DEPTH - 0.02)
    for x, y in ((-0.6, 2.25), (0.6, 2.2), (-0.6, 0.65), (0.6, 0.72)):
        sag = (x / 2, (y + CROSSING) / 2 - 0.06, CHAIN_DEPTH - 0.03)
        links = chain(spline([(x, y, 0.09), sag, (0, CROSSING, CHAIN_DEPTH)]), 0.2, "silver")
        plate = patch(circle(0.09, 6), "iron", (x, y, 0.075)) + lozenge(0.12, 0.12, "iron").move(x, y, 0.075)
        face += links + plate
    m.occlusion = 0.3
    m.add(face.ring(2))
