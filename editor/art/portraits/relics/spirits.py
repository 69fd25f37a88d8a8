"""The spirit wolf and its evolved form, the pack."""

from models.kit import Shape, cylinder, extrude, join, symmetric

from .magic import faceted, medallion
from .parts import gem, glowing


def wolf_head(fur: str, eyes: str, ears: str = "velvet_blue", muzzle: str = "china") -> Shape:
    ruff = [(0, -0.5), (0.2, -0.36), (0.38, -0.33), (0.35, -0.22), (0.53, -0.13), (0.42, -0.03), (0.5, 0.06)]
    head = faceted(symmetric([*ruff, (0.34, 0.24), (0.16, 0.35), (0, 0.37)]), 0.2, fur).shade(-0.3)
    ear = faceted([(-0.16, -0.08), (0.13, -0.2), (0.13, 0.36)], 0.06, fur).shade(-0.3)
    hollow = extrude([(-0.06, -0.02), (0.08, -0.08), (0.09, 0.22)], 0.02, ears, (0, 0, 0.07), 0)
    socket = [(0.07, -0.04), (0.25, -0.01), (0.34, 0.17), (0.1, 0.07)]
    eye = [(0.115, 0), (0.225, 0.02), (0.275, 0.11), (0.13, 0.05)]
    side = join(
        (ear + hollow).move(0.27, 0.3, -0.04),
        extrude(socket, 0.02, "pupil", (0, 0, 0.19), 0),
        glowing(extrude(eye, 0.02, eyes, (0, 0, 0.21), 0)),
        glowing(cylinder(0.05, 0.18, "eye_white", top=0).flipped("y").move(0.115, -0.38, 0.2)),
    )
    snout = symmetric([(0, -0.15), (0.15, -0.19), (0.19, -0.08), (0.08, 0.17), (0.04, 0.42), (0, 0.48)])
    jaw = symmetric([(0, -0.57), (0.13, -0.53), (0.22, -0.3), (0, -0.28)])
    return join(
        head,
        side.mirrored(),
        extrude(jaw, 0.04, fur, (0, 0, 0.08)),
        extrude(jaw, 0.02, "mouth", (0, 0, 0.12), 0).scale(0.85, 0.8, 1, (0, -0.3, 0)).move(z=0.04),
        faceted(snout, 0.1, muzzle).move(0, -0.23, 0.22).shade(0.2),
        extrude(symmetric([(0, -0.35), (0.09, -0.26), (0.07, -0.21)]), 0.06, "pupil", (0, 0, 0.33)),
    )


def wolves() -> Shape:
    return wolf_head("ghost_blue", "ghost_mint")


def dire_pack() -> Shape:
    follower = wolf_head("lavender", "flame").scale(0.58).rotate(z=-16).move(0.38, 0.22, -0.25)
    leader = wolf_head("ghost_blue", "flame") + gem(0.09, "gold").move(0, 0.24, 0.25)
    return join(medallion("ebony"), follower.mirrored(), leader.scale(0.8).move(0, -0.2, 0.1))


ICONS = [wolves, dire_pack]
