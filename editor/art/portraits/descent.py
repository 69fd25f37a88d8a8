"""PathLight's relics and the emblems of its depths, rendered as stickers."""

from pathlib import Path

from models.dungeon.forge import anvil, hammer
from models.kit import Shape, circle, ellipsoid, extrude, torus
from models.kit.registry import build, find

from .relics import counters, finds, gear, remedies
from .relics.parts import sparkle, stem
from .stickers import Style, sticker
from .studio import Lighting, Sun

LIGHTING = Lighting(
    "#a4a0b4",
    [
        Sun((-0.6, 0.7, 0.9), "#fff8ec", 2.6),
        Sun((1, -0.4, -0.15), "#ffae42", 2),
        Sun((-1, 0.3, -0.4), "#7c88ff", 2),
    ],
)
STYLE = Style(LIGHTING, ink="#140c24", rim="#ffe2b0")
RELICS = {subject.__name__: subject for subject in finds.ICONS} | {
    "heart": remedies.heart,
    "hourglass": lambda: counters.hourglass().rotate(z=-14),
    "lodestone": gear.magnet,
    "gauntlet": gear.gauntlet,
    "winged_boots": gear.boots,
}


def _model(name: str) -> Shape:
    return build(find([f"dungeon/{name}"])[0]).shape


def _crossbones() -> Shape:
    knobs = ellipsoid(0.09, "linen", (0.6, 0.065, 0), 14).mirrored("y")
    bone = (stem([(0, 0), (0.6, 0)], [0.06], "linen") + knobs).mirrored()
    return counters.skull().move(y=0.08) + bone.scale(1.15).rotate(z=38).mirrored().move(0, -0.08, -0.3)


def _smithing() -> Shape:
    blow = hammer().scale(0.9).rotate(z=62).move(0.85, 0.98)
    sparks = sparkle(-0.7, 1.12, 0.2, "ember") + sparkle(0.35, 1.0, 0.14)
    return (anvil().shade(0.2) + blow).rotate(x=14, y=-12) + sparks


def _badge(subject: Shape, field: str) -> Shape:
    """The disc lets a dark subject read on a dark card. The subject spills a little over its rim."""
    fitted = subject.move(-subject.centre[0], -subject.centre[1], -subject.low[2])
    disc = extrude(circle(0.5, 48), 0.02, field, bevel=0) + torus(0.5, 0.03, "gold", segments=48).rotate(x=90)
    return disc + fitted.scale(0.98 / max(subject.size[0] * 0.88, subject.size[1] * 1.1))


def depths() -> dict[str, Shape]:
    return {
        "crypt": _badge(_crossbones(), "velvet_blue"),
        "mine": _badge(_model("foreman").rotate(x=20), "dark_wood"),
        "temple": _badge(_model("temple_idol").rotate(x=12), "teal"),
        "cavern": _badge(_model("prism_serpent").rotate(x=26), "ebony"),
        "forge": _badge(_smithing(), "brick"),
        "hollow": _badge(_model("unlit_king").rotate(x=18), "stone"),
    }


def write_pictures(ui: Path) -> None:
    folder = ui / "pathlight"
    (folder / "depths").mkdir(parents=True, exist_ok=True)
    for name, subject in RELICS.items():
        sticker(subject(), 192, STYLE).save(folder / f"{name}.png", optimize=True)
    for name, emblem in depths().items():
        sticker(emblem, 256, STYLE).save(folder / "depths" / f"{name}.png", optimize=True)
