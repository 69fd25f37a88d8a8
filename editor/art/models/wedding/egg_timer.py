"""The cook's egg timer."""

from models.kit import Model, Shape, cylinder, ellipsoid, join, lathe, model, torus, tube


def _hourglass() -> Shape:
    """Stands on the origin. The glass is opaque, so the sand is painted on it."""
    bands = (
        ([(0.07, 0.03), (0.1, 0.07), (0.098, 0.11)], "flame"),
        ([(0.098, 0.11), (0.07, 0.17), (0.016, 0.225)], "ghost_blue"),
        ([(0.016, 0.225), (0.07, 0.28), (0.088, 0.315)], "flame"),
        ([(0.088, 0.315), (0.1, 0.38), (0.07, 0.42)], "ghost_blue"),
    )
    post = lathe(
        [(0.014, 0.03), (0.009, 0.18), (0.018, 0.225), (0.009, 0.27), (0.014, 0.42)], "brass", segments=5
    )
    return join(
        (lathe(profile, colour).smooth(60).shade(0.15) for profile, colour in bands),
        cylinder(0.14, 0.035, "brass", bevel=0.012).row(2, (0, 0.415, 0)).shade(0.2),
        post.move(z=0.12).ring(4).rotate(y=45).shade(0.2),
        ellipsoid((0.032, 0.042, 0.032), "white", (0, 0.48, 0), 8).shade(0.3),
    )


def _hen() -> Shape:
    """Side on, with her head turned to the front."""
    eye = join(
        ellipsoid(0.028, "eye_white", (0.036, 0.02, 0.056), 7),
        ellipsoid(0.014, "pupil", (0.036, 0.02, 0.077), 6),
    )
    head = join(
        ellipsoid(0.078, "white").shade(0.2),
        (eye + ellipsoid((0.016, 0.036, 0.016), "red", (0.014, -0.065, 0.065), 5)).mirrored(),
        cylinder(0.028, 0.075, "orange", top=0, segments=5).rotate(x=95).move(0, -0.014, 0.065),
        (ellipsoid((0.018, 0.05, 0.028), "red", (0, 0.095, 0), 6).rotate(x=tilt) for tilt in (-35, -3, 29)),
    )
    feather = ellipsoid((0.04, 0.15, 0.035), "copper", (0, 0.13, 0), 6)
    tail = join(
        feather.rotate(z=turn).paint(("copper", "teal")[n % 2]) for n, turn in enumerate((14, 34, 54, 74))
    )
    wing = join(
        ellipsoid((0.12 - 0.018 * n, 0.032, 0.025), "brass", (-0.02, 0.03 - 0.04 * n, 0.15 - 0.008 * n), 6)
        for n in range(3)
    )
    return join(
        ellipsoid((0.23, 0.14, 0.16), "white", segments=12).shade(0.2),
        tube([(0.12, 0, 0), (0.22, 0.09, 0), (0.25, 0.24, 0)], [0.1, 0.07, 0.05], "white", 8, 2).shade(0.2),
        torus(0.06, 0.014, "brass", (0.243, 0.17, 0), 8, 4),
        head.rotate(y=40).move(0.255, 0.27, 0),
        tail.move(-0.17, 0.02, 0),
        wing.rotate(z=-12).mirrored("z").shade(0.2),
    )


@model("Egg Timer")
def egg_timer(m: Model) -> None:
    m.occlusion = 0.5
    toe = tube([(0, 0.07, 0), (0, 0.04, 0.12), (0, 0.016, 0.25)], [0.034, 0.028, 0.014], "brass", 5)
    shank = [
        (0.05, 0.03),
        (0.026, 0.1),
        (0.022, 0.28),
        (0.042, 0.32),
        (0.024, 0.36),
        (0.03, 0.46),
        (0.1, 0.56),
    ]
    stand = join(
        toe.ring(3, arc=110).rotate(y=35),
        toe.scale(1, 1, 0.7).rotate(y=-90),
        lathe(shank, "brass", segments=8),
    )
    m.add(stand.smooth(70).shade(0.15), _hen().move(y=0.66), _hourglass().move(y=0.778))
