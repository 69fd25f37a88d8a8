"""Hand props from the kitchen and the laundry."""

from models.kit import (
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    patch,
    spline,
    symmetric,
    torus,
    tube,
)

from .hand_props import hand_prop
from .trimmings import PINK, heart_outline


@hand_prop
def salver() -> Shape:
    dish = lathe([(0.17, 0), (0.25, 0.045), (0.245, 0.055), (0.18, 0.02)], "silver", segments=16)
    handle = tube([(x, 0.05, z) for x, z in arc(0.055, -95, 95, 5, (0.238, 0))], 0.014, "gold", 5)
    return join(dish.shade(0.15), torus(0.248, 0.014, "gold", (0, 0.05, 0), 16, 4), handle.mirrored())


@hand_prop
def cloche() -> Shape:
    """Fits inside the salver's rim."""
    dome = lathe([(0.225, 0), (0.225, 0.02), *arc(0.205, 0, 90, 6, (0, 0.035))], "silver", segments=16)
    knob = lathe([(0.05, 0.23), (0.018, 0.26), (0.048, 0.29), (0.04, 0.32), (0, 0.335)], "gold", segments=8)
    return join(dome.shade(0.1), torus(0.207, 0.012, "gold", (0, 0.04, 0), 16, 4), knob.smooth(80))


@hand_prop
def pie() -> Shape:
    crimp = lathe([(0.21, 0.1), (0.26, 0.115), (0.25, 0.15), (0.19, 0.15)], "oak", segments=24, flutes=0.1)
    crust = lathe([(0.21, 0.14), (0.16, 0.2), (0.08, 0.235), (0, 0.24)], "pine", segments=12)
    slit = ellipsoid((0.018, 0.014, 0.055), "velvet_red", segments=5).rotate(x=24).move(0, 0.212, 0.125)
    return join(
        cylinder(0.17, 0.11, "china_blue", top=0.225, segments=14),
        crimp.smooth(80).shade(0.15),
        crust.shade(-0.1),
        slit.ring(5),
        ellipsoid(0.04, "red", (0, 0.265, 0), 7),
    )


@hand_prop
def sausages() -> Shape:
    """A string that hangs from its middle."""
    knots = [
        (-0.21, 0, 0.03),
        (-0.23, 0.2, 0),
        (-0.11, 0.37, 0),
        (0.1, 0.38, 0),
        (0.22, 0.21, 0),
        (0.26, 0.02, -0.03),
    ]
    path = spline(knots, 6)
    girths = [0.012, 0.044, 0.053, 0.054, 0.053, 0.044, 0.012]
    links = (tube(path[n : n + 7], girths, "brick", 7).shade(0.15) for n in range(0, 30, 6))
    return join(links, (ellipsoid(0.022, "cream", knot, 4) for knot in knots))


@hand_prop
def bottle() -> Shape:
    body = [(0.09, 0), (0.105, 0.02), (0.105, 0.26), (0.085, 0.33), (0.045, 0.4)]
    foil = [(0.054, 0.385), (0.038, 0.43), (0.036, 0.5), (0.05, 0.515), (0.048, 0.55), (0, 0.565)]
    return join(
        lathe(body, "bottle_green").shade(0.1),
        lathe(foil, "gold").smooth(70),
        cylinder(0.109, 0.15, "paper", (0, 0.07, 0)).shade(0.2),
        patch(heart_outline(0.09), "red", (0, 0.145, 0.111)).ring(2),
    )


@hand_prop
def glass() -> Shape:
    """A goblet of the red wine that stains the letter."""
    stem = [(0.1, 0), (0.095, 0.015), (0.02, 0.04), (0.016, 0.09), (0.032, 0.11), (0.016, 0.13), (0.03, 0.17)]
    return join(
        lathe(stem, "glass").smooth(70).shade(0.3),
        lathe([(0.03, 0.165), (0.095, 0.2), (0.122, 0.26), (0.122, 0.32)], "velvet_red").shade(-0.1),
        lathe([(0.122, 0.31), (0.112, 0.38), (0.102, 0.38), (0.11, 0.31)], "glass").shade(0.1),
    )


@hand_prop
def teapot() -> Shape:
    """Pours towards +X."""
    belly = [(0.1, 0), (0.1, 0.02), (0.155, 0.07), (0.175, 0.14), (0.15, 0.22), (0.09, 0.26)]
    spout = [(0.14, 0.09, 0), (0.22, 0.13, 0), (0.25, 0.22, 0), (0.3, 0.27, 0)]
    return join(
        lathe(belly, "china").shade(0.1),
        lathe([(0.169, 0.105), (0.18, 0.14), (0.168, 0.18)], "china_blue"),
        lathe([(0.105, 0.255), (0.07, 0.295), (0, 0.31)], "china_blue"),
        ellipsoid(0.032, "gold", (0, 0.33, 0), 6),
        tube(spout, [0.052, 0.032, 0.022], "china", 7, 2).shade(0.1),
        tube(in_space(arc(0.085, 60, 300, 7, (-0.185, 0.15))), 0.02, "gold"),
    )


