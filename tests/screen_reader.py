"""Plays a game to its end knowing only what AT-SPI tells it. Run by the system's Python."""

import re
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

import pyatspi
from gi.repository import GLib

PAUSE_SECONDS = 0.1  # when there is nothing to do, for asking again at once would take a whole core


class Node(NamedTuple):
    """A widget as it was heard. Each question is a trip over D-Bus, so none is asked twice."""

    widget: object
    name: str
    states: list


def showing(parent):
    for at in range(parent.childCount):
        if (child := parent.getChildAtIndex(at)) is not None:
            states = child.getState().getStates()
            if pyatspi.STATE_SHOWING in states:
                yield Node(child, child.name, states)
                yield from showing(child)


def everything():
    return [node for app in pyatspi.Registry.getDesktop(0) if app for node in showing(app)]


def named(nodes, pattern, role, state=pyatspi.STATE_ENABLED):
    found = [node for node in nodes if re.fullmatch(pattern, node.name) and state in node.states]
    return [node for node in found if node.widget.getRole() == role]


def answer(field, nodes):
    left, other = map(int, re.findall(r"-?\d+", field.name.replace("negative ", "-")))
    way = 1 if " plus " in field.name else -1
    missing = not field.name.endswith("equals")
    result = str(abs(other - left) if missing else left + way * other)
    if "--dice" in sys.argv:  # chosen so that no answer is also a die
        for node in nodes:
            if not node.name.isdigit():  # the keypad's own digits
                said = f"{node.name} {node.widget.description}"
                assert not re.search(rf"\b{result}\b", said), node.name
    assert field.widget.queryText().getText(0, -1) == ""
    if not named(nodes, "Check", pyatspi.ROLE_PUSH_BUTTON):  # the youngest press the number
        named(nodes, result, pyatspi.ROLE_PUSH_BUTTON)[0].widget.queryAction().doAction(0)
        return
    keys = ["minus" if key == "-" else key for key in result]
    subprocess.run(["xdotool", "key", *keys, "Return"], check=True)


def steer(water, nodes, dice):
    boat, low, high = map(int, re.findall(r"-?\d+", water.replace("negative ", "-")))
    way = -1 if any("to take away" in node.widget.description for node in nodes) else 1
    (die,) = (die for die in dice if low <= boat + way * int(die.name.split()[-1]) <= high)
    die.widget.queryAction().doAction(0)


def step(nodes):
    """Keeps the biggest die to add, and the smallest to take away. False if it must wait."""
    fields = named(nodes, ".* equals.*", pyatspi.ROLE_TEXT, pyatspi.STATE_FOCUSED)
    buttons = named(nodes, "Roll|Keep|Next|Stay", pyatspi.ROLE_PUSH_BUTTON)
    dice = named(nodes, r"Die showing \d+", pyatspi.ROLE_CHECK_BOX)
    dice = [die for die in dice if pyatspi.STATE_CHECKED not in die.states]
    if fields:
        answer(fields[0], nodes)
    elif buttons:
        buttons[0].widget.queryAction().doAction(0)
    elif dice and (shoal := named(nodes, ".*ish between .*", pyatspi.ROLE_LABEL)):
        steer(shoal[0].name, nodes, dice)
    elif dice:
        best = min if named(nodes, ".*to take away", pyatspi.ROLE_LABEL) else max
        best(dice, key=lambda die: int(die.name.split()[-1])).widget.queryAction().doAction(0)
    return bool(fields or buttons or dice)


def heard():
    """Once the same has been heard twice running, with no button still on its way up.

    Qt holds a button down for a moment when a screen reader presses it. To act meanwhile would
    press it again, and that press could land in the middle of the next answer.
    """
    before = None
    while True:
        with suppress(GLib.Error):  # a widget went while it was being read
            nodes = everything()
            now = [(node.name, node.states) for node in nodes]
            if any(pyatspi.STATE_PRESSED in node.states for node in nodes):
                time.sleep(PAUSE_SECONDS)
            elif now == before:
                return nodes, now
            before = now


if __name__ == "__main__":
    game = subprocess.Popen(sys.argv[1:])
    try:
        acted_on, patience = None, time.monotonic() + 60
        while True:
            nodes, now = heard()
            if any(node.name in ("Play again", "Choose one for your island!") for node in nodes):
                break
            stuck = time.monotonic() > patience or named(nodes, "OK", pyatspi.ROLE_PUSH_BUTTON)
            assert not stuck, [name for name, _states in now]
            if now != acted_on and step(nodes):
                acted_on = now
            else:
                time.sleep(PAUSE_SECONDS)
    finally:
        game.kill()
