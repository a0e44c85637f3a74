"""Who, what, how many and by when: one piece of work being written."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, day_text, ngettext
from mathdice.learning.islands import ISLANDS
from mathdice.names import name_key, sort_key
from mathdice.progress import set_work
from mathdice.progress.children import Child
from mathdice.progress.set_work import FRIDAY, MOST_SUMS, Plan, Task, Who, coming
from mathdice.reports.work import rules_text, who_text
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.work.choices import WhichChildren, WhichDay, WhichGameAndRules
from mathdice.ui.kit import Picture
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import CheckBox, Number, Option, PushButton, Text
from mathdice.ui.kit.layouts import Part, column, even, row, sized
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


class WorkForm(QWidget):
    def __init__(self, router: Router, store: Store, people: list[Child]) -> None:
        super().__init__()
        self.router, self.store, self.people = router, store, people
        self.today = today = clocks.today(store)
        friday = coming(FRIDAY, today + timedelta(1))
        self.who, self.task, self.by = Who(), Task(), friday
        own = _TaskOption(partial(self._change, task=Task()))
        facts = _TaskOption(partial(self._change, task=Task(facts=True)))
        self.tasks = [own, facts, _TaskOption(self._pick_island), _TaskOption(self._pick_game)]
        self.sums = Number(_("How many sums?"), MOST_SUMS, STEP)
        self.sums.setValue(set_work.USUAL_SUMS)
        self.sums.valueChanged.connect(lambda: self._change())
        self.amounts = {n: Option(str(n), partial(self.sums.setValue, n)) for n in AMOUNTS}
        fewer = PushButton("", self.sums.stepDown, "page", "step", "minus", _("Fewer sums"))
        more = PushButton("", self.sums.stepUp, "page", "step", "plus", _("More sums"))
        self.days = {
            day: Option(words, partial(self._change, by=day))
            for day, words in ((today, _("Today")), (friday, day_text(friday, "MMMEd")))
        }
        self.other_day, self.repeat = Option("", self._pick_day), CheckBox(_("Every week"), False)
        answers: dict[str, Part] = {
            _("Who?"): even(self._whom(), 6),
            _("What?"): (even(self.tasks, 6), 1),
            _("How many sums?"): even(
                [even([*self.amounts.values()], 6), row(fewer, (self.sums, 1), more)], 16
            ),
            _("By when?"): even([*self.days.values(), self.other_day, self.repeat], 6),
        }
        parts = (
            part for words, answer in answers.items() for part in (Text(words, tone="soft"), answer)
        )
        self.setLayout(column(*parts, gap=4))
        self._change()

    def _whom(self) -> list[Option]:
        names = {name_key(child.group): child.group for child in self.people if child.group}
        self.groups = groups = sorted(names.values(), key=sort_key)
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
        self._change(who=plan.who, task=plan.task, by=plan.due(self.today))

    def save(self, old: Plan | None) -> Plan:
        self.sums.interpretText()
        work = (self.who, self.task, self.sums.value(), self.by, self.repeat.isChecked())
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

    def _pick_day(self) -> None:
        self.router.push(
            WhichDay(self.router, self.today, self.by, lambda day: self._change(by=day))
        )

    def _change(self, **values: object) -> None:
        vars(self).update(values)
        self._show_who()
        self._show_task()
        for sums, button in self.amounts.items():
            button.mark(sums == self.sums.value())
        for day, button in self.days.items():
            button.mark(day == self.by)
        other = self.by not in self.days
        self.other_day.mark(other)
        self.other_day.say(day_text(self.by, "MMMEd") if other else _("Another day…"))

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
        own.tell(Task(), Task().title, _("Each child sails on from where they are"))
        due = Task(facts=True)
        facts.tell(due, due.title, _("Those due for each child"))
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
