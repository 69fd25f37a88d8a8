"""Cobweb, particles and the ghost radar. The white ones are tinted in the game."""

import numpy as np

from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade, ramp
from surfaces.toolkit.shapes import arc, box, curve, disc, ring, stroke, union
from surfaces.toolkit.sheet import Sheet

WHITE = "#ffffff"


def cobweb(sheet: Sheet) -> None:
    spokes = [arc(1, angle, angle, 1)[0] for angle in (1, 17, 36, 53, 72, 89)]
    threads = [
        stroke([(0, 0), spoke * (252 if index in (0, 5) else 226)], 4, 3)
        for index, spoke in enumerate(spokes)
    ]
    for course, radius in enumerate((36, 68, 102, 138, 176, 216)):
        knots = [spoke * (radius + sheet.random.uniform(-6, 6)) for spoke in spokes]
        for span, (start, end) in enumerate(zip(knots, knots[1:], strict=False)):
            torn = (course, span) in ((3, 3), (5, 1))
            line = (
                curve(start, start + (-5, 14), start + (-2, 28))
                if torn
                else curve(start, (start + end) * 0.455, end)
            )
            threads.append(stroke(line, 3.6, 2.8, 3.6))
    sheet.paint(union(threads).at(-128, -128), "#e8ecf8")


def glow(sheet: Sheet) -> None:
    sheet.paint(np.exp(-((sheet.radius / 30) ** 2)) * fade(sheet.radius, 63, 36), WHITE)


def spark(sheet: Sheet) -> None:
    sheet.paint(fade(sheet.radius, 50, 0) ** 3, WHITE, 0.8)
    pinched = np.abs(sheet.x) ** 0.5 + np.abs(sheet.y) ** 0.5
    sheet.paint(fade(pinched, 8.2, 6.6) * fade(sheet.radius, 63, 45), WHITE)
    sheet.paint(sheet.blur(motifs.twinkle().at(scale=30, turn=45), 0.8), WHITE, 0.7)


def wisp(sheet: Sheet) -> None:
    curl = stroke(arc(np.linspace(4, 46, 96), 0, 520), 6, 20, 22, 13, 0)
    smoke = sheet.blur(curl, 4) * 0.65 + fade(sheet.radius, 58, 0) * 0.5
    smoke = sheet.blur(sheet.warp(smoke, *(sheet.noise(18, roughness=3) * 2.5 for _ in range(2))), 1)
    sheet.paint(smoke * fade(sheet.radius, 63, 46), WHITE)


def radar_face(sheet: Sheet) -> None:
    """Dim on purpose: the sweep and the blips are drawn over it and must stand out."""
    sheet.fill(ramp(sheet.radius / 256, "#0e4230", "#0a3226", "#041c18"))
    sheet.paint(sheet.repeat(box(-16, -0.5, 16, 0.5).around(4), 16, 16), "#1a5a40", 0.3)
    rings = union(ring(radius, 3) for radius in (62, 124, 186, 246))
    ticks = box(-1.2, -246, 1.2, -236).around(72) + box(-2.2, -246, 2.2, -222).around(12)
    sheet.paint(box(-1, -246, 1, -14).at(turn=45).around(4), "#1a5a40", 0.6)
    sheet.paint(rings + ticks + box(-1.4, -246, 1.4, -14).around(4) + disc(5), "#226a4c")
    sheet.paint(fade(sheet.radius, 253, 255), "#000000")


def radar_sweep(sheet: Sheet) -> None:
    """The bright edge points up and the tail lies anticlockwise of it, for a clockwise sweep."""
    behind = np.degrees(np.arctan2(-sheet.x, -sheet.y)) % 360
    rim = fade(sheet.radius, 127, 122)
    sheet.paint(np.clip(1 - behind / 85, 0, 1) ** 2 * rim, WHITE, 0.7)
    sheet.paint(sheet.blur(box(-1.2, -128, 1.2, 0), 0.6) * rim, WHITE)


def radar_blip(sheet: Sheet) -> None:
    sheet.paint(motifs.ghost().at(scale=30), WHITE)


def caustics(sheet: Sheet) -> None:
    """The net of light under rippling water: the edges between cells, bent and softened."""
    side = 256
    seeds = (np.mgrid[0:6, 0:6].reshape(2, -1).T + sheet.random.uniform(0.1, 0.9, (36, 2))) * side / 6
    gaps = [
        [(axis - at + side / 2) % side - side / 2 for axis, at in ((sheet.x, x), (sheet.y, y))]
        for x, y in seeds
    ]
    nearest = np.sort([np.hypot(*np.broadcast_arrays(*gap)) for gap in gaps], axis=0)
    # Brightest where three cells meet.
    net = 0.6 * np.exp(-(nearest[1] - nearest[0]) / 3.2) + 0.6 * np.exp(-(nearest[2] - nearest[0]) / 9)
    bent = sheet.warp(net, *(sheet.noise(30, roughness=3) * 3.5 for _ in range(2)))
    sheet.paint(np.clip(sheet.blur(bent, 0.7), 0, 1), WHITE)
