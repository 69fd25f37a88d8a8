"""The servants."""

from dataclasses import replace

from models.ghosts import faceless, lees, pomfret, slammer, thrower, tilly
from models.ghosts.eyes import Eyes
from models.ghosts.face import Face
from models.ghosts.figure import Figure, Section
from models.ghosts.ink import Canvas, oval
from models.ghosts.trimmings import bow, buttons
from models.guests.bodies import GLOVES
from models.guests.heads import FAIR, TAN
from models.kit import Model, ellipsoid, join, lathe, model, tube

from .faces import Manner
from .rig import Head, ankle, arm, assemble, leg
from .wardrobe import (
    apron,
    band,
    bell,
    cloth,
    coat_tails,
    jacket,
    neck,
    portion,
    puff,
    revived,
    seat,
    skirt,
    thinned,
    without,
)


@model("Living Pomfret")
def past_pomfret(m: Model) -> None:
    pivot, trunk = pomfret.NECK, pomfret.FIGURE
    straight = pomfret.head().rotate(z=-9, about=pivot).rotate(y=-22, about=pivot).rotate(x=19, about=pivot)
    head = revived(thinned(straight, 0.6, "sky"), FAIR, pomfret.SKIN, "sky")
    edge = [(62, -0.22), (44, -0.1), (38, 0.0), (40, 0.11), (42, 0.22), (46, 0.3), (60, 0.37)]
    stripes = join(trunk.piping([(a, y) for y in (-0.22, -0.1, 0.0, 0.1)], 0.008, "ebony") for a in (14, 29))
    body = join(
        neck(FAIR, 0.4, 0.62, 0.058),
        lathe([(0.078, 0.36), (0.075, 0.44), (0.105, 0.51)], "white", segments=8).shade(0.3),
        portion(trunk, (0.38, 0.29, 0.2, 0.11, 0.0, -0.12, -0.24), pomfret.COAT),
        jacket(trunk, edge, pomfret.LINING, "yellow"),
        trunk.garment([(1, 0.02), (24, 0.11), *edge[4:]], "white", 0.024, False, 4).shade(0.3),
        stripes.mirrored(),
        coat_tails(trunk, -0.15, 0.68, pomfret.COAT, pomfret.LINING),
        seat(-0.28, 0.145, 0.125, "dark_stone"),
        bow(0.12, pomfret.HAIR).move(0, 0.36, 0.13),
        buttons(trunk, (-0.02, -0.1, -0.18), 0.018, "gold"),
    )
    assemble(
        m,
        1.93,
        Head(head, replace(pomfret.FACE, pose=join), Manner(0.085, 0.42, 0, -0.1), FAIR, pivot, 0.98),
        body,
        arm((0.21, 0.27, -0.01), 0.68, 0.06, cloth(pomfret.COAT), GLOVES, "white", 7, 0.2),
        leg((0.075, -0.3, 0), -1.38, 0.074, "dark_stone", "black"),
    )


@model("Living Tilly")
def past_tilly(m: Model) -> None:
    straight = without(tilly._head(), "white").rotate(z=9, about=tilly.NECK)
    frill = lathe([(0.46, -0.07), (0.36, 0.03)], "white", segments=24, flutes=0.14).smooth(70).shade(0.3)
    head = revived(thinned(straight, 0.65, "lavender", tilly.RIBBON), FAIR, tilly.SKIN)
    head += frill.scale(1, 1, 0.9).rotate(x=-16).move(0, 0.73, 0.0)
    trunk, form = tilly.FIGURE, bell(-0.08, 0.115, -0.78, 0.42)
    body = join(
        neck(FAIR, 0.2, 0.32, 0.055),
        portion(trunk, (0.27, 0.18, 0.06, -0.08), tilly.DRESS, 10),
        trunk.garment([(34, -0.08), (34, 0.04), (38, 0.16)], "white", 0.015, False, 4).shade(0.3),
        band(trunk, -0.07, 0.06, "white"),
        skirt(form, -0.08, -0.78, tilly.DRESS, "white", 0.09),
        apron(form, -0.08, -0.62, 44),
        form.garment([(12, -0.44), (15, -0.33)], tilly.RIBBON, 0.034, False, 2).rotate(y=14),
        bow(0.17, "white").move(0, -0.06, -0.17).shade(0.3),
    )
    assemble(
        m,
        1.54,
        Head(
            head, replace(tilly.FACE, pose=join, blush="rose"), Manner(0.08, 0, -0.25), FAIR, tilly.NECK, 0.78
        ),
        body,
        arm((0.17, 0.15, 0), 0.46, 0.042, FAIR, FAIR, None, 25, 0.155, puff(0.088, tilly.DRESS)),
        ankle((0.075, -0.25, 0), -1.1, "walnut", 0.46),
    )


