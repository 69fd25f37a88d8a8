"""What rolls, charges and falls in the story's rooms."""

from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    torus,
    tube,
)

BALL_RADIUS = 0.22


def rubber_ball() -> Shape:
    """Centred on the origin. Its stripes run from pole to pole, so that it can be seen to roll."""
    gore = lathe(arc(BALL_RADIUS, -90, 90, 10), "red", segments=3, arc=60).smooth(45)
    gores = (gore.paint(("red", "white")[n % 2]).rotate(y=60 * n) for n in range(6))
    cap = lathe([(0.07, 0.208), (0.036, 0.217), (0, 0.22)], "white").smooth(45).shade(0.1)
    return join(gores, cap.move(y=0.002).mirrored("y")).shade(0.25)


@model()
def ball(m: Model) -> None:
    m.occlusion = 0
    m.add(rubber_ball())


def _cross_face() -> Shape:
    eye = join(
        patch([(0.02, 0.01), (0.035, -0.04), (0.09, -0.05), (0.135, -0.01), (0.135, 0.07)], "flame"),
        patch(circle(0.024, 6, (0.066, -0.008), 0.03), "pupil", (0, 0, 0.003)),
        box((0.17, 0.04, 0.03), "black", bevel=0).rotate(z=28).move(0.085, 0.058, 0.005),
    )
    mouth = patch([(-0.11, -0.2), (0.11, -0.2), (0.07, -0.11), (0, -0.095), (-0.07, -0.11)], "pupil")
    fang = patch([(0.015, -0.1), (0.045, -0.165), (0.07, -0.11)], "eye_white", (0, 0, 0.003))
    return join((eye + fang).mirrored(), mouth)


@model()
def runaway_chair(m: Model) -> None:
    m.occlusion = 0.5
    frame = in_space(arch(0.46, 0.78, 0.2, 6))
    back = join(
        tube([*frame[1:], frame[0]], 0.038, "mahogany", 5),
        extrude(arch(0.42, 0.58, 0.18, 6), 0.08, "velvet_red", (0, 0.18, 0), 0.025).shade(0.15),
        _cross_face().scale(1.25).move(0, 0.53, 0.043),
        ellipsoid((0.045, 0.06, 0.045), "gold", (0, 0.85, 0), 5),
    )
    seat = box((0.52, 0.08, 0.48), "mahogany", bevel=0.025) + box(
        (0.46, 0.1, 0.42), "velvet_red", (0, 0.07, 0.01), 0.04
    )
    m.add((seat + back.taper(1.2, 0.9).rotate(x=16).move(0, 0.02, -0.2)).rotate(x=-10, z=4).move(y=0.47))
    strides = (
        ((0.19, 0.49, 0.18), (0.22, 0.47, 0.43), (0.22, 0.26, 0.47)),
        ((-0.19, 0.47, 0.18), (-0.21, 0.3, 0.36), (-0.21, 0.13, 0.56)),
        ((0.19, 0.43, -0.18), (0.21, 0.22, -0.18), (0.21, 0.04, -0.36)),
        ((-0.19, 0.42, -0.18), (-0.22, 0.27, -0.38), (-0.22, 0.28, -0.62)),
    )
    for stride in strides:
        m.add(tube(stride, [0.055, 0.045, 0.026], "mahogany", 5, 2))
        m.add(ellipsoid((0.045, 0.04, 0.06), "gold", stride[-1], 5))


@model()
def falling_dish(m: Model) -> None:
    m.occlusion = 0.4
    platter = lathe([(0.2, 0), (0.26, 0.012), (0.34, 0.045), (0.27, 0.035)], "silver", segments=20)
    dome = [(0.27, 0.04), (0.265, 0.12), (0.22, 0.22), (0.13, 0.29), (0, 0.31)]
    knob = [(0.07, 0.295), (0.02, 0.32), (0.02, 0.34), (0.05, 0.37), (0.035, 0.405), (0, 0.415)]
    dish = join(
        platter,
        torus(0.336, 0.014, "gold", (0, 0.045, 0), 20, 4),
        lathe(dome, "silver", segments=24, flutes=0.05).smooth(70).shade(0.15),
        torus(0.272, 0.016, "gold", (0, 0.055, 0), 20, 4),
        lathe(knob, "gold", segments=8).smooth(70),
    )
    m.add(dish.move(y=-dish.centre[1]))


@model()
def parasol(m: Model) -> None:
    m.occlusion = 0
    ribs = [(0.5, 0), (0.42, 0.13), (0.24, 0.24), (0, 0.28)]
    gore = lathe([(0, 0.25), (0.4, 0.1), *ribs], "white", segments=1, arc=45)
    m.add(join(gore.paint(("velvet_red", "white")[n % 2]).rotate(y=45 * n) for n in range(8)).shade(0.15))
    m.add(tube([(0, 0.38, 0), (0, -0.4, 0), (0.06, -0.48, 0), (0.12, -0.4, 0)], 0.018, "gold", 5))
