"""Three trophies for each arcade game, and the stand that shows them."""

from collections.abc import Callable
from functools import partial

from models.house.carving import lozenge, rectangle, relief
from models.kit import (
    Model,
    Shape,
    arch,
    board,
    circle,
    extrude,
    join,
    lathe,
    model,
    patch,
    register,
    star,
)

from . import trophies

METALS = ("copper", "silver", "gold")
HEIGHTS = (0.3, 0.4, 0.55)
BASE_HEIGHT = 0.06
WIDEST = 0.35
# Where the keepsakes stand on the stand, from bronze to gold.
PLACES = ((-0.36, 0.74, 0.02), (0.36, 0.86, 0.02), (0.0, 0.98, 0.02))
KEEPSAKES = {
    "shell_shot": (trophies.lucky_scallop, trophies.proud_crab, trophies.crowned_pearl),
    "pathlight": (trophies.cut_ruby, trophies.undying_torch, trophies.rainbow_arch),
    "ricochet": (trophies.rune_stone, trophies.mages_hat, trophies.orb_of_echoes),
    "survivors": (trophies.crystal_cluster, trophies.horned_helm, trophies.last_sword),
}


def keepsake(m: Model, figure: Callable[[], Shape], rank: int) -> None:
    radius = 0.09 + 0.015 * rank
    profile = [(radius, 0), (radius, 0.02), (radius * 0.7, 0.035), (radius * 0.75, BASE_HEIGHT)]
    shape = figure()
    scale = (HEIGHTS[rank] - BASE_HEIGHT) / shape.high[1]
    across = min(scale, WIDEST / shape.size[0])
    m.occlusion = 0.4
    m.add(lathe(profile, METALS[rank], segments=12).smooth(55).shade(0.2))
    m.add(shape.scale(across, scale, across).move(y=BASE_HEIGHT))


for game, figures in KEEPSAKES.items():
    for rank, figure in enumerate(figures):
        title = figure.__name__.replace("_", " ").title().replace("Mages", "Mage's")
        register(f"keepsake_{game}_{rank + 1}", title, partial(keepsake, figure=figure, rank=rank))


def _step(rank: int) -> Shape:
    """A pedestal with a niche behind it, and as many stars as its rank."""
    x, top, z = PLACES[rank]
    metal, tall = METALS[rank], HEIGHTS[rank] + 0.1
    stars = patch(star(0.042, 0.019), metal).row(rank + 1, (0.085, 0, 0)).move(-0.0425 * rank).shade(0.35)
    panel = rectangle(-0.135, 0.2, 0.135, top - 0.2)
    niche = arch(0.36, tall, steps=6)
    bead = [(0, 0), (0.014, 0.018), (0.03, 0.002)]
    return join(
        board((-0.175, 0.12, -0.2), (0.175, top - 0.05, 0.18), "mahogany", 0),
        board((-0.19, top - 0.055, -0.21), (0.19, top - 0.004, 0.215), "dark_wood").shade(0.15),
        patch(circle(0.15, 10), "velvet_red").rotate(x=-90).move(0, top, z).shade(0.2),
        (relief(panel, bead, "brass", False) + patch(panel, "dark_wood", (0, 0, 0.002))).move(z=0.18),
        lozenge(0.07, 0.14, metal).move(0, top / 2, 0.182),
        stars.move(0, top - 0.125, 0.184),
        join(
            extrude(niche, 0.03, "mahogany", (0, 0, -0.016), bevel=0),
            patch(niche, "velvet_purple", (0, 0, 0.002)).shade(-0.15),
            relief(niche, bead, metal, False),
            lozenge(0.06, 0.1, metal).move(0, tall, 0.012).shade(0.2),
        ).move(0, top - 0.004, -0.18),
    ).move(x)


@model()
def keepsake_stand(m: Model) -> None:
    foot = lathe([(0.035, 0), (0.055, 0.03), (0.04, 0.07)], "brass", segments=5).smooth()
    m.occlusion = 0.6
    m.add(*(_step(rank) for rank in range(3)))
    m.add(board((-0.55, 0.06, -0.225), (0.55, 0.15, 0.225), "dark_wood", 0.025))
    m.add(foot.move(0.47, 0, 0.16).mirrored().mirrored("z"))
    m.collider((0, 0.6, 0), (1.1, 1.2, 0.45))
