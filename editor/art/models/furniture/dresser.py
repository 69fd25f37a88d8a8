"""A dressing table whose drawers shoot out and whose looking glass tumbles."""

from models.kit import (
    Model,
    Shape,
    arc,
    board,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    spline,
    symmetric,
    tube,
)

from .hardware import bail_handle, keyhole, knob
from .joinery import (
    at_corners,
    baluster,
    beading,
    cabriole_leg,
    caricature,
    cornice,
    drawer_front,
    finial,
    rectangle,
    scroll,
    tray,
)
from .trinkets import letter

WIDTH, DEPTH, TOP = 1.06, 0.52, 1.0
FRONT = DEPTH / 2
GLASS = (0, 1.5, -0.14)


def _drawer(*contents: Shape) -> Shape:
    """Centred on its front; the contents stand on its floor."""
    front = join(
        drawer_front(0.92, 0.19, "cream", "rose"),
        bail_handle().move(0.26, 0.02, 0.042).mirrored(),
        keyhole(0.08).move(z=0.04),
    )
    return (
        front
        + (tray(0.84, 0.42, 0.14, "pine").shade(0.2) + join(contents).move(y=0.03).shade(0.25)).move(
            0, -0.08, -0.21
        )
        if contents
        else front
    )


def _stocking() -> Shape:
    path = spline(
        [
            (0, 0.06, -0.12),
            (0, 0.105, 0),
            (0, 0.06, 0.06),
            (0.01, -0.06, 0.068),
            (0.03, -0.16, 0.07),
            (0.11, -0.19, 0.07),
        ],
        2,
    )
    return join(tube(path[n : n + 3], 0.036, ("red", "white")[n // 2 % 2]) for n in range(0, 10, 2))


def _looking_glass() -> Shape:
    oval = circle(0.27, 16, height=0.36)
    glass = extrude(oval, 0.03, "glass", bevel=0) + extrude(oval, 0.02, "plum", (0, 0, -0.02), bevel=0)
    glints = join(
        patch([(-0.14, y), (0.1, y + 0.22), (0.1, y + 0.22 + w), (-0.14, y + w)], "white", (0, 0, 0.018))
        for y, w in ((-0.02, 0.06), (-0.08, 0.02))
    )
    crest = scroll(0.06, "gold").move(0.08, 0.42, 0.01).mirrored() + ellipsoid(
        0.04, "red", (0, 0.39, 0.03), 6
    )
    # Someone else's reflection.
    sheet = [
        *arc(0.1, 0, 180, 6),
        (-0.12, -0.15),
        (-0.06, -0.11),
        (-0.01, -0.17),
        (0.05, -0.11),
        (0.12, -0.14),
    ]
    stare = patch(circle(0.017, 6, (0.038, 0.015), height=0.028), "teal").mirrored() + patch(
        circle(0.02, 6, (0, -0.055)), "teal"
    )
    visitor = (
        (patch(sheet, "ghost_mint").shade(0.4) + stare.move(z=0.002)).rotate(z=14).move(0.05, -0.11, 0.021)
    )
    return join(glass, visitor, glints.move(-0.02, 0.03).shade(0.3), beading(oval, 0.07, "gold"), crest)


def _scent_bottle(colour: str) -> Shape:
    flask = lathe([(0.03, 0), (0.06, 0.05), (0.045, 0.1), (0.014, 0.125)], colour, segments=6).flat()
    return (flask + finial(0.07, "gold").move(y=0.12)).shade(0.25)


@model()
def dresser(m: Model) -> None:
    m.add(
        at_corners(cabriole_leg(0.34, 0.055, "lavender"), 0.45, 0.18),
        board((-WIDTH / 2, 0.28, -FRONT), (WIDTH / 2, 0.94, FRONT), "lavender", 0.03),
    )
    apron = symmetric([*spline([(0, 0.19), (0.12, 0.24), (0.26, 0.22), (0.42, 0.28)], 2), (0.42, 0.3)])
    m.add(
        extrude(apron, 0.04, "lavender", (0, 0, FRONT - 0.025)),
        knob(0.025, "gold").move(0, 0.25, FRONT - 0.01),
    )
    m.add(cornice(WIDTH, DEPTH, 0.08, "cream").move(y=TOP - 0.08), _drawer().move(0, 0.61, FRONT))
    post = join(
        baluster(0.54, 0.04, "lavender"),
        finial(0.12, "gold").move(y=0.54),
        tube([(0, 0.5, 0), (-0.09, 0.5, 0)], 0.014, "gold", 4),
    )
    m.add(
        post.move(0.37, TOP, GLASS[2]).mirrored(),
        _scent_bottle("ghost_pink").move(-0.4, TOP, 0.12),
        _scent_bottle("teal").scale(0.75).move(-0.28, TOP, 0.17),
    )
    m.add(
        cylinder(0.08, 0.05, "teal", (0.36, TOP, 0.12), segments=10, bevel=0.01),
        ellipsoid((0.06, 0.035, 0.06), "rose", (0.36, TOP + 0.065, 0.12), 8),
    )
    m.add(patch(rectangle(0.86, 0.16), "black", (0, 0.4, FRONT + 0.003)).row(2, (0, 0.42, 0)))
    linens = join(
        ellipsoid((0.13, 0.06, 0.16), colour, (x, 0.04, 0.02), 7)
        for x, colour in ((-0.26, "sky"), (0, "linen"), (0.26, "yellow"))
    )
    letters = join(letter().rotate(y=n * 47).move(n * 0.13 - 0.27, 0.05 + n * 0.009, 0.08) for n in range(5))
    upper = _drawer(letters) + _stocking().move(-0.1, 0, 0)
    m.part("DrawerTop", (0, 0.82, FRONT), upper.move(0, 0.82, FRONT)).opens(
        rotation=(5, 0, 0), offset=(0, 0, 0.24)
    )
    m.part("DrawerBottom", (0, 0.4, FRONT), _drawer(linens).move(0, 0.4, FRONT)).opens(
        rotation=(0, 4, 0), offset=(0, 0, 0.35)
    )
    m.part("Mirror", GLASS, _looking_glass().at(GLASS)).wobbles(rotation=(17, 0, 0))
    caricature(m, flare=0.16, lean=-0.03)
    m.collider((0, 0.75, 0.02), (1.2, 1.5, 0.64))
    m.emerge = (0, 1.2, 0.35)
