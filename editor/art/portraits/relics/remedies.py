"""Blood, and the plants that heal or guard it."""

from models.kit import Shape, arc, box, cylinder, ellipsoid, in_space, join, lathe, torus, tube

from .parts import HEART, drop, gem, glint, leaf, pillow, stem


def heart() -> Shape:
    return pillow(HEART, 0.45, "red").rotate(y=-10) + glint(-0.28, 0.2, 0.25, 0.1)


def herb() -> Shape:
    leaves = join(
        leaf(length, length * 0.3, colour).rotate(z=turn).move(0, y, z)
        for y, z, length, turn, colour in (
            (0.22, 0.06, 0.52, 68, "leaf"),
            (0.46, 0, 0.46, 48, "velvet_green"),
        )
    )
    berries = ellipsoid(0.075, "red", (0, 0.08, 0), 12).ring(3, "z").move(0, 0.36, 0.18)
    return join(
        stem([(0.06, -0.14), (0, 0.2), (0, 0.7)], [0.045, 0.03], "lime"),
        leaves.mirrored(),
        leaf(0.44, 0.14, "leaf").move(y=0.62),
        berries,
        torus(0.05, 0.03, "burlap", (0.03, 0, 0)).row(2, (-0.005, 0.06, 0)),
    ).rotate(z=-22)


def chalice() -> Shape:
    foot = [(0.28, 0), (0.28, 0.04), (0.08, 0.14), (0.05, 0.24), (0.11, 0.3), (0.05, 0.36)]
    bowl = [*arc(0.37, -80, 5, 6, (0, 0.78)), (0.4, 0.85), (0.35, 0.85), (0.33, 0.75)]
    spill = join(
        ellipsoid((0.055, length, 0.04), "red", (0, 0.86 - length, 0.38)).rotate(y=turn)
        for turn, length in ((28, 0.15), (44, 0.09))
    )
    return join(
        lathe(foot + bowl, "gold", segments=24),
        cylinder(0.355, 0.04, "red", (0, 0.82, 0), segments=24).shade(-0.3),
        spill,
        gem(0.085, "red").rotate(x=20).move(0, 0.64, 0.33).rotate(y=-15),
    ).rotate(x=24, z=8)


def fang() -> Shape:
    gum = stem([(0, 0.36), (0.27, 0.35), (0.5, 0.24)], [0.13, 0.13, 0.08], "velvet_red")
    tooth = stem([(0.33, 0.3), (0.35, -0.05), (0.25, -0.44)], [0.15, 0.115, 0], "eye_white")
    stain = stem([(0.325, -0.18), (0.29, -0.32), (0.24, -0.47)], [0.09, 0.055, 0], "red")
    incisor = box((0.18, 0.3, 0.14), "eye_white", (0.097, 0.18, 0), 0.05)
    side = join(gum.move(z=0.05), ellipsoid(0.085, "velvet_red", (0.5, 0.24, 0.05)), tooth, stain, incisor)
    return (side.mirrored() + drop().scale(0.36).move(0, -0.5)).rotate(z=8)


def thorns() -> Shape:
    vine = arc(0.42, 0, 360, 24)[:-1]
    strands = join(
        tube(in_space(vine), 0.062, colour, 8, closed=True).jitter(0.11, seed, 3.5)
        for seed, colour in enumerate(("dark_leaf", "walnut", "leaf"))
    )
    thorn = cylinder(0.1, 0.16, "leaf", top=0.055) + cylinder(0.055, 0.15, "red", (0, 0.16, 0), top=0)
    spikes = thorn.rotate(z=-16).move(0, 0.43, 0.02).ring(8, "z")
    return strands + spikes


def clover() -> Shape:
    lobe = pillow(HEART, 0.22, "leaf") + pillow(HEART, 0.1, "lime").scale(0.5).move(0, -0.18, 0.1)
    leaves = lobe.scale(0.5, 0.56, 0.6).move(y=0.28).ring(4, "z").rotate(z=35)
    return leaves + stem([(0, 0), (-0.07, -0.4), (-0.24, -0.62)], [0.035, 0.05], "leaf").move(z=-0.08)


ICONS = [heart, herb, chalice, fang, thorns, clover]
