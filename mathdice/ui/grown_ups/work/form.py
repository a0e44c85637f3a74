"""Who, what, how many and by when: one piece of work being written."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mathdice.i18n import _, day_text, ngettext
from mathdice.learning.islands import ISLANDS
from mathdice.progress import set_work
from mathdice.progress.children import Child, groups_of
from mathdice.progress.set_work import MOST_SUMS, Plan, Task, Who
from mathdice.reports.work import rules_text, who_text
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.work.choices import WhichChildren, WhichDay, WhichGameAndRules
from mathdice.ui.kit import Picture
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import CheckBox, Number, Option, PushButton, Text
from mathdice.ui.kit.layouts import column, even, row, sized
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.painters.work import task_picture

MOST_CHIPS = 4  # groups or children that get a button of their own
AMOUNTS, STEP = (20, 40, 60, 100), 10


class _TaskOption(Option):
    """With a picture over its words, and a quieter line under them."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self.picture, self.detail = sized(Picture(None)), Text("", "small", "soft", centred=True)
        self.parts.insertWidget(0, self.picture, 1)
        self.parts.addWidget(self.detail)

    def tell(self, task: Task, words: str, detail: str) -> None:
        self.picture.set(task_picture(task), "")
        self.say(words)
        self.detail.say(detail)
        describe(self, detail)


def _asked(question: str, answers: QWidget | QLayout) -> QLayout:
    return column(Text(question, tone="soft"), (answers, 1), gap=4)


