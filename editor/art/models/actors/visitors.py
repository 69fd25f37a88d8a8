"""The hired talent and the guests, invited or not."""

from dataclasses import replace

from models.ghosts import blinker, crasher, guarder, shy, tacet
from models.ghosts.eyes import Eyes
from models.ghosts.face import Face
from models.ghosts.figure import Figure, Section
from models.ghosts.trimmings import bow, buttons, lined
from models.guests.bodies import GLOVES
from models.guests.heads import FAIR, TAN
from models.kit import Model, Shape, ellipsoid, join, lathe, model, sheet, tube

from .faces import Manner
from .rig import Head, ankle, arm, assemble, leg
from .wardrobe import (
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
    veil,
    without,
)


@model("Living Maestro Tacet")
def past_tacet(m: Model) -> None:
    thawed = without(tacet._head(), "ghost_blue")
    head = revived(thinned(thawed, 0.6, "white", "lavender"), FAIR, tacet.SKIN, "lavender")
    face = replace(tacet.FACE, eyes=replace(tacet.EYES, brow_colour="dark_stone"))
    trunk = tacet.FIGURE
    body = join(
        neck(FAIR, 0.42, 0.62, 0.052),
        lathe([(0.08, 0.39), (0.075, 0.45), (0.1, 0.51)], "white", segments=8).shade(0.3),
        portion(trunk, (0.4, 0.31, 0.12, 0.0, -0.14), tacet.COAT),
        jacket(trunk, [(60, -0.1), (40, 0.02), (40, 0.14), (44, 0.3), (60, 0.39)], "silver", "white"),
        band(trunk, -0.1, 0.1, tacet.LINING, 0.025),
        coat_tails(trunk, -0.08, 0.72, tacet.COAT, tacet.LINING).scale(1.5, 1, 1),
        seat(-0.2, 0.125, 0.105, tacet.COAT),
        bow(0.15, "white").move(0, 0.37, 0.14).shade(0.3),
        buttons(trunk, (0.22, 0.13, 0.04), 0.018, tacet.COAT),
    )
    assemble(
        m,
        1.72,
        Head(head, face, Manner(0.085, 0.2, 0.05, 0), FAIR, (0, 0.54, 0.02), 0.92),
        body,
        arm((0.2, 0.29, 0), 0.66, 0.052, cloth(tacet.COAT), GLOVES, "white", 8, 0.21),
        leg((0.066, -0.22, 0), -1.24, 0.064, tacet.COAT, "black"),
    )


@model("Living Vanishini")
def past_blinker(m: Model) -> None:
    skull = Figure(
        0.7,
        [
            Section(0.45, 0.245, 0.235, 0.02),
            Section(0.23, 0.24, 0.225, 0.04),
            Section(0.08, 0.14, 0.16, 0.07),
        ],
        [(0, 0.01, 0.09, 0.0)],
    )
    nose = tube([(0, 0, -0.02), (0, 0, 0.07), (0, -0.04, 0.15)], [0.04, 0.034, 0], "white", 6).shade(-0.2)
    goatee = tube([(0, 0, -0.02), (0, -0.06, 0.04), (0, -0.07, 0.11)], [0.04, 0.025, 0], "pupil", 5)
    head = join(
        TAN.on(skull.skin("white", 14) + nose.at(skull.front(0, 0.33))),
        goatee.at(skull.front(0, 0.06)),
        skull.garment([(115, 0.2), (85, 0.32), (80, 0.47), (75, 0.62)], "black", columns=8),
        blinker._top_hat().move(y=0.025),
    )
    eyes = Eyes((0.095, 0.41), (0.08, 0.082), "orange", "plum", brow_weight=0.015)
    face = Face(skull, eyes, 0.175, moustache=blinker._moustache, moustache_y=0.275)
    trunk = Figure(
        0.02, [Section(-0.11, 0.2, 0.14), Section(-0.27, 0.17, 0.145, 0.01), Section(-0.5, 0.12, 0.11)], []
    )
    cape = sheet(blinker._cape, 10, 3, blinker.SUIT, False).scale(0.8, 1.6, 0.9).move(z=-0.04)
    collar = sheet(blinker._collar, 6, 2, blinker.SUIT, False).scale(0.9, 0.8, 0.95)
    body = join(
        neck(TAN, -0.04, 0.1, 0.06),
        portion(trunk, (0.01, -0.03, -0.11, -0.27, -0.5), blinker.SUIT),
        jacket(trunk, [(12, -0.45), (24, -0.27), (38, -0.11), (48, -0.03)], "plum", "white"),
        band(trunk, -0.47, 0.07, "red"),
        seat(-0.55, 0.135, 0.11, blinker.SUIT),
        lined(cape + collar, blinker.LINING).shade(0.15),
        bow(0.12, "red").at(trunk.front(0, -0.06, 0.04)),
        buttons(trunk, (-0.18, -0.27), 0.018, "gold"),
    )
    assemble(
        m,
        1.72,
        Head(head, face, Manner(0.125, 0.34, 0.2, 0.4, "plum", grins=True), TAN, (0, 0.04, 0.02), 0.8),
        body,
        arm((0.21, -0.11, 0), 0.56, 0.052, cloth(blinker.SUIT), GLOVES, "white", 9),
        leg((0.07, -0.57, 0), -1.5, 0.066, blinker.SUIT, "black"),
    )


