"""Finds the functions that build models."""

import importlib
import pkgutil
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .assembly import Model

GROUPS = (
    "furniture",
    "house",
    "props",
    "decor",
    "ghosts",
    "guests",
    "actors",
    "gear",
    "wedding",
    "reef",
    "dungeon",
    "courtyard",
    "wasteland",
    "warband",
    "mire",
    "frostkeep",
)
ART = Path(__file__).resolve().parents[2]
DATA = ART.parents[1] / "data"

Builder = Callable[[Model], None]


@dataclass(frozen=True)
class Recipe:
    group: str
    name: str
    title: str
    builder: Builder


_recipes: dict[tuple[str, str], Recipe] = {}


def register(name: str, title: str, builder: Builder) -> None:
    """Adds a model to the group whose package defines `builder`."""
    group = (builder.func if isinstance(builder, partial) else builder).__module__.split(".")[1]
    if (group, name) in _recipes:
        raise ValueError(f"two models are called {group}/{name}")
    _recipes[group, name] = Recipe(group, name, title, builder)


def model(title: str = "") -> Callable[[Builder], Builder]:
    """Registers a function under its own name, which also gives the title if there is none."""

    def decorate(builder: Builder) -> Builder:
        register(builder.__name__, title or builder.__name__.replace("_", " ").title(), builder)
        return builder

    return decorate


def build(recipe: Recipe) -> Model:
    result = Model(recipe.title)
    recipe.builder(result)
    return result


def find(targets: Sequence[str]) -> list[Recipe]:
    """The recipes for groups, names and group/name pairs, or all of them if there are no targets."""
    if not targets:
        return [recipe for group in GROUPS for recipe in _load(group)]
    return [recipe for target in targets for recipe in _find_target(target)]


def _find_target(target: str) -> list[Recipe]:
    if target in GROUPS:
        return _load(target)
    wanted_group, _, name = target.rpartition("/")
    failures = []
    for group in [wanted_group] if wanted_group else GROUPS:
        try:
            if matches := [recipe for recipe in _load(group) if recipe.name == name]:
                return matches
        except Exception:
            # A broken group only matters if the model turns up nowhere else.
            failures.append(traceback.format_exc())
    raise LookupError("\n".join([f"no model is called {target!r}", *failures]))


def _load(group: str) -> list[Recipe]:
    for module in pkgutil.iter_modules([str(ART / "models" / group)]):
        importlib.import_module(f"models.{group}.{module.name}")
    return [recipe for recipe in _recipes.values() if recipe.group == group]
