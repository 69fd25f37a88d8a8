"""Cecil on one knee, apologising. The four poses are swapped in place, so only his head and arms differ."""

from collections.abc import Sequence

from models.ghosts import cecil
from models.ghosts.eyes import Glance
from models.ghosts.face import Expression
from models.ghosts.ink import Canvas, oval
from models.ghosts.limbs import CLAW, FIST, OPEN, Arm, solid
from models.ghosts.mouths import Mouth, Teeth, tooth_row
from models.ghosts.trimmings import droplet
from models.guests.favours import bloom, petal
from models.kit import Model, Point, Shape, extrude, join, model, sheet, spline, star, tube

Turn = tuple[float, float, float]
# Everything but his legs is placed from his chest, as the ghost is.
CHEST = 0.64
NECK = (0.0, 0.36, 0.0)
READING = Arm(cecil.SHOULDER, (0.38, 0.02, 0.1), (0.5, 0.24, 0.26), cecil.SLEEVE, 0.17, FIST, (20, 0, -15))


def _legs() -> Shape:
    """The shin that he kneels on trails off into a wisp."""
    x, y, _ = cecil.HIP
    trail = [(-0.235, 0.06, -0.08), (-0.28, 0.06, -0.27), (-0.4, 0.08, -0.42), (-0.56, 0.2, -0.4)]
    return join(
        cecil.trouser_leg((x, CHEST + y, 0), (0.24, 0.5, 0.34), (0.24, 0.12, 0.36)),
        cecil.shoe().rotate(y=25).move(0.24, 0.12, 0.36),
        cecil.trouser_leg((-x, CHEST + y, 0), (-0.2, 0.07, 0.12), (-0.24, 0.06, -0.14)),
        tube([*trail, (-0.5, 0.31, -0.36)], [0.045, 0.058, 0.045, 0.03, 0], cecil.SKIN, 6, 3).smooth(),
    )


def _cuff(course: Sequence[Point]) -> Shape:
    """Unrolled along `course`, and written on all the way."""
    path = spline(course, 4)
    steps = len(path) - 1

    def linen(across: float, along: float, lift: float = 0.0) -> Point:
        index = min(int(along), steps - 1)
        x, y, z = (a + (b - a) * (along - index) for a, b in zip(path[index], path[index + 1], strict=True))
        return x + across * min(0.06 + 0.03 * along, 0.11), y + lift, z + lift

    def line(row: int) -> Shape:
        scrawl = [linen(0.2 * n - 0.75, row + 0.17 * (-1) ** n, 0.008) for n in range(8 - row * row % 3)]
        return tube(scrawl, 0.0065, "red" if row % 5 == 0 else "velvet_blue", 3)

    strip = sheet(lambda u, v: linen(2 * u - 1, steps * (1 - v)), 1, steps, "eye_white")
    return solid(strip, join(line(row) for row in range(1, steps)))


def _sleeved(arm: Arm) -> Shape:
    return arm.sleeved(cecil.COAT, "white", cecil.SKIN, 260)


def _head(expression: Expression, turn: Turn, *extras: Shape) -> Shape:
    return join(cecil.head(), solid(cecil.FACE.draw(expression)), extras).rotate(*turn, about=NECK)


def _kneel(m: Model, *shapes: Shape) -> None:
    """A prop cannot be translucent, so he glows all over. What reaches the floor lies flat on it."""
    rope = [(0.1, -0.55, -0.36), (0.5, -0.57, -0.5), (0.8, -0.58, -0.2)]
    whole = join(cecil.torso(), cecil.sheets(165, rope), shapes).move(y=CHEST) + _legs()
    m.add(solid(whole).shade(-0.1).warp(lambda x, y, z: (x, max(y, 0), z)))


def _recite(m: Model, expression: Expression, turn: Turn, gesture: Arm, *extras: Shape) -> None:
    """His right arm acts while he reads from his left. The `extras` turn with his head."""
    course = [(0.5, 0.22, 0.32), (0.56, 0.0, 0.4), (0.55, -0.3, 0.36), (0.6, -0.56, 0.44), (0.62, -0.62, 0.7)]
    hat = cecil.top_hat().rotate(x=-8, z=22).move(-0.11, 0.95, -0.01)
    _kneel(
        m,
        _head(expression, turn, hat, *extras),
        _sleeved(READING),
        _cuff(course),
        _sleeved(gesture).flipped(),
    )


