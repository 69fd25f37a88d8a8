"""Eight oil portraits of the household as it was in life, and four cameos."""

import numpy as np

from models.kit import Shape, lathe

from .cast import posed, recoloured
from .oils import oil_painting, varnish
from .pixels import Pixels, blur, clouds, coordinates, distance, mix, over, rgb
from .studio import Lighting, Sun, photograph

PORTRAIT_SIZE = (384, 512)
CAMEO_SIZE = (384, 416)
CANDLELIGHT = Lighting(
    "#484058",
    [
        Sun((-0.9, 0.55, 0.9), "#fff0dc", 3.1),
        Sun((1, 0.4, -0.5), "#a8d8ff", 3.0),
        Sun((0.3, -0.1, 1), "#c8b8e0", 0.7),
    ],
)
# A cameo that spans more metres than this shows the whole figure.
BUST_SPAN = 2.0
FLESH = "pine"
IN_LIFE = {
    "charger": {"ghost_blue": FLESH, "blue": "stone", "silver": "gold", "sky": FLESH, "velvet_blue": "linen"},
    "thrower": {"ghost_amber": FLESH, "terracotta": "velvet_blue", "orange": "rose"},
    "shy": {"ghost_pink": "paper", "tongue": "mahogany", "lavender": "rose"},
    "blinker": {"ghost_violet": FLESH, "velvet_purple": "ebony", "lavender": FLESH, "plum": "leather"},
    "splitter": {"ghost_mint": "rose", "dark_leaf": "mahogany"},
    "slammer": {"ghost_lime": FLESH, "lime": FLESH, "leaf": "ebony", "dark_leaf": "black"},
}


def _alive(name: str, yaw: float, face: str = "FaceIdle") -> Shape:
    return recoloured(posed(name, face), IN_LIFE[name]).rotate(y=yaw)


def _served(face: str) -> Shape:
    stand = [(0.4, -0.85), (0.12, -0.74), (0.1, -0.62), (0.6, -0.46), (0.7, -0.38), (0.5, -0.42)]
    # Squashing the tail flat tucks it into the dish.
    pudding = _alive("splitter", 0, face).warp(lambda x, y, z: (x, max(y, -0.42), z))
    return pudding + lathe(stand, "silver", segments=20)


def _backdrop(wall: str, curtain: str, seed: int) -> Pixels:
    """A glow behind the sitter's head, and a curtain swept to one side."""
    across, down = coordinates(PORTRAIT_SIZE)
    glow = 1.3 - 1.5 * distance(PORTRAIT_SIZE, 0.5, 0.38) + 0.16 * clouds(PORTRAIT_SIZE, (3, 4), seed)
    reach = 0.07 + 0.5 * np.clip(0.62 - down, 0, 1) ** 1.4 + 0.2 * np.clip(down - 0.62, 0, 1)
    inward = (across if seed % 2 else 1 - across) / reach
    folds = 0.75 + 0.3 * np.sin(inward * 17)
    return mix(
        rgb(wall) * np.clip(glow, 0.25, 2)[..., None], rgb(curtain) * folds[..., None], (1 - inward) * 30
    )


def portraits() -> list[Pixels]:
    wedding = _alive("blinker", -25).move(0.3, 0.2, -0.55) + _alive("shy", 15).scale(0.92).move(
        -0.24, -0.16, 0.1
    )
    dessert = _served("FaceHurt").scale(0.42).move(0.2, -0.22, 0.75)
    dinner = _alive("thrower", 14, "FaceAttack").move(-0.08, 0.05) + dessert
    # (subject, height of the picture's middle, metres it spans, wall, curtain)
    sittings = [
        (_alive("charger", 18), 0.36, 1.62, "#a04a34", "#27513f"),
        (_alive("thrower", -16), 0.36, 1.5, "#4c8468", "#8a3a22"),
        (_alive("shy", 16), 0.24, 1.45, "#3f7890", "#5a2a68"),
        (_alive("blinker", -18), 0.34, 1.55, "#c08a3c", "#8c1c30"),
        (_served("FaceIdle").rotate(x=8, y=12), 0.1, 2.1, "#3c7c78", "#a87428"),
        (_alive("slammer", -14), 0.3, 1.55, "#8c7c48", "#70203a"),
        (wedding, 0.36, 2.0, "#94648c", "#2c4080"),
        (dinner, 0.24, 1.8, "#a86838", "#28605c"),
    ]
    pictures = []
    for seed, (subject, middle, span, wall, curtain) in enumerate(sittings):
        sitter = photograph(subject, PORTRAIT_SIZE, (0, middle), span, CANDLELIGHT)
        _, down = coordinates(PORTRAIT_SIZE)
        gloom = 1 - 1.3 * np.clip(down - 0.62, 0, 1)
        pictures.append(oil_painting(over(_backdrop(wall, curtain, seed), sitter) * gloom[..., None], seed))
    return pictures


def cameos() -> list[Pixels]:
    # (ghost, yaw, height of the middle, span, ground, silhouette)
    profiles = [
        ("splitter", 12, 0.18, 2.35, "#c0605c", "#fff4e0"),
        ("blinker", -82, 0.42, 1.6, "#ecd8a8", "#241830"),
        ("thrower", 72, 0.48, 1.45, "#4878a8", "#fff4e0"),
        ("charger", -35, 0.14, 2.6, "#ecd8a8", "#241830"),
    ]
    return [_cameo(*profile) for profile in profiles]


def _cameo(name: str, yaw: float, middle: float, span: float, ground: str, ivory: str) -> Pixels:
    light = Lighting("#909090", [Sun((-0.6, 0.8, 0.7), "#ffffff", 2.6)])
    bust = posed(name, arms=span > BUST_SPAN).material("palette").rotate(y=yaw)
    carving = photograph(bust, CAMEO_SIZE, (0, middle), span, light)
    across, down = coordinates(CAMEO_SIZE)
    radius = np.hypot(across - 0.5, down - 0.5)
    shape = carving[..., 3] * np.clip((0.41 - radius) * 200, 0, 1)
    beads = (np.abs(radius - 0.43) < 0.011) * np.cos(np.arctan2(down - 0.5, across - 0.5) * 44) * 3
    shadow = 0.4 * blur(np.roll(shape, (5, 4), (0, 1)), 4)
    picture = rgb(ground) * (1.15 - 0.6 * radius - shadow)[..., None]
    relief = rgb(ivory) * (0.35 + 0.8 * carving[..., :3].max(axis=2, keepdims=True))
    return varnish(mix(mix(picture, rgb(ivory), beads), relief, shape), seed=len(name))