class WorkForm(QWidget):
    def __init__(self, router: Router, store: Store, people: list[Child]) -> None:
        super().__init__()
        self.router, self.store, self.people = router, store, people
        self.today = today = clocks.today(store)
        self.who, self.task, self.start, self.by = Who(), Task(), today, set_work.usual_day(today)
        own = _TaskOption(partial(self._change, task=Task()))
        facts = _TaskOption(partial(self._change, task=Task(facts=True)))
        self.tasks = [own, facts, _TaskOption(self._pick_island), _TaskOption(self._pick_game)]
        self.sums = Number(_("How many sums?"), MOST_SUMS, STEP)
        self.sums.setValue(set_work.USUAL_SUMS)
        self.sums.valueChanged.connect(lambda: self._change())
        self.amounts = {n: Option(str(n), partial(self.sums.setValue, n)) for n in AMOUNTS}
        fewer = PushButton("", self.sums.stepDown, "page", "step", "minus", _("Fewer sums"))
        more = PushButton("", self.sums.stepUp, "page", "step", "plus", _("More sums"))
        self.from_day, self.other_day = Option("", self._pick_start), Option("", self._pick_day)
        self.days = [Option("", partial(self._take_day, at)) for at in range(2)]
        # The page lays these two out, beside its main button.
        self.repeat = CheckBox(_("Every week"), False)
        self.first = CheckBox(_("Before games"), False)
        describe(self.first, _("Games and the child’s island wait until it is done or overdue."))
        self.first.setToolTip(self.first.accessibleDescription())
        sums = even([even([*self.amounts.values()], 6), row(fewer, (self.sums, 1), more)], 16)
        start = _asked(_("From when?"), self.from_day)
        by = _asked(_("By when?"), even([*self.days, self.other_day], 6))
        self.setLayout(
            column(
                _asked(_("Who?"), even(self._whom(), 6)),
                (_asked(_("What?"), even(self.tasks, 6)), 1),
                _asked(_("How many sums?"), sums),
                row((start, 1), (by, 3), gap=16),
                gap=4,
            )
        )
        self._change()

    def _whom(self) -> list[Option]:
        self.groups = groups = groups_of(self.people)
        few = not groups and len(self.people) <= MOST_CHIPS
        whom = [Who.of([child]) for child in self.people if few and self.people[1:]]
        whom += [Who(group) for group in groups if len(groups) <= MOST_CHIPS]
        self.chips = {
            who: Option(who_text(who, self.people), partial(self._change, who=who))
            for who in (Who(), *whom)
        }
        self.a_group, self.some = Option("", self._pick_group), Option("", self._pick_children)
        wanted = {self.a_group: len(groups) > MOST_CHIPS, self.some: self.people[2:] or groups}
        return [*self.chips.values(), *filter(wanted.get, wanted)]

    @property
    def chosen(self) -> list[Child]:
        return [*filter(self.who.has, self.people)]

    def take_from(self, plan: Plan) -> None:
        self.sums.setValue(plan.sums)
        self.repeat.setChecked(plan.weekly)
        self.first.setChecked(plan.first)
        start = plan.later_start(self.today) or self.today
        self._change(who=plan.who, task=plan.task, start=start, by=plan.due(self.today))

    def save(self, old: Plan | None) -> Plan:
        self.sums.interpretText()
        # Left at now, the start is the day of saving, even if the page was opened the day before.
        start = None if self.start == self.today else self.start
        weekly, first = self.repeat.isChecked(), self.first.isChecked()
        work = (self.who, self.task, self.sums.value(), self.by, weekly, start, first)
        return set_work.change(self.store, old, *work) if old else set_work.give(self.store, *work)

    def _pick_group(self) -> None:
        options = [(group, Who(group)) for group in self.groups]
        self.router.push(Pick(self.router, _("Who?"), options, lambda who: self._change(who=who)))

    def _pick_children(self) -> None:
        def take(people: Sequence[Child]) -> None:
            self._change(who=Who.of(people))

        chosen = self.chosen if self.who.ids else []
        self.router.push(WhichChildren(self.router, self.people, chosen, take))

    def _pick_island(self) -> None:
        def take(key: str) -> None:
            self._change(task=Task(key))

        self.router.push(PickIsland(self.router, _("Which island?"), self.task.island, take))

    def _pick_game(self) -> None:
        self.router.push(
            WhichGameAndRules(self.router, self.task, _("OK"), lambda task: self._change(task=task))
        )

    def _pick_start(self) -> None:
        def take(start: date) -> None:
            # The day that was offered follows the start. One that was picked stays, if it can.
            picked = self.by not in self._usual_days and self.by >= start
            self._change(start=start, by=self.by if picked else set_work.usual_day(start))

        self.router.push(WhichDay(self.router, _("From when?"), self.today, self.start, take))

    def _pick_day(self) -> None:
        def take(by: date) -> None:
            self._change(by=by, start=self.start if self.start <= by else self.today)

        self.router.push(WhichDay(self.router, _("By when?"), self.today, self.by, take))

    @property
    def _usual_days(self) -> tuple[date, date]:
        return self.start, set_work.usual_day(self.start)

    def _take_day(self, at: int) -> None:
        self._change(by=self._usual_days[at])

    def _change(self, **values: object) -> None:
        vars(self).update(values)
        self._show_who()
        self._show_task()
        self._show_days()
        for sums, button in self.amounts.items():
            button.mark(sums == self.sums.value())

    def _show_days(self) -> None:
        def in_words(day: date) -> str:
            return _("Today") if day == self.today else day_text(day, "MMMEd")

        start = _("Now…") if self.start == self.today else in_words(self.start)
        self.from_day.say(start, _("From: {day}", day=start))
        self.from_day.mark(self.start != self.today)
        for day, button in zip(self._usual_days, self.days, strict=True):
            button.say(in_words(day))
            button.mark(day == self.by)
        self.other_day.mark(other := self.by not in self._usual_days)
        self.other_day.say(in_words(self.by) if other else _("Another day…"))

    def _show_who(self) -> None:
        for who, button in self.chips.items():
            button.mark(who == self.who)
        other = self.who not in self.chips
        self.a_group.mark(group := other and self.who.ids is None)
        self.a_group.say(who_text(self.who, self.people) if group else _("A group…"))
        self.some.mark(some := other and not group)
        count = ngettext("{count} child", "{count} children", len(self.chosen))
        self.some.say(count if some else _("Some children…"))

    def _show_task(self) -> None:
        task, (own, facts, island, game) = self.task, self.tasks
        own.tell(Task(), Task().title, _("From where they are"))
        due = Task(facts=True)
        facts.tell(due, due.title, _("Those that are due"))
        if task.island:
            island.tell(task, task.title, str(ISLANDS[task.island].example))
        else:
            island.tell(Task("through-10"), _("An island…"), _("One kind of sum"))
        if task.game:
            game.tell(task, task.title, rules_text(task))
        else:
            game.tell(Task(game="plus-minus"), _("A game…"), _("With your house rules"))
        own.mark(task == Task())
        facts.mark(task.facts)
        island.mark(bool(task.island))
        game.mark(bool(task.game))
