"""Chooses a thing and moves the apple tree by AT-SPI alone, and prints where it is said to be.

Run by the system's Python, with the program's command after it.
"""

import subprocess
import sys

from screen_reader_grown_ups import PRESSABLE, press, wait_for

program = subprocess.Popen(sys.argv[1:])
try:
    for name in ("Fox", "My island", r".* \(\w+\)", "Apple tree.*", "Move it right"):
        press(name)
    print(wait_for("Apple tree.*", PRESSABLE).description)
finally:
    program.kill()
