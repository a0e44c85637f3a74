"""What to say and show after a miss or a hint: the first part of the way, then all of it."""

from enum import Enum, auto
from itertools import accumulate, takewhile
from typing import NamedTuple

from mathdice.engine.sums import ADD, Asked, Question, Sum
from mathdice.i18n import N_, _, listed, ngettext, number
from mathdice.learning.mistakes import mistakes
from mathdice.learning.ways import SWAP, Aid, ColumnStep, Route, Way, route

# Ways whose own words say where they start.
_NO_START = (Way.DOUBLE, Way.COUNT_UP, Way.FROM_BIGGER, Way.PARTS)
# By place, from the ones.
_COLUMNS = (N_("Ones: {sum}."), N_("Tens: {sum}."), N_("Hundreds: {sum}."))
_CARRIES = (N_("Swap ten ones for a ten."), N_("Swap ten tens for a hundred."))
_BORROWS = (
    N_("Swap a ten for ten ones."),
    N_("Swap a hundred for ten tens."),
    N_("Swap a thousand for ten hundreds."),
)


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
    made: int  # how many of the route's presses the picture makes by itself
    show: Show = Show.WAY
    whole: bool = False  # it goes all the way to the answer

    @property
    def needs_minus(self) -> bool:
        return self.show == Show.BELOW


# No sentence starts with a number: after another's last number it reads as a decimal.


def _unbroken(text: object) -> str:
    return str(text).replace(" ", "\u00a0")


def swap_words(fact: Sum, place: int = 0) -> str:
    return _((_CARRIES if fact.operation == ADD else _BORROWS)[place])


def column_words(fact: Sum, step: ColumnStep, whole: bool = True) -> str:
    """Unless `whole`, they keep back a digit that would finish the answer."""
    if not step.terms:
        return swap_words(fact, step.place)
    working = f" {fact.sign} ".join(map(str, step.terms))
    if len(step.terms) > 1 and (whole or not step.telling):
        working += f" = {step.value}"
    return _unbroken(_(_COLUMNS[step.place], sum=working))


def _idea(fact: Sum, path: Route) -> str:
    """The method in a few words, which leave the working to the child."""
    adding, start, far = fact.operation == ADD, number(path.start), abs(path.end - path.start)
    match path.way:
        case Way.ZERO if far:
            return _("You start with none, so you have just what you add.")
        case Way.ZERO:
            return _("Zero changes nothing.")
        case Way.GAP | Way.COUNT_UP if not far:
            return _("The two numbers are the same.")
        case Way.GAP if path.aid == Aid.LINE:
            return _("Find the gap.")
        case Way.GAP if adding:
            return _("Add more to make {end}.", end=path.end)
        case Way.GAP:
            return _("Take some away to leave {end}.", end=path.end)
        case Way.COUNT_UP:
            return _("They are close, so count up.")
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
        case Way.THROUGH_TEN if not adding:
            return _("Go back to a ten first.")
        case Way.THROUGH_TEN if path.aid == Aid.LINE:
            return _("Go on to a ten first.")
        case Way.THROUGH_TEN:
            return _("Fill up a ten first.")
        case Way.EXCHANGE if adding:
            return _("When you have ten ones, swap them for a ten.")
        case Way.EXCHANGE:
            return _("When the ones run out, swap a ten for ten ones.")
        case Way.COLUMNS:
            return _("One column at a time.")
        case Way.TEN_AND_FIX:
            ten = abs(path.legs[0])
            return _("Use {ten} in place of {near}.", ten=ten, near=ten - 1)
        case Way.PAIRS:
            return _("Think of the pairs that make ten.")
        case Way.ONES:
            return _("The tens stay the same. Only the ones change.")
        case Way.TENS_THEN_ONES if far % 100 == 0 and adding:
            return _("Count on in hundreds.")
        case Way.TENS_THEN_ONES if far % 100 == 0:
            return _("Count back in hundreds.")
        case Way.TENS_THEN_ONES if far > 100:
            return _("First the hundreds, then the rest.")
        case Way.TENS_THEN_ONES if far % 10:
            return _("First the tens, then the ones.")
        case Way.TENS_THEN_ONES:
            return _("Count on in tens.") if adding else _("Count back in tens.")
    return _("Go to zero first, and keep going.")