@model("Living Mr. Lees")
def past_lees(m: Model) -> None:
    bare = revived(thinned(without(lees._head(), "red", "eye_white"), 0.7, lees.WHISKERS), FAIR, lees.SKIN)
    bare += ellipsoid((0.095, 0.085, 0.1), "red", (0, 0.51, 0.35), 8).shade(0.25)
    head = bare + lees._hat().scale(1, 0.72, 1, about=(0, 0.85, 0)).move(y=0.015)
    face = replace(lees.FACE, blush="rose", eyes=replace(lees.EYES, brow_colour="stone"))
    trunk, heights = lees.FIGURE, (-0.64, -0.5, -0.28, -0.06, 0.13)
    body = join(
        portion(trunk, (0.28, 0.22, *heights[::-1]), lees.SHIRT, 14),
        trunk.garment(list(zip((62, 66, 68, 50, 36), heights, strict=True)), "leather", 0.018, False, 8),
        (
            trunk.piping([(a, y) for y in heights[:4]], 0.009, "dark_wood", 0.018).mirrored()
            for a in (11, 33, 54)
        ),
        (band(trunk, y, 0.06, "silver", 0.035, 14) for y in (-0.14, -0.5)),
        trunk.piping(
            [(32, 0.1), (50, 0.2), (90, 0.24), (150, 0.12), (175, -0.14)], 0.024, "walnut"
        ).mirrored(),
        seat(-0.66, 0.33, 0.3, "dark_wood", 0.02),
        thinned(lees._keys(), 0.6),
        bow(0.13, "velvet_red").move(0, 0.15, 0.34),
    )
    assemble(
        m,
        1.6,
        Head(head, face, Manner(0.1, 0.4, -0.1), FAIR, (0, 0.24, 0.05), 0.9),
        body,
        arm((0.39, 0.11, 0), 0.54, 0.1, cloth(lees.SHIRT), FAIR, "velvet_red", 28, 0.21),
        leg((0.16, -0.66, 0), -1.24, 0.12, "dark_wood", "black"),
    )


@model("Living Mrs. Crockery")
def past_thrower(m: Model) -> None:
    skull = Figure(
        0.72,
        [Section(0.45, 0.27, 0.255, 0.02), Section(0.2, 0.32, 0.28, 0.04), Section(0.05, 0.24, 0.21, 0.05)],
        [(0, -0.02, 0.05, 0.0)],
    )
    nose = ellipsoid((0.055, 0.045, 0.06), "rose", skull.front(0, 0.285, 0.03), 6)
    nape = skull.garment([(115, 0.22), (95, 0.4), (85, 0.6)], "copper", columns=8)
    head = join(FAIR.on(skull.skin("white", 14)), nose, nape, thrower._hair(), thrower._toque().shade(0.2))
    eyes = Eyes((0.1, 0.39), (0.082, 0.085), "dark_leaf", "terracotta", "mahogany", 0.018, lashes=True)
    trunk = Figure(
        0.09, [Section(-0.04, 0.31, 0.25), Section(-0.2, 0.37, 0.35, 0.05), Section(-0.42, 0.33, 0.3)], []
    )
    form, dress = bell(-0.4, 0.32, -1.02, 0.5), thrower.DRESS
    pocket = Canvas(form.front).fill(oval(0, -0.62, 0.11, 0.13).below(lambda _: -0.62), "red", 9, 5)
    body = join(
        portion(trunk, (0.08, 0.04, -0.04, -0.2, -0.31, -0.42), dress),
        trunk.garment([(34, -0.4), (32, -0.3), (30, -0.2), (30, -0.07)], "white", 0.018, False, 4).shade(0.3),
        band(trunk, -0.39, 0.06, "white", 0.025),
        band(trunk, 0.03, 0.05, "white", 0.012),
        skirt(form, -0.4, -1.02, dress, "cream", 0.08),
        apron(form, -0.4, -0.9, 48),
        pocket,
        bow(0.24, "white").at(trunk.point(-0.39, 180, 0.06)).shade(0.3),
    )
    assemble(
        m,
        1.5,
        Head(
            head, Face(skull, eyes, 0.165, "red", "rose"), Manner(0.115, 0.22, 0, 0.15), FAIR, (0, 0.05, 0.02)
        ),
        body,
        arm((0.33, -0.06, 0), 0.46, 0.088, FAIR, FAIR, None, 25, 0.2, puff(0.135, dress)),
        ankle((0.13, -0.5, 0), -1.26, "dark_wood", 0.36, 0.055),
    )


