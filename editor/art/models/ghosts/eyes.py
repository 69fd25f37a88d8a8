"""Eyes and brows that act."""

from dataclasses import dataclass
from typing import Literal

from models.kit import Point2, Shape, join, spiral, spline

from .ink import Canvas, Curve, Region, oval

INK = "pupil"
COLUMNS = 10


@dataclass(frozen=True)
class Eyes:
    """What stays the same from one expression to the next. `at` is the centre of the eye on the +X side."""

    at: Point2
    radii: Point2
    iris: str
    lid_colour: str
    brow_colour: str = INK
    brow_weight: float = 0.018
    lashes: bool = False
    white: str = "eye_white"


@dataclass(frozen=True)
class Glance:
    """One eye's pose, in fractions of its radii. A positive `frown` is angry, a negative one worried."""

    size: float = 1.0
    lid: float = 0.0
    squint: float = 0.0
    frown: float = 0.0
    brow: float = 0.0
    pupil: float = 0.55
    # Positive x is towards the nose.
    look: Point2 = (0.15, 0.0)
    style: Literal["open", "screwed", "dizzy", "shut", "glad"] = "open"


def draw_eye(canvas: Canvas, eyes: Eyes, glance: Glance) -> Shape:
    """Draws the eye on the +X side; flip it for the other."""
    return _Eye(canvas, eyes, glance).draw()


class _Eye:
    def __init__(self, canvas: Canvas, eyes: Eyes, glance: Glance) -> None:
        self.eyes, self.glance = eyes, glance
        self.width, self.height = (radius * glance.size for radius in eyes.radii)
        # A widened eye moves outwards rather than into its neighbour.
        self.x, self.y = max(eyes.at[0], self.width + 0.006), eyes.at[1]
        self.canvas = canvas.domed((self.x, self.y), (self.width, self.height), self.width * 0.25)

    def draw(self) -> Shape:
        if self.glance.style == "screwed":
            return self._screwed_shut() + self._brow()
        ball = oval(self.x, self.y, self.width, self.height)
        if self.glance.style == "shut":
            return self.canvas.fill(ball.above(self._seam(-0.4)), self.eyes.lid_colour, 0) + self._shut(-0.4)
        if self.glance.style == "glad":
            return self._shut(0.6)
        white = ball.below(self._upper_lid).above(self._lower_lid)
        lid = ball.above(self._upper_lid).below(self._brow_line)
        return join(
            self.canvas.fill(white, self.eyes.white, 0, COLUMNS),
            self.canvas.fill(lid, self.eyes.lid_colour, 0, 6),
            self._swirl() if self.glance.style == "dizzy" else self._pupil(white),
            self.canvas.outline(white, 0.006, INK, 3, COLUMNS),
            self._lashes(white) if self.eyes.lashes else Shape(),
            self._brow(),
        )

    def _local(self, across: float, up: float) -> Point2:
        return self.x + across * self.width, self.y + up * self.height

    def _upper_lid(self, x: float) -> float:
        across = (x - self.x) / self.width
        if not self.glance.lid:
            return self.y + self.height
        return self.y + self.height * (1 - 2 * self.glance.lid + self.glance.frown * across - 0.1 * across**2)

    def _lower_lid(self, x: float) -> float:
        return self.y + self.height * (2 * self.glance.squint - 1 - 0.3 * ((x - self.x) / self.width) ** 2)

    def _brow_line(self, x: float) -> float:
        across, glance = (x - self.x) / self.width, self.glance
        # An angry brow presses down on the lid; any other floats above the eye.
        rest = 1.15 - 2 * glance.lid if glance.frown > 0.3 else 1.3
        arch = 0.08 if glance.frown > 0.3 else 0.25
        return self.y + self.height * (rest + glance.brow + glance.frown * across - arch * across**2)

    def _brow(self) -> Shape:
        weight = self.eyes.brow_weight
        span = [self.x + across * self.width for across in (-1, -0.85, -0.4, 0.1, 0.6, 1, 1.25)]
        path = [(x, self._brow_line(x) + weight * 0.3) for x in span]
        widths = [weight * share for share in (0.5, 1, 1.15, 1.1, 0.9, 0.6, 0.1)]
        return self.canvas.stroke(path, widths, self.eyes.brow_colour, 5)

    def _pupil(self, white: Region) -> Shape:
        x, y = self._local(-self.glance.look[0], self.glance.look[1])
        radius = self.width * self.glance.pupil
        iris, pupil = (oval(x, y, radius * share, radius * share * 1.15) & white for share in (1, 0.66))
        glint = oval(x + radius * 0.36, y + radius * 0.4, radius * 0.26, radius * 0.26) & white
        return join(
            self.canvas.fill(iris, self.eyes.iris, 1, 7),
            self.canvas.fill(pupil, INK, 2, 6),
            self.canvas.fill(glint, "eye_white", 3, 4),
        )

    def _swirl(self) -> Shape:
        path = [self._local(x, y) for x, y in spiral(0.04, 0.82, 0, 760, 26)]
        return self.canvas.stroke(path, [0.007, 0.01, 0.009, 0.005], INK, 2)

    def _screwed_shut(self) -> Shape:
        creases = [[(-0.8, -0.1), (0.1, 0.15 * end), (0.9, 0.55 * end - 0.1)] for end in (1, -1)]
        paths = [[self._local(x, y) for x, y in spline(crease, 2)] for crease in creases]
        return join(self.canvas.stroke(path, [0.014, 0.018, 0.007], INK, 2) for path in paths)

    def _seam(self, arch: float) -> Curve:
        """Where closed lids meet. They sag in repose and arch in delight."""
        return lambda x: self.y + self.height * (arch * (1 - ((x - self.x) / self.width) ** 2) - 0.2)

    def _shut(self, arch: float) -> Shape:
        seam = self._seam(arch)
        line = Region(self.x - self.width, self.x + self.width, seam, seam).edge(0, 8)
        flicks = [[(x, y), (x + 0.014, y - 0.02), (x + 0.034, y - 0.03)] for x, y in line[4:7]]
        return join(
            self.canvas.stroke(line, [0.006, 0.014, 0.007], INK, 3),
            (
                self.canvas.stroke(flick, [0.008, 0.006, 0.001], INK, 4)
                for flick in flicks
                if self.eyes.lashes
            ),
            self._brow(),
        )

    def _lashes(self, white: Region) -> Shape:
        roots = [white.point(u, 1) for u in (0.62, 0.74, 0.88)]
        flicks = [[(x, y), (x + 0.022, y + 0.006), (x + 0.04, y + 0.026)] for x, y in roots]
        liner = self.canvas.stroke(white.edge(1, COLUMNS), [0.005, 0.012, 0.012], INK, 4)
        return liner + join(self.canvas.stroke(flick, [0.009, 0.007, 0.001], INK, 4) for flick in flicks)
