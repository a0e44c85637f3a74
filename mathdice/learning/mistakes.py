"""What probably happened when an answer is wrong."""

from functools import lru_cache
from itertools import zip_longest

from mathdice.engine.match import Match
from mathdice.engine.sums import ADD, About, Sum
from mathdice.i18n import N_

# For grown-ups, likeliest first.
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
    "other": N_("No clear cause"),
}


def _column_gaps(a: int, b: int) -> int:
    columns = zip_longest(reversed(str(a)), reversed(str(b)), fillvalue="0")
    return sum(abs(int(top) - int(low)) * 10**place for place, (top, low) in enumerate(columns))


@lru_cache(maxsize=20_000)
def mistakes(fact: Sum, typed: int, about: str = About.SLOT) -> tuple[str, ...]:
    """Every mistake that fits, likeliest first; none for the right answer."""
    a, b, c, way = fact.left, fact.right, fact.answer, fact.direction
    if typed == c:
        return ()
    adding, in_columns = fact.operation == ADD, a >= 0 and c >= 0
    crosses_ten = a % 10 + b % 10 >= 10 if adding else a % 10 < b % 10
    fits = {
        "counted-three": about == About.THREE and typed == a + 3,
        "stopped-at-zero": a > 0 > c and typed == 0,
        "dropped-sign": c < 0 and typed == -c,
        "wrong-operation": typed == a - way * b,
        "ignored-start-sign": typed == abs(a) + way * b,
        "extra-sign": c > 0 and typed == -c,
        "skipped-zero": a * c < 0 and typed == c + way,
        "counted-start": b > 0 and typed == c - way,
        "one-too-far": b > 0 and typed == c + way,
        "smaller-from-larger": in_columns and not adding and typed == _column_gaps(a, b),
        "missed-ten": in_columns and crosses_ten and typed == c - way * 10,
        "swapped-digits": in_columns and 10 <= c <= 99 and typed == int(str(c)[::-1]),
        "repeated-number": typed in (a, b),
    }
    return tuple(key for key, fit in fits.items() if fit) or ("other",)


def runs_ahead(match: Match, typed: int) -> bool:
    """It answers a later step of this chain, and so is no try at this one."""
    question, later = match.question, match.later_totals
    if not question or typed == question.sum.wanted or typed not in later:
        return False
    # Who runs ahead mostly runs to the end. Part of the way, a known slip is the likelier.
    return typed == later[-1] or mistakes(question.sum, typed, question.about) == ("other",)
