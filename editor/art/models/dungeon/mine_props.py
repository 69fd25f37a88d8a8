"""What stands in the mine's aisles and lies on its floor."""

from models.kit import Model, Shape, arc, box, cylinder, in_space, join, lathe, loft, model, torus, tube

from .mine import ROCK, TIMBER, timber
from .stonework import DOWN, gravel, pebble, rock, weathered, without

GAUGE = 0.6


def _track(length: float, sleepers: int) -> Shape:
    sleeper = without(box((1.8, 0.06, 0.3), ROCK, (0, 0.03, 0), bevel=0), DOWN)
    ties = [
        weathered(sleeper, n, 0).rotate(y=(n * 7) % 11 - 5).move(z=length * ((n + 0.5) / sleepers - 0.5))
        for n in range(sleepers)
    ]
    rail = without(box((0.14, 0.06, length), "silver", (GAUGE, 0.085, 0), bevel=0), DOWN)
    return join(join(ties).shade(-0.3), rail.mirrored())


def _pick() -> Shape:
    """Lies in the XY plane with its head up."""
    head = tube(in_space(arc(0.8, 55, 125, 4, (0, 0.35))), [0, 0.07, 0.09, 0.07, 0], "silver", 4)
    return head.shade(-0.2) + cylinder(0.045, 1.25, TIMBER, segments=5)


def _barrel() -> Shape:
    profile = [(0.4, 0), (0.5, 0.35), (0.5, 0.75), (0.41, 1.1), (0.35, 1.1), (0.35, 1.02)]
    hoop = lathe([(0.475, 0.18), (0.51, 0.3)], "iron", segments=9).shade(0.2)
    hoops = without(without(hoop + hoop.flipped("y").move(y=1.1), DOWN, 0.9), (0, 1, 0), 0.9)
    return lathe(profile, TIMBER, segments=9) + hoops


@model()
def mine_cart(m: Model) -> None:
    def ring(x: float, y: float, z: float) -> list[tuple[float, float, float]]:
        return [(x, y, z), (-x, y, z), (-x, y, -z), (x, y, -z)]

    tub = loft([ring(0.5, 0.4, 0.75), ring(0.7, 1.2, 1.0)], TIMBER)
    rim = tube(ring(0.7, 1.22, 1.0), 0.09, "iron", 4, closed=True).shade(0.3)
    band = tube([(0.5, 0.4, 0.75), (0.7, 1.2, 1.0)], 0.08, "iron", 4).shade(0.25)
    wheel = (
        lathe([(0.3, 0), (0.3, 0.12), (0.2, 0.08), (0, 0.18)], "iron", segments=8).shade(0.3).rotate(z=-90)
    )
    ore = [
        rock((0.7, 0.5, 0.75), colour, (x, 1.12 + lift, z), n, 5)
        for n, (x, lift, z, colour) in enumerate(
            (
                (-0.25, 0, 0.5, "stone"),
                (0.28, 0, 0.3, "wicker"),
                (0.2, 0, -0.5, "stone"),
                (-0.2, 0.15, -0.15, "wicker"),
            )
        )
    ]
    m.add(
        _track(4, 4),
        tub,
        rim,
        (band + wheel.move(GAUGE - 0.04, 0.41, 0.5)).mirrored().mirrored("z"),
        join(ore),
    )


@model()
def mine_barrels(m: Model) -> None:
    m.add(_barrel().move(-0.5, 0, -0.4), _barrel().scale(1.15).move(0.6, 0, -0.55))
    m.add(_barrel().move(y=-0.55).rotate(x=90).rotate(y=55).move(0.1, 0.5, 0.8))


@model()
def mine_crates(m: Model) -> None:
    edge = [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)]
    battens = tube(in_space(edge, 0.48), 0.09, TIMBER, 4, closed=True) + box(
        (1.3, 0.16, 0.08), TIMBER, (0, 0, 0.5), 0
    ).rotate(z=45)
    crate = join(box((1, 1, 1), ROCK, bevel=0), battens, battens.rotate(x=-90)).move(y=0.55)
    sack = lathe([(0.35, 0), (0.48, 0.25), (0.36, 0.62), (0.1, 0.8), (0.22, 0.98)], "burlap", segments=7)
    m.add(
        crate.scale(1.15).rotate(y=12).move(-0.4, 0, -0.4), crate.scale(0.75).rotate(y=-20).move(0.75, 0, 0.1)
    )
    m.add(sack.smooth().lean(0.12).move(-0.5, 0, 0.8), _pick().rotate(x=-20, z=12).move(0.4, 0, 0.85))


@model()
def mine_winch(m: Model) -> None:
    """Stands over a shaft."""
    kerb = join(rock((0.8, 0.5, 0.7), ROCK, (0, 0, 0.9), n, 5).rotate(y=n * 51.4) for n in range(7))
    post = timber((1.05, 0, 0), (1.0, 1.85, 0), 0.28)
    drum = (
        cylinder(0.12, 2.6, "walnut", (0, -1.3, 0), segments=6)
        + lathe([(0.22 + 0.05 * (n % 2), n * 0.11 - 0.44) for n in range(9)], "burlap", segments=6).smooth()
    )
    wheel = torus(0.45, 0.06, "iron", segments=8, sides=3) + box((0.9, 0.07, 0.07), "iron", bevel=0).ring(
        2, arc=90
    )
    m.add(kerb, cylinder(0.85, 0.08, "black", segments=7).shade(-1), post.mirrored())
    m.add((drum + wheel.move(y=1.28).shade(0.3)).rotate(z=90).move(y=1.55))
    m.add(cylinder(0.035, 1.4, "burlap", (0, 0.05, 0.22), segments=4))


@model()
def mine_stalagmites(m: Model) -> None:
    spike = lathe([(0.3, 0), (0.2, 0.2), (0.19, 0.42), (0.1, 0.6), (0.08, 0.82), (0, 1)], ROCK, segments=6)
    for n, (height, x, z) in enumerate(((2.3, 0, -0.3), (1.5, 0.8, 0.2), (1.2, -0.7, 0.3), (0.7, 0.1, 0.8))):
        m.add(without(spike, DOWN, 0.95).scale(height).jitter(0.12, n, 1.5).move(x, 0, z).shade(0.1))


@model()
def mine_rails(m: Model) -> None:
    """Twelve metres along Z."""
    m.occlusion = 0
    m.add(_track(12, 11))


@model()
def mine_scraps(m: Model) -> None:
    m.occlusion = 0
    plank = without(box((1.6, 0.06, 0.28), TIMBER, (0, 0.03, 0), bevel=0), DOWN).shade(-0.35)
    m.add(plank.rotate(y=25).move(-0.4, 0, -0.9), plank.rotate(y=-40).move(-0.1, 0.05, -0.7))
    m.add(_pick().rotate(x=-90).rotate(y=-50).scale(1, 0.6, 1).move(-0.3, 0.05, 1.2).shade(-0.2))
    m.add(gravel(11, (1.5, 2.2), ROCK, 4, 0.55), pebble(0.9, ROCK, 1.0, -1.6))
