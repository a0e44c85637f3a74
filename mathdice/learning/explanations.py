"""What to say and show after a miss or a hint: the first part of the way, then all of it."""

import builtins
from enum import Enum, auto
from typing import NamedTuple

from mathdice.engine.sums import ADD, Question, Sum
from mathdice.i18n import _, ngettext, number
from mathdice.learning.mistakes import mistakes


class Show(Enum):
    """What the picture dwells on."""

    WAY = auto()
    THREE = auto()  # the 3 turning into 0
    HOPS_LEFT = auto()  # the hops still to make, waiting at zero
    BELOW = auto()  # the side below zero, and the minus key
    ABOVE = auto()
    DIRECTION = auto()
    START = auto()
    ZERO = auto()
    NOT_THE_START = auto()  # hops count, the starting mark does not
    COUNTDOWN = auto()  # one counter is used up by each hop
    BACK_TO_TEN = auto()
    NEXT_TEN = auto()
    TENS_AND_ONES = auto()
    DOTS = auto()


class Explanation(NamedTuple):
    title: str
    text: str
    hops: tuple[int, ...]  # signed, from the sum's first number
    show: Show = Show.WAY
    whole: bool = False  # it goes all the way to the answer


def in_single_hops(sum: Sum) -> bool:
    return sum.size <= 20 and sum.right < 10


def _legs(sum: Sum) -> list[int]:
    """The way in easy stretches: to zero and on, or the tens, to a ten, and the rest."""
    if sum.left * sum.answer < 0:
        return [abs(sum.left), abs(sum.answer)]
    ones = sum.right % 10
    to_ten = min(-sum.direction * sum.left % 10, ones)
    return [leg for leg in (sum.right - ones, to_ten, ones - to_ten) if leg]


def _first_legs(sum: Sum) -> list[int]:
    """A start that always stops short of the answer."""
    first = 10 if sum.right % 10 == 0 else 1
    return _legs(sum)[:-1] or ([first] if first < sum.right else [])


def _hops(sum: Sum, legs: list[int]) -> tuple[int, ...]:
    sizes: list[int] = []
    for leg in legs:
        sizes += [1] * leg if in_single_hops(sum) else [10] * (leg // 10) + [leg % 10]
    return tuple(sum.direction * size for size in sizes if size)


def _told(sum: Sum, legs: list[int]) -> list[str]:
    sentences: list[str] = []
    stop = sum.left
    for leg in legs:
        stop += sum.direction * leg
        if not in_single_hops(sum):
            words = ngettext("Jump {count} step to {stop}.", "Jump {count} steps to {stop}.", leg)
        else:
            # No sentence starts with a number: after another's last number it reads as a decimal.
            words = ngettext("Hop {count} step to {stop}.", "Hop {count} steps to {stop}.", leg)
        sentences.append(words.format(count=leg, stop=number(stop)))
    return sentences


def _first_steps(sum: Sum, legs: list[int]) -> list[str]:
    if not sum.right:
        return [_("Zero means no hops at all.")]
    if not legs:
        words = _("Go {count} to the right.") if sum.direction > 0 else _("Go {count} to the left.")
        return [words.format(count=sum.right)]
    to_go = sum.right - builtins.sum(legs)
    if to_go == sum.answer:  # as when coming up through zero
        return [*_told(sum, legs), _("Then go the rest of the way.")]
    return [*_told(sum, legs), _("You still have {count} to go.").format(count=to_go)]


def _first_part(sum: Sum, title: str, show: Show) -> Explanation:
    legs = _first_legs(sum)
    if show == Show.DOTS and sum.operation == ADD:
        text = _("Put the two groups together. How many dots?")
    elif show == Show.DOTS:
        text = _("The hollow dots are taken away. How many are left?")
    elif show == Show.TENS_AND_ONES:
        text = _("Count the whole tens and type them first. Then type the ones.")
    else:
        text = " ".join([*_first_steps(sum, legs), _("Where do you land?")])
    return Explanation(title, text, _hops(sum, legs), show)


def _guess(sum: Sum, mistake: str) -> tuple[str, Show]:
    countable = sum.left >= 0 and sum.answer >= 0 and sum.size <= 20
    return {
        "counted-three": (_("Did you count the 3? Here it is worth nothing."), Show.THREE),
        "stopped-at-zero": (_("Did you stop at zero? Numbers keep going."), Show.HOPS_LEFT),
        "dropped-sign": (_("Is a sign missing? Below zero needs the minus key."), Show.BELOW),
        "wrong-operation": (
            _("Did you go the other way? Plus goes right.")
            if sum.operation == ADD
            else _("Did you go the other way? Minus goes left."),
            Show.DIRECTION,
        ),
        "ignored-start-sign": (_("Did you see the start? It is below zero."), Show.START),
        "extra-sign": (_("An extra minus? Above zero needs no sign."), Show.ABOVE),
        "skipped-zero": (_("Did you jump over zero? It is a stop too."), Show.ZERO),
        "counted-start": (_("Did you count the start? Count only the hops."), Show.NOT_THE_START),
        "one-too-far": (_("Did you hop too far? Count each hop."), Show.COUNTDOWN),
        "smaller-from-larger": (_("Not enough ones? Go back through a ten."), Show.BACK_TO_TEN),
        "missed-ten": (_("Did a ten slip away? Watch the tens."), Show.NEXT_TEN),
        "swapped-digits": (_("Did the digits swap? Tens come first."), Show.TENS_AND_ONES),
        "repeated-number": (
            _("Did you copy a number? Use them both."),
            Show.DOTS if countable else Show.WAY,
        ),
        "other": (_("Not yet. Let's start it together."), Show.WAY),
    }[mistake]


def hint(sum: Sum) -> Explanation:
    return _first_part(sum, _("Here is a start."), Show.WAY)


def worked(sum: Sum, title: str, show: Show = Show.WAY) -> Explanation:
    legs = _legs(sum)
    sentences = [_("Start at {start}.").format(start=number(sum.left))]
    sentences += _told(sum, legs) or [_("Zero means no hops at all.")]
    if show == Show.DOTS:
        sentences = [_("Count the full dots with me.")]
    elif show == Show.TENS_AND_ONES:
        tens, ones = divmod(sum.answer, 10)
        sentences = [_("Tens: {tens}. Ones: {ones}.").format(tens=tens, ones=ones)]
    return Explanation(title, " ".join(sentences), _hops(sum, legs), show, whole=True)


def explain(question: Question, typed: int, misses: int) -> Explanation:
    """The help after a wrong answer; `misses` counts this one."""
    sum = question.sum
    title, show = _guess(sum, mistakes(sum, typed, question.about)[0])
    if misses == 1:
        return _first_part(sum, title, show)
    title = _("{sum} = {answer}. Now you type {answer}.")
    return worked(sum, title.format(sum=sum, answer=number(sum.answer)), show)
