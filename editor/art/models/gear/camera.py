"""The player's press camera. It is seen from behind and above, where +X is on the left of the screen."""

from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    model,
    torus,
    tube,
)

from .gloves import GRIPPING, ON_SHUTTER, gloved_hand

HALF_WIDTH, TOP, FOOT, BACK, FRONT = 0.122, 0.066, -0.07, -0.04, 0.045
DIAL = (0.0, 0.012, BACK)
DIAL_RADIUS = 0.043
SHUTTER = (-0.088, TOP, -0.012)
LAMP = (-0.068, 0.04, BACK - 0.004)
FLASH = (0.1, 0.089, 0.006)
# Drawn a little large; this brings it within the bottom third of a 70 degree view.
SCALE = 0.9


def _rounded(half_width: float, low: float, high: float, radius: float) -> list[Point2]:
    x = half_width - radius
    corners = [(x, high - radius), (-x, high - radius), (-x, low + radius), (x, low + radius)]
    return [point for n, at in enumerate(corners) for point in arc(radius, n * 90, n * 90 + 90, 3, at)]


def _facing_back(shape: Shape, at: Point) -> Shape:
    return shape.rotate(x=-90).at(at)


def _case() -> Shape:
    outline = _rounded(HALF_WIDTH, FOOT, TOP, 0.02)
    hide = extrude(
        _rounded(HALF_WIDTH - 0.012, FOOT, TOP - 0.011, 0.012), 0.006, "ebony", (0, 0, BACK), 0.002
    )
    binding = join(tube(in_space(outline, z), 0.0045, "brass", closed=True) for z in (BACK + 0.002, FRONT))
    rivet = ellipsoid(0.0035, "gold", (0.1, 0.045, BACK - 0.003), 6)
    wood = extrude(outline, FRONT - BACK, "mahogany", (0, 0, (FRONT + BACK) / 2), 0.003)
    return join(wood, hide, binding, rivet.mirrored())


def _bellows() -> Shape:
    pleats = []
    for fold in range(9):
        size = 1 - 0.045 * fold - 0.13 * (fold % 2)
        pleats.append(
            in_space(_rounded(0.066 * size, -0.06 * size, 0.062 * size, 0.008), FRONT + 0.012 * fold)
        )
    barrel = [
        (0.04, 0),
        (0.04, 0.012),
        (0.034, 0.014),
        (0.034, 0.03),
        (0.043, 0.036),
        (0.043, 0.046),
        (0.034, 0.044),
    ]
    lens = lathe(barrel, "brass", segments=14) + ellipsoid((0.034, 0.012, 0.034), "glass", (0, 0.044, 0))
    return join(
        loft(pleats, "velvet_red").smooth(25),
        box((0.104, 0.1, 0.012), "brass", (0, 0, 0.146), 0.004),
        lens.rotate(x=90).move(z=0.15),
    )


def _dial() -> Shape:
    """Empty is red and on the screen's left; full is green."""
    rim = torus(DIAL_RADIUS, 0.005, "gold", (0, 0.008, 0), 32)
    face = cylinder(DIAL_RADIUS, 0.008, "eye_white", segments=24)
    zones = [
        extrude(
            [*arc(0.036, start, start + 42, 4), *arc(0.025, start + 42, start, 4)], 0.002, colour, bevel=0
        )
        for start, colour in ((25, "ember"), (69, "flame"), (113, "lamp_green"))
    ]
    tick = box((0.0014, 0.005, 0.002), "black", (0, 0.0205, 0), bevel=0)
    bolt = [
        (0.003, -0.009),
        (0.008, -0.021),
        (0.001, -0.021),
        (0.004, -0.032),
        (-0.008, -0.017),
        (-0.001, -0.017),
        (-0.004, -0.009),
    ]
    markings = join(zones, tick.ring(7, "z", 120).rotate(z=-60), extrude(bolt, 0.002, "red", bevel=0))
    return _facing_back(rim + face, DIAL) + markings.shade(0.2).at(DIAL).move(z=-0.0085)


def _needle() -> Shape:
    pointer = extrude([(0, -0.008), (0.0036, 0), (0, 0.037), (-0.0036, 0)], 0.002, "black", bevel=0)
    return (pointer + ellipsoid((0.0055, 0.0055, 0.003), "gold", segments=8)).at(DIAL).move(z=-0.012)


