"""The crab that advances behind a shield."""

from models.kit import Model, Point, Shape, join, model, sheet, tube
from models.warband.forms import horn

from .crabs import carapace
from .hollow import sleeve, turned
from .limbs import add_legs, stalk_eyes

COLUMNS = 6


def _on_shield(u: float, v: float) -> Point:
    across = 2 * u - 1
    foot, top = 0.42 * abs(across) ** 1.6, 0.86 - 0.1 * abs(across)
    return 0.74 * across, foot + (top - foot) * v, -0.3 * across**2


def shield() -> Shape:
    """Stands on its point, facing +Z."""
    halves = [
        sheet(lambda u, v: _on_shield(u / 2, v), COLUMNS // 2, 1, "china"),
        sheet(lambda u, v: _on_shield(0.5 + u / 2, v), COLUMNS // 2, 1, "china_blue").shade(0.15),
    ]
    steps = [n / COLUMNS for n in range(COLUMNS + 1)]
    edge = [*(_on_shield(u, 0) for u in steps), *(_on_shield(u, 1) for u in steps[::-2])]
    boss = turned([(0.19, -0.03), (0.1, 0.08), (0, 0.24)], "yellow", 6).rotate(x=90).move(y=0.5)
    return join(halves, tube(edge, 0.06, "yellow", 3, closed=True).smooth().shade(0.15), boss)


@model("Knight Crab")
def knight(m: Model) -> None:
    m.occlusion = 0.4
    helm = turned([(0.4, 0.46), (0.33, 0.52), (0.27, 0.72), (0, 0.9)], "silver", 8).shade(0.15)
    plume = horn([(0, 0.82, 0), (0, 1.1, -0.16), (0, 0.86, -0.58)], 0.14, "red", 4).shade(0.2)
    m.add(
        carapace((0.5, 0.24, 0.42), 0.34, "leaf", 0.1, 9).move(z=-0.12),
        (helm + plume).move(z=-0.2),
        stalk_eyes((0.14, 0.45, 0.08), (0.18, 0.86, 0.1), 0.15, "leaf", "silver"),
    )
    hips = [(0.38, 0.26, -0.08), (0.36, 0.26, -0.22), (0.26, 0.26, -0.34)]
    add_legs(m, hips, 0.46, 0.36, 0.075, "leaf", "iron")
    arms = sleeve([(0.34, 0.32, 0.05), (0.5, 0.36, 0.2), (0.36, 0.42, 0.42)], [0.08, 0.12], "leaf", 4)
    held = shield().rotate(x=-30).move(0, 0.04, 0.86)
    m.part("Shield", (0, 0.32, 0.1), arms.mirrored(), held).wobbles(rotation=(0, 4, 3))
