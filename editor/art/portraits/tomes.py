"""The spell books. Each has a colour of its own, and an emblem that says the same without it."""

from collections.abc import Sequence

from models.courtyard.tokens import LIGHTNING, SHIELD, gold_coin
from models.kit import (
    Point2,
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    star,
    symmetric,
    torus,
    tube,
)

PALE = "eye_white"


def _plate(outline: Sequence[Point2], colour: str = PALE) -> Shape:
    return extrude(outline, 0.08, colour, bevel=0.016).smooth(30).shade(0.2)


def _volley() -> Shape:
    shot = _plate([(0, 0), *arc(0.115, -15, 195, 10, (0, 0.5))])
    return shot.move(y=0.05).rotate(z=-30).ring(3, "z", 60).move(y=-0.34)


def _chevrons() -> Shape:
    chevron = [(-0.17, -0.3), (0, -0.3), (0.2, 0), (0, 0.3), (-0.17, 0.3), (0.02, 0)]
    return _plate(chevron).move(x=-0.15).row(2, (0.29, 0, 0))


def _hourglass() -> Shape:
    glass = _plate(symmetric([(0.22, -0.3), (0.19, -0.15), (0.04, 0), (0.19, 0.15), (0.22, 0.3)]))
    sand = _plate([(-0.16, -0.28), (0.16, -0.28), (0, -0.1)], "orange") + _plate(
        [(-0.12, 0.15), (0, 0.03), (0.12, 0.15)], "orange"
    )
    return join(glass, sand.move(z=0.02), box((0.56, 0.09, 0.14), "yellow", (0, 0.33, 0)).mirrored("y"))


def _sword() -> Shape:
    blade = _plate(symmetric([(0.085, -0.14), (0.1, 0.33), (0, 0.5)]))
    hilt = join(
        box((0.42, 0.09, 0.13), "yellow", (0, -0.17, 0), 0.03),
        box((0.08, 0.2, 0.08), "dark_wood", (0, -0.3, 0)),
        ellipsoid(0.07, "yellow", (0, -0.42, 0)),
    )
    return (blade + hilt).rotate(z=-35)


def _target() -> Shape:
    ticks = box((0.07, 0.22, 0.1), PALE, (0, 0.26, 0)).ring(4, "z")
    return join(torus(0.25, 0.04, PALE, segments=24).rotate(x=90), ticks, _plate(circle(0.09), "yellow"))


def _heart() -> Shape:
    return _plate(symmetric([(0, -0.34), *arc(0.18, -40, 150, 9, (0.16, 0.11))[:-1], (0, 0.18)]))


def _winged_boot() -> Shape:
    sole = [
        (-0.16, -0.3),
        (0.33, -0.3),
        (0.34, -0.19),
        (0.26, -0.11),
        (0.11, -0.05),
        (0.13, 0.28),
        (-0.16, 0.28),
    ]
    feathers = [
        tube(
            in_space([(0, 0), (-reach * 0.55, lift * 0.4), (-reach, lift)], 0.07),
            [0.04, 0.065, 0.01],
            "yellow",
        )
        for reach, lift in ((0.36, 0.3), (0.39, 0.12), (0.33, -0.05))
    ]
    return join(_plate(sole), join(feathers).shade(0.25))


def _paddle() -> Shape:
    bat = box((0.66, 0.13, 0.12), PALE, (0, -0.3, 0), 0.05)
    flight = tube(in_space([(-0.3, 0.22), (-0.04, -0.2), (0.16, 0.14)]), [0.012, 0.04, 0.05], "yellow")
    return join(bat, flight.shade(0.3), _plate(circle(0.12, 16, (0.2, 0.22))).move(z=0.02))


def _magnet() -> Shape:
    outer, inner = arc(0.32, 180, 360, 12, (0, -0.04)), arc(0.13, 360, 180, 12, (0, -0.04))
    horseshoe = _plate([(-0.32, 0.16), *outer, (0.32, 0.16), (0.13, 0.16), *inner, (-0.13, 0.16)], "red")
    return (horseshoe + box((0.2, 0.18, 0.1), PALE, (0.225, 0.25, 0)).mirrored()).rotate(z=-25)


