"""Four moonlit landscapes in oils."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from models.kit import Point2, Shape

from . import scenery
from .oils import oil_painting
from .pixels import Pixels, clouds, coordinates, distance, mix, over, rgb
from .studio import Lighting, Sun, photograph

SIZE = (600, 400)


@dataclass(frozen=True)
class Landscape:
    scene: Callable[[], Shape]
    zenith: str
    horizon: str
    # In fractions of the picture, from its top left.
    moon: Point2
    moon_radius: float


LANDSCAPES = (
    Landscape(scenery.manor, "#2c2870", "#b088d0", (0.27, 0.27), 0.18),
    Landscape(scenery.graveyard, "#142c50", "#58a0a0", (0.82, 0.24), 0.12),
    Landscape(scenery.ship, "#243068", "#78a0c8", (0.83, 0.25), 0.13),
    Landscape(scenery.dead_wood, "#582060", "#ff9448", (0.5, 0.44), 0.2),
)


def _sky(view: Landscape, seed: int) -> Pixels:
    _, down = coordinates(SIZE)
    from_moon, moonlight = distance(SIZE, *view.moon), rgb("#fff8d8")
    sky = mix(rgb(view.zenith), rgb(view.horizon), down * 1.35)
    sky = mix(sky, moonlight, 0.55 * np.exp((view.moon_radius - from_moon) * 7).clip(0, 1))
    seas = 1 - 0.14 * clouds(SIZE, (14, 9), seed, 2).clip(0, 1)
    sky = mix(sky, moonlight * seas[..., None], (view.moon_radius - from_moon) * 200)
    cover = clouds(SIZE, (4, 8), seed) - 0.25
    lining = cover - np.roll(cover, 5, axis=0)
    cloud = mix(rgb(view.zenith), rgb(view.horizon), 0.25 + lining * 3)
    return mix(sky, cloud, (cover * 3).clip(0, 0.75) * (from_moon / view.moon_radius - 0.6).clip(0, 1))


def _paint(view: Landscape, seed: int) -> Pixels:
    moon = Sun((view.moon[0] * 4 - 2, 1, -0.3), "#fff4d0", 3.0)
    lighting = Lighting("#686888", [moon, Sun((-0.5, 0.5, 1), "#c8d8ff", 1.3)])
    picture = over(_sky(view, seed), photograph(view.scene(), SIZE, (0, 4), 8, lighting))
    _, down = coordinates(SIZE)
    mist = np.exp(-(((down - 0.78) / 0.1) ** 2)) * (0.2 + 0.25 * clouds(SIZE, (4, 14), seed))
    return oil_painting(mix(picture, rgb(view.horizon), mist), seed)


def landscapes() -> list[Pixels]:
    return [_paint(view, seed) for seed, view in enumerate(LANDSCAPES)]
