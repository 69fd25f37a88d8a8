"""The Grimsbys, their relations and the groom."""

from dataclasses import replace

from models.ghosts import arabella, biscuit, cecil, charger, hortensia, lavinia, owner, pip, septimus
from models.ghosts.eyes import Eyes
from models.ghosts.face import Face
from models.ghosts.figure import Figure, Section
from models.ghosts.finery import diamond, pinned, rolled_curl
from models.ghosts.regalia import carnation, monocle, stovepipe
from models.ghosts.sculpt import melt, sausage
from models.ghosts.trimmings import bow, buttons, plume
from models.guests.bodies import GLOVES
from models.guests.favours import bloom
from models.guests.heads import FAIR, Complexion
from models.kit import Model, Point, Shape, ellipsoid, extrude, join, lathe, model, star, torus, tube

from .faces import Manner
from .rig import Head, Limb, ankle, arm, assemble, leg
from .wardrobe import (
    band,
    bell,
    cloth,
    coat_tails,
    flounce,
    jacket,
    neck,
    pearls,
    portion,
    puff,
    revived,
    seat,
    skirt,
    thinned,
    veil,
    without,
)


@model("Living Lord Grimsby")
def past_owner(m: Model) -> None:
    skull = Figure(
        0.76,
        [Section(0.55, 0.26, 0.25, 0.05), Section(0.3, 0.295, 0.275, 0.07), Section(0.13, 0.22, 0.21, 0.08)],
        [(0, 0.06, 0.08, 0.0)],
    )
    head = join(
        FAIR.on(skull.skin("white", 14)),
        FAIR.on(thinned(owner._nose(), 0.6)).shade(-0.3),
        thinned(owner._mutton_chop(), 0.6).scale(0.88, 1, 1).mirrored(),
        skull.garment([(100, 0.3), (95, 0.48), (95, 0.66)], "white", 0.02, columns=6).shade(0.2),
        stovepipe(owner.COAT).scale(1.06, 0.9, 1.06).rotate(x=-11, z=-5).move(0.01, 0.665, 0.03),
        monocle(0.112).rotate(y=-22).at(skull.front(-0.116, 0.495, 0.055)),
    )
    face = Face(skull, replace(owner.EYES, iris="walnut"), 0.255)
    trunk = Figure(
        0.16, [Section(0.0, 0.36, 0.27), Section(-0.26, 0.42, 0.39, 0.06), Section(-0.54, 0.3, 0.28)], []
    )
    edge = [(70, -0.53), (56, -0.4), (46, -0.26), (40, -0.12), (38, 0.0), (44, 0.1)]
    fob = [trunk.front(x, y, 0.035) for x, y in ((0, -0.28), (0.08, -0.37), (0.19, -0.37), (0.27, -0.27))]
    body = join(
        portion(trunk, (0.15, 0.1, 0.0, -0.12, -0.26, -0.4, -0.54), owner.COAT, 14),
        jacket(trunk, edge, owner.LINING, owner.WAISTCOAT),
        trunk.garment([(1, -0.16), (18, -0.08), (34, 0.0), (44, 0.1)], "white", 0.028, False, 4).shade(0.3),
        coat_tails(trunk, -0.36, 0.62, owner.COAT, "red"),
        seat(-0.56, 0.29, 0.26, "ebony"),
        bow(0.14, "ebony").at(trunk.front(0, 0.02, 0.06)),
        buttons(trunk, (-0.2, -0.29, -0.38), 0.028, "mahogany"),
        tube(fob, 0.013, "silver", 3),
        carnation().rotate(y=35).at(trunk.point(-0.08, 48, 0.06)),
    )
    assemble(
        m,
        1.7,
        Head(head, face, Manner(0.125, 0.28, 0.05, -0.1), FAIR, (0, 0.12, 0.04), 0.88),
        body,
        arm((0.37, -0.01, 0), 0.56, 0.1, cloth(owner.COAT), GLOVES, "gold", 22, 0.22),
        leg((0.14, -0.58, 0), -1.4, 0.125, "ebony", "black"),
    )


