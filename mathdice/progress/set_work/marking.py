"""Marks: each child's score and wrong answers, for work that is running or past."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.history import RIGHT_FIRST_TIME, SUM, sum_of
from mathdice.progress.set_work.counting import Piece, pieces_of
from mathdice.progress.set_work.plan import WEEK, Plan, monday_of
from mathdice.progress.set_work.planning import has_begun, runs_on, stored
from mathdice.progress.summary import Miss
from mathdice.storage.store import Store, among
from mathdice.storage.sync import clocks


class Past(NamedTuple):
    """Work that is over: a plan, or one week of a weekly plan."""

    plan: Plan
    day: date  # on which it was due, or was ended if that was sooner


def past_pieces(store: Store, past: Past) -> list[tuple[Child, Piece]]:
    """A child who has since been archived is kept if they did any of it."""
    pieces = pieces_of(store, [past.plan], children.everyone(store), past.day)
    return [(child, piece) for child, piece in pieces if piece.done or not child.archived]


def _due_days(plan: Plan, today: date) -> Iterator[date]:
    """Those of its rounds that are over."""
    ended, due = plan.ended and min(plan.ended, today), plan.by
    if ended or not runs_on(plan, today, today) or plan.due(today) != due:
        yield due
    while plan.weekly and monday_of(due := due + WEEK) < (ended or monday_of(today)):
        yield due


def _was_taken_back(store: Store, plan: Plan) -> bool:
    """Ended before it began or, like work that was set by mistake, at once and with no sum done."""
    if not plan.ended or plan.ended > plan.start:
        return False
    pieces = past_pieces(store, Past(plan, plan.ended))
    return not any(piece.done for _child, piece in pieces)


def past_work(store: Store) -> list[Past]:
    """The latest first."""
    today = clocks.today(store)
    found = [
        Past(plan, min(due, plan.ended or due))
        for plan in stored(store)
        if has_begun(store, plan, today) and not _was_taken_back(store, plan)
        for due in _due_days(plan, today)
    ]
    return sorted(found, key=lambda past: (past.day, past.plan.after or 0), reverse=True)


def wrong_answers(store: Store, pieces: Sequence[tuple[Child, Piece]]) -> dict[int, list[Miss]]:
    """By child's id, in the order played. A right answer after a hint is not among them."""
    lost = defaultdict(list)
    for seat, typed, about, *fact in store.run(
        f"SELECT seat, typed, about, {SUM} FROM tries"
        f" WHERE seat IN {among(seat for _child, piece in pieces for seat in piece.seats)}"
        f" AND attempt = 1 AND NOT {RIGHT_FIRST_TIME} ORDER BY seat, step"
    ):
        lost[seat].append(Miss(sum_of(*fact), typed, about))
    wrong = {}
    for child, piece in pieces:
        marked = [miss for seat in piece.seats for miss in lost[seat]][: piece.done - piece.right]
        wrong[child.id] = [miss for miss in marked if miss.typed != miss.sum.wanted]
    return wrong
