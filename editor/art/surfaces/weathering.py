"""The finish that makes a clean pattern look painted by hand and then left for a century."""

import numpy as np

from surfaces.toolkit.fields import Colour, Field, fade
from surfaces.toolkit.shapes import Shape, stroke, union
from surfaces.toolkit.sheet import Area, Sheet


def emboss(sheet: Sheet, area: Area, colour: Colour, lift: float = 1) -> None:
    """Raised ink: it casts a small shadow, catches light along its top and wears thin in places."""
    mask = sheet.mask(area)
    sheet.shadow(mask, 1.5, 0.35)
    sheet.paint(mask, colour, 1 - 0.3 * fade(sheet.noise(26, roughness=1.25), 0.5, 2.2), lift)
    soft = sheet.blur(mask, 1.2)
    sheet.shade(mask * (soft - sheet.shift(soft, 0.5, 1.5)) * 0.5)


def brushwork(sheet: Sheet, strength: float = 0.035) -> None:
    """Flat dabs in two directions; rounding the noise gives them a brush's hard edges."""
    dabs = np.round(sheet.noise(11, 3.5, 65, 2.4)) + np.round(sheet.noise(15, 3, -35, 2.4))
    sheet.shade(sheet.blur(dabs, 0.7) * strength * 0.7 + sheet.noise(90) * strength)
    sheet.relief += sheet.blur(dabs, 1) * 0.07


def stains(sheet: Sheet, colour: str = "#4a2c1e", strength: float = 0.2) -> None:
    """Damp patches with a tide line. They stay faint, since they come round again every two metres."""
    damp = sheet.noise(55, 1.8, 90, 2.1)
    tide_line = fade(np.abs(damp - 1.3), 0.12, 0)
    sheet.paint(fade(damp, 1.2, 1.4) * 0.55 + tide_line * 0.5, colour, strength)


def cracks(sheet: Sheet, count: int, reach: float = 9) -> Field:
    def crack() -> Shape:
        line = np.cumsum(sheet.random.normal((reach, 0), reach * 0.45, (8, 2)), 0)
        fork = line[3] + np.cumsum(sheet.random.normal(reach * 0.6, reach * 0.3, (4, 2)), 0) - reach * 0.6
        return stroke(line, 0.2, 1.9, 1.2, 0) + stroke(fork, 1.2, 0)

    return sheet.mask(union(sheet.scatter(crack(), 1) for _ in range(count)))


def gouge(sheet: Sheet, area: Area, opacity: float = 0.6) -> None:
    mask = sheet.mask(area)
    sheet.shade(sheet.shift(mask, 0.5, 1.5) * 0.25)
    sheet.paint(mask, "#24121c", opacity, -1.2)


def age_paper(sheet: Sheet) -> None:
    brushwork(sheet)
    stains(sheet, strength=0.3)
    # Where two rolls meet, the edge has lifted and frayed.
    join = fade(np.abs(sheet.x - sheet.width / 4), 1.4, 0.4) * fade(sheet.noise(50), -0.6, 1)
    gouge(sheet, join, 0.4)
    sheet.shade(sheet.noise(14, 14, 90) * 0.025)
    sheet.paint(fade(sheet.noise(7, roughness=2.2), 2.9, 3.2), "#d9c3a0", 0.3, -0.4)
    sheet.relief += sheet.noise(30, 2, 90, 3) * 0.45


def age_floor(sheet: Sheet) -> None:
    brushwork(sheet, 0.028)
    stains(sheet, "#2e1c1c", 0.16)
    scuff = stroke([(0, 0), (14, 2), (30, 1), (42, -2)], 0, 1, 0.7, 0)
    sheet.paint(sheet.scatter(scuff, 45, 0.3), "#f5ddb5", 0.16, -0.25)