@model("Living Chaperone")
def past_guarder(m: Model) -> None:
    skull = Figure(
        0.72,
        [
            Section(0.49, 0.23, 0.22, 0.03),
            Section(0.31, 0.19, 0.195, 0.045),
            Section(0.15, 0.125, 0.14, 0.07),
        ],
        [(0, 0.07, 0.08, 0.0)],
    )
    nose = tube([(0, 0.42, 0.22), (0, 0.35, 0.31), (0, 0.3, 0.4)], [0.022, 0.036, 0.004], "white", 6)
    head = join(
        FAIR.on(skull.skin("white", 14) + nose.shade(-0.2)),
        join(guarder._hair(), guarder._bonnet()).shade(0.15),
        guarder._pince_nez(),
    )
    eyes = Eyes((0.092, 0.47), (0.076, 0.078), "teal", "driftwood", "pupil", 0.012, lashes=True)
    trunk, form = guarder.FIGURE, bell(-0.29, 0.08, -1.37, 0.52, 1.08)
    body = join(
        portion(trunk, (0.12, 0.04, -0.02, -0.09, -0.2, -0.3), guarder.DRESS, 10),
        band(trunk, -0.28, 0.06, guarder.RIBBON),
        skirt(form, -0.29, -1.37, guarder.DRESS, "white"),
        bow(0.26, guarder.RIBBON).move(0, -0.33, -0.2),
        bow(0.15, guarder.RIBBON).move(0, 0.03, 0.13),
        buttons(trunk, (-0.09, -0.19), 0.016, "white"),
    )
    assemble(
        m,
        1.72,
        Head(
            head, Face(skull, eyes, 0.215, "plum"), Manner(0.065, 0.34, 0.05, 0), FAIR, (0, 0.1, 0.02), 0.88
        ),
        body,
        arm(
            (0.19, -0.06, 0),
            0.52,
            0.042,
            cloth(guarder.DRESS),
            FAIR,
            "white",
            20,
            0.16,
            puff(0.11, guarder.DRESS),
        ),
        ankle((0.07, -0.62, -0.03), -1.42, "black"),
    )


@model("Living Wallflower")
def past_shy(m: Model) -> None:
    skull = Figure(
        0.76,
        [
            Section(0.47, 0.29, 0.27, 0.03),
            Section(0.27, 0.265, 0.245, 0.045),
            Section(0.12, 0.16, 0.17, 0.06),
        ],
        [(0, 0.06, 0.06, 0.0)],
    )
    drape = [(0.42, -0.2, -0.2), (0.39, 0.1, -0.1), (0.36, 0.46, 0.0), (0.27, 0.73, 0.02), (0.02, 0.83, 0.02)]
    head = join(
        FAIR.on(skull.skin("white", 14)),
        ellipsoid((0.025, 0.022, 0.035), "rose", skull.front(0, 0.305, 0.012), 6),
        skull.garment([(90, 0.14), (80, 0.3), (75, 0.5), (50, 0.68), (5, 0.755)], shy.HAIR, columns=8),
        thinned(shy._lock_of_hair(), 0.7).mirrored(),
        shy._garland(),
        veil(drape, "rose"),
    )
    eyes = Eyes((0.115, 0.43), (0.092, 0.105), "velvet_purple", "lavender", "mouth", 0.011, lashes=True)
    trunk, form = shy.FIGURE, bell(-0.24, 0.11, -1.2, 0.49, 1.08)
    body = join(
        neck(FAIR, -0.04, 0.12, 0.055),
        portion(trunk, (0.0, -0.08, -0.16, -0.25), "white", 10).shade(0.1),
        band(trunk, -0.23, 0.06, shy.HAIR),
        skirt(form, -0.24, -1.2, "rose", "ghost_pink"),
        portion(bell(-0.24, 0.12, -0.66, 0.4, 1.08), (-0.24, -0.31, -0.46, -0.66), "white", 18, 0.05).shade(
            0.1
        ),
    )
    face = Face(skull, eyes, 0.205, "velvet_red", "rose")
    assemble(
        m,
        1.62,
        Head(head, face, Manner(0.07, 0.12, -0.3, 0.05, "lavender"), FAIR, (0, 0.08, 0.02), 0.78),
        body,
        arm((0.16, -0.06, 0), 0.46, 0.036, FAIR, FAIR, None, 28, 0.145, puff(0.078, "white")),
        ankle((0.065, -0.52, -0.03), -1.26, "white"),
    )


@model("Living Gatecrasher")
def past_crasher(m: Model) -> None:
    straight = crasher._head().rotate(z=13, about=crasher.NECK)
    head = revived(straight, FAIR, crasher.SKIN)
    trunk, check = crasher.FIGURE, crasher.CHECK
    body = join(
        portion(trunk, (0.19, 0.14, 0.05, -0.15, -0.42), "white"),
        crasher._blazer().shade(0.15),
        seat(-0.46, 0.235, 0.2, crasher.LAPEL),
        bow(0.19, "lime").rotate(z=10).move(0, 0.04, 0.25),
    )
    arms = arm((0.3, 0.03, 0), 0.52, 0.085, cloth(check[0]), FAIR, "white", 14, 0.22)
    sleeve, *rest = arms.shape.pieces
    stripes = [
        replace(
            sleeve,
            colour=colour,
            faces=[face for n, face in enumerate(sleeve.faces) if n // 7 % 2 + n % 7 % 2 == k],
        )
        for k, colour in enumerate(check)
    ]
    assemble(
        m,
        1.6,
        Head(
            head,
            replace(crasher.FACE, pose=join, mouth_y=0.34),
            Manner(0.23, smile=0.6, grins=True),
            FAIR,
            crasher.NECK,
            0.8,
        ),
        body,
        replace(arms, shape=Shape((*stripes, *rest))),
        leg((0.115, -0.48, 0), -1.24, 0.1, crasher.LAPEL, "white"),
    )
