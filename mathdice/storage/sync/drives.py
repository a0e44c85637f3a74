"""What is plugged in. No network drive is ever touched, so a share that hangs holds nothing up."""

import os
import re
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

LINUX_MOUNTS = Path("/proc/self/mounts")
CHROME_OS_STICKS = Path("/mnt/chromeos/removable")  # folders within one mount, not mounts
MAC_VOLUMES = Path("/Volumes")
_NETWORK = (b"nfs", b"cifs", b"smb", b"fuse.", b"autofs", b"9p", b"vboxsf")
# Windows's kinds of drive, its device requests, and its number for the USB bus.
_REMOVABLE, _FIXED = 2, 3
_HAS_MEDIA, _DESCRIBE = 0x2D0800, 0x2D1400
_USB = 7


def mounted() -> dict[str, bool]:
    """Where each drive is, and whether it is a stick or a card."""
    if sys.platform == "win32":
        return _on_windows()
    if sys.platform == "darwin":
        return dict(_on_a_mac(tuple(sorted(map(str, MAC_VOLUMES.iterdir())))))
    found = {}
    for line in LINUX_MOUNTS.read_bytes().splitlines():
        _device, escaped, kind, _rest = line.split(b" ", 3)
        root = os.fsdecode(re.sub(rb"\\(\d{3})", lambda sign: bytes([int(sign[1], 8)]), escaped))
        found[root] = root.startswith(("/media/", "/run/media/")) and not kind.startswith(_NETWORK)
    with suppress(OSError):
        found |= dict.fromkeys(map(str, CHROME_OS_STICKS.iterdir()), True)
    return found


@lru_cache(maxsize=1)
def _on_a_mac(volumes: tuple[str, ...]) -> dict[str, bool]:
    """`mount` is asked only when the volumes change. It marks all but shares as local."""
    import subprocess

    listing = subprocess.run(["/sbin/mount"], capture_output=True, check=False).stdout
    local = re.findall(r" on (.+) \([^()]*\blocal\b[^()]*\)$", os.fsdecode(listing), re.MULTILINE)
    return {volume: volume in local for volume in volumes}


def _on_windows() -> dict[str, bool]:
    """A card reader keeps its letter while empty, and a large stick calls itself a fixed disk."""
    from ctypes import windll  # type: ignore[attr-defined,unused-ignore]

    found, letters = {}, windll.kernel32.GetLogicalDrives()
    for letter in (chr(ord("A") + at) for at in range(2, 26) if letters >> at & 1):  # no floppies
        kind = windll.kernel32.GetDriveTypeW(root := f"{letter}:\\")
        if kind == _FIXED:
            found[root] = (_ask_device(letter, _DESCRIBE) or b"")[28:29] == bytes([_USB])
        elif kind != _REMOVABLE:
            found[root] = False
        elif _ask_device(letter, _HAS_MEDIA) is not None:
            found[root] = True
    return found


def _ask_device(letter: str, request: int) -> bytes | None:
    """The answer, or None if Windows refuses. Neither request needs an administrator."""
    from ctypes import byref, c_ulong, c_void_p, create_string_buffer, windll  # type: ignore[attr-defined,unused-ignore]

    attributes_only, share_all, existing = 0x80, 3, 3
    kernel = windll.kernel32
    handle = kernel.CreateFileW(
        rf"\\.\{letter}:", attributes_only, share_all, None, existing, 0, None
    )
    if handle == -1:
        return None
    # A question of twelve zeros asks for the device's standard description.
    question, answer, size = create_string_buffer(12), create_string_buffer(1024), c_ulong()
    done = kernel.DeviceIoControl(
        c_void_p(handle), request, question, 12, answer, len(answer), byref(size), None
    )
    kernel.CloseHandle(c_void_p(handle))
    return answer.raw if done else None


def on_a_stick(folder: Path) -> bool:
    return any(stick and folder.is_relative_to(root) for root, stick in mounted().items())
