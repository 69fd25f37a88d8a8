"""What the heroes' spells put on the field."""

import math
from dataclasses import replace

from models.kit import Model, Point, Shape, ellipsoid, join, loft, model, register, star
from models.reef.hollow import sleeve, turned

from .forms import crystal, lick, spike

CENTRE = (0, 0, 0)


def _crescent(radius: float, sweep: float, width: float, edge: str, spine: str) -> tuple[Shape, Shape]:
    """Lies flat and bulges towards +Z: the thick inner spine, and the cutting edge."""

    def band(inner: float, ridge: float, outer: float, thickness: float, colour: str) -> Shape:
        rings = []
        for step in range(13):
            angle, swell = math.radians(sweep) * (step / 12 - 0.5), math.sin(math.pi * step / 12)
            section = ((inner, 0), (ridge, thickness), (outer, 0), (ridge, -thickness))
            spokes = [(radius - width * swell * share, y * swell) for share, y in section]
            rings.append([(r * math.sin(angle), y, r * math.cos(angle)) for r, y in spokes])
        return loft(rings, colour, caps=False).smooth(32)

    return band(1, 0.75, 0.45, width * 0.24, spine), band(0.8, 0.6, 0, width * 0.15, edge)


@model()
def blade(m: Model) -> None:
    m.occlusion = 0
    spine, edge = _crescent(0.5, 230, 0.34, "china", "blue")
    m.add(spine.move(z=-0.14).shade(0.15))
    jewel = turned([(0.09, 0.05), (0, 0.14)], "ghost_blue", 4).flat().move(z=0.25)
    m.part("Gem", CENTRE, (edge.shade(0.2) + jewel).move(z=-0.14))


@model()
def scythe(m: Model) -> None:
    m.occlusion = 0
    spine, edge = _crescent(0.68, 280, 0.46, "flame", "orange")
    barbs = (
        spike((-0.1, 0, 0.56), (0.3, 0, 0.8), 0.15, "flame")
        .flat()
        .scale(1, 0.3, 1)
        .ring(6, arc=150)
        .rotate(y=-84)
    )
    jewel = turned([(0.14, 0.07), (0, 0.2)], "red", 4).flat().move(z=0.38)
    spur = spike((0, 0, 0.34), (0, 0, -0.1), 0.11, "yellow").flat()
    m.add(join(spine, jewel, spur).move(z=-0.2))
    m.part("Gem", CENTRE, (edge.shade(0.3) + barbs).move(z=-0.2))


def _battered(x: float, y: float, z: float) -> Point:
    """Pulls the plates out of true, or the rock would pass for a football."""
    return (
        x + 0.06 * math.sin(7 * z + 1),
        0.9 * y + 0.05 * math.sin(8 * x),
        z + 0.06 * math.sin(7 * y + 5 * x),
    )


@model()
def meteor(m: Model) -> None:
    m.occlusion = 0
    core = ellipsoid(0.44, "ember", segments=10)
    m.part("Gem", CENTRE, core.shade(0.3))
    # Plates of crust, with the molten core showing between them. They sit like a dodecahedron's faces.
    plate = turned([(0.23, 0.3), (0.235, 0.43), (0.13, 0.5), (0, 0.51)], "soil", 5).smooth(28)
    half = plate.rotate(y=180) + plate.rotate(z=-63.4).ring(5)
    m.add((half + half.scale(-1)).shade(0.1))
    m.warp(_battered)


def _star(m: Model) -> None:
    m.occlusion = 0
    outline = star(0.58, 0.28)
    rings = [[(x * k, y * k, z) for x, y in outline] for k, z in ((0, -0.22), (1, 0), (0, 0.22))]
    body = loft(rings, "flame", caps=False).flat()
    # Every other facet is deeper, since an even glow would flatten them.
    piece = body.pieces[0]
    for parity, colour in enumerate(("flame", "ghost_amber")):
        facets = Shape((replace(piece, faces=piece.faces[parity::2], colour=colour),))
        m.part("Gem", CENTRE, facets.shade(0.3 - 0.5 * parity).rotate(x=90))
    spark = crystal((0, 0, -0.24), (0, 0, -0.46), 0.05, "eye_white", 3)
    m.add(spark.ring(5))


register("star", "Star", _star)


@model()
def ice_spike(m: Model) -> None:
    m.occlusion = 0
    m.part("Gem", CENTRE, crystal((0, 0, 0), (0.05, 1.4, 0), 0.23, sides=5).shade(0.1))
    for n, (tall, colour) in enumerate(
        ((0.95, "sky"), (0.6, "blue"), (0.8, "china"), (0.7, "sky"), (0.55, "blue"))
    ):
        m.add(
            crystal((0, 0, 0.14), (0, tall, 0.52), 0.09 + tall * 0.08, colour)
            .rotate(y=72 * n + 25)
            .shade(0.1)
        )


def updraught(foot: float, top: float, phase: float, turns: float) -> list[Point]:
    """A path that winds up the side of a whirlwind."""
    return [
        (0.14 * math.sin(y * 2.2) + girth * math.cos(angle), y, girth * math.sin(angle))
        for step in range(17)
        for y, angle in [(foot + (top - foot) * step / 16, phase + math.tau * turns * step / 16)]
        for girth in [0.1 + 0.14 * y + 0.1 * y**2]
    ]


@model()
def twister(m: Model) -> None:
    """Only streaks of wind, so that whoever is behind it still shows."""
    m.occlusion = 0

    for n in range(3):
        phase = n * math.tau / 3
        m.add(
            sleeve(
                updraught(0, 2.1, phase, 1.5),
                [0.03, 0.07, 0.09, 0.1, 0],
                ("china", "teal", "ghost_mint")[n],
                3,
            ).shade(0.25)
        )
        m.part(
            "Gem",
            CENTRE,
            sleeve(updraught(1.2 + 0.3 * n, 1.7 + 0.3 * n, phase + 1, 0.7), [0, 0.07, 0], "eye_white", 3),
        )


@model()
def flame(m: Model) -> None:
    m.occlusion = 0
    m.part("Gem", CENTRE, lick((0, 0, 0), (0.03, 0.9, 0), 0.18, "flame", 4).shade(0.2))
    for n, tall in enumerate((0.68, 0.5, 0.6, 0.44)):
        m.part("Gem", CENTRE, lick((0.15, 0, 0), (0.32, tall, 0.08), 0.14, "ember", 3).rotate(y=90 * n + 40))
