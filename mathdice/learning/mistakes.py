"""What probably happened when an answer is wrong."""

from functools import lru_cache
from itertools import zip_longest

from mathdice.engine.match import Match
from mathdice.engine.sums import ADD, About, Asked, Sum
from mathdice.i18n import N_

# Each mistake as reports name it, likeliest first.
MISTAKES = {
    "counted-three": N_("Counts a 3 as three in Threes Away"),
    "stopped-at-zero": N_("Stops at zero"),
    "dropped-sign": N_("Leaves out the minus sign"),
    "wrong-operation": N_("Mixes up adding and taking away"),
    "ignored-start-sign": N_("Starts on the wrong side of zero"),
    "extra-sign": N_("Puts in an extra minus sign"),
    "skipped-zero": N_("Skips zero when counting"),
    "counted-start": N_("Stops one short"),
    "one-too-far": N_("Goes one too far"),
    "smaller-from-larger": N_("Takes the smaller digit from the larger"),
    "missed-ten": N_("Loses track of a ten"),
    "swapped-digits": N_("Swaps the two digits"),
    "repeated-number": N_("Repeats a number from the sum"),
    "next-number": N_("Says the next number instead of adding"),
    "wrong-column": N_("Puts a digit in the wrong column"),
    "forgot-ones": N_("Leaves out the ones"),
    "forgot-tens": N_("Leaves out the tens"),
    "written-as-spoken": N_("Writes a number as it is spoken"),
    "side-by-side": N_("Writes the tens and the ones side by side"),
    "ones-only": N_("Works with the ones alone"),
    "missed-hundred": N_("Loses track of a hundred"),
    "gave-the-whole": N_("Gives the whole for a missing part"),
    "added-both": N_("Adds both numbers to find a missing one"),
    "other": N_("No clear cause"),
}


def _column_gaps(a: int, b: int) -> int:
    columns = zip_longest(reversed(str(a)), reversed(str(b)), fillvalue="0")
    return sum(abs(int(top) - int(low)) * 10**place for place, (top, low) in enumerate(columns))


def _counted(fact: Sum) -> bool:
    """Whether a child might do it by counting in ones: on, back, or up a small gap."""
    parts = (fact.right, fact.left if fact.operation == ADD else fact.answer)
    return fact.size <= 20 or min(map(abs, parts)) < 10


def _carries(fact: Sum, place: int) -> bool:
    a, b = fact.left % place, fact.right % place
    return a + b >= place if fact.operation == ADD else a < b


def _lost_a_ten(fact: Sum, typed: int) -> bool:
    """In carrying or borrowing, beside a single digit, or by reading whole tens as ones."""
    a, b, c = fact.left, fact.right, fact.answer
    if _carries(fact, 10):
        return typed == c - fact.direction * 10
    if a % 10 == b % 10 == 0:
        return typed * 10 == c
    return 0 < min(a, b) < 10 and 0 < typed == c - 10