def _coiffure() -> Shape:
    """Half in curlers, like her ghost's."""
    tower, hair = lavinia.TOWER, lavinia.HAIR
    rolls = ((0.3, 0.88, 0.095), (0.36, 1.08, 0.105))
    curls = join(rolled_curl(r, 0.24, hair, "velvet_red").shade(0.3).move(x, y) for x, y, r in rolls)
    places = [
        (0.95, -84, 5, "teal"),
        (1.19, -34, 80, "yellow"),
        (1.3, -84, -12, "sky"),
        (1.44, -30, 100, "teal"),
    ]
    spool = lathe([(0.06, -0.15), (0.06, 0.15)], "teal", segments=6).smooth(70).shade(0.3)
    lock = lathe([(0.088, -0.07), (0.088, 0.07)], hair, segments=6).smooth(70).shade(0.3)
    curlers = join(
        pinned((spool.paint(colour) + lock).rotate(z=tilt), tower, y, angle, 0.04)
        for y, angle, tilt, colour in places
    )
    wave = [lavinia.HEAD.point(y, a, 0.015) for a, y in ((0, 1.06), (35, 1.04), (65, 0.96), (88, 0.8))]
    quill = [(0.12, 1.3, 0.19), (0.2, 1.58, 0.15), (0.38, 1.75, 0.1), (0.56, 1.66, 0.06), (0.6, 1.45, 0.08)]
    return join(
        portion(tower, (1.78, 1.73, 1.62, 1.42, 1.2, 1.02, 0.82, 0.68), hair, 10),
        tube(wave, [0.04, 0.06, 0.055, 0.03], hair, 5).smooth().mirrored().shade(0.15),
        plume(quill, 0.16, "white", 2).shade(0.3),
        pinned(diamond(0.085), tower, 1.27, 24, 0.05),
        curls,
        curlers,
    )


@model("Living Lady Grimsby")
def past_lavinia(m: Model) -> None:
    nose = tube([(0, 0.79, 0.24), (0, 0.725, 0.29), (0, 0.715, 0.34)], [0.018, 0.034, 0.012], "white", 5)
    earring = ellipsoid((0.035, 0.06, 0.035), "ghost_blue", (0.25, 0.63, 0.06), 4).flat().shade(0.3)
    flesh = FAIR.on(lavinia.HEAD.skin("white", 14) + nose.shade(-0.2))
    head = lavinia._imposing(join(flesh, earring.mirrored(), _coiffure()))
    trunk, gown, satin = lavinia.FIGURE, lavinia.GOWN, lavinia.SATIN
    train = bell(-0.72, 0.14, -1.27, 0.62, 1.05)
    ruff = join(
        ellipsoid((0.07, 0.2, 0.025), satin, (0, 0.26, 0), 5).rotate(z=-25 - 22 * n).move(0.04, 0.14, -0.13)
        for n in range(3)
    )
    body = join(
        revived(portion(trunk, (0.5, 0.33, 0.22, 0.12), "white", 10), FAIR, "white"),
        portion(trunk, (0.14, 0.05, -0.13, -0.24, -0.36, -0.54, -0.76), gown).scale(1.06, 1, 1.06),
        lathe([(0.29, -0.8), (0.13, -0.64)], satin, segments=18, flutes=0.15).smooth(70).shade(0.3),
        band(trunk, 0.13, 0.05, satin, 0.025),
        band(trunk, -0.13, 0.06, "gold"),
        skirt(train, -0.72, -1.27, gown, satin, 0.16),
        pearls(trunk, 0.29, 0.09, 0.028, 7),
        diamond(0.07).at(trunk.front(0, 0.08, 0.06)),
        ruff.mirrored().shade(0.3),
    )
    assemble(
        m,
        1.62,
        Head(
            head, lavinia.FACE, Manner(0.075, 0.38, -0.1, eyeshadow="lavender"), FAIR, (0, 0.42, 0.02), 0.76
        ),
        body,
        arm((0.23, 0.19, 0), 0.56, 0.048, FAIR, GLOVES, "gold", 14, 0.16, puff(0.1, gown)),
        ankle((0.07, -0.5, -0.03), -1.32, "gold", 0.12),
    )


