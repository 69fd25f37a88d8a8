"""Builds data/audio and measures the result: python3 -m audio [--measure] [name ...]"""

import argparse
import sys
from pathlib import Path

from audio import arcade, mansion, pathlight, ricochet, shell_shot, survivors
from audio.kit.master import build
from audio.kit.report import measure

OUTPUT = Path(__file__).resolve().parents[3] / "data" / "audio"
BUDGET_BYTES = 56_500_000
SOUNDS = [
    *mansion.SOUNDS,
    *shell_shot.SOUNDS,
    *pathlight.SOUNDS,
    *ricochet.SOUNDS,
    *survivors.SOUNDS,
    *arcade.SOUNDS,
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m audio", description="Build the music and effects.")
    parser.add_argument("names", nargs="*", help="sounds to build (default: all)")
    parser.add_argument("--measure", action="store_true", help="check the existing files; build nothing")
    arguments = parser.parse_args()

    catalogue = {sound.name: sound for sound in SOUNDS}
    if unknown := [name for name in arguments.names if name not in catalogue]:
        parser.error(f"no sound named {', '.join(unknown)}; choose from {', '.join(catalogue)}")
    sounds = [catalogue[name] for name in arguments.names or catalogue]
    if not arguments.measure:
        for sound in sounds:
            build(sound, OUTPUT)
    elif missing := [sound.name for sound in sounds if not sound.path(OUTPUT).is_file()]:
        parser.error(f"not built yet: {', '.join(missing)}")

    faults = measure(sounds, OUTPUT)
    total = sum(path.stat().st_size for path in OUTPUT.rglob("*.ogg"))
    print(f"All audio: {total / 1e6:.2f} MB")
    if total > BUDGET_BYTES:
        faults.append(f"the audio is over its budget of {BUDGET_BYTES / 1e6} MB")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
