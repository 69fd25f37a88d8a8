"""Beds, and places to hang or change clothes."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    arch,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    sheet,
    star,
    torus,
    tube,
)

from .joinery import cushion, drape, tufted_back, turned_leg


def _quilt(
    columns: int, rows: int, half_width: float, length: float, drop: float, colours: tuple[str, ...]
) -> Shape:
    """Puffed patches that run from z=0 towards +Z on y=0, and hang down either side."""

    def patch(column: int, row: int) -> Shape:
        def surface(u: float, v: float) -> Point:
            across = ((column + u) / columns * 2 - 1) * (half_width + drop)
            over = max(abs(across) - half_width, 0)
            puff = 0.035 * math.sin(math.pi * u) * math.sin(math.pi * v)
            x = math.copysign(min(abs(across), half_width) + (0.05 + puff if over else 0), across)
            return x, puff - over, length * (row + 1 - v) / rows

        return sheet(surface, 2, 2, colours[(column + row * 2) % len(colours)], two_sided=False)

    return join(patch(column, row) for column in range(columns) for row in range(rows))


def _tied_curtain() -> Shape:
    """Hangs beside a post at the origin and spreads towards +Z."""

    def surface(u: float, v: float) -> Point:
        spread = 0.16 + (1.25 * (v - 0.35) ** 1.7 if v > 0.35 else 0.4 * (0.35 - v))
        return 0.04 * math.cos(u * math.tau * 4), 0.25 + v * 2.2, u * spread

    return sheet(surface, 8, 6, "velvet_purple") + torus(0.1, 0.022, "gold", (0, 1.02, 0.07), 8, 4).scale(
        0.7, z=1.1
    )


@model("Four-Poster Bed")
def four_poster(m: Model) -> None:
    post = join(
        box((0.16, 0.7, 0.16), "walnut", (0, 0.35, 0), 0.025),
        turned_leg(1.8, 0.085, "walnut").flipped("y").move(y=2.5),
        lathe([(0.04, 2.6), (0.085, 2.72), (0.03, 2.82), (0, 2.95)], "gold", segments=6),
    )
    bed = post.move(0.85, 0, 1.1).mirrored("x").mirrored("z") + box(
        (1.72, 0.24, 2.2), "walnut", (0, 0.3, 0), 0.03
    )
    m.snug_collider(bed)
    headboard, rim = tufted_back(1.45, 0.85, 12, "rose", 0.3)
    scallop = extrude(arc(0.155, 180, 360, 5), 0.025, "velvet_purple", bevel=0) + ellipsoid(
        0.025, "gold", (0, -0.18, 0), 4
    )
    bed += join(
        (headboard + tube(rim, 0.045, "gold", 5)).move(0, 0.55, -1.08),
        extrude(arch(1.56, 0.6, 0.22), 0.07, "walnut", (0, 0.3, 1.1), 0.02),
        extrude(arch(1.3, 0.38, 0.17), 0.04, "rose", (0, 0.44, 1.135), 0.015),
        tube(in_space(arch(1.3, 0.38, 0.17), 1.15), 0.02, "gold", 4, closed=True).move(y=0.44),
        extrude(star(0.13, 0.07, 6), 0.04, "gold", (0, 0.62, 1.16)),
        box((1.58, 0.28, 2.1), "linen", (0, 0.54, 0), 0.07),
        _quilt(8, 5, 0.81, 1.5, 0.27, ("lavender", "teal", "rose", "cream", "plum")).move(0, 0.7, -0.44),
        cushion((1.72, 0.1, 0.26), "white").move(0, 0.71, -0.45),
        cushion((0.66, 0.2, 0.44), "white").rotate(x=28, y=-6).move(0.38, 0.82, -0.8).mirrored(),
        box((1.94, 0.16, 2.44), "walnut", (0, 2.54, 0), 0.04),
        scallop.move(-0.775, 2.46, 1.19).row(6, (0.31, 0, 0)),
        scallop.rotate(y=90).move(0.94, 2.46, -1.05).row(8, (0, 0, 0.3)).mirrored(),
        _tied_curtain().move(0.87, 0, -1.06).mirrored("x").mirrored("z"),
    )
    m.add(bed.taper(1.05).lean(0.04))


@model()
def cradle(m: Model) -> None:
    rocker = tube(in_space(arc(0.6, 238, 302, 6, (0, 0.635))), 0.035, "cream")
    rocker += tube([(0.17, 0.06, 0), (0.12, 0.42, 0)], 0.03, "cream").mirrored()
    basket = lathe(
        [(0.2, 0.36), (0.28, 0.5), (0.3, 0.72), (0.26, 0.72), (0.25, 0.6)], "wicker", segments=20, flutes=0.05
    )
    frill = drape([(0.7, 0.53, 0.31, 0), (0.52, 0.55, 0.34, 0.025)], "sky", 10, 1)
    hood = lathe(
        [*arc(0.34, 0, 90, 4), *arc(0.31, 90, 0, 4), (0.34, 0)], "sky", segments=8, arc=180, flutes=0.06
    )
    trim = tube(in_space(arc(0.33, 0, 180, 8)), 0.028, "white")
    m.add(rocker.rotate(y=90).move(0.3).mirrored(), basket.scale(1.75, z=1), frill)
    m.add((hood + trim).scale(0.92, 1.35, 1.1).rotate(y=-90).move(-0.17, 0.7))
    m.add(
        cushion((0.6, 0.14, 0.44), "rose").move(0.14, 0.73),
        cushion((0.24, 0.12, 0.34), "white").move(-0.28, 0.74),
    )
    m.add(ellipsoid((0.02, 0.04, 0.028), "ectoplasm", (-0.22, 0.93, 0.06), 6).mirrored("z"))
    m.snug_collider()


def _screen_leaf(seed: int) -> Shape:
    outline = arch(0.56, 1.7, 0.22, 6)
    stem = [(0.12 * math.sin(seed * 2 + n * 1.3), 0.15 + 0.25 * n, 0) for n in range(6)]
    blossom = extrude(star(0.075, 0.05), 0.045, "rose", bevel=0).shade(0.2)
    return join(
        extrude(outline, 0.03, "teal", bevel=0),
        tube(in_space(outline), 0.032, "ebony", 5, closed=True),
        tube(stem, [0.03, 0.02], "gold", 4, smooth=2),
        (blossom.at(point).move(0.08 * (-1) ** n) for n, point in enumerate(stem[2:])),
        cylinder(0.03, 0.14, "gold", (0.26, -0.14, 0), segments=5).mirrored(),
    ).move(y=0.14)


@model("Folding Screen")
def screen(m: Model) -> None:
    m.add(*(_screen_leaf(n).rotate(y=28 * (-1) ** n).move(0.52 * n) for n in (-1, 0, 1)))
    m.snug_collider()
    stocking = tube(
        [(0, 1.55, -0.06), (0, 1.88, -0.03), (0, 1.86, 0.06), (0, 1.4, 0.07), (0.1, 1.3, 0.07)],
        0.04,
        "white",
        smooth=2,
    )
    m.add(stocking.rotate(y=-28).move(0.52))


@model()
def coat_stand(m: Model) -> None:
    foot = tube([(0, 0.35, 0), (0, 0.14, 0.12), (0, 0.035, 0.25)], 0.035, "walnut", smooth=2)
    peg = tube([(0, 1.6, 0), (0, 1.64, 0.16), (0, 1.8, 0.23)], 0.02, "walnut", 5, 2) + ellipsoid(
        0.035, "brass", (0, 1.81, 0.23), 6
    )
    pole = lathe(
        [(0.06, 0.2), (0.035, 0.45), (0.032, 1.5), (0.055, 1.6), (0.03, 1.85), (0.055, 1.92), (0, 2.0)],
        "walnut",
        segments=8,
    )
    hat = lathe([(0.19, 0.02), (0.18, 0), (0.1, 0), (0.105, 0.04), (0.13, 0.26)], "ebony") + cylinder(
        0.117, 0.06, "red", (0, 0.03, 0)
    )
    levels = [
        (1.66, 0.04, 0.03, 0),
        (1.5, 0.2, 0.08, 0.004),
        (1.1, 0.17, 0.09, 0.012),
        (0.62, 0.25, 0.11, 0.03),
    ]
    coat = join(
        drape(levels, "velvet_blue", 6, 0.9),
        tube(
            [(0.16, 1.5, 0), (0.24, 1.25, 0.02), (0.23, 0.95, 0.06)], [0.055, 0.065], "velvet_blue"
        ).mirrored(),
        ellipsoid(0.02, "gold", (0, 1.05, 0.105), 5).row(3, (0, 0.14, -0.005)),
        torus(0.08, 0.04, "yellow", (0, 1.6, 0.02), 8),
        box((0.09, 0.42, 0.025), "yellow", (0.08, 1.38, 0.11)),
    )
    hat = hat.rotate(z=-25).move(0.18, 1.74, 0)
    m.add(join(foot.ring(4).rotate(y=45), pole, peg.ring(4), hat, coat.move(z=0.14)).lean(-0.05))
    m.collider((0, 0.95, 0.02), (0.52, 1.9, 0.48))
