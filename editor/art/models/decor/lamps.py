"""Candle fittings. Each has one light, set clear of the metalwork so that it is not shut in."""

from models.house.carving import block, rosette, shell
from models.house.fittings import candle, chain
from models.kit import Model, Shape, ellipsoid, join, lathe, model, symmetric, torus, tube


def _candle_in_cup(height: float, seed: int, radius: float = 0.032) -> Shape:
    cup = lathe([(0.015, -0.07), (0.04, -0.03), (0.085, -0.005), (0.08, 0.008)], "brass", segments=6)
    return cup.smooth(70) + candle(height, radius, seed)


def _crystal(length: float) -> Shape:
    """Hangs from the origin."""
    return (
        lathe([(0, -length), (length * 0.24, -length * 0.7), (0, 0)], "glass", segments=4).flat().shade(0.3)
    )


def _ceiling_rose(radius: float, colour: str) -> Shape:
    profile = [(0.03, -0.12), (radius * 0.4, -0.06), (radius * 0.9, -0.045), (radius, 0)]
    return lathe(profile, colour, segments=16, flutes=0.12)


@model()
def sconce(m: Model) -> None:
    plate = symmetric([(0, -0.3), (0.07, -0.2), (0.11, -0.06), (0.09, 0.08), (0, 0.17)])
    arm = [(0, -0.08, 0.03), (0.06, -0.18, 0.12), (0.15, -0.19, 0.19), (0.2, -0.1, 0.21), (0.19, -0.03, 0.2)]
    m.add(
        block(plate, 0, 0.035, "brass", bevel=0.02),
        shell(0.14, "gold").move(y=0.1, z=0.03),
        rosette(0.07, "gold").move(y=-0.07, z=0.035),
        (tube(arm, 0.019, "brass", sides=5, smooth=2) + _crystal(0.12).move(0.14, -0.2, 0.19)).mirrored(),
        _candle_in_cup(0.22, 1, 0.036).move(-0.19, 0, 0.2),
        _candle_in_cup(0.15, 2, 0.036).move(0.19, 0, 0.2),
    )
    m.light((0, 0.1, 0.7), "#ffac50", radius=5.5, intensity=2.4)


@model()
def chandelier(m: Model) -> None:
    stem = [
        (0, -1.16),
        (0.05, -1.11),
        (0.16, -1.02),
        (0.17, -0.96),
        (0.05, -0.89),
        (0.04, -0.8),
        (0.1, -0.7),
        (0.035, -0.56),
        (0.09, -0.48),
        (0.02, -0.42),
    ]
    arm = [
        (0, -0.98, 0.12),
        (0, -0.92, 0.28),
        (0, -1.05, 0.46),
        (0, -1.08, 0.64),
        (0, -0.98, 0.74),
        (0, -0.9, 0.72),
    ]
    crown = [(0, -0.74, 0.06), (0, -0.72, 0.24), (0, -0.62, 0.33), (0, -0.56, 0.32)]
    swag = [
        (0, -0.92, 0.72),
        (0.16, -1.07, 0.69),
        (0.35, -1.12, 0.6),
        (0.52, -1.07, 0.48),
        (0.62, -0.92, 0.36),
    ]
    branch = join(
        tube(arm, [0.032, 0.022], "brass", sides=5, smooth=2),
        tube(swag, 0.012, "gold", sides=3),
        _crystal(0.135).move(0.35, -1.12, 0.6),
        _crystal(0.13).move(0, -1.07, 0.48),
    )
    body = join(
        lathe(stem, "gold", segments=10).smooth(70),
        _crystal(0.14).move(y=-1.14),
        branch.ring(6),
        tube(crown, 0.02, "brass", sides=5, smooth=2).ring(3).rotate(y=30),
        (
            _candle_in_cup(0.14 + 0.05 * (n % 3), n, 0.04).move(0, -0.87, 0.72).rotate(y=60 * n)
            for n in range(6)
        ),
        (
            _candle_in_cup(0.12 + 0.03 * n, n + 6, 0.035).move(0, -0.52, 0.32).rotate(y=120 * n + 30)
            for n in range(3)
        ),
    )
    m.add(_ceiling_rose(0.3, "brass"), chain([(0, -0.1, 0), (0, -0.44, 0)], 0.11, "brass"))
    m.add(body.rotate(z=2.5, about=(0, -0.44, 0)))
    m.light((0, -1.7, 0), radius=8.0, intensity=1.3)


@model()
def lantern(m: Model) -> None:
    roof = [(0.27, -0.68), (0.28, -0.65), (0.15, -0.58), (0.07, -0.47), (0.09, -0.44), (0, -0.4)]
    tray = [(0, -1.22), (0.04, -1.17), (0.02, -1.14), (0.17, -1.09), (0.18, -1.04)]
    bar = tube([(0, -1.05, 0.16), (0, -0.85, 0.225), (0, -0.67, 0.23)], 0.016, "iron", sides=4)
    horn = tube([(0, -0.67, 0.26), (0, -0.65, 0.33), (0, -0.57, 0.34)], [0.02, 0.016, 0], "iron", sides=4)
    # Only the far panes are drawn, so they glow behind the candle from every side without hiding it.
    panes = lathe([(0.15, -1.045), (0.21, -0.85), (0.215, -0.675)], "lamp_shade", segments=6).inside_out()
    body = join(
        lathe(roof, "verdigris", segments=6),
        lathe(tray, "iron", segments=6),
        (bar + horn).ring(6),
        panes.shade(-0.15),
        candle(0.15, 0.042, seed=3).move(y=-1.04),
        torus(0.05, 0.014, "iron", segments=8, sides=4).rotate(x=90).move(y=-0.38),
        ellipsoid(0.035, "brass", (0, -1.2, 0), segments=6),
    )
    m.add(_ceiling_rose(0.16, "iron"), chain([(0, -0.1, 0), (0, -0.35, 0)], 0.085, "iron"))
    m.add(body.rotate(z=-3, about=(0, -0.35, 0)))
    m.light((0, -1.5, 0), radius=6.5, intensity=1.0)