def _savings() -> Shape:
    edge = box((0.2, 0.085, 0.1), "yellow", bevel=0.025).shade(0.25)
    piles = (edge.row(count, (0, 0.1, 0)).move(0.23 * n - 0.23, -0.36) for n, count in enumerate((1, 2, 4)))
    arrow = _plate(
        [(0.05, -0.2), (0.05, 0.06), (0.15, 0.06), (0, 0.26), (-0.15, 0.06), (-0.05, 0.06), (-0.05, -0.2)]
    )
    return join(piles, arrow.rotate(z=-30).move(0.16, 0.24), gold_coin(20).scale(0.7).move(-0.18, 0.08, 0.02))


def _buckler() -> Shape:
    boss = _plate(star(0.26, 0.1, 4), "yellow").move(z=0.05)
    return join(_plate(SHIELD), _plate(SHIELD, "iron").scale(0.76, 0.76, 1).move(z=0.02), boss).scale(
        0.86, 0.86, 1
    )


def _renewal() -> Shape:
    turn = tube(in_space(arc(0.32, 120, 400, 16)), 0.04, PALE)
    tip = _plate([(-0.11, 0), (0.11, 0), (0, 0.18)]).move(x=0.32).rotate(z=38)
    return join(turn, tip, _heart().paint("tongue").scale(0.6, 0.6, 1))


def _skewer() -> Shape:
    arrow = _plate(symmetric([(0.035, -0.48), (0.035, 0.24), (0.14, 0.22), (0, 0.52)])).move(z=0.04)
    struck = _plate(circle(0.22, 16, height=0.085), "yellow").move(y=-0.24).row(2, (0, 0.26, 0))
    return (arrow + struck).rotate(z=-38)


def _book(colour: str, shade: float, emblem: Shape) -> Shape:
    cover = box((1.06, 1.3, 0.07), colour, (0, 0, 0.15), 0.03).mirrored("z")
    spine = cylinder(0.19, 1.3, colour, (0, -0.65, 0)).scale(0.6, 1, 1).move(x=-0.52)
    band = cylinder(0.21, 0.08, "gold", (0, 0.36, 0)).scale(0.62, 1, 1).move(x=-0.52).mirrored("y")
    corner = extrude([(0.55, 0.67), (0.3, 0.67), (0.55, 0.42)], 0.11, "gold", (0, 0, 0.15), 0.015).mirrored(
        "y"
    )
    ribbon = _plate([(0, 0), (0, -0.24), (0.08, -0.17), (0.16, -0.24), (0.16, 0)], "tongue").move(-0.15, -0.6)
    book = join(
        (cover + spine).shade(shade),
        box((1.0, 1.2, 0.25), "paper"),
        (band + corner).shade(0.2),
        ribbon,
        emblem.scale(1.15).move(0.03, 0, 0.21),
    )
    return book.rotate(y=-22).rotate(x=14, z=7)


def tomes() -> dict[str, Shape]:
    return {
        "attack_speed": _book("orange", -0.1, _plate(LIGHTNING).scale(0.85, 0.85, 1)),
        "burst_count": _book("velvet_purple", 0.1, _volley().scale(0.92)),
        "projectile_speed": _book("teal", 0.1, _chevrons()),
        "lifetime": _book("china_blue", 0, _hourglass()),
        "damage": _book("red", -0.2, _sword()),
        "assist": _book("ebony", 0.1, _target()),
        "health": _book("tongue", -0.1, _heart()),
        "move_speed": _book("leaf", -0.15, _winged_boot()),
        "paddle": _book("blue", 0.1, _paddle()),
        "magnet": _book("sky", -0.15, _magnet()),
        "interest": _book("walnut", -0.05, _savings()),
        "armour": _book("stone", -0.15, _buckler()),
        "regeneration": _book("dark_leaf", -0.1, _renewal()),
        "pierce": _book("mouth", 0.3, _skewer()),
    }
