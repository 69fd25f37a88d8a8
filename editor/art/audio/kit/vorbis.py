"""Ogg Vorbis files, written by oggenc and read back by ffmpeg."""

import subprocess
from pathlib import Path

import numpy as np

from audio.kit.signals import RATE, Signal

QUALITY = 5


def encode(signal: Signal, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # The serial number is random by default, which would change every file on every build.
    options = f"-Q -r -C {signal.ndim} -R {RATE} -q {QUALITY} --serial 1".split()
    samples = np.round(signal * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options, "-o", str(path), "-"], input=samples, check=True)


def decode(path: Path, channels: int) -> Signal:
    """Every sample in the file, with the padding of its last packet, which is what the engine plays."""
    command = ["ffmpeg", "-v", "error", "-flags2", "skip_manual", "-i", str(path), "-f", "f32le", "-"]
    raw = subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE).stdout
    return np.frombuffer(raw, dtype="<f4").astype(np.float64).reshape(-1, channels).squeeze()


def padding(path: Path, channels: int) -> int:
    """How many frames the last packet holds beyond the length that the last Ogg page declares."""
    data = path.read_bytes()
    granule = data.rindex(b"OggS\0") + 6
    return len(decode(path, channels)) - int.from_bytes(data[granule : granule + 8], "little")