@model("Living Arabella")
def past_arabella(m: Model) -> None:
    drape = [
        (0.44, 0.0, -0.24),
        (0.42, 0.35, -0.14),
        (0.37, 0.72, -0.06),
        (0.27, 0.97, -0.05),
        (0.02, 1.04, -0.05),
    ]
    head = revived(thinned(arabella._head(), 0.6, arabella.HAIR), FAIR, arabella.SKIN)
    head = without(head, "eye_white") + veil(drape, arabella.TRIM)
    trunk, form = arabella.FIGURE, bell(-0.1, 0.11, -1.17, 0.6)
    tiers = join(
        flounce(form, top, hem + 0.05, "white", 0.06).shade(0.1)
        + flounce(form, hem + 0.16, hem, "rose", 0.06)
        for top, hem in ((-0.17, -0.48), (-0.44, -0.82), (-0.78, -1.17))
    )
    body = join(
        revived(portion(trunk, (0.36, 0.24, 0.14), "white", 10), FAIR, "white"),
        portion(trunk, (0.16, 0.05, -0.1), "white").scale(1.05, 1, 1.05).shade(0.15),
        portion(form, (-0.1, -0.17, -0.3), "white").shade(0.15),
        band(trunk, -0.09, 0.08, "rose", 0.03),
        bow(0.17, "rose").move(0, -0.08, -0.18),
        pearls(trunk, 0.24, 0.03, 0.022, 5),
        (
            bloom(0.06, "red").aim((0, 0.5, 1)).at(form.point(-0.38, 0, 0.07)).rotate(y=a)
            for a in (-45, 0, 45)
        ),
        tiers,
    )
    assemble(
        m,
        1.66,
        Head(
            head, replace(arabella.FACE, blush="rose"), Manner(0.095, smile=0.35), FAIR, (0, 0.31, 0.02), 0.8
        ),
        body,
        arm((0.22, 0.13, 0), 0.5, 0.048, FAIR, GLOVES, None, 27, 0.16, puff(0.115, "white")),
        ankle((0.08, -0.35, 0), -1.22, "white"),
    )


@model("Living Cecil")
def past_cecil(m: Model) -> None:
    """His buttonhole is still fresh."""
    bare = revived(revived(cecil.head(), FAIR, cecil.SKIN), replace(FAIR, lift=0.3), "verdigris")
    head = bare + cecil.top_hat().scale(1, 0.85, 1).rotate(x=-8, z=22).move(-0.11, 0.95, -0.01)
    trunk = cecil.FIGURE
    body = join(
        neck(FAIR, 0.2, 0.4, 0.052),
        lathe([(0.075, 0.2), (0.085, 0.29)], "white", segments=8).shade(0.3),
        portion(trunk, (0.22, 0.14, -0.03, -0.22), cecil.COAT, 10),
        jacket(trunk, [(60, -0.22), (40, -0.1), (36, 0.03), (42, 0.14), (55, 0.21)], "velvet_blue", "cream"),
        coat_tails(trunk, -0.16, 0.52, cecil.COAT, "velvet_blue"),
        seat(-0.26, 0.14, 0.11, cecil.TROUSERS),
        bow(0.125, cecil.TIE).rotate(z=14).move(0, 0.21, 0.11),
        buttons(trunk, (-0.02, -0.11), 0.018, "gold"),
        bloom(0.06, "red").aim((0.4, 0.2, 1)).at(trunk.point(0.09, 48, 0.05)),
    )
    assemble(
        m,
        1.76,
        Head(
            head, replace(cecil.FACE, blush="rose"), Manner(0.095, 0, -0.3, 0.1), FAIR, (0, 0.35, 0.02), 0.8
        ),
        body,
        arm((0.18, 0.13, 0), 0.58, 0.054, cloth(cecil.COAT), FAIR, "white", 9),
        leg((0.072, -0.28, 0), -1.25, 0.07, cecil.TROUSERS, "ebony"),
    )


