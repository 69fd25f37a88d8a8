"""The weapon that each hero starts with."""

from models.kit import Shape, box, cylinder, ellipsoid, extrude, in_space, join, tube

from .counters import skull
from .magic import blaze, streak
from .parts import blade, gem, glowing, grip, haft, sparkle, stem, sword


def longsword() -> Shape:
    """It leans the other way from the greatsword, and flies point first."""
    wind = streak([(0.26, 0.2), (0.23, 0.85)], 0.04, "sky").mirrored().shade(-0.2)
    weapon = sword(1.15, 0.125) + gem(0.085, "red").move(z=0.06)
    return (weapon + wind).rotate(z=45)


def bow() -> Shape:
    limb = stem([(0, 0.28), (0.28, 0.22), (0.52, 0.02), (0.68, 0.02)], [0.085, 0.08, 0.06, 0.04], "oak")
    string = tube(in_space([(0.58, 0), (0, -0.34)]), 0.016, "linen")
    vane = extrude([(0, -0.22), (0.12, -0.34), (0.12, -0.54), (0, -0.44)], 0.03, "leaf")
    arrow = join(
        cylinder(0.036, 1, "pine", (0, -0.46, 0)),
        blade([(0.03, 0.46), (0.13, 0.46), (0, 0.78)]),
        vane.mirrored(),
    )
    handle = grip(0.26, 0.095, "velvet_green").rotate(z=90).move(0.11, 0.28)
    return join((limb + string).mirrored(), handle, arrow.move(z=0.12)).rotate(z=-45)


def hex() -> Shape:
    eye = ellipsoid((0.1, 0.085, 0.04), "mouth", segments=14).rotate(z=28).move(0.115, 0.3, 0.44)
    spark = glowing(ellipsoid(0.04, "tongue", (0.11, 0.295, 0.48)))
    nose = extrude([(-0.045, 0.16), (0.045, 0.16), (0, 0.25)], 0.02, "mouth", (0, 0, 0.46), 0)
    bone = skull().paint("white").material("palette").scale(0.68, 0.68, 0.48).move(0, 0.32, 0.22).shade(0.3)
    fire = blaze(("tongue", "velvet_purple")).scale(1.25, 1.12, 1).move(y=-0.08)
    return join(fire, bone, (eye + spark).mirrored(), nose)


def hammer() -> Shape:
    """Gilded, and leaning the other way, so that it is not taken for the maul."""
    face = cylinder(0.19, 0.26, "gold", (0, 0.14, 0), 0.27, 8, 0.03).rotate(z=-90)
    cross = box((0.07, 0.28, 0.03), "eye_white", (0, 0, 0.21)) + box(
        (0.22, 0.07, 0.03), "eye_white", (0, 0.03, 0.215)
    )
    head = join(face.mirrored().flat().shade(0.2), box((0.34, 0.42, 0.4), "blue", bevel=0.04), glowing(cross))
    return (head + haft(0.8, 0.06)).rotate(y=14).rotate(z=36) + sparkle(0.42, 0.46, 0.16, "eye_white")


ICONS = [longsword, bow, hex, hammer]
