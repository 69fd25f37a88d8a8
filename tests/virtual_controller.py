#!/usr/bin/env python3
"""Runs a command with made-up USB controllers that the real gilrs finds through udev and evdev.

    virtual_controller.py xbox '1:304=1 1.3:304=0 2:a0=32767' -- shutter-manor --log-controls log.jsonl

An event is SECONDS:CODE=VALUE, with a Linux key code, or an axis number after `a`. Seconds count from the
opening of the device. With --on-request it starts unplugged, and each line of standard input plugs it in or
pulls it out. Further devices follow after commas, as in `ltek,ltek,xbox`, and do only what standard input
says: the line `1` plugs the second in or pulls it out, and `1 288=1` sends it an event. It needs Debian's
umockdev, and makes no kernel device.
"""

import argparse
import ctypes
import os
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

FIRST_NODE = 20
PRELOAD = "libumockdev-preload.so.0"
STICK, BYTE, HAT = (-32768, 32767, 0), (0, 255, 127), (-1, 1, 0)


class Device(NamedTuple):
    name: str
    vendor: int
    product: int
    version: int
    keys: list[int]
    axes: dict[int, tuple[int, int, int]]  # lowest, highest, at rest


DEVICES = {
    "xbox": Device(
        "Microsoft X-Box 360 pad",
        0x045E,
        0x028E,
        0x114,
        [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318],
        {0: STICK, 1: STICK, 2: (0, 255, 0), 3: STICK, 4: STICK, 5: (0, 255, 0), 16: HAT, 17: HAT},
    ),
    "soft-mat": Device("USB Gamepad", 0x0079, 0x0011, 0x110, list(range(288, 298)), {0: BYTE, 1: BYTE}),
    "generic-mat": Device(
        "DragonRise Inc.   Generic   USB  Joystick  ",
        0x0079,
        0x0006,
        0x110,
        list(range(288, 300)),
        {0: BYTE, 1: BYTE, 2: BYTE, 3: BYTE, 4: BYTE, 16: HAT, 17: HAT},
    ),
    "ltek": Device("L-TEK Dance Pad PRO", 0x03EB, 0x8041, 0x111, list(range(288, 300)), {0: BYTE, 1: BYTE}),
    "hat-mat": Device("Hat mat", 0x1234, 0x0001, 0x110, list(range(304, 314)), {16: HAT, 17: HAT}),
    "buttons-only-mat": Device("Home-made mat", 0x1234, 0x0002, 0x110, list(range(288, 304)), {}),
}


def bits(numbers: Iterable[int], size: int) -> str:
    return sum(1 << n for n in numbers).to_bytes(size, "little").hex()


def ioctls(device: Device, node: str) -> str:
    lines = [
        f"@DEV {node}",
        f"EVIOCGID 0 {struct.pack('<4H', 3, device.vendor, device.product, device.version).hex()}",
        f"EVIOCGNAME {len(device.name) + 1} {device.name.encode().ljust(128, bytes(1)).hex()}",
        f"EVIOCGBIT(1) 96 {bits(device.keys, 96)}",
        f"EVIOCGBIT(3) 8 {bits(device.axes, 8)}",
        f"EVIOCGBIT(21) 16 {bits([], 16)}",
    ]
    for axis, (low, high, rest) in device.axes.items():
        lines.append(f"EVIOCGABS({axis}) 0 {struct.pack('<6i', rest, low, high, 0, 0, 0).hex()}")
    return "\n".join(lines) + "\n"


def evemu(events: str) -> str:
    # Stamped in the future, so that a reader who opens the device late does not think them stale.
    start = int(time.time()) + 3600
    lines = [f"E: {start}.000000 0000 0000 0"]
    for event in events.split():
        seconds, change = event.split(":")
        code, value = change.split("=")
        kind = 3 if code.startswith("a") else 1
        stamp = f"E: {start + float(seconds):.6f}"
        lines += [f"{stamp} {kind:04x} {int(code.lstrip('a')):04x} {value}", f"{stamp} 0000 0000 0"]
    return "\n".join(lines) + "\n"


