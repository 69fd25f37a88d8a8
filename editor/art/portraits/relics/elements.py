"""Things that burn, freeze, corrode or blow up."""

from models.kit import Shape, arc, cylinder, ellipsoid, extrude, join, lathe, star, torus

from .parts import flame, glint, glowing, sparkle, stem


def acid() -> Shape:
    liquid = lathe([(0.3, 0), (0.4, 0.04), (0.42, 0.13), (0.25, 0.47)], "leaf", segments=20)
    glass = lathe([(0.25, 0.47), (0.12, 0.7), (0.12, 0.88)], "glass", segments=20)
    bubbles = join(
        ellipsoid(size, "ghost_lime", (x, y, z))
        for x, y, z, size in ((0.1, 0.16, 0.36, 0.07), (-0.08, 0.3, 0.3, 0.05), (0.1, 0.38, 0.26, 0.04))
    )
    fumes = join(
        ellipsoid(size, "lime", (x, y, 0), 14) for x, y, size in ((0, 0.93, 0.11), (0.3, 0.95, 0.08))
    )
    return join(
        glowing(liquid.shade(-0.1) + bubbles + fumes + torus(0.24, 0.03, "lime", (0, 0.47, 0), 20)),
        glass,
        torus(0.13, 0.045, "glass", (0, 0.87, 0), 16),
        glint(-0.24, 0.24, 0.3, 0.08),
    ).rotate(x=12, z=10)


def ember() -> Shape:
    coals = join(
        ellipsoid(size, "iron", (x, y, 0.25), 6).jitter(0.05, seed).flat()
        for seed, (x, y, size) in enumerate(((-0.25, 0.06, 0.16), (0.26, 0.06, 0.15), (0, 0, 0.17)))
    )
    return join(flame(), coals, sparkle(-0.33, 0.88, 0.08), sparkle(0.38, 0.9, 0.06, "ember"))


def icicle() -> Shape:
    spikes = join(
        lathe([(0, -length), (width * 0.8, -length * 0.4), (width, 0)], colour, (x, 0, z), 5).flat()
        for x, z, length, width, colour in (
            (0, 0.08, 1.0, 0.2, "ghost_blue"),
            (-0.28, 0, 0.66, 0.16, "sky"),
            (0.28, 0, 0.52, 0.16, "sky"),
        )
    )
    snow = join(
        ellipsoid((0.22, size, 0.24), "china", (x, 0.02, 0.06), 14)
        for x, size in ((-0.28, 0.11), (0, 0.15), (0.28, 0.1))
    )
    return join(spikes.shade(-0.1), snow, sparkle(0.32, -0.74, 0.15, "ghost_blue"))


def keg() -> Shape:
    profile = [(0.3, -0.42), (0.38, -0.22), (0.41, 0), (0.38, 0.22), (0.3, 0.42), (0.26, 0.42), (0.26, 0.37)]
    staves = lathe(profile, "mahogany", segments=24, flutes=0.04).flat()
    hoop = lathe([(0.405, 0.2), (0.37, 0.31)], "silver", segments=24).mirrored("y")
    mark = glowing(extrude(star(0.18, 0.09, 7), 0.08, "yellow", (0, 0, 0.4)))
    lid = cylinder(0.27, 0.02, "oak", (0, 0.37, 0), segments=24)
    fuse = stem([(0, 0.36), (0.03, 0.55), (0.2, 0.62), (0.33, 0.55)], [0.035], "linen")
    barrel = join(staves, hoop, mark, lid, fuse).rotate(x=16).rotate(z=12)
    return join(barrel, sparkle(0.3, 0.56, 0.24, "ember"), sparkle(0.3, 0.56, 0.14).move(z=0.05))


def phoenix() -> Shape:
    plumes = join(
        stem([(0.15, -0.15), (x * 0.75, y * 0.35 - 0.1), (x, y)], [0.06, 0.11, 0.08, 0], colour).move(z=z)
        for x, y, z, colour in (
            (0.66, -0.1, -0.3, "red"),
            (0.7, 0.25, -0.2, "ember"),
            (0.56, 0.62, -0.1, "orange"),
        )
    )
    shell = [(x * 0.27 * (1 - y * 0.16), y * 0.37) for x, y in arc(1, -90, 90, 12)]
    egg = lathe(shell, "eye_white", (0, -0.1, 0.1), 20).smooth()
    crack = [(-0.25, -0.06), (-0.12, -0.15), (-0.03, -0.03), (0.09, -0.16), (0.25, -0.05)]
    split = extrude([*crack, *((x, y + 0.06) for x, y in reversed(crack))], 0.02, "red", (0, 0, 0.38), 0)
    fire = flame().scale(0.85).move(0, -0.02, -0.35)
    return join(glowing(plumes.mirrored().shade(-0.2) + split), fire, egg)


ICONS = [acid, ember, icicle, keg, phoenix]
