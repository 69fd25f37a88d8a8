"""Things to sit on."""

from models.kit import (
    Model,
    Shape,
    arch,
    board,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    spiral,
    torus,
    tube,
)

from .joinery import at_corners, bowed_leg, cushion, drape, tufted_back, turned_leg


def _rolled_arm(colour: str) -> Shape:
    roll = cylinder(0.1, 0.66, colour, top=0.125, segments=10, bevel=0.03)
    boss = cylinder(0.07, 0.03, "gold", (0, 0.65, 0), top=0.04, segments=8)
    side = box((0.15, 0.36, 0.62), colour, (-0.03, 0.47, 0.03), 0.04)
    return side + (roll + boss).rotate(x=90).move(0, 0.68, -0.3)


def _settee(width: float, seats: int, colour: str, back_height: float, hump: float) -> Shape:
    inner = width - 0.42
    back, rim = tufted_back(width - 0.26, back_height, 8 * seats, colour, hump)
    crest = lathe([(0.03, 0), (0.1, 0.1), (0.06, 0.15), (0, 0.17)], "gold", flutes=0.3).scale(1, z=0.45)
    back = join(back, tube(rim, 0.048, "walnut"), crest.move(y=back_height + hump - 0.02))
    seat = cushion((inner / seats + 0.02, 0.2, 0.68), colour).move(inner / seats / 2 - inner / 2, 0.44, 0.07)
    return join(
        at_corners(bowed_leg(0.26, 0.06, "walnut"), width / 2 - 0.16, 0.28),
        box((width - 0.14, 0.13, 0.72), "walnut", (0, 0.29, 0.01), 0.035),
        seat.row(seats, (inner / seats, 0, 0)).shade(0.12),
        _rolled_arm(colour).move(width / 2 - 0.125).mirrored(),
        back.rotate(x=-7).move(0, 0.33, -0.29),
    )


def _pillow(colour: str) -> Shape:
    return cushion((0.36, 0.36, 0.15), colour) + ellipsoid(0.028, "gold", (0, 0, 0.07), 6)


@model()
def sofa(m: Model) -> None:
    m.add(_settee(2.0, 2, "velvet_red", 0.6, 0.26))
    m.snug_collider()
    m.add(_pillow("yellow").rotate(-20, 25, 14).move(-0.6, 0.7, -0.04))
    m.add(_pillow("teal").rotate(-30, -20, -25).move(0.58, 0.7, 0))
    coil = [(x, 0.52 + n * 0.011, z) for n, (x, z) in enumerate(spiral(0.04, 0.055, 0, 1080, 18))]
    m.add(tube(coil, 0.008, "silver", 4).lean(0.05).move(0.2, 0, 0.2))


@model()
def armchair(m: Model) -> None:
    wing = cushion((0.11, 0.55, 0.34), "velvet_green").rotate(x=-7, y=14, z=-5).move(0.38, 1.0, -0.22)
    m.add((_settee(0.98, 1, "velvet_green", 0.92, 0.15) + wing.mirrored()).lean(0.03))
    m.snug_collider()
    m.add(_pillow("rose").scale(0.9).rotate(-22, 0, 12).move(0.05, 0.68, -0.07))


@model()
def chair(m: Model) -> None:
    frame = in_space(arch(0.42, 0.78, 0.2, 6))
    back = join(
        tube([*frame[1:], frame[0]], 0.035, "mahogany"),
        ellipsoid((0.17, 0.25, 0.05), "velvet_red", (0, 0.48, 0)),
        box((0.42, 0.06, 0.04), "mahogany", (0, 0.22, 0)),
        ellipsoid((0.045, 0.06, 0.045), "gold", (0, 0.85, 0), 6),
    )
    m.add(at_corners(bowed_leg(0.42, 0.04, "mahogany"), 0.19, 0.18))
    m.add(box((0.5, 0.08, 0.48), "mahogany", (0, 0.43, 0), 0.025))
    m.add(cushion((0.46, 0.12, 0.44), "velvet_red").move(0, 0.49, 0.01))
    m.add(back.taper(1.2, 0.9).rotate(x=-5).lean(0.03).move(0, 0.45, -0.2))
    m.snug_collider()


@model()
def stool(m: Model) -> None:
    m.add(
        turned_leg(0.46, 0.045, "oak").lean(z=-0.08).move(z=0.2).ring(3),
        torus(0.16, 0.018, "oak", (0, 0.2, 0)),
    )
    m.add(cylinder(0.23, 0.09, "pine", (0, 0.44, 0), bevel=0.03).crooked(3, 2))
    m.snug_collider()


@model("Garden Bench")
def bench(m: Model) -> None:
    arm = [(0, 0.9, -0.29), (0, 0.68, -0.15), (0, 0.68, 0.14)]
    arm += [(0, y, z) for z, y in spiral(0.1, 0.03, 70, -250, 8, (0.18, 0.58))]
    end = join(
        tube(arm, 0.028, "verdigris"),
        tube([(0, 0, -0.28), (0, 0.4, -0.2), (0, 1.0, -0.29)], 0.035, "verdigris", smooth=3),
        bowed_leg(0.5, 0.042, "verdigris").move(z=0.19),
        board((-0.025, 0.35, -0.22), (0.025, 0.41, 0.24), "verdigris"),
        ellipsoid(0.055, "brass", (0, 1.03, -0.29), 6),
    )
    m.add(end.move(0.7).mirrored())
    m.add(*(box((1.48, 0.05, 0.14), "oak", (0, 0.43, 0.155 * n)).crooked(1.2, n) for n in (-1, 0, 1)))
    for n in range(-3, 4):
        slat = extrude(arch(0.15, 0.6 - 0.022 * n * n, steps=4), 0.035, "oak")
        m.add(slat.rotate(x=-8).crooked(2.5, n + 9).move(0.185 * n, 0.5, -0.2))
    m.add(box((1.4, 0.05, 0.03), "verdigris", (0, 0.58, -0.245)).row(2, (0, 0.22, -0.03)))
    m.snug_collider()


@model()
def sheeted_chair(m: Model) -> None:
    """Under its dust sheet, it is meant to be mistaken for a ghost."""
    seat = [
        (0.56, 0.2, 0.2, 0),
        (0.55, 0.38, 0.36, 0.005),
        (0.42, 0.43, 0.4, 0.015),
        (0.1, 0.45, 0.42, 0.045),
    ]
    back = [(1.38, 0.08, 0.03, 0), (1.34, 0.24, 0.08, 0), (1.2, 0.34, 0.12, 0.008), (0.8, 0.37, 0.15, 0.025)]
    arm = [
        (0.8, 0.03, 0.22, 0),
        (0.75, 0.09, 0.31, 0.004),
        (0.5, 0.11, 0.34, 0.015),
        (0.14, 0.12, 0.37, 0.03),
    ]
    cloth = join(
        drape(seat, "linen"),
        drape([*back, (0.05, 0.43, 0.19, 0.045)], "linen", 8, 0.7).move(z=-0.26),
        drape(arm, "linen", 6, 0.7).move(0.35, 0, 0.03).mirrored(),
    )
    m.add(
        cloth.jitter(0.025, 3).lean(0.04).shade(0.1), at_corners(bowed_leg(0.24, 0.055, "walnut"), 0.33, 0.32)
    )
    moth_hole = ellipsoid((0.035, 0.055, 0.03), "black", (0.1, 1.1, -0.135), 8)
    m.add(moth_hole.mirrored().move(0.03))
    m.snug_collider(inset=0.03)
