"""The wedding band, frozen mid-note in the Ice House, and the one seat in it that was never filled."""

from dataclasses import replace

from models.decor.flats import face_up, hoop, layer
from models.ghosts.eyes import Glance
from models.ghosts.face import Expression
from models.ghosts.mouths import Mouth, tooth_row
from models.ghosts.trimmings import bow, buttons, icicle, plume
from models.guests.bodies import Hand, arm, leg, morning_coat, trunk, worn
from models.guests.heads import HEAD, Complexion, handlebar, head
from models.kit import (
    Model,
    Point,
    Shape,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spiral,
    star,
    torus,
    tube,
)

from .band import drum
from .instruments import bare_cello

GLOWING = "glowing_palette"
SKIN, COAT = Complexion("ghost_blue", 0.3), "sky"
# What each colour becomes under the ice.
FROSTED = {
    "mahogany": "blue",
    "red": "blue",
    "gold": "silver",
    "cream": "china",
    "pine": "china",
    "white": "china",
    "brick": "lavender",
    "walnut": "china_blue",
    "ebony": "velvet_blue",
}


def _icicles(*roots: tuple[Point, float]) -> Shape:
    return join(icicle(length, 0.012 + length * 0.11).at(root) for root, length in roots).material(GLOWING)


def _head(expression: Expression) -> Shape:
    """In a bandsman's pillbox, with a long nose for the icicle to hang from."""
    cap = join(
        cylinder(0.17, 0.17, "blue", top=0.19, segments=10),
        torus(0.175, 0.022, "white", (0, 0.03, 0), 10, 4),
        ellipsoid((0.2, 0.05, 0.2), "white", (0, 0.175, 0), 8).shade(0.3),
        plume([(0, 0.1, 0.18), (0, 0.24, 0.2), (0.05, 0.34, 0.16)], 0.055, "white", 2),
    )
    return join(
        head(SKIN, "white", expression),
        ellipsoid((0.048, 0.045, 0.1), "lavender", (0, 0.225, 0.3), 7).shade(0.2),
        _icicles(((0, 0.2, 0.37), 0.15), ((0.27, 0.2, 0), 0.14), ((-0.27, 0.2, 0), 0.18)),
        cap.rotate(z=-10).move(0.03, 0.52, -0.02),
    )


def _body(paunch: float) -> Shape:
    figure = trunk(paunch)
    return morning_coat(figure, COAT, "china", "blue") + buttons(figure, (1.0, 0.92, 0.84), 0.016, "blue")


def _arm(elbow: Point, wrist: Point, fingers: Point, palm: Point) -> Shape:
    shoulder = (0.17 if elbow[0] > 0 else -0.17, 1.19, 0)
    drip = _icicles(((elbow[0], elbow[1] - 0.03, elbow[2]), 0.18))
    return drip + arm([shoulder, elbow, wrist], Hand(fingers, palm, triangles=110), SKIN, COAT, "white")


def _leg(knee: Point, ankle: Point, tiptoe: float = 0) -> Shape:
    side = 1 if knee[0] > 0 else -1
    return leg([(0.085 * side, 0.86, 0), knee, ankle], COAT, "blue", 22 * side, tiptoe).shade(-0.15)


def _freeze(m: Model, *shapes: Shape) -> None:
    """Ices him over, and stands him in a frozen puddle."""
    pieces = (replace(piece, colour=FROSTED.get(piece.colour, piece.colour)) for piece in join(shapes).pieces)
    puddle = lathe([(0.46, 0), (0.42, 0.04), (0, 0.05)], "china", segments=12, flutes=0.14)
    shard = lathe([(0.05, 0), (0.055, 0.12), (0, 0.22)], "ghost_blue", segments=4).rotate(x=18).move(z=0.34)
    m.occlusion = 0.45
    m.add(Shape(tuple(pieces)).scale(0.88).move(y=0.03).shade(0.15))
    m.add(puddle, shard.ring(4, arc=220).rotate(y=70).move(y=0.015).material(GLOWING))
    m.collider((0, 0.85, 0.1), (0.85, 1.7, 0.85))


@model("Frozen Cellist")
def bandsman_cello(m: Model) -> None:
    rapture = Expression(Glance(style="shut", frown=-0.45, brow=0.1), Mouth(0.035, 0.015, 0.04))
    frost = _icicles(((0.29, 0.2, 0.08), 0.2), ((-0.29, 0.2, 0.08), 0.15), ((0, 1.47, 0.17), 0.2))
    stick = tube([(-0.52, 0.82, 0.43), (0.46, 0.62, 0.52)], 0.014, "white", 4)
    _freeze(
        m,
        worn(_head(rapture) + handlebar("white"), -10, -8, 16),
        _body(-0.01),
        (bare_cello() + frost).scale(0.9).rotate(x=-7, z=-14).move(0.02, 0.16, 0.36),
        stick + _icicles(((0.42, 0.62, 0.52), 0.17), ((0.3, 0.64, 0.51), 0.1), ((-0.22, 0.74, 0.48), 0.13)),
        _arm((0.47, 1.06, 0.06), (0.41, 1.22, 0.26), (-1, 0.2, 0.3), (0, 0, -1)),
        _arm((-0.46, 1.06, 0.12), (-0.43, 0.86, 0.38), (0.2, -0.4, 1), (0, -1, 0)),
        _leg((0.27, 0.5, 0.1), (0.22, 0.09, 0)).mirrored(),
    )