def _viewfinder() -> Shape:
    housing = box((0.058, 0.03, 0.066), "ebony", (0, TOP + 0.012, -0.002), 0.008)
    strap = box((0.061, 0.033, 0.012), "brass", (0, TOP + 0.012, 0.014), 0.008)
    eyepiece = torus(0.0125, 0.004, "gold", (0, 0.004, 0), 14) + ellipsoid(
        (0.011, 0.006, 0.011), "sky", (0, 0.002, 0)
    )
    return housing + strap + _facing_back(eyepiece, (0, TOP + 0.014, -0.037))


def _flash_gun() -> Shape:
    dish = [
        (0.012, -0.024),
        (0.03, -0.018),
        (0.046, -0.004),
        (0.055, 0.014),
        (0.052, 0.014),
        (0.03, -0.012),
        (0, -0.018),
    ]
    socket = [(0, -0.046), (0.008, -0.045), (0.014, -0.04), (0.014, -0.028), (0.019, -0.026), (0.019, -0.02)]
    head = join(
        lathe(dish, "silver", segments=32, flutes=0.05).smooth(25).shade(0.15),
        torus(0.055, 0.004, "gold", (0, 0.014, 0), 32, 5),
        lathe(socket, "brass", segments=12),
        ellipsoid((0.015, 0.02, 0.015), "flame", (0, 0.004, 0), 8),
    )
    x, y, z = FLASH
    post = cylinder(0.008, y - TOP, "brass", (x, TOP, z - 0.034), segments=8)
    lead = [
        (x, y, z - 0.045),
        (x - 0.012, y - 0.002, z - 0.054),
        (x - 0.035, y - 0.016, z - 0.046),
        (0.045, TOP + 0.004, -0.018),
        (0.028, TOP + 0.008, -0.01),
    ]
    return head.rotate(x=90).at(FLASH) + post + tube(lead, 0.0028, "red", sides=5, smooth=3)


def _fittings() -> Shape:
    winder = lathe(
        [(0.007, 0), (0.007, 0.005), (0.016, 0.006), (0.016, 0.015), (0.012, 0.018)],
        "silver",
        segments=20,
        flutes=0.1,
    )
    collar = cylinder(0.016, 0.007, "gold", SHUTTER, segments=14, bevel=0.002)
    bezel = torus(0.0115, 0.003, "gold", segments=14, sides=5)
    focus_knob = bezel + lathe([(0.01, 0), (0.009, 0.007), (0, 0.008)], "silver", flutes=0.15)
    unlit_lamp = bezel + cylinder(0.011, 0.002, "dark_leaf").shade(-0.4)
    louvre = box((0.028, 0.004, 0.004), "brass", (0.068, -0.012, BACK - 0.004), 0.001).row(3, (0, -0.009, 0))
    return join(
        winder.move(-0.052, TOP, 0.018),
        collar,
        _facing_back(unlit_lamp, LAMP),
        _facing_back(focus_knob, LAMP).flipped(),
        louvre.mirrored(),
    )


def bare_camera() -> Shape:
    """In one piece and without the hands."""
    button = cylinder(0.012, 0.02, "red", SHUTTER, segments=8)
    return join(_case(), _bellows(), _dial(), _needle(), _viewfinder(), _flash_gun(), _fittings(), button)


@model("Press Camera")
def camera(m: Model) -> None:
    # The kit's shadows reach a quarter of a metre, which would swamp something this small.
    m.occlusion = 0.4
    m.add(_case(), _bellows(), _dial(), _viewfinder(), _flash_gun(), _fittings())
    m.add(gloved_hand(GRIPPING), gloved_hand(ON_SHUTTER).flipped())
    button = [(0.008, 0), (0.008, 0.012), (0.013, 0.013), (0.013, 0.018), (0.009, 0.022), (0, 0.023)]
    m.part("Shutter", SHUTTER, lathe(button, "red", SHUTTER, 14).shade(0.2))
    m.part("Needle", DIAL, _needle())
    m.part("Lamp", LAMP, ellipsoid((0.0105, 0.0105, 0.009), "ectoplasm", LAMP, 12))
    m.warp(lambda x, y, z: (x * SCALE, y * SCALE, z * SCALE))