@model("Living Pip")
def past_pip(m: Model) -> None:
    straight = without(pip._head(), "cream").rotate(z=-7, about=pip.NECK)
    head = revived(thinned(straight, 0.6, pip.HAIR), FAIR, pip.SKIN)
    trunk = pip.FIGURE
    lace = lathe([(0.27, 0.07), (0.2, 0.16), (0.08, 0.22)], "white", segments=20, flutes=0.2)
    body = join(
        portion(trunk, (0.2, 0.1, -0.05, -0.2, -0.3), pip.SUIT),
        seat(-0.28, 0.19, 0.16, pip.SUIT, 0.01),
        lace.smooth(70).scale(1, 1, 0.85).shade(0.3),
        band(trunk, -0.18, 0.08, pip.SASH),
        bow(0.11, pip.SASH).rotate(y=40).at(trunk.point(-0.18, 42, 0.05)),
        buttons(trunk, (0.0, -0.08), 0.026, pip.SASH),
    )
    assemble(
        m,
        1.08,
        Head(head, replace(pip.FACE, pose=join), Manner(0.125, smile=0.4), FAIR, pip.NECK, 0.82),
        body,
        arm((0.18, 0.06, 0), 0.34, 0.058, cloth(pip.SUIT), FAIR, "white", 20, 0.15),
        leg((0.095, -0.3, 0), -0.84, 0.095, pip.SUIT, "black", "white"),
    )


def _planets() -> Shape:
    """The orrery on his nightcap, before he had added to it."""

    def planet(radius: float, colour: str, at: Point) -> Shape:
        wire = tube([(0, 0.95, -0.1), (at[0] * 0.75, 1.05, -0.1), at], 0.013, "brass", 3)
        return wire + ellipsoid(radius, colour, at, 6)

    rings = torus(0.17, 0.028, "cream", segments=8, sides=3).rotate(x=28, z=22).move(-0.52, 1.22, 0)
    return join(
        planet(0.105, "orange", (-0.52, 1.22, 0)),
        planet(0.075, "red", (-0.2, 1.44, -0.1)),
        planet(0.09, "sky", (0.42, 1.4, -0.14)),
        rings,
    ).shade(0.3)


@model("Living Septimus")
def past_septimus(m: Model) -> None:
    # A beard down to his knees would swing through him when he nods.
    beard = thinned(without(septimus._beard(), "silver"), 0.4).warp(
        lambda x, y, z: (x, y + 0.4 * max(0.15 - y, 0), z)
    )
    bare = revived(thinned(septimus._head(), 0.6, "rose"), FAIR, septimus.SKIN)
    head = join(bare, beard, thinned(septimus._nightcap(), 0.5, septimus.GOWN, "flame"), _planets())
    face = replace(septimus.FACE, lips="rose", eyes=replace(septimus.EYES, brow_colour="stone"))
    sections = [
        (0.2, 0.28, 0.23, -0.03),
        (-0.15, 0.32, 0.27, -0.02),
        (-0.65, 0.42, 0.4, 0),
        (-1.2, 0.52, 0.53, 0),
    ]
    robe = Figure(0.42, [Section(*section) for section in sections], [])
    rows = (
        (0.1, range(130, 260, 50)),
        (-0.48, range(30, 360, 60)),
        (-0.74, range(0, 360, 60)),
        (-0.98, range(25, 360, 51)),
    )
    body = join(
        portion(robe, (0.41, 0.34, 0.2, -0.15, -0.65, -1.2), septimus.GOWN, 14),
        band(robe, -0.26, 0.05, "brass", 0.012, 14),
        band(robe, -1.15, 0.1, "brass", 0.012, 14),
        septimus._stars(robe, [(y, angle) for y, angles in rows for angle in angles], 0.085),
    )
    assemble(
        m,
        1.58,
        Head(head, face, Manner(0.1, 0.25, -0.2), FAIR, (0, 0.36, 0.04), 0.84),
        body,
        arm((0.3, 0.18, -0.03), 0.56, 0.09, cloth(septimus.GOWN), FAIR, "brass", 17, 0.2),
        ankle((0.12, -0.52, -0.03), -1.28, "velvet_red"),
    )


