"""Goes through the grown-ups' area by AT-SPI alone, and prints each page's controls as JSON.

Run by the system's Python, with the program's command after it.
"""

import json

import pyatspi
from screen_reader import listening

WAYS = [
    (),
    ("Dates.*",),
    ("Back", "Print or save"),
    ("Back", "Growth", "Islands", "By child"),
    ("Set work",),
    ("A game…",),
    ("Back", "Children"),
    ("Computers",),
    ("Settings",),
]

with listening() as reader:
    reader.press("Grown-ups")
    field = reader.find("Type the PIN.", [pyatspi.ROLE_PASSWORD_TEXT])
    field.queryEditableText().setTextContents("1234")
    reader.press("OK")
    reader.find("This week")
    roles = {}
    for way in WAYS:
        for name in way:
            reader.press(name)
        reader.find("Back|Home")
        for node in reader.nodes:
            role = node.widget.getRoleName().removeprefix("push ")  # as newer AT-SPI has it
            roles.setdefault(node.name, set()).add(role)
    print(json.dumps({name: sorted(each) for name, each in roles.items()}))
