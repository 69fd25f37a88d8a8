"""The wedding breakfast."""

from models.kit import Model, Shape, cylinder, ellipsoid, extrude, join, lathe, model, star, torus, tube
from models.props.joinery import drape
from models.props.tableware import fruit

from .trimmings import BLOOMS, PINK, heart, rose, sag


def _coupe() -> Shape:
    glass = lathe([(0.05, 0), (0.01, 0.02), (0.01, 0.085), (0.062, 0.11), (0.076, 0.15)], "china", segments=7)
    return glass.smooth(70).shade(0.25) + cylinder(
        0.068, 0.004, "ghost_amber", (0, 0.15, 0), segments=7
    ).shade(0.3)


@model()
def champagne_tower(m: Model) -> None:
    m.occlusion = 0.35
    m.add(
        drape([(0.75, 0.48, 0.48, 0), (0.72, 0.51, 0.51, 0), (0.03, 0.53, 0.53, 0.04)], "white", 10, 1)
        .smooth(35)
        .shade(0.3)
    )
    swag = tube(sag((-0.37, 0.7, 0.37), (0.37, 0.7, 0.37), 0.2, 6), [0.02, 0.05, 0.02], PINK, 5)
    swag = swag.warp(lambda x, y, z: (x, y, z + 0.19 * (1 - (x / 0.37) ** 2)))
    m.add(swag.ring(4), rose(0.09, "rose").rotate(x=80).move(0, 0.69, 0.51).rotate(y=45).ring(4))
    for level, count in enumerate((4, 3, 2, 1)):
        start = -0.08 * (count - 1)
        tier = _coupe().move(start, 0.75 + 0.153 * level, start)
        m.add(tier.row(count, (0.16, 0, 0)).row(count, (0, 0, 0.16)).rotate(y=40))
    bubbles = ((0.02, 1.42, 0.03), (-0.06, 1.5, 0.022), (0.05, 1.57, 0.016))
    m.add(*(ellipsoid(radius, "ghost_amber", (x, y, 0), 6).shade(0.4) for x, y, radius in bubbles))


def _tier(radius: float, height: float, swags: int) -> Shape:
    half = 3.0 * radius / swags
    piping = tube(sag((-half, height - 0.04, 0), (half, height - 0.04, 0), 0.08, 4), 0.014, PINK, 4)
    piping = piping.warp(lambda x, y, z: (x, y, z + (radius**2 - min(x * x, radius**2)) ** 0.5))
    pearl = ellipsoid(0.02, "gold", (0, height - 0.04, radius), 5).rotate(y=180 / swags)
    return join(
        cylinder(radius, height, "eye_white", segments=16, bevel=0.025).shade(0.1),
        lathe([(radius + 0.03, 0), (radius + 0.025, 0.035), (radius, 0.05)], PINK, segments=24, flutes=0.06),
        (piping + pearl).ring(swags),
    )


def _couple() -> Shape:
    head = ellipsoid(0.032, "cream", (0, 0.16, 0), 7).shade(0.3)
    bride = lathe([(0.06, 0), (0.045, 0.06), (0.016, 0.1), (0.024, 0.13)], "white", segments=8).shade(0.4)
    veil = ellipsoid((0.04, 0.06, 0.03), PINK, (0, 0.145, -0.016), 6)
    groom = lathe([(0.024, 0), (0.022, 0.06), (0.034, 0.12), (0.012, 0.135)], "ebony", segments=7)
    hat = lathe([(0.045, 0.18), (0.024, 0.188), (0.029, 0.235)], "ebony", segments=8)
    return join(bride, veil, head).rotate(z=-6).move(-0.05) + join(groom, hat, head).rotate(z=6).move(0.05)


