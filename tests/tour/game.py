"""Starts the game, each time as a new player, so that no picture depends on the ones before it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .programs import output_of, running
from .window import Window

TICKS_A_SECOND = 60


def skipping_to(tick: int, flags: str) -> str:
    return f"{flags} --skip {tick / TICKS_A_SECOND:.3f}"


@dataclass
class Game:
    program: Path
    size: str
    quality: str
    environment: dict[str, str]
    _reports: dict[str, dict[str, Any]] = field(default_factory=dict)

    def report(self, flags: str) -> dict[str, Any]:
        """Of a headless run."""
        if flags not in self._reports:
            with TemporaryDirectory(prefix="tour-") as folder:
                command = [*self._command(folder, flags), "--headless", "--report", "-"]
                self._reports[flags] = json.loads(output_of(command))
        return self._reports[flags]

    @contextmanager
    def open(self, flags: str, *more: str) -> Iterator[Window]:
        with TemporaryDirectory(prefix="tour-") as folder:
            state_file, error_file = Path(folder, "state.json"), Path(folder, "errors.txt")
            command = [*self._command(folder, flags), *more, "--state", str(state_file)]
            command += ["--window", self.size, "--quality", self.quality]
            with (
                error_file.open("wb") as errors,
                running(command, self.environment, stderr=errors) as process,
            ):
                window = Window(process, self.environment, state_file, error_file)
                window.activate()
                yield window

    def _command(self, folder: str, flags: str) -> list[str]:
        return [str(self.program), "--user-dir", f"{folder}/user", *flags.split()]
