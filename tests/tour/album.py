"""The folder of pictures: which are wanted, which were taken and which failed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from .programs import TourError


@dataclass
class Album:
    folder: Path
    only: list[str]
    # Wanted or not, in the order of the tour, so that a retake keeps its place on its sheet.
    names: list[str] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    def wants(self, name: str) -> bool:
        if name not in self.names:
            self.names.append(name)
        return not self.only or any(word in name for word in self.only)

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.png"

    @contextmanager
    def taking(self, *names: str) -> Iterator[None]:
        """A failure costs only these pictures, and leaves no older ones to be mistaken for them."""
        for name in names:
            self.path(name).unlink(missing_ok=True)
        try:
            yield
        except TourError as error:
            self.failed += names
            print(f"{', '.join(names)}: {error}", file=sys.stderr)
        else:
            self.taken += names
            print(*names, sep="\n", flush=True)