def _start(path: Route) -> str:
    words = _("Start at {start}.") if path.aid == Aid.LINE else _("Start with {start}.")
    return words.format(start=number(path.start))


def _told(fact: Sum, path: Route, at: int) -> str:
    step = path.steps[at]
    count, to = step.right, number(step.answer)
    if path.legs[at] == SWAP:
        return swap_words(fact)
    if path.way == Way.DOUBLE and not at:
        return _("The double is {sum}.", sum=_unbroken(Sum(count, ADD, count).in_full))
    if path.way == Way.TEN_AND_FIX and at:
        left = step.operation != ADD
        words = _("Hop one to the left: {sum}.") if left else _("Hop one to the right: {sum}.")
        return words.format(sum=_unbroken(step.in_full))
    if path.aid != Aid.LINE and step.operation == ADD:
        return _("Add {count} to make {stop}.", count=count, stop=to)
    if path.aid != Aid.LINE:
        return _("Take away {count} to leave {stop}.", count=count, stop=to)
    if path.in_ones:
        return ngettext(
            "Hop {count} step to {stop}.", "Hop {count} steps to {stop}.", count, stop=to
        )
    return ngettext("Jump {count} step to {stop}.", "Jump {count} steps to {stop}.", count, stop=to)


def _still_to_do(fact: Sum, path: Route, told: int) -> str:
    """What is left after the legs that were told, without where it leads."""
    rest = sum(path.legs[told:])
    if path.way == Way.TEN_AND_FIX and path.legs[-1] < 0:
        return _("Then hop one to the left.")
    if path.way == Way.TEN_AND_FIX:
        return _("Then hop one to the right.")
    if path.measures or not (told and rest):
        return ""
    if abs(rest) == fact.wanted:
        return _("Then do the rest.")
    if path.aid == Aid.LINE:
        return ngettext("You still have {count} to go.", "You still have {count} to go.", abs(rest))
    words = _("Then add {count}.") if rest > 0 else _("Then take away {count}.")
    return words.format(count=abs(rest))


def _question(fact: Sum, path: Route) -> str:
    """It names the whole task, so that it cannot be taken to ask for a stop on the way."""
    if not path.measures:
        return _("So what is {sum}?", sum=fact)
    if path.aid == Aid.LINE:
        start, end = number(path.start), number(path.end)
        return _("How far is it from {start} to {end}?", start=start, end=end)
    return _("How many do you add?") if fact.operation == ADD else _("How many do you take away?")


def _first_column(fact: Sum, path: Route) -> tuple[list[str], int]:
    made = 1 + next(at for at, step in enumerate(path.columns) if step.terms)
    sentences = [_idea(fact, path), *(column_words(fact, step) for step in path.columns[:made])]
    if path.columns[made] == ColumnStep(0):  # the carry, which is left for the child to make
        sentences.append(swap_words(fact))
    return [*sentences, _("Then do the rest.")], made


def _first_legs(fact: Sum, path: Route, typed: int | None) -> tuple[list[str], int]:
    """It stops before any step that would say the answer, or the number that was typed."""
    unsaid = {fact.wanted, typed}
    given = {abs(fact.left), fact.answer if fact.asked == Asked.RIGHT else fact.right}
    sizes = unsaid if path.measures else unsaid - given

    def safe(step: Sum) -> bool:
        return step.answer not in unsaid and step.right not in sizes

    swaps = path.way == Way.EXCHANGE
    most = path.legs.index(SWAP) if swaps else 1
    told = len(list(takewhile(safe, path.steps[:-1][:most])))
    sentences = [_told(fact, path, at) for at in range(told)]
    if swaps and told == most:  # the picture waits at the swap, for the child to make it
        sentences += [swap_words(fact), _still_to_do(fact, path, told + 1)]
    elif swaps:
        sentences += [_still_to_do(fact, path, told), _idea(fact, path)]
    else:
        sentences = [_idea(fact, path), *sentences, _still_to_do(fact, path, told)]
    if path.start != fact.left and path.way not in _NO_START:
        sentences.insert(0, _start(path))
    # A child who stopped at zero sees the animal there, with its hops still to make.
    return sentences, len(path.moves(1 if path.way == Way.THROUGH_ZERO else told))


