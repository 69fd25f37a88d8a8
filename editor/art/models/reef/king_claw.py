"""The king of the crabs."""

from models.kit import Model, Shape, join, model, torus, tube
from models.warband.forms import horn, spike

from .corals import barnacles, starfish
from .crabs import carapace, spot
from .eyes import cross_eye
from .hide import studded
from .limbs import add_claw, add_legs, pincer, scowl
from .regalia import crown
from .stone import planted


def _great_claw() -> Shape:
    palm = (0.72, 0.57, 0.76)
    studs = studded(spike((0, -0.05, 0), (0, 0.24, 0), 0.13, "cream", 5), palm, 8, 30).move(z=0.62)
    teeth = join(spike((0.22, 0, z), (-0.16, 0, z + 0.06), 0.13, "eye_white", 5) for z in (1.42, 1.66, 1.88))
    bracelet = torus(0.42, 0.13, "gold", segments=12).rotate(x=90).move(z=0.02).shade(0.25)
    return join(pincer(2.2, "ember", "eye_white", 12), studs, teeth, bracelet)


@model()
def king_claw(m: Model) -> None:
    m.occlusion = 0.6
    shell = planted(
        carapace((1.3, 0.62, 1.05), 0.85, "velvet_red", 0.14, 20).shade(0.2),
        (barnacles(0.42), 0.78, -0.3),
        (starfish(0.55, "yellow"), -0.72, -0.25),
        *((spot(0.14, (0, 0.04, 0), "lamp_rose"), x, z) for x, z in ((0.72, 0.2), (-0.72, 0.25), (0, -0.8))),
    )
    thorns = join(
        spike((x, 0.95, z), (x * 1.42, 1.3, z * 1.42), 0.2, "cream", 6)
        for x, z in ((1.2, 0.2), (1.1, -0.28), (0.8, -0.68), (0.3, -0.92))
    )
    eye = tube([(0.3, 1.1, 0.6), (0.36, 1.55, 0.7)], 0.13, "velvet_red") + cross_eye(0.33, "red", 16).move(
        0.36, 1.55, 0.7
    )
    whisker = horn([(0.03, 1.2, 1.0), (0.4, 1.1, 1.14), (0.72, 1.12, 1.08), (0.86, 1.36, 1.0)], 0.14, "china")
    m.add(shell, join(thorns, eye, whisker).mirrored(), scowl((0, 0.92, 1.06), 0.3))
    worn = crown("gold", "blue", "velvet_purple").scale(1.1).rotate(x=-10, z=-9).move(0, 1.44, -0.15)
    m.part("Crown", (0, 1.44, -0.15), worn).wobbles(rotation=(0, 0, 4))
    hips = [(1.0, 0.62, 0.05), (0.95, 0.62, -0.3), (0.7, 0.62, -0.6)]
    add_legs(m, hips, 1.15, 0.92, 0.19, "red", "gold")
    small = pincer(0.85, "red", "cream", 8).rotate(x=-16, y=-16)
    add_claw(m, 1, (0.95, 0.7, 0.45), (1.42, 0.78, 0.8), small, "red")
    add_claw(m, -1, (0.95, 0.7, 0.3), (1.7, 0.75, 0.45), _great_claw().rotate(x=-5, y=-24), "red")
