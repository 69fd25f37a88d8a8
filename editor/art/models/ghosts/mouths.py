"""Mouths, with their teeth and tongues."""

import math
from dataclasses import dataclass

from models.kit import Point, Shape, join

from .ink import Canvas, Region, oval

COLUMNS = 14


@dataclass(frozen=True)
class Teeth:
    """`places` run from -1 to 1 across the mouth; `width` is in the same units, `length` in metres."""

    places: tuple[float, ...] = ()
    width: float = 0.15
    length: float = 0.04
    pointed: bool = False


def tooth_row(count: int, length: float = 0.04, pointed: bool = False) -> Teeth:
    pitch = 1.7 / count
    places = tuple((index - (count - 1) / 2) * pitch for index in range(count))
    return Teeth(places, pitch * 0.47, length, pointed)


@dataclass(frozen=True)
class Mouth:
    """In metres. The lips open `rise` above and `drop` below a line whose corners lift by `smile`."""

    width: float
    rise: float
    drop: float
    smile: float = 0.0
    smirk: float = 0.0
    quiver: float = 0.0
    upper: Teeth = Teeth()
    lower: Teeth = Teeth()
    # How far the tongue hangs out.
    loll: float = 0.0


def draw_mouth(canvas: Canvas, y: float, mouth: Mouth, lips: str) -> Shape:
    def line(x: float) -> float:
        across = x / mouth.width
        return y + mouth.smile * across**2 + mouth.smirk * across + mouth.quiver * math.cos(across * 7)

    gape = oval(0, 0, mouth.width, 1).upper
    hole = Region(
        -mouth.width,
        mouth.width,
        lambda x: line(x) - mouth.drop * gape(x),
        lambda x: line(x) + mouth.rise * gape(x),
    )
    return join(
        canvas.fill(hole, "mouth", 0, COLUMNS).shade(-0.3),
        _lolling_tongue(canvas, hole, mouth) if mouth.loll else _resting_tongue(canvas, hole, mouth),
        _teeth(canvas, hole, mouth.upper, from_top=True),
        _teeth(canvas, hole, mouth.lower, from_top=False),
        canvas.outline(hole, 0.007 if lips == "pupil" else 0.012, lips, 3, COLUMNS),
    )


def _teeth(canvas: Canvas, hole: Region, teeth: Teeth, from_top: bool) -> Shape:
    gum = hole.upper if from_top else hole.lower

    def tooth(place: float) -> Shape:
        x, width = place * hole.right, teeth.width * hole.right
        rounded = oval(x, 0, width, teeth.length, 0.18).upper

        def reach(at: float) -> float:
            return teeth.length * (1 - abs(at - x) / width) if teeth.pointed else rounded(at)

        if from_top:
            region = Region(x - width, x + width, lambda at: gum(at) - reach(at), gum) & hole
        else:
            # Lower teeth are left unclipped, so that long ones jut over the upper lip.
            region = Region(x - width, x + width, gum, lambda at: gum(at) + reach(at))
        return canvas.fill(region, "eye_white", 2 if from_top else 4, 2 if teeth.pointed else 4)

    return join(tooth(place) for place in teeth.places)


def _resting_tongue(canvas: Canvas, hole: Region, mouth: Mouth) -> Shape:
    opening = mouth.rise + mouth.drop
    if opening < 0.07:
        return Shape()
    tongue = oval(mouth.width * 0.1, hole.lower(0), mouth.width * 0.6, opening * 0.4)
    return canvas.fill(tongue & hole, "tongue", 1)


def _lolling_tongue(canvas: Canvas, hole: Region, mouth: Mouth) -> Shape:
    x, width = mouth.width * 0.3, min(mouth.width * 0.42, 0.06)
    root = hole.lower(x) + (mouth.rise + mouth.drop) * 0.4
    hang = oval(x, root, width, mouth.loll, 0.35)
    tongue = Region(hang.left, hang.right, hang.lower, oval(x, root, width, 0.012).upper)

    def hanging(at: float, y: float, lift: float) -> Point:
        """Straight down from the lip and a little outwards, whatever the chin does."""
        side, height, forward = canvas.surface(at, root, lift)
        return side, height + y - root, forward + 0.012 + 0.12 * math.sqrt(max(root - y, 0))

    free = Canvas(hanging)
    groove = [(x, root - mouth.loll * share) for share in (0.05, 0.25, 0.45, 0.65)]
    return join(
        free.fill(tongue, "tongue", 4),
        free.stroke(tongue.edge(0, 8), [0.005], "mouth", 6),
        free.stroke(groove, [0.005, 0.002], "mouth", 6),
    )