def _in_wrong_column(fact: Sum) -> set[int]:
    """What the sum comes to with a single digit taken for tens, or whole tens for ones."""
    pairs = [(fact.left, fact.right)]
    if fact.operation == ADD:
        pairs.append((fact.right, fact.left))
    slips = [(other, part * 10) for other, part in pairs if 0 < part < 10 <= other]
    slips += [(other, part // 10) for other, part in pairs if part in range(10, 100, 10)]
    return {other + fact.direction * part for other, part in slips}


def _in_writing(wanted: int, typed: int) -> dict[str, bool]:
    """The right number, written wrongly."""
    parts = [(wanted - wanted % place, wanted % place) for place in (10, 100)]
    return {
        "extra-sign": wanted > 0 and typed == -wanted,
        "swapped-digits": 10 <= wanted <= 99 and typed == int(str(wanted)[::-1]),
        "written-as-spoken": any(a > 0 and b and str(typed) == f"{a}{b}" for a, b in parts),
    }


def _of_an_answer(fact: Sum, typed: int, about: str) -> dict[str, bool]:
    a, b, c, way = fact.left, fact.right, fact.answer, fact.direction
    adding, in_columns = fact.operation == ADD, a >= 0 and c >= 0
    counted, carries = b > 0 and _counted(fact), in_columns and _carries(fact, 10)
    a_ones, b_ones = a % 10, b % 10
    split, two_digits = in_columns and b > 10 and b_ones > 0, in_columns and max(a, b) > 10
    columns = f"{a // 10 + b // 10}{a_ones + b_ones}"
    teen_lost = adding and 10 <= a < c < 20 and typed == c - 10  # 13 + 5 as 8 is 13 − 5 by chance
    fits = _in_writing(c, typed)
    return fits | {
        "counted-three": about == About.THREE and typed == a + 3,
        "stopped-at-zero": a >= 0 > c and typed == 0,
        "dropped-sign": c < 0 and typed == -c,
        "wrong-operation": typed == a - way * b and not teen_lost,
        "ignored-start-sign": typed == abs(a) + way * b,
        "skipped-zero": a * c < 0 and typed == c + way,
        "counted-start": counted and typed == c - way,
        "one-too-far": counted and typed == c + way,
        "smaller-from-larger": in_columns and not adding and typed == _column_gaps(a, b),
        "missed-ten": in_columns and _lost_a_ten(fact, typed),
        "swapped-digits": in_columns and fits["swapped-digits"],
        "repeated-number": typed in (a, b),
        "next-number": adding and 0 < min(a, b) <= max(a, b) <= 10 and typed - 1 in (a, b),
        "wrong-column": two_digits and typed >= 0 and typed in _in_wrong_column(fact),
        "forgot-ones": split and typed == c - way * b_ones,
        "forgot-tens": split and typed == a + way * b_ones,
        "side-by-side": adding and carries and str(typed) == columns,
        "ones-only": two_digits and a_ones * b_ones > 0 and typed == abs(a_ones + way * b_ones),
        "missed-hundred": in_columns and _carries(fact, 100) and typed == c - way * 100,
    }


def _of_a_missing_number(fact: Sum, typed: int) -> dict[str, bool]:
    a, b, c = fact.left, fact.right, fact.answer
    in_columns, counted = a >= 0 and c >= 0, b > 0 and (b < 10 or fact.size <= 20)
    whole = in_columns and typed == max(a, c)
    return _in_writing(b, typed) | {
        "stopped-at-zero": a * c < 0 and typed == abs(a),
        "ignored-start-sign": a < 0 < c and typed == abs(c + a),
        "skipped-zero": a * c < 0 and typed == b - 1,
        "counted-start": counted and typed == b - 1,
        "one-too-far": counted and typed == b + 1,
        "smaller-from-larger": in_columns and b > 10 and not whole and typed == _column_gaps(a, c),
        "missed-ten": in_columns and b > 10 and _carries(fact, 10) and typed == b + 10,
        "repeated-number": typed in (a, c) and not whole,
        "missed-hundred": in_columns and _carries(fact, 100) and typed == b + 100,
        "gave-the-whole": whole,
        "added-both": in_columns and typed == a + c,
    }


@lru_cache(maxsize=20_000)
def mistakes(fact: Sum, typed: int, about: str = About.SLOT) -> tuple[str, ...]:
    """Every mistake that fits, likeliest first; none for the right answer."""
    if typed == fact.wanted:
        return ()
    missing = fact.asked == Asked.RIGHT
    fits = _of_a_missing_number(fact, typed) if missing else _of_an_answer(fact, typed, about)
    return tuple(key for key in MISTAKES if fits.get(key)) or ("other",)


def runs_ahead(match: Match, typed: int) -> bool:
    """Whether the child typed a later running total of this turn, which is not a wrong answer."""
    question, later = match.question, match.later_totals
    if not question or typed == question.sum.wanted or typed not in later:
        return False
    # Children mostly jump to the final total. For one in between, a known mistake is likelier.
    return typed == later[-1] or mistakes(question.sum, typed, question.about) == ("other",)
