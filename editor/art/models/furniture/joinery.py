"""Woodwork that the furniture shares. Anything fixed to a front has its back at z=0."""

from collections.abc import Sequence

from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    board,
    box,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    spiral,
    sweep,
    tube,
)

RIDGE = [(-1, 0), (1, 0), (0.55, 1), (-0.55, 1)]


def rectangle(width: float, height: float, at: Point2 = (0, 0)) -> list[Point2]:
    return [(at[0] + x * width / 2, at[1] + y * height / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def moulding(
    width: float, depth: float, profile: Sequence[Point2], colour: str, hollow: bool = False
) -> Shape:
    """Runs an (overhang, y) profile round a rectangle."""
    rings = [[(x, y, z) for x, z in rectangle(width + 2 * out, depth + 2 * out)] for out, y in profile]
    return loft(rings, colour, caps=not hollow)


def cornice(width: float, depth: float, height: float, colour: str) -> Shape:
    """A cove that flares upwards from y=0."""
    profile = [(0, 0), (0.14, 0.04), (0.14, 0.2), (0.24, 0.48), (0.55, 0.68), (0.62, 0.9), (0.52, 1)]
    return moulding(width, depth, [(out * height, y * height) for out, y in profile], colour)


def plinth(width: float, depth: float, height: float, colour: str) -> Shape:
    return cornice(width, depth, height, colour).flipped("y").move(y=height)


def beading(outline: Sequence[Point2], width: float, colour: str) -> Shape:
    """A raised frame that follows an outline."""
    profile = [(x * width / 2, y * width * 0.6) for x, y in RIDGE]
    return sweep(in_space(outline), profile, colour, closed=True)


def panel(outline: Sequence[Point2], colour: str, trim: str = "") -> Shape:
    """A raised panel, with a bead round it if `trim` names a colour."""
    field = extrude(outline, 0.036, colour, bevel=0.014)
    return field + beading(outline, 0.026, trim) if trim else field


def carcass(width: float, height: float, depth: float, colour: str, lining: str, wall: float = 0.05) -> Shape:
    """A cupboard with an open front, standing on y=0."""
    x, z = width / 2, depth / 2
    side = board((x - wall, 0, -z), (x, height, z), colour)
    shelf = board((wall - x, 0, -z), (x - wall, wall, z - 0.004), colour, bevel=0)
    back = board((wall - x, wall, -z), (x - wall, height - wall, 0.02 - z), colour, bevel=0)
    cloth = back.move(z=0.02).paint(lining)
    return join(side.mirrored(), shelf, shelf.move(y=height - wall), back, cloth)


def tray(width: float, depth: float, height: float, colour: str, wall: float = 0.02) -> Shape:
    """A box with an open top, standing on y=0."""
    edge = wall * 0.3
    profile = [(0, 0), (0, height - edge), (-edge, height), (-wall, height), (-wall, height * 0.2)]
    return moulding(width, depth, profile, colour)


def drawer_front(width: float, height: float, colour: str, field: str) -> Shape:
    face = box((width, height, 0.04), colour, at=(0, 0, 0.01))
    return face + panel(rectangle(width - 0.08, height - 0.07), field).move(z=0.024)


def at_corners(shape: Shape, x: float, z: float) -> Shape:
    """Four copies of a leg or foot that was modelled pointing towards +Z, each turned outwards."""
    return shape.rotate(y=45).move(x, 0, z).mirrored("x").mirrored("z")


def claw_foot(height: float, colour: str) -> Shape:
    """A bowed ankle over three fat toes."""
    ankle = tube(
        [(0, 1.1, -0.1), (0, 0.8, 0.12), (0, 0.45, 0.02), (0, 0.1, 0.12)], [0.36, 0.36, 0.2, 0.28], colour
    )
    toe = tube([(0, 0.3, 0.05), (0, 0.22, 0.36), (0, 0.01, 0.52)], [0.13, 0.15, 0.03], colour, sides=4)
    return (ankle + toe.ring(3, arc=95).move(z=0.04)).scale(height)


def bun_foot(height: float, colour: str) -> Shape:
    profile = [(0.4, 0), (0.66, 0.3), (0.62, 0.62), (0.35, 0.85), (0.5, 1.05)]
    return lathe(profile, colour, segments=8).scale(height).smooth(70)


def cabriole_leg(height: float, girth: float, colour: str) -> Shape:
    path = [
        (0, height, 0),
        (0, height * 0.78, girth),
        (0, height * 0.25, -girth * 0.3),
        (0, 0.03, girth * 0.8),
    ]
    leg = tube(path, [girth, girth * 1.15, girth * 0.55, girth * 0.45], colour, smooth=2)
    return leg + ellipsoid((girth * 0.8, 0.03, girth), "brass", (0, 0.03, girth), segments=6)


def baluster(height: float, radius: float, colour: str) -> Shape:
    profile = [
        (1, 0),
        (1, 0.06),
        (0.5, 0.12),
        (1, 0.28),
        (0.9, 0.42),
        (0.45, 0.8),
        (0.85, 0.86),
        (0.55, 0.92),
        (1, 1),
    ]
    return lathe([(r * radius, y * height) for r, y in profile], colour, segments=8).smooth(60)


def finial(height: float, colour: str) -> Shape:
    profile = [(0.22, 0), (0.09, 0.16), (0.26, 0.36), (0.22, 0.54), (0.07, 0.68), (0, 1)]
    return lathe(profile, colour, segments=7).scale(height).smooth(75)


def scroll(radius: float, colour: str) -> Shape:
    """A curl whose tail ends at (0, -radius), heading towards -X."""
    path = in_space(spiral(radius, radius * 0.2, -90, 360, 11))
    return tube(path, [radius * 0.14, radius * 0.22, radius * 0.2], colour, sides=4)


def double_doors(m: Model, right_leaf: Shape, hinge: Point, swing: float = 112) -> None:
    """Hangs a leaf and its mirror image. They open unequally, which looks less mechanical."""
    x, y, z = hinge
    m.part("DoorLeft", (-x, y, z), right_leaf.flipped()).opens(rotation=(0, -swing, 0))
    m.part("DoorRight", hinge, right_leaf).opens(rotation=(0, swing - 14, 0))


def caricature(m: Model, flare: float, lean: float = 0.0, slope: float = 0.0) -> None:
    """Widens the top by a fraction, pushes it sideways and tilts it. Fronts stay flat, feet level."""
    height = m.shape.high[1]

    def distort(x: float, y: float, z: float) -> Point:
        up = y / height
        return x * (1 + flare * up) + lean * up, y + slope * x * up, z

    m.warp(distort)
