"""A top-heavy wardrobe with the family skeleton in it."""

from models.kit import (
    Model,
    Shape,
    arc,
    arch,
    board,
    circle,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spline,
    star,
    symmetric,
    tube,
)

from .hardware import bail_handle, keyhole, ring_pull, strap_hinge
from .joinery import (
    at_corners,
    carcass,
    caricature,
    claw_foot,
    cornice,
    double_doors,
    drawer_front,
    finial,
    panel,
    plinth,
    rectangle,
    scroll,
)
from .trinkets import bat_crest, skull

WIDTH, DEPTH, SILL, TOP = 1.16, 0.58, 0.52, 2.06
FRONT = DEPTH / 2
RAIL = 1.93


def _door() -> Shape:
    leaf = board((0.004, SILL + 0.02, -0.02), (0.55, TOP - 0.02, 0.025), "mahogany")
    upper = panel(arch(0.34, 0.8, steps=6), "teal", "gold").move(y=1.14)
    lower = panel(rectangle(0.34, 0.34), "teal", "gold").move(y=0.82)
    stars = join(
        patch(star(r, r * 0.4, 4), "gold", (x, y, 0.021))
        for r, x, y in ((0.08, 0, 1.68), (0.045, -0.06, 1.48), (0.035, 0.06, 1.34), (0.08, 0, 0.82))
    )
    face = (upper + lower + stars.shade(0.3)).move(0.29, 0, 0.025)
    inside = panel(arch(0.36, 1.1, steps=6), "glass", "brass").flipped("z").move(0.28, 0.75, -0.016)
    hinges = strap_hinge(0.15).move(0.55, 0.585, 0.025).row(2, (0, 1.39, 0))
    return join(
        leaf, face, inside, hinges, ring_pull().move(0.06, 1.2, 0.025), keyhole().move(0.06, 1.03, 0.025)
    )


def _pediment() -> Shape:
    edge = spline([(0.62, 0.05), (0.42, 0.09), (0.24, 0.27), (0, 0.36)], 2)
    board_ = extrude(symmetric([(0.62, 0), *edge]), 0.07, "mahogany")
    rim = tube(in_space(symmetric(edge)), 0.032, "dark_wood", sides=5)
    curls = scroll(0.06, "gold").flipped().move(-0.36, 0.08, 0.04).mirrored()
    return join(
        board_,
        rim.move(z=0.02),
        curls,
        bat_crest(0.5).move(0, 0.16, 0.05),
        finial(0.24, "gold").move(0.62, 0, 0).mirrored(),
    )


def _hanger() -> Shape:
    hook = tube(in_space([(0, -0.1), *arc(0.028, -70, 180, 4)]), 0.007, "brass", sides=3)
    return hook + tube([(-0.17, -0.16, 0), (0, -0.09, 0), (0.17, -0.16, 0)], 0.014, "pine", sides=4)


def _gown(colour: str, length: float) -> Shape:
    profile = [
        (0.23, -length),
        (0.17, -length * 0.65),
        (0.09, -0.46),
        (0.15, -0.26),
        (0.17, -0.16),
        (0.04, -0.11),
    ]
    sash = lathe([(0.115, -0.5), (0.115, -0.43)], "gold", segments=8)
    return (lathe(profile, colour, segments=14, flutes=0.18) + sash).scale(1, 1, 0.5).shade(0.3) + _hanger()


def _skeleton() -> Shape:
    ribs = join(
        tube(in_space(circle(r, 7, height=0.075)), 0.015, "cream", sides=3, closed=True)
        .rotate(x=105)
        .move(y=y)
        for r, y in ((0.12, -0.4), (0.125, -0.47), (0.1, -0.54))
    )
    spine = tube([(0, 0, -0.03), (0, -0.72, -0.05)], 0.018, "cream", sides=4)
    hips = extrude(symmetric([(0.04, -0.78), (0.12, -0.7), (0.1, -0.64), (0, -0.68)]), 0.05, "cream")
    knuckles = [0.028, 0.014, 0.028, 0.013, 0.03]
    arm = tube(
        [(0.12, -0.36, 0), (0.2, -0.54, 0.02), (0.18, -0.74, 0.1)], knuckles, "cream", sides=4, smooth=2
    )
    leg = tube(
        [(0.07, -0.74, 0), (0.11, -0.98, 0.07), (0.06, -1.22, 0)], knuckles, "cream", sides=4, smooth=2
    )
    foot = tube([(0.06, -1.22, -0.02), (0.1, -1.28, 0.11)], [0.022, 0.034], "cream", sides=4)
    bow = extrude([(0, 0), (0.08, -0.04), (0.08, 0.04)], 0.03, "red", (0, -0.335, 0.08), bevel=0)
    bones = join(ribs, spine, hips, join(arm, leg, foot, bow).mirrored()).shade(0.35)
    return bones + skull(0.25).rotate(z=-10).move(-0.01, -0.3, 0.02)


@model()
def wardrobe(m: Model) -> None:
    m.add(
        at_corners(claw_foot(0.18, "brass"), 0.53, 0.23), plinth(WIDTH, DEPTH, 0.09, "dark_wood").move(y=0.17)
    )
    m.add(board((-WIDTH / 2, 0.25, -FRONT), (WIDTH / 2, SILL, FRONT), "mahogany"))
    drawer = drawer_front(1.0, 0.2, "mahogany", "teal") + bail_handle().move(0.26, 0.02, 0.042).mirrored()
    m.add(
        drawer.move(0, 0.385, FRONT),
        carcass(WIDTH, TOP - SILL, DEPTH, "mahogany", "velvet_purple").move(y=SILL),
    )
    m.add(panel(arch(0.36, 1.3, steps=6), "teal").rotate(y=90).move(WIDTH / 2, 0.64, 0).mirrored())
    m.add(cornice(WIDTH, DEPTH, 0.15, "dark_wood").move(y=TOP - 0.01), _pediment().move(0, TOP + 0.13, FRONT))
    m.add(tube([(-0.54, RAIL, 0), (0.54, RAIL, 0)], 0.016, "brass"))
    m.add(
        _gown("rose", 1.2).rotate(y=50).move(-0.34, RAIL, -0.03),
        _gown("velvet_green", 1.0).rotate(y=-50).move(0.34, RAIL, -0.03),
    )
    double_doors(m, _door().move(z=FRONT + 0.02), (0.55, 1.3, FRONT + 0.02))
    m.part("Skeleton", (0, RAIL, 0.06), _skeleton().move(0, RAIL, 0.06)).wobbles(rotation=(0, 0, 9))
    caricature(m, flare=0.13, lean=0.03, slope=0.05)
    m.collider((0.01, 1.1, 0.02), (1.32, 2.2, 0.7))
    m.emerge = (0, 1.35, 0.4)
