"""Gives a ghost its face nodes."""

from collections.abc import Callable
from dataclasses import dataclass

from models.kit import Model, Part, Shape, extrude, join, star

from .eyes import Eyes, Glance, draw_eye
from .figure import Figure
from .ink import Canvas, oval
from .mouths import Mouth, draw_mouth

FACE_NODES = ("FaceIdle", "FaceAttack", "FaceHurt", "FaceSpent")
# Only some ghosts have these.
BUSY_NODE, GUARD_NODE = "FaceBusy", "Guard"

WINCE = Glance(style="screwed", frown=-0.4, brow=-0.35)
SHOCK = Glance(size=1.15, frown=-0.35, pupil=0.24, look=(0.1, 0.0))
DIZZY = Glance(size=1.1, frown=-0.3, style="dizzy")
GROGGY = Glance(size=0.85, frown=-0.45, style="dizzy")


def showing(m: Model, face: str = FACE_NODES[0], guard: bool = False) -> list[Part]:
    """The parts that are seen together. A model that lacks `face` wears its idle one."""
    worn = face if any(part.name == face for part in m.parts) else FACE_NODES[0]
    hidden = {*FACE_NODES, BUSY_NODE, GUARD_NODE} - {worn, GUARD_NODE if guard else worn}
    return [part for part in m.parts if part.name not in hidden]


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
    # The mouth is drawn on this, if it juts from the head.
    muzzle: Figure | None = None
    # Carries the face along with a head that is turned or tilted.
    pose: Callable[[Shape], Shape] = join

    def add_to(
        self,
        m: Model,
        idle: Expression,
        attack: Expression,
        hurt: Expression,
        spent: Expression,
        sees_stars: bool = True,
    ) -> None:
        for node, expression in zip(FACE_NODES, (idle, attack, hurt, spent), strict=True):
            extras = self._circling_stars() if sees_stars and expression is spent else Shape()
            m.part(node, (0, 0, 0), self.pose(self.draw(expression) + extras).material("ghost_face"))

    def add_busy(self, m: Model, expression: Expression, *extras: Shape) -> None:
        """The `extras` keep their own materials."""
        m.part(BUSY_NODE, (0, 0, 0), self.pose(join(self.draw(expression).material("ghost_face"), extras)))

    def draw(self, expression: Expression) -> Shape:
        canvas = Canvas(self.figure.front)
        root = self.figure.front(0, self.moustache_y, 0.035)
        return join(
            draw_eye(canvas, self.eyes, expression.left),
            draw_eye(canvas, self.eyes, expression.right or expression.left).flipped(),
            draw_mouth(Canvas((self.muzzle or self.figure).front), self.mouth_y, expression.mouth, self.lips),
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
