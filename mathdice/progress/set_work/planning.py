"""Setting work, changing it and ending it, and which work runs on a day."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress.set_work.plan import (
    FRIDAY,
    FURTHEST,
    USUAL_SUMS,
    WEEK,
    Plan,
    Task,
    Who,
    as_text,
    check,
    coming,
    monday_of,
    read,
)
from mathdice.storage.store import Store, new_id
from mathdice.storage.sync import clocks, computers


def _dated(store: Store, plan: Plan) -> Plan:
    """Give work set under a wrong clock a true due date, so that it does not expire unseen."""
    if not plan.ended and clocks.is_believed(store):
        plan = replace(plan, by=max(plan.by, coming(plan.by.weekday(), date.today())), dated=True)
        with suppress(Problem):  # a read-only store dates it at each reading
            put(store, plan)
    return plan


def stored(store: Store) -> list[Plan]:
    """Every plan that can be read, each followed by its earlier versions."""
    readable = filter(None, (read(*row) for row in store.run("SELECT plan, id FROM set_work")))
    dated = (plan if plan.dated else _dated(store, plan) for plan in readable)
    return [version for plan in dated for version in (plan, *plan.earlier)]


def has_begun(store: Store, plan: Plan, today: date) -> bool:
    """Only work that was set for a later day waits, so that a slow clock hides no other."""
    if not (plan.set_on and plan.later_start(today)):
        return True
    if today >= plan.set_on and clocks.is_believed(store):
        return False
    # This clock cannot tell. It may be any day in the week after the last that it has heard of.
    heard = [each.synced for each in computers.listed(store) if each.believed]
    return plan.start < max(today, plan.set_on, *heard) + WEEK


def runs_on(plan: Plan, day: date, today: date) -> bool:
    """Of work that has begun. A start or end after today counts as today."""
    ended = plan.ended and min(plan.ended, today) <= day
    return min(plan.start, today) <= day <= plan.days(day)[1] and not ended


def plans(store: Store, day: date | None = None) -> list[Plan]:
    """The plans that run on the day, the soonest due first."""
    if not (found := stored(store)):
        return []
    today = clocks.today(store)
    on = day or today
    running = [plan for plan in found if runs_on(plan, on, today) and has_begun(store, plan, today)]
    return sorted(running, key=lambda plan: (plan.due(on), plan.after or 0, plan.id))


def waiting(store: Store) -> list[Plan]:
    """The plans that start on a later day, the soonest first."""
    today = clocks.today(store)
    later = [plan for plan in stored(store) if not (plan.ended or has_begun(store, plan, today))]
    return sorted(later, key=lambda plan: (plan.start, plan.id))


def not_over(store: Store) -> list[Plan]:
    """The plans that are running, and then those that start later."""
    return plans(store) + waiting(store)


def put(store: Store, plan: Plan) -> None:
    check(plan)
    if plan.set_on and plan.start > plan.by:
        raise Problem(_("Work cannot be due before it starts."))
    store.run(
        "INSERT OR REPLACE INTO set_work SELECT ?1, ?2, 1 + ifnull(max(edits), 0), ?3"
        " FROM set_work WHERE id = ?1",
        *(plan.id, as_text(plan), store.computer),
    )


def _check_day(day: date, today: date) -> None:
    if not today <= day <= today + FURTHEST:
        raise Problem(_("Choose a day from today to a year from now."))


def _starting(store: Store, plan: Plan, start: date, today: date) -> Plan:
    """It counts the games that are begun from now on, and not before that day."""
    _check_day(start, today)
    plan = replace(plan, start=start, set_on=today if start > today else None)
    if not clocks.is_believed(store):
        return replace(plan, after=None, before=(), dated=False)
    now, later = int(time.time()), "SELECT id FROM matches WHERE stamp >= ?1 AND time >= ?1"
    before = tuple(sorted(match for (match,) in store.run(later, now)))
    return replace(plan, after=now, before=before, dated=True)


def usual_day(start: date) -> date:
    """When work is due unless a day is chosen: the next Friday."""
    return coming(FRIDAY, start + timedelta(1))


def give(
    store: Store,
    who: Who,
    task: Task,
    sums: int = USUAL_SUMS,
    by: date | None = None,
    weekly: bool = False,
    start: date | None = None,
    first: bool = False,
) -> Plan:
    """Set work, by default from now to Friday. The same work set again is changed, not added."""
    with store.writing():
        today = clocks.today(store)
        _check_day(start or today, today)
        by = by or usual_day(start or today)
        _check_day(by, today)
        for old in not_over(store):
            if (old.who, old.task, old.due(today)) == (who, task, by):
                return change(store, old, who, task, sums, by, weekly, start, first)
        plan = Plan(who, task, sums, by, weekly, today, None, new_id(), first=first)
        put(store, plan := _starting(store, plan, start or today, today))
    return plan


def _from_this_week(plan: Plan, today: date) -> Plan:
    """Weekly work's past weeks are put aside as they are, so that a change spares their marks."""
    if plan.due(today) == plan.by:
        return plan
    monday = monday_of(today)
    earlier = (*plan.earlier, replace(plan, ended=monday, earlier=()))
    return replace(plan, by=plan.due(today), start=monday, set_on=None, earlier=earlier)


def change(
    store: Store,
    old: Plan,
    who: Who,
    task: Task,
    sums: int,
    by: date,
    weekly: bool,
    start: date | None = None,
    first: bool = False,
) -> Plan:
    """Sums already done still count, if they fit, unless it is put off to a later `start`.

    A due date in the past may be left as it is.
    """
    today = clocks.today(store)
    if by != old.due(today):
        _check_day(by, today)
    plan = _from_this_week(old, today)
    plan = replace(plan, who=who, task=task, sums=sums, by=by, weekly=weekly, first=first)
    if (start or today) != (old.later_start(today) or today):
        plan = _starting(store, plan, start or today, today)
    put(store, plan)
    return plan


def end(store: Store, plan: Plan) -> None:
    """No plan is deleted, since a sync would bring it back. `put(store, plan)` undoes this."""
    today = clocks.today(store)
    # A day before it was set is from a wrong clock, and would leave no day for its marks.
    put(store, replace(plan, ended=today if today >= (plan.set_on or plan.start) else plan.by))
