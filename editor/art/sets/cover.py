"""Fills the bare ground of a chunk with low plants, after its landmarks are placed."""

import json
import math
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from sets.plan import Dressing, Placed

MANIFESTS = Path(__file__).resolve().parents[1] / "manifests"
# From a chunk's middle to the furthest plant, and from a plant to anything else, in metres.
REACH = 7.0
CLEARANCE = 1.35


@cache
def _bounds(model: str) -> tuple[list[float], list[float]]:
    manifest = json.loads((MANIFESTS / f"{model}.json").read_text())
    return manifest["min"], manifest["max"]


def _distance(placed: Placed, x: float, z: float) -> float:
    """From a point to the model's bounding box."""
    low, high = _bounds(placed.model)
    cos, sin = math.cos(math.radians(placed.yaw)), math.sin(math.radians(placed.yaw))
    east, south = (x - placed.x) / placed.scale, (z - placed.z) / placed.scale
    across, along = east * cos - south * sin, east * sin + south * cos
    return placed.scale * math.hypot(
        max(low[0] - across, 0, across - high[0]), max(low[2] - along, 0, along - high[2])
    )


def covered(
    group: str, dressing: Dressing, plants: Sequence[str], seed: int, tries: int = 400
) -> list[Placed]:
    """The dressing, then each of `plants` in turn wherever there is room."""
    plan = [Placed(f"{group}/{name}", *place) for name, places in dressing.items() for place in places]
    uniform = random.Random(seed).uniform
    for _ in range(tries):
        x, z = uniform(-REACH, REACH), uniform(-REACH, REACH)
        if all(_distance(placed, x, z) > CLEARANCE for placed in plan):
            plant = plants[len(plan) % len(plants)]
            plan.append(Placed(f"{group}/{plant}", x, z, round(uniform(0, 360)), uniform(0.8, 1.05)))
    return plan
