"""Gives a ghost its four face nodes."""

from collections.abc import Callable
from dataclasses import dataclass

from models.kit import Model, Shape, extrude, join, star

from .eyes import Eyes, Glance, draw_eye
from .figure import Figure
from .ink import Canvas, oval
from .mouths import Mouth, draw_mouth

FACE_NODES = ("FaceIdle", "FaceAttack", "FaceHurt", "FaceSpent")

WINCE = Glance(style="screwed", frown=-0.4, brow=-0.35)
SHOCK = Glance(size=1.15, frown=-0.35, pupil=0.24, look=(0.1, 0.0))
DIZZY = Glance(size=1.1, frown=-0.3, style="dizzy")
GROGGY = Glance(size=0.85, frown=-0.45, style="dizzy")


@dataclass(frozen=True)
class Expression:
    """The ghost's right eye copies its left unless it is given. `bristle` lifts a moustache, in degrees."""

    left: Glance
    mouth: Mouth
    right: Glance | None = None
    bristle: float = 0.0


@dataclass(frozen=True)
class Face:
    figure: Figure
    eyes: Eyes
    mouth_y: float
    lips: str = "pupil"
    blush: str | None = None
    # The +X half, growing from the origin; it is rooted at `moustache_y`.
    moustache: Callable[[], Shape] = Shape
    moustache_y: float = 0.0

    def add_to(
        self, m: Model, idle: Expression, attack: Expression, hurt: Expression, spent: Expression
    ) -> None:
        for node, expression in zip(FACE_NODES, (idle, attack, hurt, spent), strict=True):
            extras = self._circling_stars() if expression is spent else Shape()
            m.part(node, (0, 0, 0), (self._draw(expression) + extras).material("ghost_face"))

    def _draw(self, expression: Expression) -> Shape:
        canvas = Canvas(self.figure.front)
        root = self.figure.front(0, self.moustache_y, 0.035)
        return join(
            draw_eye(canvas, self.eyes, expression.left),
            draw_eye(canvas, self.eyes, expression.right or expression.left).flipped(),
            draw_mouth(canvas, self.mouth_y, expression.mouth, self.lips),
            self._cheek(canvas).mirrored(),
            self.moustache().rotate(z=expression.bristle).mirrored().at(root),
        )

    def _cheek(self, canvas: Canvas) -> Shape:
        if self.blush is None:
            return Shape()
        (x, y), (width, height) = self.eyes.at, self.eyes.radii
        return canvas.fill(oval(x + width, y - height - 0.025, 0.045, 0.03), self.blush, -1, 6)

    def _circling_stars(self) -> Shape:
        spark = extrude(star(0.06, 0.028), 0.016, "flame", bevel=0)
        brow = self.eyes.at[1] + self.eyes.radii[1]
        orbit = [(-65, 0.06), (-15, 0.17), (55, 0.12)]
        return join(
            spark.rotate(z=angle).at(self.figure.point(brow, angle, 0.2)).move(y=rise - 0.05)
            for angle, rise in orbit
        )