def _first_part(fact: Sum, title: str, show: Show, typed: int | None = None) -> Explanation:
    path = route(fact)
    sentences, made = _first_column(fact, path) if path.columns else _first_legs(fact, path, typed)
    text = " ".join(filter(None, [*sentences, _unbroken(_question(fact, path))]))
    return Explanation(title, text, path, made, show)


def _counted(path: Route) -> str:
    words = _("Count on: {numbers}.") if path.end > path.start else _("Count back: {numbers}.")
    stops = (number(path.start + by) for by in accumulate(path.moves()))
    return words.format(numbers=listed(stops))


def _all_steps(fact: Sum, path: Route) -> list[str]:
    adding, far = fact.operation == ADD, abs(path.end - path.start)
    steps = [_told(fact, path, at) for at in range(len(path.legs))]
    match path.way:
        case Way.COLUMNS:
            return [column_words(fact, step) for step in path.columns]
        case Way.ZERO:
            return [_idea(fact, path)]
        case Way.GAP | Way.COUNT_UP if not far:
            return [_idea(fact, path), _("There is no gap.")]
        case Way.PARTS if path.end:
            first, second = (fact.left if adding else fact.answer), fact.right
            words = _("The parts are {first} and {second}. The whole is {whole}.")
            return [words.format(first=first, second=second, whole=first + second)]
        case Way.COUNT | Way.FROM_BIGGER if path.aid == Aid.FRAMES:
            steps = [_counted(path)]
        case Way.COUNT | Way.TENS_THEN_ONES if len(steps) == 1 < path.presses and far > 10:
            steps = [_counted(path)]
        case Way.DOUBLE if not adding:
            return [*steps, _("Take away {count} to leave {stop}.", count=far, stop=path.end)]
        case Way.DOUBLE if len(steps) == 1:
            words = _("The two fives make 10, and the rest make {rest}.")
            return [words.format(rest=path.end - 10), *steps]
        case Way.DOUBLE:
            return steps
        case Way.PAIRS:
            pair = Sum(10 - far, ADD, far)
            steps.insert(0, _("The pair is {sum}.", sum=_unbroken(pair.in_full)))
        case Way.ONES:
            ones = Sum(path.start % 10, fact.operation, far)
            return [_(_COLUMNS[0], sum=_unbroken(ones.in_full)), _("The tens stay the same.")]
    if path.measures and len(steps) > 1:
        legs = " + ".join(str(abs(leg)) for leg in path.legs)
        steps.append(_("In all: {sum}.", sum=_unbroken(f"{legs} = {far}")))
    # The steps of these two make no sense without their reason.
    why = [_idea(fact, path)] if path.way in (Way.COUNT_UP, Way.TEN_AND_FIX) else []
    return [*why, _start(path), *steps]


def _whole_way(fact: Sum, title: str, show: Show) -> Explanation:
    path = route(fact)
    return Explanation(title, " ".join(_all_steps(fact, path)), path, path.presses, show, True)


def _slip_by_one(fact: Sum, path: Route, typed: int) -> tuple[str, Show]:
    """The title for an answer that is out by one, in words that suit the sum's picture."""
    # Counting the start falls one short of a landing, but makes a gap one too long.
    with_start = typed == (fact.wanted + 1 if path.measures else fact.wanted - fact.direction)
    counts = path.way in (Way.COUNT, Way.FROM_BIGGER)
    if path.aid == Aid.FRAMES and counts and with_start:
        return _("Did you count the start? Count as each one moves."), Show.WAY
    if path.aid == Aid.FRAMES:
        return _("Did you lose count? Let the frame help."), Show.WAY
    if path.aid != Aid.LINE or not path.in_ones:
        return _("Did you lose count? Try it this way."), Show.WAY
    if with_start:
        return _("Did you count the start? Count only the hops."), Show.NOT_THE_START
    if path.measures:
        return _("Did you miss a hop? Count each hop."), Show.WAY
    return _("Did you hop too far? Count each hop."), Show.HOPS_LEFT