@model("Frozen Tuba Player")
def bandsman_tuba(m: Model) -> None:
    """His last note froze on its way out."""
    puffing = Expression(
        Glance(size=1.25, frown=-0.3, pupil=0.36, look=(0.45, 0)), Mouth(0.025, 0.012, 0.012)
    )
    cheeks = SKIN.on(ellipsoid(0.115, "white", HEAD.front(0.165, 0.135, 0.0), 8).mirrored())
    coil = in_space(spiral(0.1, 0.27, -200, 360, 18, (0.08, 0.85)), 0.4)
    flare = [(0.09, 0), (0.12, 0.2), (0.2, 0.35), (0.3, 0.41), (0.29, 0.44), (0.17, 0.37), (0.07, 0.2)]
    bell = lathe(flare, "gold", segments=12).smooth(75) + cylinder(0.14, 0.02, "velvet_blue", (0, 0.3, 0))
    rim = _icicles(((0.73, 1.45, 0.3), 0.26), ((0.64, 1.41, 0.5), 0.17), ((0.44, 1.42, 0.59), 0.22))
    note = join(
        ellipsoid((0.085, 0.065, 0.05), "ghost_blue", segments=7),
        tube([(0.07, 0, 0), (0.07, 0.27, 0), (0.17, 0.2, 0), (0.16, 0.11, 0)], 0.022, "ghost_blue", 4),
        icicle(0.24, 0.04),
    )
    valve = lathe([(0.025, 0), (0.025, 0.2), (0.01, 0.22), (0.034, 0.27)], "white", (-0.03, 0.78, 0.48), 5)
    _freeze(
        m,
        worn(_head(puffing) + cheeks, -4, 0, 8),
        _body(0.11),
        tube([*coil, (0.37, 1.0, 0.32), (0.38, 1.14, 0.26)], [0.025, 0.045, 0.07, 0.095], "gold", 7),
        bell.rotate(x=16, z=-12).move(0.38, 1.1, 0.25) + rim,
        valve.row(3, (0.07, 0, 0)),
        tube(
            [(-0.02, 0.9, 0.4), (-0.08, 1.22, 0.38), (-0.01, 1.38, 0.2)], [0.024, 0.016, 0.03], "gold", 5, 2
        ),
        note.material(GLOWING).rotate(z=-12).move(0.5, 1.7, 0.38),
        _icicles(((0.08, 0.58, 0.4), 0.22), ((0.2, 0.59, 0.4), 0.14)),
        _arm((0.44, 0.95, 0.04), (0.45, 0.82, 0.3), (-0.4, 0, 1), (-1, 0, 0)),
        _arm((-0.42, 1.0, 0.16), (-0.2, 1.02, 0.43), (1, 0.2, 0.3), (0, -1, 0)),
        _leg((0.15, 0.48, 0.06), (0.15, 0.09, 0)).mirrored(),
    )


@model("Frozen Drummer")
def bandsman_drum(m: Model) -> None:
    glee = Expression(
        Glance(size=1.2, frown=-0.15, pupil=0.4),
        Mouth(0.115, 0.005, 0.075, 0.04, upper=tooth_row(5, 0.028)),
        right=Glance(style="screwed", frown=0.2, brow=-0.2),
    )
    flake = tube([(0, -0.19, 0), (0, 0.19, 0)], 0.012, "blue", 3).ring(3, "z") + join(
        tube([(-0.045, 0.17, 0), (0, 0.12, 0), (0.045, 0.17, 0)], 0.01, "blue", 3).ring(6, "z")
    )
    bass = drum(0.32, 0.28, 12).rotate(x=90) + flake.move(z=0.155)
    bass += _icicles(((0, -0.32, 0.13), 0.24), ((0.15, -0.28, 0.13), 0.16), ((-0.19, -0.26, 0.13), 0.2))
    beater = join(
        tube([(0, -0.08, 0), (0, 0.32, 0)], 0.016, "pine", 4), ellipsoid(0.075, "white", (0, 0.36, 0), 7)
    )
    _freeze(
        m,
        worn(_head(glee), -6, 6, -10),
        _body(0.03),
        bass.move(0, 0.82, 0.35),
        tube([(0.12, 1.1, 0.3), (0.12, 1.27, 0.06), (0.1, 1.2, -0.13)], 0.02, "white", 4).mirrored(),
        _arm((-0.42, 1.26, 0.02), (-0.45, 1.5, 0.08), (0, 0.3, 1), (1, 0, 0)),
        beater.rotate(z=16).move(-0.43, 1.52, 0.13) + _icicles(((-0.57, 1.82, 0.13), 0.17)),
        _arm((0.42, 1.03, 0.0), (0.48, 1.1, 0.22), (0, 0.2, 1), (-1, 0, 0)),
        beater.rotate(x=15, z=-16).move(0.46, 1.12, 0.28) + _icicles(((0.56, 1.39, 0.38), 0.15)),
        _leg((0.1, 0.48, 0.02), (0.1, 0.09, 0)),
        _leg((-0.3, 0.58, 0.08), (-0.42, 0.3, 0.14), -30),
    )


