"""Plays a game to its end knowing only what AT-SPI tells it. Run by the system's Python."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple

import pyatspi
from gi.repository import GLib

PAUSE_SECONDS = 0.1  # when there is nothing to do, for asking again at once would take a whole core
# Patience is counted in hearings, which the program must answer, so a busy machine gets longer.
MOST_HEARINGS = 300
PRESSABLE = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_PAGE_TAB, pyatspi.ROLE_RADIO_BUTTON)

pyatspi.Atspi.set_timeout(600_000, 600_000)  # or a slow reply is taken for an error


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


class Listener:
    def __init__(self, program):
        self.program = program
        self.nodes, self.screen = [], []  # as last heard; the second is for comparing

    def listen(self):
        """Until the same has been heard twice running, with no button still on its way up.

        Qt holds a button down for a moment when a screen reader presses it. To act meanwhile
        would press it again, and that press could land in the middle of the next answer.
        """
        before = None
        while True:
            assert self.program.poll() is None, "the program has ended"
            with suppress(GLib.Error):  # a widget went while it was being read
                self.nodes = everything()
                self.screen = [(node.name, node.states) for node in self.nodes]
                if not self.nodes or any(pyatspi.STATE_PRESSED in n.states for n in self.nodes):
                    time.sleep(PAUSE_SECONDS)
                elif self.screen == before:
                    return
                before = self.screen

    def until(self, condition):
        """Returns the first true value of `condition`, which is given the nodes."""
        for _hearing in range(MOST_HEARINGS):
            self.listen()
            with suppress(GLib.Error):  # the screen moved on by itself
                if found := condition(self.nodes):
                    return found
            time.sleep(PAUSE_SECONDS)
        raise AssertionError(f"stuck at {[node.name for node in self.nodes]}")

    def find(self, pattern, roles=PRESSABLE):
        def matches(nodes):
            return [node.widget for role in roles for node in named(nodes, pattern, role)]

        return self.until(matches)[0]

    def press(self, pattern):
        """Something that changes the screen."""
        control, before = self.find(pattern), self.screen
        control.queryAction().doAction(0)
        self.until(lambda _nodes: self.screen != before)


@contextmanager
def listening():
    """To the program whose command follows the script's name."""
    with subprocess.Popen(sys.argv[1:]) as program:
        try:
            yield Listener(program)
        finally:
            program.kill()


def is_over(nodes):
    assert not named(nodes, "OK", pyatspi.ROLE_PUSH_BUTTON), [node.name for node in nodes]
    return any(node.name in ("Play again", "Choose one for your island!") for node in nodes)


if __name__ == "__main__":
    with listening() as reader:
        acted_on = None
        while not is_over(reader.nodes):
            reader.until(
                lambda nodes, old=acted_on: is_over(nodes) or (reader.screen != old and step(nodes))
            )
            acted_on = reader.screen
