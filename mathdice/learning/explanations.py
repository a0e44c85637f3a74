"""What to say and show after a miss or a hint: the first part of the way, then all of it."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from mathdice.engine.sums import ADD, Asked, Question, Sum
from mathdice.i18n import _, ngettext, number
from mathdice.learning.mistakes import mistakes
from mathdice.learning.ways import Aid, Route, Way, route


class Show(Enum):
    """What the help picture draws attention to."""

    WAY = auto()
    THREE = auto()  # in Threes Away, the 3 turning into 0
    HOPS_LEFT = auto()  # one counter is used up by each hop
    BELOW = auto()  # the side below zero, and the minus key
    ABOVE = auto()
    DIRECTION = auto()
    START = auto()
    ZERO = auto()
    NOT_THE_START = auto()  # hops count, the starting mark does not
    TEN = auto()


class Explanation(NamedTuple):
    title: str
    text: str
    route: Route
    made: int  # how many of the route's moves the picture makes by itself
    show: Show = Show.WAY
    whole: bool = False  # it goes all the way to the answer

    @property
    def needs_minus(self) -> bool:
        return self.show == Show.BELOW


# No sentence starts with a number: after another's last number it reads as a decimal.


def _idea(fact: Sum, path: Route) -> str:
    """The method in a few words, which leave the working to the child."""
    adding, start, far = fact.operation == ADD, number(path.start), abs(path.end - path.start)
    match path.way:
        case Way.ZERO if far:
            return _("You start with none, so you have just what you add.")
        case Way.ZERO:
            return _("Zero changes nothing.")
        case Way.GAP:
            return _("Find the gap from {start} to {end}.", start=start, end=number(path.end))
        case Way.COUNT_UP if far:
            return _("They are close. Count up from {start} to {end}.", start=start, end=path.end)
        case Way.COUNT_UP:
            return _("The two numbers are the same.")
        case Way.COUNT if adding:
            return _("Count on from {start}.", start=start)
        case Way.COUNT:
            return _("Count back from {start}.", start=start)
        case Way.FROM_BIGGER:
            return _("Start from the bigger number, {start}, and count on.", start=start)
        case Way.PARTS if adding:
            return _("Put both parts in the frame. A full row is five.")
        case Way.PARTS if not path.end:
            return _("You take them all away.")
        case Way.PARTS:
            return _("Take one part away, and see the other part.")
        case Way.DOUBLE if not adding:
            return _("Think of the double that makes {whole}.", whole=start)
        case Way.DOUBLE if len(path.legs) == 1:
            return _("It is a double. Put the two fives together first.")
        case Way.DOUBLE:
            return _("It is a double and one more.")
        case Way.THROUGH_TEN:
            return _("Fill up a ten first.") if adding else _("Go back to a ten first.")
        case Way.TEN_AND_FIX:
            ten = abs(path.legs[0])
            return _("Use {ten} in place of {near}.", ten=ten, near=ten - 1)
        case Way.PAIRS:
            return _("Think of the pairs that make ten.")
        case Way.ONES:
            return _("The tens stay the same. Only the ones change.")
        case Way.TENS_THEN_ONES if far % 100 == 0:
            return _("Count in hundreds from {start}.", start=start)
        case Way.TENS_THEN_ONES if far > 100:
            return _("Take the biggest part first.")
        case Way.TENS_THEN_ONES if far % 10:
            return _("First the tens, then the ones.")
        case Way.TENS_THEN_ONES:
            return _("Count in tens from {start}.", start=start)
    return _("Go to zero first, and keep going.")


def _start(path: Route) -> str:
    words = _("Start at {start}.") if path.aid == Aid.LINE else _("Start with {start}.")
    return words.format(start=number(path.start))


def _told(path: Route, at: int) -> str:
    step = path.steps[at]
    count, to = step.right, number(step.answer)
    if path.way == Way.DOUBLE and not at:
        return _("The double is {sum}.", sum=Sum(count, ADD, count).in_full)
    if path.way == Way.TEN_AND_FIX and at:
        left = step.operation != ADD
        words = _("Hop one to the left: {sum}.") if left else _("Hop one to the right: {sum}.")
        return words.format(sum=step.in_full)
    if path.aid != Aid.LINE and step.operation == ADD:
        return _("Add {count} to make {stop}.", count=count, stop=to)
    if path.aid != Aid.LINE:
        return _("Take away {count} to leave {stop}.", count=count, stop=to)
    if path.in_ones:
        return ngettext(
            "Hop {count} step to {stop}.", "Hop {count} steps to {stop}.", count, stop=to
        )
    return ngettext("Jump {count} step to {stop}.", "Jump {count} steps to {stop}.", count, stop=to)


def _question(fact: Sum, path: Route) -> str:
    if path.measures:
        return _("How far is it in all?") if len(path.legs) > 1 else _("How far is it?")
    if path.way == Way.TEN_AND_FIX and path.legs[-1] < 0:
        return _("Then hop one to the left. Where do you land?")
    if path.way == Way.TEN_AND_FIX:
        return _("Then hop one to the right. Where do you land?")
    if path.aid == Aid.LINE:
        return _("Where do you land?")
    return _("How many in all?") if fact.operation == ADD else _("How many are left?")


def _first_part(fact: Sum, title: str, show: Show, typed: int | None = None) -> Explanation:
    """Help that stops before any step that would say the answer, or the number that was typed."""
    path = route(fact)
    unsaid = {fact.wanted, typed}
    given = {abs(fact.left), fact.answer if fact.asked == Asked.RIGHT else fact.right}
    sizes = unsaid if path.measures else unsaid - given

    def safe(step: Sum) -> bool:
        return step.answer not in unsaid and step.right not in sizes

    most = 2 if show == Show.TEN else 1  # the ten comes after the tens
    told = len(list(takewhile(safe, path.steps[:-1][:most])))
    sentences = [_idea(fact, path), *(_told(path, at) for at in range(told))]
    if told and path.start != fact.left and path.way not in (Way.DOUBLE, Way.COUNT_UP):
        sentences.insert(1, _start(path))
    to_go = abs(sum(path.legs[told:]))
    plain = not path.measures and path.way not in (Way.TEN_AND_FIX, Way.DOUBLE)
    if told and plain and to_go not in unsaid:
        sentences.append(_("You still have {count} to go.", count=to_go))
    sentences.append(_question(fact, path))
    # A child who stopped at zero sees the animal there, with its hops still to make.
    shown = 1 if path.way == Way.THROUGH_ZERO else told
    return Explanation(title, " ".join(sentences), path, len(path.moves(shown)), show)


def _whole_way(fact: Sum, show: Show) -> Explanation:
    path = route(fact)
    if path.way == Way.THROUGH_TEN:
        path = path._replace(aid=Aid.LINE)
    sentences = [_told(path, at) for at in range(len(path.legs))]
    if path.way == Way.ZERO:
        sentences = [_idea(fact, path)]
    elif path.way == Way.PARTS:
        first, second = (fact.left if fact.operation == ADD else fact.answer), fact.right
        words = _("The parts are {first} and {second}. The whole is {whole}.")
        sentences = [words.format(first=first, second=second, whole=first + second)]
    elif not path.legs:
        sentences = [_("The two numbers are the same."), _("Zero means no hops at all.")]
    elif path.way == Way.DOUBLE and fact.operation != ADD:
        sentences.append(_("Take away {count} to leave {stop}.", count=fact.right, stop=path.end))
    elif path.way != Way.DOUBLE:
        sentences.insert(0, _start(path))
    if path.measures and len(path.legs) > 1:
        legs = " + ".join(str(abs(leg)) for leg in path.legs)
        sentences.append(_("In all: {sum}.", sum=f"{legs} = {fact.wanted}"))
    title = _("{sum}. Now you type {answer}.", sum=fact.in_full, answer=number(fact.wanted))
    return Explanation(title, " ".join(sentences), path, len(path.moves()), show, whole=True)


def _slip_by_one(fact: Sum, typed: int) -> tuple[str, Show]:
    """The title for an answer that is out by one, in words that suit the sum's picture."""
    path = route(fact)
    if path.aid == Aid.FRAMES:
        return _("Did you lose count? Let the frame help."), Show.WAY
    if path.aid == Aid.RODS or not path.in_ones:
        return _("Did you lose count? Try it this way."), Show.WAY
    # Counting the start falls one short of a landing, but makes a gap one too long.
    if typed == (fact.wanted + 1 if path.measures else fact.wanted - fact.direction):
        return _("Did you count the start? Count only the hops."), Show.NOT_THE_START
    if path.measures:
        return _("Did you miss a hop? Count each hop."), Show.WAY
    return _("Did you hop too far? Count each hop."), Show.HOPS_LEFT


