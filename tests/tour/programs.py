"""Starts other programs, and ends those that it started."""

import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import IO

# Only ends a tour that would otherwise hang. The tour waits on state, never on the clock.
PATIENCE_SECONDS = 300

PACKAGES = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "import": "imagemagick",
    "montage": "imagemagick",
}


class TourError(Exception):
    """Says what went wrong, in words for whoever runs the tour."""


def run_command(name: str, work: Callable[[], None]) -> None:
    """Turns a failure into a message and an exit status."""
    # Unwinds as Ctrl+C does, so that the game and the X server end too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        work()
    except (TourError, OSError) as error:
        sys.exit(f"{name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def require_tools() -> None:
    missing = sorted({package for tool, package in PACKAGES.items() if not shutil.which(tool)})
    if missing:
        raise TourError(f"install these packages first: {' '.join(missing)}")


def output_of(command: Sequence[str], environment: Mapping[str, str] | None = None) -> str:
    try:
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise TourError(f"`{' '.join(command)}` never ended") from None
    if done.returncode != 0:
        raise TourError(f"`{' '.join(command)}` ended with status {done.returncode}: {done.stderr.strip()}")
    return done.stdout


@contextmanager
def running(
    command: Sequence[str],
    environment: Mapping[str, str] | None = None,
    stdout: int = subprocess.DEVNULL,
    stderr: int | IO[bytes] = subprocess.DEVNULL,
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment, stdout=stdout, stderr=stderr) as process:
        try:
            yield process
        finally:
            # Asked first, so that Xvfb removes its socket.
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
