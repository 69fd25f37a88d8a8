"""Handles, locks and rivets. Each faces +Z with its back at z=0."""

from models.kit import Shape, arc, circle, cylinder, extrude, in_space, lathe, patch, symmetric, torus, tube


def rivet(radius: float = 0.014, colour: str = "brass") -> Shape:
    return cylinder(radius, radius * 0.8, colour, top=0, segments=5).smooth(85).rotate(x=90).shade(0.2)


def knob(radius: float = 0.028, colour: str = "brass") -> Shape:
    profile = [(0.6, 0), (0.4, 0.6), (1, 1.1), (0.8, 1.6), (0, 1.85)]
    return lathe(profile, colour, segments=7).smooth(80).scale(radius).rotate(x=90).shade(0.15)


def keyhole(height: float = 0.1, colour: str = "gold") -> Shape:
    plate = symmetric([(0, -0.55), (0.3, -0.3), (0.22, 0), (0.34, 0.25), (0, 0.52)])
    hole = [(-0.1, -0.26), (0.1, -0.26), *arc(0.12, -65, 245, 6, at=(0, 0.14))]
    return (extrude(plate, 0.24, colour, bevel=0.05) + patch(hole, "black", (0, 0, 0.145))).scale(height)


def ring_pull(radius: float = 0.045, colour: str = "gold") -> Shape:
    ring = torus(radius, radius * 0.22, colour, segments=9, sides=4).rotate(x=78)
    return knob(radius * 0.5, colour) + ring.move(0, -radius * 0.9, radius * 0.6)


def bail_handle(width: float = 0.14, colour: str = "gold") -> Shape:
    loop = tube(in_space(arc(width / 2, 180, 360, 5)), [0.008, 0.014, 0.008], colour, sides=4)
    rose = extrude(circle(0.022, 6), 0.03, colour, (width / 2, 0, 0.005), bevel=0)
    return loop.scale(1, 0.7, 1).rotate(x=-25).move(z=0.014) + rose.mirrored()


def strap_hinge(length: float, colour: str = "brass") -> Shape:
    """Its knuckle is at the origin and its strap runs towards -X."""
    strap = symmetric([(0.16, 0), (0.08, 0.55), (0.2, 0.7), (0, 1)])
    return extrude(strap, 0.12, colour, bevel=0).scale(length).rotate(z=90)
