"""Six expressions for each actor, drawn boldly and with a quarter of the triangles of a ghost's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from models.ghosts.eyes import INK, Glance
from models.ghosts.face import Expression, Face
from models.ghosts.figure import Figure
from models.ghosts.ink import Canvas, Region, oval
from models.ghosts.mouths import Mouth, Teeth
from models.guests.heads import Complexion
from models.kit import Point2, Shape, circle, join
from models.kit.piece import Piece

LAYER_GAP = 0.004
TEETH = Teeth((0.0,))


@dataclass(frozen=True)
class Manner:
    """How a face differs from the rest. `lid`, `frown`, `smile` and `grins` set its calm look."""

    mouth_width: float
    lid: float = 0.0
    frown: float = -0.05
    smile: float = 0.22
    eyeshadow: str | None = None
    grins: bool = False


def expressions(manner: Manner) -> dict[str, Expression]:
    """By node name. The mouths are in proportions, which `_mouth` scales to the face."""
    calm = Glance(lid=manner.lid, frown=manner.frown, pupil=0.62, look=(0.12, -0.3 * manner.lid))
    sly = Glance(lid=0.48, frown=0.25, brow=-0.75, squint=0.1, pupil=0.55, look=(-0.5, -0.25))
    grin = Mouth(1.0, 0.0, 0.5, manner.smile, upper=TEETH)
    return {
        "FaceCalm": Expression(calm, grin if manner.grins else Mouth(0.85, 0.05, 0.17, manner.smile)),
        "FaceGlad": Expression(
            Glance(style="glad", frown=-0.15, brow=-0.1), Mouth(1.2, 0.0, 0.8, 0.45, upper=TEETH)
        ),
        "FaceShock": Expression(
            Glance(size=1.15, frown=-0.2, brow=0.05, pupil=0.26, look=(0.05, 0.0)), Mouth(0.55, 0.45, 0.75)
        ),
        "FaceSad": Expression(
            Glance(lid=0.26, frown=-0.55, brow=-0.2, pupil=0.72, look=(0.1, -0.25)),
            Mouth(0.9, 0.22, 0.08, -0.5),
        ),
        "FaceCross": Expression(
            Glance(lid=0.3, frown=0.62, brow=-0.62, pupil=0.4, look=(0.2, -0.15)),
            Mouth(1.0, 0.3, 0.3, -0.35, upper=TEETH, lower=TEETH),
        ),
        "FaceSly": Expression(
            sly,
            Mouth(1.1, 0.0, 0.42, 0.3, 0.3, upper=TEETH),
            right=replace(sly, lid=0.38, frown=-0.1, brow=0.1, look=(0.5, -0.15)),
        ),
    }


def draw_faces(face: Face, manner: Manner, skin: Complexion) -> dict[str, Shape]:
    lids = skin if manner.eyeshadow is None else Complexion(manner.eyeshadow, 0.3)
    drawn = {
        node: join(
            _eye(face, look.left, lids),
            _eye(face, look.right or look.left, lids).flipped(),
            _mouth(face, look.mouth, manner.mouth_width),
        )
        for node, look in expressions(manner).items()
    }
    drawn["FaceSad"] += _tear(face).mirrored()
    return {node: face.pose(shape) for node, shape in drawn.items()}


def fixed_features(face: Face) -> Shape:
    """The moustache and the cheeks, which every expression shares."""
    (x, y), (width, height) = face.eyes.at, face.eyes.radii
    features = face.moustache().mirrored().at(face.figure.front(0, face.moustache_y, 0.035))
    if face.blush is not None:
        cheek = circle(0.042, 7, (x + width * 0.7, y - height - 0.035), 0.028)
        features += _blot(face.figure, cheek, face.blush, -1).shade(0.2).mirrored()
    return face.pose(features)


def _blot(figure: Figure, outline: Sequence[Point2], colour: str, layer: int) -> Shape:
    """Fills a convex, anticlockwise outline with a fan, whose hub keeps it clear of the skin."""
    hub, count = np.mean(outline, axis=0).tolist(), len(outline)
    points = [figure.front(x, y, 0.009 + layer * LAYER_GAP) for x, y in (*outline, hub)]
    fan = [(n, (n + 1) % count, count) for n in range(count)]
    return Shape((Piece(np.array(points), fan, colour).welded(),)).smooth()


def _eye(face: Face, glance: Glance, lids: Complexion) -> Shape:
    """The one on the +X side."""
    eyes, canvas = face.eyes, Canvas(face.figure.front)
    width, height = (radius * glance.size for radius in eyes.radii)
    x, y = max(eyes.at[0], width + 0.008), eyes.at[1]

    def placed(points: Sequence[Point2]) -> list[Point2]:
        return [(x + across * width, y + up * height) for across, up in points]

    def lid(across: float) -> float:
        return 1 - 2 * glance.lid + glance.frown * across if glance.lid else 2.0

    def disc(radius: float, sides: int, centre: Point2, colour: str, layer: int, rim: float = 0) -> Shape:
        points = []
        for across, up in circle(radius, sides, centre):
            reach = max(math.hypot(across, up) / (1 + rim), 1)
            top, foot = lid(across / reach) + rim * 1.6, 2 * glance.squint - 1 - rim
            points.append((across / reach, max(min(up / reach, top), foot)))
        return _blot(face.figure, placed(points), colour, layer)

    weight = min(max(eyes.brow_weight * 1.2, 0.017), 0.026)
    arch = [(a, 1.3 + glance.brow + glance.frown * a - 0.2 * a * a) for a in (-0.95, -0.4, 0.3, 1.05)]
    brow = canvas.stroke(placed(arch), [weight * 0.9, weight, weight * 0.45], eyes.brow_colour, 7)
    if glance.style == "glad":
        seam = [(math.cos(a), 0.75 * math.sin(a) - 0.35) for a in np.radians(np.linspace(175, 5, 6))]
        return brow + canvas.stroke(placed(seam), [0.009, 0.02, 0.009], INK, 2)

    centre = (-glance.look[0], glance.look[1])
    gleam = (centre[0] + glance.pupil * 0.35, centre[1] + glance.pupil * 0.3)
    eye = join(
        disc(1.11, 12, (0, 0), INK, 1, 0.11),
        disc(1, 12, (0, 0), "eye_white", 2),
        disc(glance.pupil, 8, centre, eyes.iris, 3) if glance.pupil > 0.45 else Shape(),
        disc(glance.pupil * (0.7 if glance.pupil > 0.45 else 1), 7, centre, INK, 4),
        disc(0.15, 4, gleam, "eye_white", 5) if glance.pupil > 0.45 else Shape(),
    )
    if glance.lid and glance.frown < 0.5:
        hood = placed([(math.cos(a), math.sin(a)) for a in np.radians(np.linspace(-10, 190, 7))])
        eye += lids.on(_blot(face.figure, hood, "white", 0)).shade(-0.3)
    if eyes.lashes:
        root = min(lid(0.85), 0.5)
        flick = [(0.7, root), (1.15, root + 0.12), (1.4, root + 0.45)]
        eye += canvas.stroke(placed(flick), [0.016, 0.011, 0.001], INK, 4)
    return brow + eye


def _tear(face: Face) -> Shape:
    (x, y), (width, height) = face.eyes.at, face.eyes.radii
    drop = [(0, 0.03), (-0.024, -0.035), (-0.014, -0.06), (0.014, -0.06), (0.024, -0.035)]
    return _blot(face.figure, [(x + width * 0.45 + a, y - height + b) for a, b in drop], "sky", 6).shade(0.1)


def _mouth(face: Face, mouth: Mouth, width: float) -> Shape:
    canvas = Canvas((face.muzzle or face.figure).front)
    # How far a mouth opens depends little on its width, since the chins are much alike.
    unit, half = 0.075 + 0.3 * width, mouth.width * width

    def line(x: float) -> float:
        return face.mouth_y + unit * (mouth.smile * (x / half) ** 2 + mouth.smirk * x / half)

    def opening(rise: float, drop: float, margin: float = 0.0) -> Region:
        gape = oval(0, 0, half + margin, 1).upper
        return Region(
            -half - margin,
            half + margin,
            lambda x: line(x) - (drop * unit + margin) * gape(x),
            lambda x: line(x) + (rise * unit + margin) * gape(x),
        )

    hole = opening(mouth.rise, mouth.drop)
    shape = canvas.fill(opening(mouth.rise, mouth.drop, 0.005), "mouth", 1, 8).shade(-0.4)
    if face.lips != INK:
        shape += canvas.fill(opening(mouth.rise, mouth.drop, 0.016), face.lips, 0, 8)
    if mouth.lower.places:
        shape += canvas.fill(opening(mouth.rise, mouth.drop, -0.012), "eye_white", 3, 6)
        bite = [(x, line(x)) for x in np.linspace(-0.8 * half, 0.8 * half, 5).tolist()]
        return shape + canvas.stroke(bite, [0.004], "mouth", 4)
    if mouth.upper.places:
        top = Region(
            -0.8 * half, 0.8 * half, lambda x: hole.upper(x) - 0.28 * unit, lambda x: hole.upper(x) - 0.004
        )
        shape += canvas.fill(top.above(lambda x: hole.lower(x) + 0.004), "eye_white", 3, 4)
    if mouth.drop > 0.5:
        shape += canvas.fill(oval(0, hole.lower(0) + 0.2 * unit, 0.45 * half, 0.16 * unit), "tongue", 3, 4)
    return shape
