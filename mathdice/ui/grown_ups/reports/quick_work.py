"""Setting work in one press from a report, with a way to undo it."""

from collections.abc import Callable, Sequence
from functools import partial

from mathdice.i18n import _
from mathdice.learning.islands import ISLANDS
from mathdice.names import some
from mathdice.progress import set_work
from mathdice.progress.children import Child
from mathdice.progress.set_work import Task, Who
from mathdice.reports.advice import island_text
from mathdice.reports.work import amount_text
from mathdice.storage.store import Store
from mathdice.ui.kit.controls import PushButton
from mathdice.ui.widgets import Choice, Notice, Router


def set_at_once(
    router: Router, store: Store, people: Sequence[Child], task: Task, again: Callable[[], object]
) -> None:
    """The usual amount, for Friday. `again` shows the page afresh."""
    before = {plan.id: plan for plan in set_work.not_over(store)}
    plan = set_work.give(store, Who.of(people), task)

    def undo() -> None:
        if plan.id in before:
            set_work.put(store, before[plan.id])
        else:
            set_work.end(store, plan)
        again()

    island, names = task.island, some([child.name for child in people])
    what = island_text(island) if island else task.title
    text = f"{names}\n{what}\n{amount_text(plan.sums, plan.by)}"
    choices: list[Choice] = [(_("OK"), again), (_("Undo"), undo)]
    picture = ISLANDS[island].picture if island else "pictures/ship"
    notice = Notice(router, _("The work is set"), text, choices, picture)
    notice.back = notice.main
    router.push(notice)


def fact_practice_button(
    router: Router, store: Store, people: Sequence[Child], again: Callable[[], object]
) -> PushButton:
    action = partial(set_at_once, router, store, people, Task(facts=True), again)
    return PushButton(_("Set fact practice"), action, "cold", "small")