def _stool() -> Shape:
    path = [(0, 0.42, 0.17), (0, 0.32, 0.24), (0, 0.13, 0.19), (0, 0.02, 0.26)]
    return join(
        tube(path, [0.035, 0.036, 0.02, 0.03], "gold", 5, 2).ring(4).rotate(y=45),
        cylinder(0.25, 0.06, "gold", (0, 0.39, 0), segments=14, bevel=0.02),
        ellipsoid(0.022, "gold", (0, 0.385, 0.25), 4).ring(14),
        ellipsoid((0.235, 0.075, 0.235), "velvet_red", (0, 0.46, 0), 12),
    ).shade(0.2)


def _place_card() -> Shape:
    scrawl = [
        (-0.11 + 0.02 * n, 0.085 + 0.022 * (-1) ** n * (1 + (n % 3 == 0) * 0.5), 0.011) for n in range(12)
    ]
    leaf = join(
        box((0.34, 0.18, 0.008), "gold", (0, 0.09, 0), 0),
        box((0.31, 0.15, 0.014), "eye_white", (0, 0.09, 0), 0),
        tube(scrawl, 0.006, "velvet_red", 3),
    )
    return leaf.rotate(x=-18).move(z=0.056).mirrored("z").material(GLOWING)


@model("The Triangle's Chair")
def triangle_chair(m: Model) -> None:
    m.occlusion = 0.4
    mat = join(
        layer(circle(0.8, 32), "china", 0.012).shade(-0.1),
        hoop(0.68, 0.74, "flame", 0.018),
        patch([(-0.05, 0.54), (0.05, 0.54), (0, 0.63)], "blue", (0, 0, 0.018)).ring(12, "z"),
    )
    crook = [(-0.52, 0, -0.4), (-0.54, 1.0, -0.4), (-0.52, 1.75, -0.4), (-0.3, 2.02, -0.4), (0, 1.97, -0.4)]
    crook += [(0.04, 1.86, -0.4)]
    stand = join(
        lathe([(0.16, 0), (0.14, 0.05), (0.04, 0.1), (0.05, 0.2), (0.025, 0.25)], "brass", crook[0], 8),
        tube(crook, [0.03, 0.022], "brass", 5, 3),
    )
    corners = [(-0.3, -0.66), (0.35, -0.66), (0.385, -0.6), (0.035, 0), (-0.035, 0), (-0.36, -0.56)]
    gleams = ((0.27, -0.3, 0.13), (-0.33, -0.66, 0.09), (-0.17, -0.14, 0.06))
    triangle = join(
        tube(in_space(corners), 0.034, "flame", 6).shade(0.3),
        tube([(0, 0.14, 0), (0, 0, 0)], 0.012, "red", 4) + bow(0.1, "red").move(0, 0.07, 0.02),
        (extrude(star(size, size * 0.2, 4), 0.01, "eye_white", (x, y, 0.06), 0) for x, y, size in gleams),
    )
    beater = join(
        tube([(-0.53, 1.5, -0.4), (-0.66, 1.54, -0.36), (-0.68, 1.36, -0.36)], 0.01, "red", 4),
        lathe(
            [(0, 0), (0.036, 0.035), (0.016, 0.08), (0.016, 0.42), (0.026, 0.45)],
            "flame",
            (-0.68, 0.92, -0.36),
            6,
        ),
    )
    # The stand stays below eye level, or it would hide the conductor from whoever takes the seat.
    shrink = 0.62
    hung = (triangle.rotate(z=4).move(0.04, 1.73, -0.4) + beater).scale(shrink)
    m.add((face_up(mat) + hung).material(GLOWING), stand.scale(shrink))
    m.add(_stool().material(GLOWING).shade(-0.25), _place_card().rotate(y=-10).move(0, 0.52, 0.03))