def _wrong_way(fact: Sum, path: Route) -> tuple[str, Show]:
    adding = fact.operation == ADD
    if path.aid != Aid.LINE or path.measures:
        words = _("Did you see the sign? It is plus.")
        return words if adding else _("Did you see the sign? It is take away."), Show.WAY
    if adding:
        return _("Did you go the other way? Plus goes right."), Show.DIRECTION
    return _("Did you go the other way? Minus goes left."), Show.DIRECTION


def _guess(fact: Sum, mistake: str, typed: int) -> tuple[str, Show]:
    if mistake in ("counted-start", "one-too-far"):
        return _slip_by_one(fact, typed)
    if mistake == "wrong-operation":
        return _wrong_way(fact, route(fact))
    if mistake == "extra-sign" and fact.asked == Asked.RIGHT:
        return _("An extra minus? The sign is there already."), Show.WAY
    return {
        "counted-three": (_("Did you count the 3? Here it is worth nothing."), Show.THREE),
        "stopped-at-zero": (_("Did you stop at zero? Numbers keep going."), Show.HOPS_LEFT),
        "dropped-sign": (_("Is a sign missing? Below zero needs the minus key."), Show.BELOW),
        "ignored-start-sign": (_("Did you see the start? It is below zero."), Show.START),
        "extra-sign": (_("An extra minus? Above zero needs no sign."), Show.ABOVE),
        "skipped-zero": (_("Did you jump over zero? It is a stop too."), Show.ZERO),
        "smaller-from-larger": (_("Not enough ones? Go through a ten."), Show.TEN),
        "missed-ten": (_("Did a ten slip away? Watch the tens."), Show.TEN),
        "swapped-digits": (_("Did the digits swap? Tens come first."), Show.WAY),
        "repeated-number": (_("Did you copy a number? Use them both."), Show.WAY),
        "next-number": (_("Did you say the next number? Add both parts."), Show.WAY),
        "forgot-ones": (_("Did you forget the ones? They count too."), Show.WAY),
        "forgot-tens": (_("Did you forget the tens? They count too."), Show.WAY),
        "written-as-spoken": (_("Too many digits? Each place takes just one."), Show.WAY),
        "side-by-side": (_("Too many ones? Ten of them make a new ten."), Show.TEN),
        "ones-only": (_("Did you use only the ones? Use the whole number."), Show.WAY),
        "missed-hundred": (_("Did a hundred slip away? Watch the hundreds."), Show.WAY),
        "gave-the-whole": (_("That is the whole. Which part is missing?"), Show.WAY),
        "added-both": (_("Did you add them? Look for the missing part."), Show.WAY),
        "other": (_("Not yet. Let's start it together."), Show.WAY),
    }[mistake]


def hint(fact: Sum) -> Explanation:
    return _first_part(fact, _("Here is a start."), Show.WAY)


def explain(question: Question, typed: int, misses: int) -> Explanation:
    """The help after a wrong answer; `misses` counts this one."""
    fact = question.sum
    title, show = _guess(fact, mistakes(fact, typed, question.about)[0], typed)
    return _first_part(fact, title, show, typed) if misses == 1 else _whole_way(fact, show)
