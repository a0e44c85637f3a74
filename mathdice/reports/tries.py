"""Every try as a row, for the CSV and the spreadsheet."""

import csv
import time
from collections.abc import Iterable
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import TextIO

from mathdice.engine.sums import Sum
from mathdice.files import replacing
from mathdice.learning.islands import island_of
from mathdice.learning.mistakes import mistakes
from mathdice.learning.skills import skill_of
from mathdice.progress import history
from mathdice.progress.children import Child
from mathdice.reports.wording import name_of
from mathdice.storage.store import Store

COLUMNS = (
    "child,time,game,left,operation,right,answer,typed,correct,try,hint,seconds,skill,mistakes"
    ",asked,island,group"
)

_TRUTH = ("false", "true")


@lru_cache(maxsize=50_000)
def derived(fact: Sum, typed: int, about: str) -> tuple[int, bool, str, str]:
    """The answer, whether the try was correct, its skill and its mistakes."""
    return fact.answer, typed == fact.wanted, skill_of(fact), " ".join(mistakes(fact, typed, about))


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe stops that."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def _cells(*values: object) -> str:
    csv.writer(text := StringIO()).writerow(values)
    return text.getvalue().removesuffix("\r\n")


@lru_cache(maxsize=50_000)
def _about_the_sum(fact: Sum, typed: int, about: str) -> tuple[str, str]:
    """The CSV cells from `left` to `correct`, and from `skill` on. Many rows share them."""
    answer, correct, skill, causes = derived(fact, typed, about)
    before = _cells(*fact[:3], answer, typed, _TRUTH[correct])
    return before, _cells(skill, causes, fact.asked, island_of(fact))


def write_csv(store: Store, people: Iterable[Child], out: TextIO) -> None:
    out.write(f"{COLUMNS}\r\n")
    for child in people:
        name = _cells(_as_text(name_of(child)))
        group = _cells(_as_text(child.group)) if child.group else ""
        for key, tries in history.all_tries(store, child):
            game, rows = _cells(key) if key else "", []
            for fact, typed, attempt, hint, _day, when, seconds, about, _level in tries:
                before, after = _about_the_sum(fact, typed, about)
                stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(when))
                tried = f"{attempt},{_TRUTH[hint]},{seconds}"
                rows.append(f"{name},{stamp},{game},{before},{tried},{after},{group}\r\n")
            out.write("".join(rows))


def save_csv(store: Store, people: Iterable[Child], path: Path) -> None:
    # The byte-order mark is what makes Excel read names properly.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as out:
        write_csv(store, people, out)
