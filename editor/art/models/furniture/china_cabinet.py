"""A glazed cabinet of best china, whose teapot comes out to pour."""

from models.kit import (
    Model,
    Shape,
    arc,
    board,
    box,
    circle,
    extrude,
    in_space,
    join,
    model,
    patch,
    spline,
    symmetric,
    tube,
)

from .hardware import knob
from .joinery import (
    at_corners,
    beading,
    bun_foot,
    carcass,
    caricature,
    cornice,
    double_doors,
    panel,
    plinth,
    rectangle,
)
from .trinkets import kettle, plate, teacup

WIDTH, COUNTER, TOP = 1.16, 0.86, 2.04
GLAZING = 0.13
HEART = symmetric([(0, -0.09), (0.075, 0), (0.08, 0.05), (0.04, 0.075), (0, 0.04)])


def _glazed_door() -> Shape:
    height = TOP - COUNTER - 0.09
    frame = beading(rectangle(0.48, height - 0.03), 0.07, "cream")
    pointed = tube(in_space(arc(0.42, 0, 60, 4, at=(-0.21, 0.16))), 0.01, "gold", sides=4).mirrored()
    glints = join(
        patch([(x, y), (x + 0.09, y + 0.11), (x + 0.09, y + 0.125), (x, y + 0.015)], "glass")
        for x, y in ((0.09, -0.2), (0.1, -0.235))
    )
    return join(
        frame, (pointed + glints.shade(0.4)).move(z=0.015), knob(0.024).move(-0.24, -0.12, 0.04)
    ).move(0.278, (TOP + COUNTER) / 2, GLAZING)


def _cupboard() -> Shape:
    door = join(
        box((0.5, 0.52, 0.04), "teal"),
        panel(rectangle(0.34, 0.36), "cream").move(z=0.018),
        patch(HEART, "red", (0, 0, 0.039)),
        knob().move(-0.21, 0.05, 0.02),
    )
    case = board((-0.6, 0.16, -0.26), (0.6, COUNTER - 0.05, 0.26), "teal")
    trim = plinth(1.2, 0.52, 0.09, "teal").move(y=0.1) + cornice(1.2, 0.52, 0.08, "pine").move(
        y=COUNTER - 0.08
    )
    return join(
        at_corners(bun_foot(0.11, "pine"), 0.54, 0.2), case, trim, door.move(0.265, 0.485, 0.27).mirrored()
    )


def _china() -> Shape:
    top_row = join(
        plate(0.135, pattern).move(x, 1.66, -0.13)
        for x, pattern in ((-0.34, "china_blue"), (0, "red"), (0.34, "china_blue"))
    )
    platters = plate(0.15, "china_blue").move(0.3, COUNTER + 0.05, -0.13).mirrored()
    stack = join(
        teacup(colour).rotate(y=n * 130, z=10 * (-1) ** n * min(n, 1)).move(-0.34, 1.3 + n * 0.06, 0)
        for n, colour in enumerate(("china", "china_blue", "china", "rose"))
    )
    return join(
        top_row,
        platters,
        stack,
        teacup("china").move(-0.14, 1.3, 0.02),
        teacup("yellow").move(0, COUNTER + 0.05, 0.03),
    )


@model()
def china_cabinet(m: Model) -> None:
    hutch = carcass(WIDTH, TOP - COUNTER, 0.38, "teal", "velvet_red") + cornice(
        WIDTH, 0.38, 0.13, "cream"
    ).move(y=TOP - COUNTER)
    crest = symmetric([(0.58, 0), *spline([(0.58, 0.1), (0.42, 0.06), (0.22, 0.16), (0, 0.26)], 3)])
    m.add(_cupboard(), hutch.move(0, COUNTER, GLAZING - 0.19), _china())
    m.add(
        (
            extrude(crest, 0.05, "teal")
            + extrude(circle(0.08, 10), 0.07, "cream", (0, 0.12, 0))
            + patch(HEART, "red", (0, 0, 0.06)).scale(0.65).move(y=0.125)
        ).move(0, TOP + 0.12, GLAZING)
    )
    m.add(box((1.07, 0.035, 0.3), "cream", (0, 1.283, -0.06)).row(2, (0, 0.36, 0)))
    double_doors(m, _glazed_door(), (0.55, 1.45, GLAZING))
    handle = tube(in_space(arc(0.06, 70, 290, 5, at=(-0.15, 0.1))), 0.013, "gold", sides=4)
    teapot = (
        (kettle("china", "china_blue") + handle + patch(HEART, "china_blue").scale(0.4).move(0, 0.085, 0.138))
        .shade(0.2)
        .flipped()
    )
    m.part("Teapot", (0.26, 1.4, -0.04), teapot.move(0.26, 1.3, -0.04)).opens(
        rotation=(0, 0, 30), offset=(-0.12, 0.08, 0.42)
    )
    caricature(m, flare=0.1, lean=0.04, slope=0.04)
    m.collider((0.01, 1.08, 0.01), (1.34, 2.16, 0.62))
    m.emerge = (0, 1.45, 0.35)
