"""The list of what to build, and how loud each thing should be."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from audio.kit.score import Score
from audio.kit.signals import Signal, fade, frames

Recipe = Callable[[], Signal]
STINGER_SECONDS = 3.8
STINGER_FADE = 0.9


@dataclass(frozen=True)
class Sound:
    name: str
    is_music: bool
    render: Recipe
    loudness: float  # LUFS
    loop: float | None = None  # Seconds. Whatever is rendered after them is folded onto the start.
    is_timed: bool = False  # It ends where its recipe does, with no trimming or fade.

    @property
    def is_sustained(self) -> bool:
        return self.is_music or self.loop is not None

    def path(self, root: Path) -> Path:
        return root / ("music" if self.is_music else "effects") / f"{self.name}.ogg"


def music(name: str, score: Score, loudness: float = -20, *, loops: bool) -> Sound:
    return Sound(name, True, score.render, loudness, score.seconds if loops else None)


def stinger(name: str, score: Score, loudness: float) -> Sound:
    """A few bars whose last chord is damped, so that it does not ring on into the next try."""

    def render() -> Signal:
        return fade(score.render()[: frames(STINGER_SECONDS)], 0, STINGER_FADE)

    return Sound(name, True, render, loudness)


class Effects(list[Sound]):
    def add(
        self, loudness: float, loop: float | None = None, *, is_timed: bool = False
    ) -> Callable[[Recipe], Recipe]:
        """Decorator that lists a recipe under its function's name."""

        def register(recipe: Recipe) -> Recipe:
            self.append(Sound(recipe.__name__, False, recipe, loudness, loop, is_timed))
            return recipe

        return register
