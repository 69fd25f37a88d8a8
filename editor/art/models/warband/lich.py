"""The frostkeep's boss: a dead king under a crown of ice."""

from functools import partial

from models.kit import Model, Point, Shape, ellipsoid, join, lathe, patch, register, star, torus, tube
from models.reef.hollow import sleeve, turned
from models.wasteland.limbs import add_limbs

from .forms import between, blaze, claws, cloak, crystal, on_dome, ragged, spike
from .heads import skull
from .marks import pressed, stroke

ROBE, ICE, BONE = "velvet_blue", "ghost_blue", "paper"
SHOULDER = (0.9, 2.55, 0)


def _head() -> tuple[Shape, Shape]:
    """About its own centre: the skull, and the ice on it."""
    bone, eyes = skull(0.58, BONE, ICE, 12)
    band = turned([(0.55, 0.26), (0.6, 0.3), (0.6, 0.46), (0.5, 0.46)], "gold", 10).smooth(40)
    cap = turned([(0.52, 0.44), (0.36, 0.62), (0, 0.68)], "velvet_red", 10)
    points = join(
        crystal((0, 0.4, 0.5), (0, tall, 0.76), 0.15).rotate(y=45 * n)
        for n, tall in enumerate((1.35, 0.95, 1.15, 0.95, 1.25, 0.95, 1.15, 0.95))
    )
    beard = join(
        crystal((x, -0.56, 0.4 - abs(x) * 0.4), (x * 1.3, -1.25 + abs(x) * 1.4, 0.8 - abs(x)), 0.1, sides=3)
        for x in (-0.26, -0.13, 0, 0.13, 0.26)
    )
    jewel = lathe([(0.12, 0), (0, 0.1)], "ember", segments=4).rotate(x=90).move(0, 0.38, 0.58)
    return bone + join(band, cap, jewel).rotate(x=-8), join(eyes, points.rotate(x=-8), beard)


def _greatsword() -> tuple[Shape, Shape]:
    """Gripped at the origin, point up: the hilt, and the blade."""
    blade = lathe([(0.2, 0.4), (0.36, 0.7), (0.24, 0.9), (0.34, 2.3), (0, 2.9)], ICE, segments=4)
    blade = blade.scale(1, 1, 0.3).flat()
    fuller = pressed(stroke([(0, 0.5), (0, 0.8), (0, 2.1), (0, 2.5)], 0.15, "china_blue"), blade)
    quillons = [(-0.68, 0.68, 0), (-0.42, 0.36, 0), (0, 0.32, 0), (0.42, 0.36, 0), (0.68, 0.68, 0)]
    return join(
        tube(quillons, [0, 0.12, 0.16, 0.12, 0], "gold", 4),
        sleeve([(0, -0.45, 0), (0, 0.3, 0)], [0.08], "black", 5),
        ellipsoid(0.15, "gold", (0, -0.5, 0), 5),
        fuller.mirrored("z"),
    ), blade


def _arm(elbow: Point, hand: Point) -> Shape:
    wrist = between(elbow, hand, 0.72)
    heading = [b - a for a, b in zip(elbow, hand, strict=True)]
    return join(
        tube([SHOULDER, elbow, wrist], [0.26, 0.27, 0.38], ROBE, 7).shade(-0.15),
        torus(0.36, 0.08, "gold", segments=7, sides=3).aim(heading).at(wrist),
        ellipsoid(0.25, BONE, hand, 6),
        claws(hand, heading, 0.55, BONE),
    )


