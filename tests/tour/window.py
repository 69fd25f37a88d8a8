"""Drives the game's window with real keys, and follows it through `--state`."""

import json
import signal
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .programs import PATIENCE_SECONDS, TourError, output_of

State = dict[str, Any]

# These take left and right for themselves, so the search for an item does not look beside them.
CHOOSERS = {"Tabs", "Row", "Pages", "Table", "Level", "Preset", "Difficulty", "Storey", "Keyboard", "Style"}
MOST_ROWS = 24
MOST_COLUMNS = 8


@dataclass
class Window:
    process: subprocess.Popen[bytes]
    environment: dict[str, str]
    state_file: Path
    error_file: Path
    id: str = ""

    def activate(self) -> None:
        self.wait_for("a window", lambda _: self._find())
        self._xdotool("windowactivate", "--sync", self.id)

    def wait_for(self, what: str, wanted: Callable[[State], bool]) -> State:
        began, state = time.monotonic(), {}
        while time.monotonic() - began < PATIENCE_SECONDS:
            if self.state_file.exists():
                state = json.loads(self.state_file.read_bytes())
                if wanted(state):
                    return state
            if self.process.poll() is not None:
                words = self.error_file.read_text(errors="replace").strip()[-600:]
                raise TourError(
                    f"the game ended with status {self.process.returncode} before {what}: {words}"
                )
            time.sleep(0.02)
        raise TourError(f"never saw {what}; the page is {state.get('menu')}")

    def state(self) -> State:
        return self.wait_for("a frame", lambda _: True)

    def wait_frames(self, count: int) -> State:
        last = self.state()["frame"] + count
        return self.wait_for("more frames", lambda state: state["frame"] >= last)

    def wait_until_loaded(self) -> State:
        return self.wait_for("the end of loading", lambda state: state["menu"] != "Loading")

    def press(self, key: str) -> State:
        """Returns the state once the key has had its effect."""
        self._xdotool("key", key)
        return self.wait_frames(2)

    def focus(self, item: str) -> None:
        """Searches upwards, because that wraps round to the buttons at the foot of a page."""
        state, seen = self.state(), set()
        for _ in range(MOST_ROWS):
            first = here = state["focus"]
            for _ in range(MOST_COLUMNS):
                if here == item:
                    return
                seen.add(str(here))
                if here in CHOOSERS:
                    break
                before, here = here, self.press("Right")["focus"]
                if here == before:
                    # It may have been a chooser after all.
                    self.press("Left")
                if here in (before, first):
                    break
            state = self.press("Up")
        raise TourError(f"{state['menu']} has no item {item}, only {', '.join(sorted(seen))}")

    def photograph(self, path: Path) -> None:
        # Held still, or the game would draw on while `import` starts.
        self.process.send_signal(signal.SIGSTOP)
        try:
            output_of(["import", "-silent", "-window", self.id, f"png24:{path}"], self.environment)
        finally:
            self.process.send_signal(signal.SIGCONT)

    def _find(self) -> bool:
        try:
            self.id = self._xdotool("search", "--onlyvisible", "--name", "^Shutter").split()[0]
        except TourError:
            # The search also fails when any other window closes during it.
            return False
        return True

    def _xdotool(self, *arguments: str) -> str:
        return output_of(["xdotool", *arguments], self.environment)