@hand_prop
def mop() -> Shape:
    def strand(n: int) -> Shape:
        reach = 0.15 + 0.04 * (n % 3)
        path = [(0, 0.27, 0.02), (0, 0.22, 0.08), (0.01, 0.08, reach * 0.65), (0.03, 0.025, reach)]
        return tube(path, [0.03, 0.04, 0.022], ("white", "cream")[n % 2], 5).rotate(y=360 / 11 * n)

    return join(
        join(strand(n) for n in range(11)).shade(0.25),
        cylinder(0.075, 0.08, "red", (0, 0.25, 0), top=0.045, segments=8),
        cylinder(0.026, 0.75, "oak", (0, 0.3, 0), segments=7),
        ellipsoid(0.04, "red", (0, 1.06, 0), 6),
    )


@hand_prop
def flat_iron() -> Shape:
    """Points towards +X."""
    sole = symmetric([(0.12, -0.18), (0.13, -0.05), (0.11, 0.07), (0.06, 0.17), (0, 0.24)])

    def slab(height: float, colour: str) -> Shape:
        return extrude(sole, height, colour, (0, 0, height / 2), 0.012).rotate(x=-90, y=-90)

    post = tube([(0.08, 0.11, 0), (0.125, 0.19, 0), (0.115, 0.255, 0), (0.07, 0.265, 0)], 0.018, "brass")
    grip = tube([(-0.095, 0.265, 0), (0, 0.27, 0), (0.095, 0.265, 0)], [0.03, 0.042, 0.03], "red", 8)
    return join(
        slab(0.035, "silver").shade(0.3),
        slab(0.1, "iron").taper(0.82, 0.96).move(y=0.03).shade(0.2),
        (post.mirrored() + grip).move(-0.02),
    )


@hand_prop
def laundry_basket() -> Shape:
    weave = join(
        lathe(
            [(radius, y), (radius + 0.022, y + 0.04), (radius + 0.016, y + 0.08)],
            "wicker",
            segments=14,
            flutes=0.07,
        )
        .rotate(y=360 / 14 * n)
        .shade(0.15 - 0.2 * (n % 2))
        for n, (radius, y) in enumerate(((0.18, 0), (0.2, 0.075), (0.22, 0.15)))
    )
    tub = (weave + torus(0.24, 0.024, "oak", (0, 0.235, 0), 12, 4)).scale(1, 1, 0.8)
    handle = tube([(0.24 + 0.4 * y, 0.24 + y, z) for z, y in arc(0.08, 0, 180, 4)], 0.016, "oak", 4)
    folded = (("white", 4), ("sky", -12), ("white", 14))
    washing = (
        box((0.34 - 0.04 * n, 0.075, 0.25), colour, (0, 0.26 + 0.065 * n, 0), 0.025)
        .rotate(y=turn, z=turn / 3)
        .shade(0.1)
        for n, (colour, turn) in enumerate(folded)
    )
    sock = [(-0.03, 0), (-0.03, -0.12), (-0.09, -0.15), (-0.07, -0.195), (0.035, -0.16), (0.035, 0)]
    cuff = box((0.075, 0.025, 0.11), "white", (0, 0, -0.04), 0)
    return join(
        tub, handle.mirrored(), washing, (extrude(sock, 0.02, "red", bevel=0) + cuff).move(0.02, 0.26, 0.215)
    )


@hand_prop
def knotted_sheets() -> Shape:
    """A rope that hangs from its top knot."""
    knots = [(-0.17, 0.13, 0.05), (-0.19, 0.4, 0), (0.05, 0.55, 0), (0.2, 0.3, 0), (0.13, 0.04, -0.04)]
    path = spline(knots, 4)
    lengths = (
        tube(path[4 * n : 4 * n + 5], [0.018, 0.042, 0.052, 0.042, 0.018], colour, 5).flat()
        for n, colour in enumerate(("sky", "white", PINK, "white"))
    )
    corner = extrude([(0, 0), (0.045, 0.08), (0.01, 0.15), (-0.035, 0.085)], 0.016, "white", bevel=0)
    turn = ellipsoid((0.058, 0.032, 0.055), "white", (0, 0.018, 0), 5).rotate(z=20)
    knot = (turn + corner.rotate(z=-62).move(z=0.02)).ring(2, "z")
    tied = (knot.rotate(z=angle).at(spot) for spot, angle in zip(knots[1:4], (-25, -100, 5), strict=True))
    tail = lathe([(0.075, -0.15), (0.04, -0.05), (0.018, 0.01)], "sky", segments=8, flutes=0.5)
    return join(lengths, tied, (tail + turn).at(knots[0]), knot.at(knots[4])).scale(0.86).shade(0.15)
