"""The figures on the keepsakes. Each stands on the origin, and its name is its title."""

from models.house.carving import lozenge
from models.kit import (
    Shape,
    arc,
    arch,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    patch,
    star,
    symmetric,
    tube,
)

from .emblems import (
    GEM_COLOURS,
    claw,
    crystal,
    fire,
    gem,
    glowing,
    pearl,
    rune,
    rune_orb,
    scallop,
    slain_skull,
    torch,
)


def lucky_scallop() -> Shape:
    hinge = extrude(symmetric([(0.22, 0), (0.27, 0.2), (0, 0.26)]), 0.14, "rose", bevel=0)
    return (scallop("rose").rotate(y=180).move(y=0.05) + hinge).shade(0.2)


def proud_crab() -> Shape:
    leg = tube(
        [(0.2, 0.3, 0), (0.42, 0.3, 0), (0.4, 0.14, 0), (0.22, 0, 0)], [0.05, 0.05, 0.02], "red", sides=4
    )
    eye = join(
        tube([(0.09, 0.45, 0.08), (0.11, 0.66, 0.1)], 0.025, "red", sides=3),
        ellipsoid(0.08, "eye_white", (0.11, 0.7, 0.1), 6),
        patch(circle(0.04, 8), "pupil", (0.1, 0.7, 0.182)),
    )
    smile = patch(arc(0.11, 180, 360, 4), "mouth", (0, 0.38, 0.262))
    side = join(
        leg.rotate(y=-40).ring(3, arc=70), eye, claw("red").scale(0.62).rotate(z=-12).move(0.27, 0.42)
    )
    return join(ellipsoid((0.35, 0.21, 0.26), "red", (0, 0.34, 0), 12), side.mirrored(), smile).shade(0.2)


def crowned_pearl() -> Shape:
    stem = lathe([(0.17, 0), (0.06, 0.08), (0.09, 0.18), (0.05, 0.24), (0.24, 0.38)], "teal", segments=8)
    band = lathe([(0.27, 0.36), (0.25, 0.42), (0.28, 0.5)], "gold", segments=12)
    point = extrude([(-0.12, 0), (0.12, 0), (0, 0.24)], 0.025, "gold", bevel=0).rotate(x=16)
    jewel = glowing(lozenge(0.09, 0.12, "tongue")).move(0, 0.44, 0.26)
    crown = join(band, point.move(0, 0.47, 0.255).ring(6).rotate(y=30)).shade(0.2)
    return join(stem.smooth(), crown, jewel.ring(6), pearl(0.27, (0, 0.73, 0)))


def cut_ruby() -> Shape:
    prong = tube(
        [(0, 0, 0.14), (0, 0.25, 0.3), (0, 0.68, 0.57), (0, 0.8, 0.46)],
        [0.07, 0.05, 0.04, 0.02],
        "copper",
        sides=4,
    )
    return gem("red", 8) + prong.ring(4).rotate(y=45).shade(0.2)


def undying_torch() -> Shape:
    return torch().scale(1.3, 1, 1.3) + lathe([(0.16, 0), (0.06, 0.12)], "iron", segments=6)


def rainbow_arch() -> Shape:
    outer, inner = arc(0.37, 0, 180, 6, (0, 0.6)), arc(0.2, 180, 0, 6, (0, 0.6))
    outline = [(0.37, 0.06), *outer, (-0.37, 0.06), (-0.2, 0.06), *inner, (0.2, 0.06)]
    gate = extrude(outline, 0.16, "sandstone", bevel=0)
    jewels = join(
        glowing(lozenge(0.15, 0.19, colour)).move(x, y, 0.08)
        for colour, (x, y) in zip(GEM_COLOURS, arc(0.285, 195, -15, 5, (0, 0.6)), strict=True)
    )
    sill = extrude(symmetric([(0.2, 0), (0.41, 0.04), (0.41, 0.1)]), 0.26, "dark_stone", bevel=0)
    return join(gate, jewels, sill, fire().scale(0.62).move(y=0.08), gem("yellow").scale(0.2).move(y=0.93))


def rune_stone() -> Shape:
    stone = extrude(arch(0.66, 1, 0.26, 4), 0.26, "ebony", bevel=0.05).shade(0.25).lean(x=0.05)
    return stone + rune("ghost_blue").scale(0.72).move(0.02, 0.5, 0.12)


def mages_hat() -> Shape:
    path = [(0, 0.2), (0, 0.45), (0.03, 0.7), (0.14, 0.92), (0.32, 0.95), (0.4, 0.82)]
    hat = join(
        tube(in_space(path), [0.29, 0.21, 0.14, 0.08, 0.045, 0], "velvet_blue", sides=8).shade(0.2),
        lathe([(0.2, 0.17), (0.5, 0.15), (0.27, 0.25)], "velvet_blue", segments=14).shade(0.2),
        lathe([(0.3, 0.23), (0.26, 0.35)], "tongue", segments=8),
        glowing(extrude(star(0.13, 0.06), 0.04, "yellow", (0, 0.36, 0.29), bevel=0)),
    )
    return hat.rotate(z=7) + lathe([(0.12, 0), (0.06, 0.2)], "ebony", segments=6)


def orb_of_echoes() -> Shape:
    stem = lathe([(0.18, 0), (0.06, 0.12), (0.11, 0.26), (0.05, 0.36), (0.2, 0.52)], "ebony", segments=8)
    return stem.smooth().shade(0.25) + rune_orb().move(y=0.36)


def crystal_cluster() -> Shape:
    rock = lathe([(0.3, 0), (0.36, 0.1), (0.2, 0.22)], "dark_stone", segments=6).flat()
    lesser = crystal().scale(0.66).rotate(x=32).move(0, 0.08, 0.08).ring(3).rotate(y=65).shade(-0.15)
    return join(rock, crystal().rotate(z=5).move(y=0.08), lesser)


def horned_helm() -> Shape:
    dome = lathe([(0.26, 0), (0.3, 0.1), (0.3, 0.5), (0.2, 0.68), (0, 0.76)], "silver", segments=8)
    horn = tube(
        in_space([(0.22, 0.52), (0.42, 0.6), (0.5, 0.8), (0.42, 1)]), [0.1, 0.09, 0.055, 0], "cream", 5
    )
    slit = patch([(0, 0.12), (0.04, 0.12), (0.04, 0.3), (0.2, 0.33), (0.2, 0.42), (0, 0.38)], "ember")
    band = lathe([(0.32, 0.46), (0.305, 0.55)], "dark_leaf", segments=8)
    return join(dome, band.shade(0.2), (horn + slit.rotate(y=22.5).move(z=0.306)).mirrored())


def last_sword() -> Shape:
    rock = lathe([(0.17, 0), (0.27, 0.06), (0.2, 0.12)], "dark_stone", segments=6).flat()
    lava = crystal("ember").scale(0.3).rotate(z=-28).move(0.2, 0.06, 0.06)
    return join(rock, slain_skull().move(y=0.1), lava.mirrored())