def _turned_round(fact: Sum, path: Route) -> str:
    """The title for taking the smaller digit from the larger, which names only this sum's way."""
    if path.way == Way.THROUGH_TEN:
        return _("Not enough ones? Go through a ten.")
    if path.way == Way.EXCHANGE:
        return _("Not enough ones? A ten can help.")
    if path.way == Way.COLUMNS:
        return _("Is the top digit too small? Swap first.")
    if fact.asked == Asked.ANSWER and fact.left % 10 < fact.right % 10:
        return _("Not enough ones? Use the whole number.")
    return _("Not yet. Let's start it together.")


def _wrong_way(fact: Sum, path: Route) -> tuple[str, Show]:
    adding = fact.operation == ADD
    if path.aid != Aid.LINE or path.measures or path.way == Way.TEN_AND_FIX:
        words = _("Did you see the sign? It is plus.")
        return words if adding else _("Did you see the sign? It is take away."), Show.WAY
    if adding:
        return _("Did you go the other way? Plus goes right."), Show.DIRECTION
    return _("Did you go the other way? Minus goes left."), Show.DIRECTION


def _guess(fact: Sum, mistake: str, typed: int) -> tuple[str, Show]:
    path = route(fact)
    if mistake in ("counted-start", "one-too-far"):
        return _slip_by_one(fact, path, typed)
    if mistake == "wrong-operation":
        return _wrong_way(fact, path)
    if mistake == "smaller-from-larger":
        return _turned_round(fact, path), Show.TEN
    if mistake == "side-by-side" and path.way not in (Way.EXCHANGE, Way.COLUMNS):
        mistake = "written-as-spoken"  # its words need no swap
    if mistake == "wrong-column" and min(fact.left, fact.right) >= 10:
        return _("Did the places get mixed up? Tens go with tens."), Show.WAY
    if mistake == "extra-sign" and fact.asked == Asked.RIGHT:
        return _("An extra minus? The sign is there already."), Show.WAY
    return {
        "counted-three": (_("Did you count the 3? Here it is worth nothing."), Show.THREE),
        "stopped-at-zero": (_("Did you stop at zero? Numbers keep going."), Show.HOPS_LEFT),
        "dropped-sign": (_("Is a sign missing? Below zero needs the minus key."), Show.BELOW),
        "ignored-start-sign": (_("Did you see the start? It is below zero."), Show.START),
        "extra-sign": (_("An extra minus? Above zero needs no sign."), Show.ABOVE),
        "skipped-zero": (_("Did you jump over zero? It is a stop too."), Show.ZERO),
        "missed-ten": (_("Did you lose track of a ten? Watch the tens."), Show.TEN),
        "swapped-digits": (_("Did the digits swap? Tens come first."), Show.WAY),
        "repeated-number": (_("Did you copy a number? Use them both."), Show.WAY),
        "next-number": (_("Did you say the next number? Add both parts."), Show.WAY),
        "wrong-column": (_("Did the places get mixed up? Ones go with ones."), Show.WAY),
        "forgot-ones": (_("Did you forget the ones? They count too."), Show.WAY),
        "forgot-tens": (_("Did you forget the tens? They count too."), Show.WAY),
        "written-as-spoken": (_("Too many digits? Each place takes just one."), Show.WAY),
        "side-by-side": (_("Too many ones? Ten of them make a new ten."), Show.TEN),
        "ones-only": (_("Did you use only the ones? Use the whole number."), Show.WAY),
        "missed-hundred": (_("Did you lose track of a hundred? Try it this way."), Show.WAY),
        "gave-the-whole": (_("That is the whole. Which part is missing?"), Show.WAY),
        "added-both": (_("Did you add them? Look for the missing part."), Show.WAY),
        "other": (_("Not yet. Let's start it together."), Show.WAY),
    }[mistake]


def hint(fact: Sum) -> Explanation:
    return _first_part(fact, _("Here is a start."), Show.WAY)


def worked(fact: Sum) -> Explanation:
    """The whole way of a sum that is shown, and not asked."""
    return _whole_way(fact, _("Here is the way."), Show.WAY)


def explain(question: Question, typed: int, misses: int) -> Explanation:
    """The help after a wrong answer; `misses` counts this one."""
    fact = question.sum
    title, show = _guess(fact, mistakes(fact, typed, question.about)[0], typed)
    if misses == 1:
        return _first_part(fact, title, show, typed)
    title = _("{sum}. Now you type {answer}.", sum=fact.in_full, answer=number(fact.wanted))
    return _whole_way(fact, title, show)