@model("Living Great-Aunt Hortensia")
def past_hortensia(m: Model) -> None:
    skull = Figure(
        0.8,
        [Section(0.6, 0.255, 0.245, 0.06), Section(0.36, 0.35, 0.3, 0.08), Section(0.17, 0.32, 0.28, 0.08)],
        [(0, 0.05, 0.08, 0.0)],
    )
    curl = ellipsoid(0.09, "white", segments=5).smooth().shade(0.2)
    curls = join(
        curl.at(skull.point(y, a, 0.03)) for y, a in ((0.65, 72), (0.52, 90), (0.56, 125), (0.54, 162))
    )
    hat = hortensia._hat().scale(0.8, about=(0, 0.8, 0.03))
    nose = ellipsoid((0.045, 0.045, 0.06), "rose", skull.front(0, 0.425, 0.03), 6).shade(0.2)
    nape = skull.garment([(118, 0.3), (98, 0.45), (80, 0.6), (70, 0.76)], "white", 0.025, columns=8)
    head = join(FAIR.on(skull.skin("white", 14)), curls.mirrored(), nape.shade(0.1), nose, hat)
    eyes = Eyes((0.11, 0.53), (0.09, 0.085), "dark_leaf", "teal", "plum", 0.013, lashes=True)
    face = Face(skull, eyes, 0.29, lips="velvet_red", blush="rose")
    trunk = Figure(
        0.17,
        [Section(0.03, 0.38, 0.3, 0.03), Section(-0.16, 0.52, 0.46, 0.08), Section(-0.46, 0.48, 0.4)],
        [],
    )
    form, gown = bell(-0.42, 0.46, -1.3, 0.68, 0.88), hortensia.GOWN
    napkin = [(1, -0.42), (20, -0.3), (34, -0.16), (32, -0.06), (30, 0.03)]
    body = join(
        portion(trunk, (0.16, 0.11, 0.03, -0.06, -0.16, -0.3, -0.46), gown, 14),
        skirt(form, -0.42, -1.3, gown, hortensia.TRIM, 0.2),
        flounce(form, -0.66, -0.94, hortensia.TRIM, 0.05) + flounce(form, -0.5, -0.84, gown, 0.06),
        band(trunk, -0.44, 0.07, hortensia.TRIM, 0.02, 14),
        trunk.garment(napkin, "white", 0.02, False, 4).shade(0.3),
        pearls(trunk, 0.09, 0.07, 0.046, 11, 0.035),
    )
    assemble(
        m,
        1.6,
        Head(head, face, Manner(0.11, 0.38, 0.05, eyeshadow="teal"), FAIR, (0, 0.12, 0.05), 0.9),
        body,
        arm((0.46, -0.03, 0), 0.5, 0.11, FAIR, FAIR, None, 30, 0.21, puff(0.18, gown)),
        ankle((0.15, -0.55, 0), -1.36, "teal", girth=0.05),
    )