@model("Living Mr. Thudd")
def past_slammer(m: Model) -> None:
    sections = [
        (0.72, 0.215, 0.21, 0.1),
        (0.54, 0.24, 0.23, 0.11),
        (0.36, 0.3, 0.28, 0.13),
        (0.24, 0.24, 0.22, 0.15),
    ]
    skull = Figure(0.86, [Section(*section) for section in sections], [(0, 0.19, 0.15, 0.0)])
    nose = ellipsoid((0.06, 0.062, 0.07), "white", skull.front(0, 0.515, 0.03), 7).shade(-0.2)
    ears = ellipsoid((0.05, 0.065, 0.03), "white", skull.point(0.58, 90, 0.03), 6).mirrored()
    head = FAIR.on(join(skull.skin("white", 14), nose, ears)) + slammer._hair().move(y=0.02)
    eyes = Eyes((0.092, 0.625), (0.074, 0.072), "mahogany", "leaf", brow_weight=0.027)
    trunk = Figure(
        0.36, [Section(0.14, 0.46, 0.28, -0.03), Section(-0.12, 0.42, 0.32), Section(-0.5, 0.26, 0.23)], []
    )
    edge = [(44, -0.5), (24, -0.31), (22, -0.12), (26, 0.02), (32, 0.14), (44, 0.26)]
    body = join(
        portion(trunk, (0.35, 0.28, 0.14, -0.12, -0.31, -0.5), slammer.COAT, 14),
        jacket(trunk, edge, "dark_leaf", "white"),
        coat_tails(trunk, -0.42, 0.5, slammer.COAT, "dark_leaf"),
        seat(-0.53, 0.27, 0.23, "dark_leaf"),
        bow(0.14, "red").at(trunk.front(0, 0.12, 0.05)),
        buttons(trunk, (-0.02, -0.14, -0.26), 0.026, "pupil"),
    )
    assemble(
        m,
        1.92,
        Head(head, Face(skull, eyes, 0.365), Manner(0.17, 0.36, 0, -0.05), FAIR, (0, 0.28, 0.06), 0.92),
        body,
        arm((0.47, 0.12, -0.03), 0.7, 0.15, cloth(slammer.COAT), FAIR, "white", 10, 0.35),
        leg((0.135, -0.55, 0), -1.34, 0.125, "dark_leaf", "black"),
    )


@model("Living Footman")
def past_faceless(m: Model) -> None:
    """He has a square jaw and a beauty spot, and knows it."""
    sections = [
        (0.74, 0.3, 0.25, 0.04),
        (0.52, 0.285, 0.255, 0.05),
        (0.33, 0.25, 0.23, 0.07),
        (0.22, 0.15, 0.16, 0.13),
    ]
    skull = Figure(0.98, [Section(*section) for section in sections], [(0, 0.18, 0.15, 0.0)])
    nose = tube([(0, 0.68, 0.28), (0, 0.56, 0.34), (0, 0.53, 0.33)], [0.02, 0.046, 0.03], "white", 6).shade(
        -0.2
    )
    canvas = Canvas(skull.front)
    head = join(
        TAN.on(skull.skin("white", 16) + nose),
        canvas.fill(oval(-0.19, 0.52, 0.016, 0.016), "pupil", 1, 4),
        canvas.stroke([(0, 0.225), (0, 0.25), (0, 0.275)], [0.008, 0.002], "walnut", 0),
        thinned(faceless._wig(), 0.5, faceless.WIG),
    )
    face = Face(skull, replace(faceless.EYES, iris="teal", radii=(0.1, 0.085)), 0.405)
    trunk, coat, gold = faceless.FIGURE, faceless.COAT, faceless.FACINGS
    edge = [(50, -0.4), (40, -0.26), (30, -0.06), (30, 0.1), (44, 0.22)]
    jabot = join(
        ellipsoid((0.11 - 0.03 * n, 0.06, 0.04), "white", trunk.front(0, 0.11 - 0.09 * n, 0.04), 5)
        for n in (0, 1)
    )
    epaulette = lathe([(0.13, -0.03), (0.12, 0.06), (0, 0.1)], gold, segments=12, flutes=0.15).shade(0.25)
    body = join(
        epaulette.move(0.3, 0.12).mirrored(),
        portion(trunk, (0.27, 0.21, 0.1, -0.06, -0.26, -0.4), coat),
        jacket(trunk, edge, gold, faceless.RIBBON),
        coat_tails(trunk, -0.26, 0.62, coat, faceless.RIBBON).scale(1.2, 1, 1),
        seat(-0.43, 0.17, 0.14, faceless.RIBBON),
        buttons(trunk, (-0.13, -0.23), 0.024, gold),
        jabot.smooth().shade(0.3),
    )
    assemble(
        m,
        1.82,
        Head(head, face, Manner(0.14, 0.3, -0.08, 0.45, grins=True), TAN, (0, 0.25, 0.03), 0.74),
        body,
        arm((0.32, 0.08, 0), 0.58, 0.072, cloth(coat), GLOVES, gold, 6, 0.2),
        leg((0.09, -0.45, 0), -1.4, 0.09, faceless.RIBBON, "black", "white"),
    )
