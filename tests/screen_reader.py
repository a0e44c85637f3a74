"""Plays a turn of Plus and Minus knowing only what AT-SPI tells it. Run by the system's Python."""

import re
import subprocess
import sys
import time

import pyatspi


def showing(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def everything():
    return [node for app in pyatspi.Registry.getDesktop(0) if app for node in showing(app)]


def wait_for(pattern, role, state=pyatspi.STATE_ENABLED):
    for _tick in range(200):
        nodes = everything()
        found = [n for n in nodes if re.fullmatch(pattern, n.name) and n.getRole() == role]
        if found := [node for node in found if node.getState().contains(state)]:
            return found
        time.sleep(0.1)
    sys.exit(f"no {pattern} among {[(node.name, node.getRoleName()) for node in nodes]}")


def press(name):
    wait_for(name, pyatspi.ROLE_PUSH_BUTTON)[0].queryAction().doAction(0)


def keep(count, best):
    dice = wait_for(r"Die showing \d", pyatspi.ROLE_CHECK_BOX)
    for die in sorted(dice, key=lambda die: die.name, reverse=best is max)[:count]:
        die.queryAction().doAction(0)
        wait_for(die.name, pyatspi.ROLE_CHECK_BOX, pyatspi.STATE_CHECKED)
    press("Keep")


def answer():
    fact = r"(\d+) (plus|take away) (\d+) equals"
    (field,) = wait_for(fact, pyatspi.ROLE_TEXT, pyatspi.STATE_FOCUSED)
    left, operation, right = re.fullmatch(fact, field.name).groups()
    result = str(int(left) + int(right) * (1 if operation == "plus" else -1))
    for node in everything():
        if not node.name.isdigit():  # the keypad's own digits
            assert not re.search(rf"\b{result}\b", f"{node.name} {node.description}"), node.name
    assert field.queryText().getText(0, -1) == ""
    subprocess.run(["xdotool", "key", *result, "Return"], check=True)


game = subprocess.Popen(sys.argv[1:])
try:
    for count, best in ((2, max), (1, min), (1, max), (0, None)):
        press("Roll")
        if count:
            keep(count, best)
        answer()
    wait_for(r"(Score sheet.*Fox: 1: 12|Fox, 12).*", pyatspi.ROLE_LABEL)
finally:
    game.kill()