@model("Living Sir Ramsbottom")
def past_charger(m: Model) -> None:
    skull = Figure(
        0.7,
        [Section(0.44, 0.27, 0.26, 0.06), Section(0.2, 0.28, 0.26, 0.07), Section(0.05, 0.2, 0.19, 0.07)],
        [(0, -0.01, 0.07, 0.0)],
    )
    nose = ellipsoid((0.055, 0.055, 0.07), "rose", skull.front(0, 0.3, 0.04), 6)
    crest = thinned(charger._horn(), 0.6).mirrored() + thinned(charger._plume(), 0.6)
    head = join(FAIR.on(skull.skin("white", 14)), nose, join(crest, charger._helm().move(y=0.02)).shade(0.15))
    eyes = Eyes((0.098, 0.41), (0.08, 0.085), "china_blue", "sky", "dark_stone", 0.024)
    face = Face(skull, eyes, 0.14, moustache=charger._moustache, moustache_y=0.255)
    trunk = Figure(
        0.1, [Section(-0.04, 0.3, 0.24), Section(-0.22, 0.34, 0.32, 0.05), Section(-0.5, 0.22, 0.2)], []
    )
    body = join(
        portion(trunk, (0.09, 0.05, -0.04, -0.22, -0.36, -0.5), charger.STEEL),
        lathe([(0.3, -0.66), (0.22, -0.48)], "silver", segments=12).scale(1, 1, 0.9).shade(0.15),
        band(trunk, -0.47, 0.06, "leather"),
        extrude(star(0.12, 0.05, 4), 0.03, "gold", trunk.front(0, -0.22, 0.015), bevel=0).shade(0.2),
    )
    pauldron = lathe([(0.16, -0.05), (0.13, 0.06), (0.04, 0.12), (0, 0.2)], "silver", segments=8)
    assemble(
        m,
        1.64,
        Head(head, face, Manner(0.11, 0.15, 0, 0.1), FAIR, (0, 0.05, 0.03), 0.82),
        body,
        arm(
            (0.33, -0.06, 0),
            0.52,
            0.08,
            cloth("silver"),
            FAIR,
            "blue",
            14,
            0.21,
            pauldron.rotate(z=-25).shade(0.2),
        ),
        leg((0.12, -0.56, 0), -1.36, 0.11, charger.STEEL, "iron", "silver"),
    )


@model("Living Biscuit")
def past_biscuit(m: Model) -> None:
    fur = Complexion("oak", 0.25)

    def paw(path: list[Point], radii: list[float]) -> Limb:
        x, _, z = path[-1]
        foot = lathe([(0.06, 0), (0.072, 0.035), (0.05, 0.09), (0, 0.1)], "white", segments=8).smooth(70)
        limb = fur.on(melt(sausage(path, radii), "white", 110, 0.012))
        return Limb(path[0], limb + foot.scale(1, 1, 1.25).move(x, -0.55, z + 0.025).shade(0.3))

    bare = without(biscuit.head(), biscuit.EARS).rotate(z=7, about=(0, 0.3, 0))
    head = revived(bare, fur, biscuit.COAT) + biscuit.long_ear(190).mirrored().shade(0.1)
    back = sausage(
        [(0, 0.08, 0.03), (0, -0.1, -0.04), (0, -0.13, -0.26), (0, -0.12, -0.44)], [0.12, 0.18, 0.16, 0.155]
    )
    body = join(
        fur.on(melt(back, "white", 260, 0.014)),
        ellipsoid((0.115, 0.14, 0.09), "white", (0, -0.14, 0.08), 7).shade(0.3),
        torus(0.155, 0.026, "blue", segments=10, sides=3).rotate(x=24).move(0, -0.01, 0.03),
        bow(0.1, "blue").move(0, -0.08, 0.2),
        biscuit.ring_cushion().rotate(x=-8).move(0, -0.1, 0.2),
    )
    root = (0, -0.04, -0.54)
    brush = sausage([root, (0, 0.06, -0.68), (0, 0.22, -0.73), (0, 0.34, -0.67)], [0.04, 0.065, 0.07, 0.014])
    assemble(
        m,
        0.68,
        Head(head, replace(biscuit.FACE, pose=join), Manner(0.085, 0, -0.3, 0.3), fur, (0, 0.06, 0.04), 0.95),
        body,
        paw([(0.11, -0.15, -0.01), (0.115, -0.33, 0), (0.115, -0.47, 0.01)], [0.085, 0.06, 0.05]),
        paw([(0.11, -0.15, -0.44), (0.125, -0.32, -0.45), (0.125, -0.47, -0.47)], [0.11, 0.065, 0.048]),
        Limb(root, melt(brush, "white", 110).shade(0.3)),
    )