def _peeking(frown: float, lid: float) -> Glance:
    return Glance(size=1.1, lid=lid, frown=frown, pupil=0.42, look=(-0.52, -0.42))


@model("Cecil, Noble")
def cecil_noble(m: Model) -> None:
    resolve = Mouth(0.12, 0.012, 0.022, -0.04, upper=Teeth((0.0,), 0.8, 0.03))
    vowing = Arm(cecil.SHOULDER, (0.56, 0.1, 0.12), (0.2, 0.03, 0.22), cecil.SLEEVE, 0.22, OPEN, (0, 180, 85))
    glint = extrude(star(0.11, 0.025, 4), 0.01, "flame", (-0.2, 0.44, 0.3), 0)
    face = Expression(_peeking(0.45, 0.22), resolve, Glance(style="shut", frown=0.45, brow=-0.1))
    _recite(m, face, (-14, -10, -4), vowing, glint)


@model("Cecil, Woeful")
def cecil_woeful(m: Model) -> None:
    wail = Mouth(0.125, 0.06, 0.055, -0.06, quiver=0.006, upper=cecil.BUCK_TEETH)
    swooning = Arm(cecil.SHOULDER, (0.58, 0.44, 0.2), (0.42, 0.78, 0.3), cecil.SLEEVE, 0.2, OPEN, (0, 0, 62))
    tear = droplet(0.042).paint("blue").shade(0.3).at(cecil.HEAD.front(-0.17, 0.57, 0.03))
    face = Expression(_peeking(-0.6, 0.2), wail, Glance(style="shut", frown=-0.65))
    _recite(m, face, (-6, 0, 13), swooning, tear)


@model("Cecil, Ardent")
def cecil_ardent(m: Model) -> None:
    leer = Mouth(0.15, 0.004, 0.07, 0.045, 0.015, upper=tooth_row(6, 0.04))
    flung = Arm(
        cecil.SHOULDER, (0.44, 0.08, 0.14), (0.68, 0.16, 0.32), cecil.SLEEVE, 0.23, OPEN, (30, 0, -65)
    )
    rose = tube([(-0.24, 0.5, 0.26), (0, 0.46, 0.27), (0.2, 0.48, 0.24)], 0.012, "leaf", 4, 2)
    rose += bloom(0.085, "red").aim((-0.5, 0.3, 1)).move(-0.26, 0.5, 0.27)
    hearts = join(
        petal("tongue").scale(size).rotate(z=turn).move(x, y, 0.15)
        for x, y, size, turn in ((0.46, 1.04, 2.4, -15), (0.64, 0.86, 1.6, -25), (-0.58, 0.98, 1.9, 20))
    )
    face = Expression(_peeking(-0.1, 0.05), leer, Glance(lid=0.5, frown=0.35, pupil=0.42, look=(0.52, -0.42)))
    _recite(m, face, (4, -6, -10), flung, rose, hearts)


@model("Cecil, Sincere")
def cecil_sincere(m: Model) -> None:
    """The cuff has run out, and lies where it fell."""
    gaze = Glance(squint=0.16, frown=-0.42, brow=-0.05, pupil=0.8, look=(0.1, 0.08))
    canvas = Canvas(cecil.HEAD.front)
    blush = canvas.fill(oval(0.155, 0.585, 0.068, 0.045), "tongue", 0).shade(0.2) + join(
        canvas.stroke([(x - 0.008, 0.565), (x + 0.008, 0.605)], [0.004], "velvet_red", 2)
        for x in (0.125, 0.155, 0.185)
    )
    holding = Arm(
        cecil.SHOULDER, (0.38, -0.02, 0.08), (0.3, 0.0, 0.29), cecil.SLEEVE, 0.16, CLAW, (0, 165, 65)
    )
    fallen = [(0.5, -0.52, 0.2), (0.56, -0.62, 0.36), (0.58, -0.58, 0.52), (0.62, -0.62, 0.7)]
    _kneel(
        m,
        _head(Expression(gaze, Mouth(0.07, 0.0, 0.008, 0.026, 0.005)), (2, 0, 6), blush.mirrored()),
        _sleeved(holding).mirrored(),
        cecil.top_hat().scale(0.85).rotate(x=128).move(0, 0.0, 0.24),
        _cuff(fallen),
    )
