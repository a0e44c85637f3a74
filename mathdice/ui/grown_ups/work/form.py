"""Who, what, how many and by when: one piece of work being written."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from PySide6.QtGui import QPainter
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
from mathdice.ui.grown_ups.area import Pick
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.work.choices import WhichChildren, WhichDay, WhichGameAndRules
from mathdice.ui.kit import Button, Canvas, Label, Switch, box_of, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, WRAP, Box, card, look, picture, write
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.painters.work import task_picture

MOST_CHIPS = 4  # groups or children that get a button of their own
AMOUNTS, STEP = (20, 40, 60, 100), 10


class _Option(Button):
    """Marked by the form, since a press may only open a screen that is then left."""

    radius = 14

    def __init__(self, parent: QWidget, words: str, action: Callable[[], object]) -> None:
        super().__init__(parent, words, action, size=16, checked=False)

    def nextCheckState(self) -> None:
        pass

    def mark(self, on: bool) -> None:
        self.colour = look.colours.cold if on else look.colours.page
        self.setChecked(on)


class _TaskOption(_Option):
    detail = ""

    def tell(self, task: Task, words: str, detail: str) -> None:
        self.picture, self.detail = task_picture(task), detail
        self.say(words)
        describe(self, detail)
        self.update()

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(7, 6)
        write(painter, inside.cut_bottom(32), self.detail, 12, look.colours.soft, CENTRE | WRAP)
        write(painter, inside.cut_bottom(28), self.words, 16, flags=CENTRE | WRAP)
        picture(painter, inside, self.picture)


class WorkForm(Canvas):
    def __init__(self, parent: QWidget, router: Router, store: Store, people: list[Child]) -> None:
        super().__init__(parent)
        self.router, self.store, self.people = router, store, people
        self.today = today = clocks.today(store)
        self.friday = coming(FRIDAY, today + timedelta(1))
        self.who, self.task, self.sums = Who(), Task(), set_work.USUAL_SUMS
        self.by, self.weekly = self.friday, False
        questions = (_("Who?"), _("What?"), _("How many sums?"), _("By when?"))
        self.questions = [Label(self, each, 16, look.colours.soft) for each in questions]
        self._add_who()
        actions = (partial(self._change, task=Task()), self._pick_island, self._pick_game)
        self.tasks = [_TaskOption(self, "", action) for action in actions]
        self.amounts = {n: _Option(self, str(n), partial(self._change, sums=n)) for n in AMOUNTS}
        self.steppers = [
            Button(
                self, "", partial(self._step, by), icon=icon, name=name, colour=look.colours.page
            )
            for by, icon, name in (
                (-STEP, "minus", _("Fewer sums")),
                (STEP, "plus", _("More sums")),
            )
        ]
        for button in self.steppers:
            button.counts_twice = True
        self.count = Label(self, "", 18, flags=CENTRE)
        self.days = {
            day: _Option(self, words, partial(self._change, by=day))
            for day, words in ((today, _("Today")), (self.friday, day_text(self.friday, "MMMEd")))
        }
        self.other_day = _Option(self, "", self._pick_day)
        self.repeat = Switch(self, _("Every week"), False, lambda on: self._change(weekly=on))
        self.repeat.colour, self.repeat.text_size = look.colours.page, 16
        self._change()

    def _add_who(self) -> None:
        names = {name_key(child.group): child.group for child in self.people if child.group}
        self.groups = groups = sorted(names.values(), key=sort_key)
        few = not groups and len(self.people) <= MOST_CHIPS
        whom = [Who.of([child]) for child in self.people if few and self.people[1:]]
        whom += [Who(group) for group in groups if len(groups) <= MOST_CHIPS]
        self.chips = {
            who: _Option(self, who_text(who, self.people), partial(self._change, who=who))
            for who in (Who(), *whom)
        }
        self.a_group = _Option(self, "", self._pick_group)
        self.a_group.setVisible(len(groups) > MOST_CHIPS)
        self.some = _Option(self, "", self._pick_children)
        self.some.setVisible(len(self.people) > 2 or bool(groups))

    @property
    def chosen(self) -> list[Child]:
        return [*filter(self.who.has, self.people)]

    def take_from(self, plan: Plan) -> None:
        by = plan.due(self.today)
        self._change(who=plan.who, task=plan.task, sums=plan.sums, by=by, weekly=plan.weekly)

    def save(self, old: Plan | None) -> Plan:
        work = (self.who, self.task, self.sums, self.by, self.weekly)
        return set_work.change(self.store, old, *work) if old else set_work.give(self.store, *work)

    def _step(self, by: int) -> None:
        self._change(sums=min(max(self.sums + by, STEP), MOST_SUMS))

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
        self.count.say(ngettext("{count} sum", "{count} sums", self.sums))
        for sums, button in self.amounts.items():
            button.mark(sums == self.sums)
        for day, button in self.days.items():
            button.mark(day == self.by)
        other = self.by not in self.days
        self.other_day.mark(other)
        self.other_day.say(day_text(self.by, "MMMEd") if other else _("Another day…"))
        self.repeat.setChecked(self.weekly)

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
        task, (own, island, game) = self.task, self.tasks
        own.tell(Task(), Task().title, _("Each child sails on from where they are"))
        if task.island:
            island.tell(task, task.title, str(ISLANDS[task.island].example))
        else:
            island.tell(Task("through-10"), _("An island…"), _("One kind of sum"))
        if task.game:
            game.tell(task, task.title, rules_text(task))
        else:
            game.tell(Task(game="plus-minus"), _("A game…"), _("With your house rules"))
        own.mark(task == Task())
        island.mark(bool(task.island))
        game.mark(bool(task.game))

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, box)

    def arrange(self) -> None:
        inside = box_of(self).inset(14, 8)
        inside.cut_bottom(70)  # for the page's bright button
        who, what, many, when = self.questions
        place(who, inside.cut_top(26))
        chips = [b for b in (*self.chips.values(), self.a_group, self.some) if not b.isHidden()]
        place_all(chips, inside.cut_top(50, 6).grid(len(chips), 1, 6))
        place(what, inside.cut_top(26))
        days = inside.cut_bottom(50).grid(4, 1, 6)
        place_all((*self.days.values(), self.other_day, self.repeat), days)
        place(when, inside.cut_bottom(26, 6))
        row = inside.cut_bottom(50)
        place_all(self.amounts.values(), row.cut_left(row.width() / 2 - 3, 16).grid(4, 1, 6))
        place_all(self.steppers, (row.cut_left(54), row.cut_right(54)))
        place(self.count, row)
        place(many, inside.cut_bottom(26, 6))
        place_all(self.tasks, inside.grid(3, 1, 6))
