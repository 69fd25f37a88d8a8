"""A haunted arcade cabinet for each game, in its colours and under its crest."""

from models.kit import Model, join, lathe, model

from .cabinet_body import Livery, build_cabinet
from .emblems import GEM_COLOURS, claw, crystal, gem, pearl, rune_orb, scallop, slain_skull, torch


@model("Shell Shot")
def cabinet_shell_shot(m: Model) -> None:
    livery = Livery("teal", "mouth", "pine", "ghost_mint", ("tongue", "china", "sky"), "#19a7b8")
    dish = scallop("rose").scale(0.26, 0.24, 0.16).rotate(x=-80, y=180)
    crest = join(
        scallop("rose").scale(0.38).move(0, 0.02, -0.04).shade(0.15),
        dish.move(0, 0.04, -0.06).shade(0.25),
        pearl(0.085, (0, 0.14, 0.04)),
        claw("red").scale(0.3).rotate(z=-18).move(0.27, -0.01, 0.06).shade(0.2).mirrored(),
    )
    build_cabinet(m, livery, crest)


@model("PathLight")
def cabinet_pathlight(m: Model) -> None:
    livery = Livery("dark_wood", "black", "gold", "flame", ("red", "leaf", "blue"), "#ffae42")
    gems = join(
        gem(colour).scale(0.19 - 0.2 * abs(x)).rotate(z=-50 * x).move(x, 0.13 - 0.38 * abs(x), 0.04)
        for colour, x in zip(GEM_COLOURS, (-0.35, -0.25, -0.13, 0.13, 0.25, 0.35), strict=True)
    )
    build_cabinet(m, livery, torch().scale(0.54).move(y=-0.08) + gems)


@model("Ricochet")
def cabinet_ricochet(m: Model) -> None:
    livery = Livery("velvet_blue", "pupil", "gold", "tongue", ("ghost_blue", "tongue", "yellow"), "#ff3fa4")
    cradle = lathe([(0.11, 0), (0.05, 0.04), (0.1, 0.09)], "gold", segments=8)
    shard = crystal("tongue").scale(0.24).rotate(z=-25).move(0.22, -0.01, 0.04)
    build_cabinet(m, livery, join(cradle, rune_orb().scale(0.46).move(y=0.02), shard.mirrored()))


@model("Last Survivors")
def cabinet_survivors(m: Model) -> None:
    livery = Livery("dark_leaf", "black", "silver", "ember", ("ember", "sky", "lime"), "#ff5a1f")
    shards = crystal().scale(0.24).rotate(z=-18).move(0.19) + crystal().scale(0.16).rotate(z=-45).move(0.25)
    build_cabinet(
        m,
        livery,
        slain_skull().scale(0.62, 0.52, 0.52).move(y=-0.01) + shards.move(0, -0.01, 0.04).mirrored(),
    )