class Testbed:
    """A made-up /sys and /dev for this process and those that it starts."""

    def __init__(self, devices: list[Device], events: str, folder: Path) -> None:
        self.library = ctypes.CDLL("libumockdev.so.0")
        self.library.umockdev_testbed_new.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.library.umockdev_testbed_new())
        self.devices, self.events, self.folder = devices, events, folder
        self.plugged_in: set[int] = set()

    def call(self, name: str, *arguments: str | Path) -> int:
        function = getattr(self.library, f"umockdev_testbed_{name}")
        return int(function(self.handle, *(os.fsencode(argument) for argument in arguments), None))

    def toggle(self, index: int) -> None:
        number = FIRST_NODE + index
        node, sysfs = f"/dev/input/event{number}", f"/devices/virtual/input/input{number}/event{number}"
        self.plugged_in ^= {index}
        if index not in self.plugged_in:
            self.call("uevent", f"/sys{sysfs}", "remove")
            return
        # It is not yet a joystick when it is added, so that nobody opens it before it can answer.
        properties = [f"DEVNAME={node}", "SUBSYSTEM=input", "ID_INPUT=1", "MAJOR=13", f"MINOR={64 + number}"]
        lines = [f"P: {sysfs}", f"N: input/event{number}", *(f"E: {line}" for line in properties)]
        if not os.path.exists(node):
            self.call("add_from_string", "\n".join([*lines, f"A: dev=13:{64 + number}", ""]))
            (self.folder / f"ioctls{index}").write_text(ioctls(self.devices[index], node))
            self.call("load_ioctl", node, self.folder / f"ioctls{index}")
            if index == 0 and self.events:
                (self.folder / "events").write_text(evemu(self.events))
                self.call("load_evemu_events", node, self.folder / "events")
            self.call("set_property", f"/sys{sysfs}", "ID_INPUT_JOYSTICK", "1")
        self.call("uevent", f"/sys{sysfs}", "add")

    def send(self, index: int, change: str) -> None:
        code, value = change.split("=")
        seconds, microseconds = divmod(time.time_ns() // 1000, 1_000_000)
        events = [(3 if code.startswith("a") else 1, int(code.lstrip("a")), int(value)), (0, 0, 0)]
        os.write(
            self.call("get_dev_fd", f"/dev/input/event{FIRST_NODE + index}"),
            b"".join(struct.pack("qqHHi", seconds, microseconds, *event) for event in events),
        )

    def follow_requests(self) -> None:
        # Unbuffered, since Python cannot exit while another thread waits on its own standard input.
        with open(0, "rb", buffering=0, closefd=False) as requests:
            for request in requests:
                index, *changes = request.decode().split() or ["0"]
                for change in changes:
                    self.send(int(index), change)
                if not changes:
                    self.toggle(int(index))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--on-request", action="store_true")
    parser.add_argument("devices", type=lambda names: [DEVICES[name] for name in names.split(",")])
    parser.add_argument("events")
    parser.add_argument("command", nargs="+")
    flags = parser.parse_args()
    if PRELOAD not in os.environ.get("LD_PRELOAD", ""):
        os.execve(sys.executable, [sys.executable, *sys.argv], {**os.environ, "LD_PRELOAD": PRELOAD})
    with tempfile.TemporaryDirectory() as name:
        os.putenv("TMPDIR", name)
        testbed = Testbed(flags.devices, flags.events, Path(name))
        # umockdev aborts when ALSA probes for dozens of absent sound cards, so ALSA is told of none.
        os.putenv("ALSA_CONFIG_PATH", os.devnull)
        if flags.on_request:
            threading.Thread(target=testbed.follow_requests, daemon=True).start()
        else:
            testbed.toggle(0)
        # The command ends with this program, however that ends.
        return subprocess.call(["setpriv", "--pdeathsig", "KILL", *flags.command], stdin=subprocess.DEVNULL)


if __name__ == "__main__":
    sys.exit(main())
