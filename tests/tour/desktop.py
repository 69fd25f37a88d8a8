"""A private X server with a window manager, for pressing real keys in a real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from .programs import TourError, running

# Room for the window's title bar and borders.
MARGIN = 100


@contextmanager
def private_desktop(width: int, height: int) -> Iterator[dict[str, str]]:
    """Yields the environment for programs that are to appear on it."""
    screen = f"{width + MARGIN}x{height + MARGIN}x24"
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen]
    with running(xvfb, stdout=subprocess.PIPE) as server:
        environment = {**os.environ, "DISPLAY": f":{_first_line(server, 'Xvfb')}"}
        # The game would prefer the caller's own compositor.
        environment.pop("WAYLAND_DISPLAY", None)
        with running(["openbox", "--startup", "echo"], environment, stdout=subprocess.PIPE) as manager:
            _first_line(manager, "openbox")
            yield environment


def _first_line(process: subprocess.Popen[bytes], name: str) -> str:
    line = process.stdout.readline() if process.stdout else b""
    if not line:
        raise TourError(f"{name} ended before it was ready")
    return line.decode().strip()
