"""What to say and show after a miss or a hint: the first part of the way, then all of it."""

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


def in_single_hops(fact: Sum) -> bool:
    return fact.size <= 20 and fact.right < 10


def _legs(fact: Sum) -> list[int]:
    """The way in easy stretches: to zero and on, or the tens, to a ten, and the rest."""
    if fact.left * fact.answer < 0:
        return [abs(fact.left), abs(fact.answer)]
    ones = fact.right % 10
    to_ten = min(-fact.direction * fact.left % 10, ones)
    return [leg for leg in (fact.right - ones, to_ten, ones - to_ten) if leg]


def _first_legs(fact: Sum) -> list[int]:
    """A start that always stops short of the answer."""
    first = 10 if fact.right % 10 == 0 else 1
    return _legs(fact)[:-1] or ([first] if first < fact.right else [])


def _hops(fact: Sum, legs: list[int]) -> tuple[int, ...]:
    sizes: list[int] = []
    for leg in legs:
        sizes += [1] * leg if in_single_hops(fact) else [10] * (leg // 10) + [leg % 10]
    return tuple(fact.direction * size for size in sizes if size)


def _told(fact: Sum, legs: list[int]) -> list[str]:
    sentences: list[str] = []
    stop = fact.left
    for leg in legs:
        stop += fact.direction * leg
        # No sentence starts with a number: after another's last number it reads as a decimal.
        to = number(stop)
        hop = ngettext("Hop {count} step to {stop}.", "Hop {count} steps to {stop}.", leg, stop=to)
        jump = ngettext(
            "Jump {count} step to {stop}.", "Jump {count} steps to {stop}.", leg, stop=to
        )
        sentences.append(hop if in_single_hops(fact) else jump)
    return sentences


def _first_steps(fact: Sum, legs: list[int]) -> list[str]:
    if not fact.right:
        return [_("Zero means no hops at all.")]
    if not legs:
        words = (
            _("Go {count} to the right.") if fact.direction > 0 else _("Go {count} to the left.")
        )
        return [words.format(count=fact.right)]
    to_go = fact.right - sum(legs)
    if to_go == fact.answer:  # as when coming up through zero
        return [*_told(fact, legs), _("Then go the rest of the way.")]
    return [*_told(fact, legs), _("You still have {count} to go.", count=to_go)]


def _first_part(fact: Sum, title: str, show: Show) -> Explanation:
    legs = _first_legs(fact)
    if show == Show.DOTS and fact.operation == ADD:
        text = _("Put the two groups together. How many dots?")
    elif show == Show.DOTS:
        text = _("The hollow dots are taken away. How many are left?")
    elif show == Show.TENS_AND_ONES:
        text = _("Count the whole tens and type them first. Then type the ones.")
    else:
        text = " ".join([*_first_steps(fact, legs), _("Where do you land?")])
    return Explanation(title, text, _hops(fact, legs), show)


def _guess(fact: Sum, mistake: str) -> tuple[str, Show]:
    countable = fact.left >= 0 and fact.answer >= 0 and fact.size <= 20
    return {
        "counted-three": (_("Did you count the 3? Here it is worth nothing."), Show.THREE),
        "stopped-at-zero": (_("Did you stop at zero? Numbers keep going."), Show.HOPS_LEFT),
        "dropped-sign": (_("Is a sign missing? Below zero needs the minus key."), Show.BELOW),
        "wrong-operation": (
            _("Did you go the other way? Plus goes right.")
            if fact.operation == ADD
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


def hint(fact: Sum) -> Explanation:
    return _first_part(fact, _("Here is a start."), Show.WAY)


def worked(fact: Sum, title: str, show: Show = Show.WAY) -> Explanation:
    legs = _legs(fact)
    sentences = [_("Start at {start}.", start=number(fact.left))]
    sentences += _told(fact, legs) or [_("Zero means no hops at all.")]
    if show == Show.DOTS:
        sentences = [_("Count the full dots with me.")]
    elif show == Show.TENS_AND_ONES:
        tens, ones = divmod(fact.answer, 10)
        sentences = [_("Tens: {tens}. Ones: {ones}.", tens=tens, ones=ones)]
    return Explanation(title, " ".join(sentences), _hops(fact, legs), show, whole=True)


def explain(question: Question, typed: int, misses: int) -> Explanation:
    """The help after a wrong answer; `misses` counts this one."""
    fact = question.sum
    title, show = _guess(fact, mistakes(fact, typed, question.about)[0])
    if misses == 1:
        return _first_part(fact, title, show)
    title = _("{sum} = {answer}. Now you type {answer}.")
    return worked(fact, title.format(sum=fact, answer=number(fact.answer)), show)
