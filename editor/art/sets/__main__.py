"""Writes each set to manifests/sets, for the drafting code: `python3 -m sets [name ...]`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from sets import courtyard, dungeon, frostkeep, mire, reef, wasteland
from sets.plan import Placed

OUTPUT = Path(__file__).resolve().parents[1] / "manifests" / "sets"


def line(placed: Placed) -> str:
    fields = asdict(placed).items()
    return json.dumps({name: value if name == "model" else round(value, 2) for name, value in fields})


if __name__ == "__main__":
    OUTPUT.mkdir(exist_ok=True)
    arenas = (reef, dungeon, courtyard, wasteland, mire, frostkeep)
    for name, plan in (item for arena in arenas for item in arena.plans().items()):
        if name in sys.argv[1:] or not sys.argv[1:]:
            (OUTPUT / f"{name}.json").write_text("[\n" + ",\n".join(map(line, plan)) + "\n]\n")
