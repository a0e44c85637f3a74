"""Chooses a thing and moves the apple tree by AT-SPI alone, and prints where it is said to be.

Run by the system's Python, with the program's command after it.
"""

from screen_reader import listening

with listening() as reader:
    for name in ("Fox", "My island", r".* \(\w+\)", "Apple tree.*"):
        reader.press(name)
    tree = reader.find("Apple tree.*")
    before = tree.description
    reader.find("Move it right").queryAction().doAction(0)
    reader.until(lambda _nodes: tree.description != before)
    print(tree.description)