@model()
def wedding_cake(m: Model) -> None:
    m.occlusion = 0.4
    m.add(lathe([(0.24, 0), (0.1, 0.04), (0.1, 0.08), (0.43, 0.11), (0.44, 0.13)], "gold", segments=16))
    for n, (radius, swags) in enumerate(((0.37, 8), (0.27, 6), (0.17, 5))):
        m.add(_tier(radius, 0.25, swags).rotate(z=1.5 * (-1) ** n).move(y=0.125 + 0.245 * n))
    for n in range(9):
        radius, y = ((0.33, 0.385), (0.23, 0.63))[n > 4]
        m.add(rose(0.058, BLOOMS[2 * (n % 2)]).rotate(x=35).move(0, y, radius).rotate(y=(72, 90)[n > 4] * n))
    m.add(_couple().move(0, 0.86, 0.03), heart(0.24, "gold").move(0, 0.98, -0.07))


@model()
def roast_goose(m: Model) -> None:
    m.occlusion = 0.6
    dish = lathe([(0.2, 0), (0.29, 0.035), (0.22, 0.025)], "white", segments=16).shade(0.3)
    frill = lathe([(0.018, 0), (0.026, 0.04), (0.05, 0.075)], "white", segments=10, flutes=0.3).shade(0.4)
    leg = join(
        tube([(-0.02, 0.12, 0.13), (0.1, 0.17, 0.15), (0.22, 0.27, 0.1)], [0.05, 0.085, 0.022], "oak", 8, 2),
        frill.aim((0.7, 0.7, -0.1)).move(0.21, 0.26, 0.1),
        tube([(-0.17, 0.17, 0.11), (-0.09, 0.1, 0.19), (-0.2, 0.07, 0.18)], [0.045, 0.04, 0.015], "oak", 6),
    )
    bird = ellipsoid((0.25, 0.16, 0.165), "oak", (-0.03, 0.16, 0), 12) + leg.mirrored("z")
    leaf = ellipsoid((0.06, 0.018, 0.04), "leaf", (0, 0.045, 0.21), 5).shade(0.2)
    m.add(join(dish, torus(0.285, 0.012, "gold", (0, 0.035, 0), 16, 4), leaf.ring(11)).scale(1.35, z=1))
    m.add(bird.shade(0.15), fruit("red", (-0.3, 0.04, 0.07), 0.045).mirrored("z"))
    m.add(fruit("orange", (0.27, 0.04, 0), 0.05), fruit("red", (0.1, 0.04, 0.22), 0.035).mirrored("z"))
    sprig = extrude(star(0.07, 0.03), 0.012, "leaf", bevel=0).rotate(x=90).move(-0.05, 0.315)
    m.add(sprig, fruit("red", (-0.05, 0.315, 0), 0.022))


@model()
def jelly_tower(m: Model) -> None:
    m.occlusion = 0.35
    m.add(lathe([(0.17, 0), (0.06, 0.04), (0.06, 0.08), (0.32, 0.11), (0.33, 0.13)], "gold", segments=16))
    tiers = []
    for n, (radius, colour) in enumerate(((0.27, "tongue"), (0.205, "yellow"), (0.14, PINK))):
        profile = [(radius, 0), (radius * 0.93, 0.12), (radius * 0.78, 0.175), (radius * 0.5, 0.18)]
        cream = ellipsoid((0.036, 0.03, 0.036), "white", (0, 0.015, radius), 5).ring(10 - 2 * n)
        jelly = lathe(profile, colour, segments=20, flutes=0.16).smooth(80).shade(0.15)
        tiers.append((jelly + cream.shade(0.4)).move(y=0.13 + 0.175 * n))
    swirl = lathe([(0.08, 0.65), (0.085, 0.68), (0.045, 0.7), (0.05, 0.72), (0, 0.75)], "white", segments=8)
    wobbling = join(tiers, swirl.smooth().shade(0.4), fruit("red", (0, 0.73, 0), 0.038))
    m.add(wobbling.warp(lambda x, y, z: (x + 0.9 * (y - 0.13) * (y - 0.5) * (0.95 - y), y, z)))