def _body() -> tuple[Shape, Shape]:
    cuirass = turned([(0.56, 1.6), (0.84, 2.25), (0.72, 2.65), (0.2, 2.9)], "iron", 10).scale(1, 1, 0.82)
    skirt = ragged([(1.08, 0.32), (0.82, 1.0), (0.56, 1.7)], ROBE, 8, 0.28).shade(-0.12)
    stole = pressed(
        patch([(-0.2, 1.55), (-0.3, 0.6), (0, 0.36), (0.3, 0.6), (0.2, 1.55)], "velvet_red"), skirt
    )
    cop = turned([(0.6, -0.1), (0.5, 0.2), (0, 0.4)], "iron", 7).smooth(30).shade(-0.2)
    pauldron = cop + turned([(0.66, -0.2), (0.6, -0.06)], "gold", 7)
    shards = join(
        crystal((1.05, 2.8, 0), tip, radius)
        for tip, radius in (((1.5, 3.75, -0.1), 0.19), ((1.85, 3.15, 0.15), 0.14), ((1.5, 3.25, -0.6), 0.14))
    )
    collar = join(
        spike(on_dome((0.4, 0, 0.4), 0, yaw), on_dome((1.5, 1.5, 1.35), 46, yaw), 0.3, "velvet_red")
        for yaw in range(105, 256, 25)
    )
    return join(
        cuirass.shade(-0.2),
        skirt,
        stole,
        torus(0.6, 0.1, "gold", (0, 1.62, 0), 10, 4).scale(1, 1, 0.92),
        pauldron.rotate(z=-26).move(1.0, 2.62, 0).mirrored(),
        ragged([(0.74, 2.66), (0.6, 2.88), (0.2, 2.95)], "black", 7, 0.2).shade(0.35),
        collar.move(0, 2.75, -0.1).shade(-0.1),
    ), shards.mirrored() + pressed(patch(star(0.22, 0.08, 6), ICE, (0, 1.0, 0)), skirt + stole)


def _rime_king(m: Model, casting: bool) -> None:
    m.occlusion = 0.3
    neck, tilt = (0, 3.25, 0.24), -32 if casting else -22
    head, crown = _head()
    body, shards = _body()
    hilt, blade = _greatsword()
    elbow, hand = ((1.6, 3.0, 0.35), (1.7, 3.9, 0.3)) if casting else ((1.4, 1.95, 0.1), (1.65, 1.7, 0.85))

    def wielded(shape: Shape) -> Shape:
        return (shape.rotate(x=-24, z=14) if casting else shape.rotate(x=-2, z=-24)).at(hand).flipped()

    # The sword arm keeps still, since its blade shares a part with the crown.
    m.add(head.rotate(x=tilt).at(neck), body, _arm(elbow, hand).flipped(), wielded(hilt))
    m.part("Gem", neck, crown.rotate(x=tilt).at(neck), shards, wielded(blade))
    palm = (2.3, 3.1, 0.5) if casting else hand
    spell = blaze(1.4 if casting else 0.7, "eye_white", "ectoplasm", 4).at(palm).move(0, 0.2, 0.15)
    arm = _arm((1.6, 2.35, 0.3) if casting else elbow, palm)
    m.part("ArmLeft", SHOULDER, arm, spell).wobbles(rotation=(-12, 0, 0))
    if casting:
        m.part(
            "Gem",
            neck,
            (
                crystal((0, 0, 1.3), (0, 0.9, 2.3), 0.26)
                + crystal((0.4, 0, 1.3), (0.65, 0.4, 1.9), 0.15, sides=3)
            )
            .ring(8)
            .rotate(y=20),
        )
    add_limbs(m, "Leg", (0.4, 1.2, 0), spike((0.4, 0.2, 0.4), (0.5, 0.05, 1.35), 0.26, "iron"), (14, 0, 0))
    width, hem = (4.6, (0.9, -2.1)) if casting else (3.3, (0.3, -1.7))
    cape = cloak((0, 2.8, -0.62), (1.7, width), hem, "velvet_red", "gold", 5, 0.11)
    flake = patch(star(0.6, 0.2, 6), "sky").move(y=1.5)
    cape += pressed(flake.move(y=0.3), cape.flipped("z"), 0.03).flipped("z")
    m.part("Cape", (0, 2.8, -0.6), cape).wobbles(rotation=(0, 7, 0))


register("rime_king", "Rime King", partial(_rime_king, casting=False))
register("rime_king_casting", "Rime King", partial(_rime_king, casting=True))
