"""What is plugged in. Only the system's own list is read, so a share that hangs is not touched."""

import os
import re
import sys
from pathlib import Path

_NETWORK = (b"nfs", b"cifs", b"smb", b"fuse.", b"autofs", b"9p")
_REMOVABLE = 2  # Windows's kind of drive


def mounted() -> dict[str, bool]:
    """Where each drive is, and whether it is known to be a stick."""
    if sys.platform == "win32":
        from ctypes import windll

        letters, kind_of = windll.kernel32.GetLogicalDrives(), windll.kernel32.GetDriveTypeW
        roots = [f"{chr(ord('A') + at)}:\\" for at in range(26) if letters >> at & 1]
        return {root: kind_of(root) == _REMOVABLE for root in roots}
    if sys.platform == "darwin":
        return {str(volume): False for volume in Path("/Volumes").iterdir()}
    found = {}
    for line in Path("/proc/self/mounts").read_bytes().splitlines():
        _device, escaped, kind, _rest = line.split(b" ", 3)
        root = os.fsdecode(re.sub(rb"\\(\d{3})", lambda sign: bytes([int(sign[1], 8)]), escaped))
        found[root] = root.startswith(("/media/", "/run/media/")) and not kind.startswith(_NETWORK)
    return found


def on_a_stick(folder: Path) -> bool:
    return any(stick and folder.is_relative_to(root) for root, stick in mounted().items())
