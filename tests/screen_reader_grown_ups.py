"""Goes through the grown-ups' area by AT-SPI alone, and prints each page's controls as JSON.

Run by the system's Python, with the program's command after it.
"""

import json
import re
import subprocess
import sys
import time

import pyatspi
from screen_reader import PAUSE_SECONDS, heard

WAYS = [
    ("This week",),
    ("Dates.*",),
    ("Back", "Print or save"),
    ("Back", "Growth", "Islands", "By child"),
    ("Set work",),
    ("A game…",),
    ("Back", "Children"),
    ("Computers",),
    ("Settings",),
]
PRESSABLE = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_PAGE_TAB, pyatspi.ROLE_RADIO_BUTTON)


def wait_for(pattern, roles):
    patience = time.monotonic() + 60
    while time.monotonic() < patience:
        for node in heard()[0]:
            if re.fullmatch(pattern, node.name) and node.widget.getRole() in roles:
                return node.widget
        time.sleep(PAUSE_SECONDS)
    raise AssertionError(f"no {pattern} among {[node.name for node in heard()[0]]}")


def press(pattern):
    before = heard()[1]
    wait_for(pattern, PRESSABLE).queryAction().doAction(0)
    patience = time.monotonic() + 2  # pressing the tab that is showing changes nothing
    while heard()[1] == before and time.monotonic() < patience:
        time.sleep(PAUSE_SECONDS)


if __name__ == "__main__":
    program = subprocess.Popen(sys.argv[1:])
    try:
        press("Grown-ups")
        wait_for("Type the PIN.", [pyatspi.ROLE_PASSWORD_TEXT]).queryEditableText().setTextContents(
            "1234"
        )
        press("OK")
        roles = {}
        for way in WAYS:
            for name in way:
                press(name)
            wait_for("Back|Home", PRESSABLE)
            for node in heard()[0]:
                roles.setdefault(node.name, set()).add(node.widget.getRoleName())
        print(json.dumps({name: sorted(each) for name, each in roles.items()}))
    finally:
        program.kill()
