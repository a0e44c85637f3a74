"""Listed names that are here in another group or spelling: the same child, or someone else."""

from collections.abc import Callable, Mapping
from functools import partial

from mathdice.i18n import _, ngettext
from mathdice.progress.roster import Answer, Question
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Router


def _in_words(question: Question, answer: Answer) -> str:
    new = question.pupil.group
    if not answer.child:
        return _("Another child, new in {group}", group=new) if new else _("Another child")
    old = answer.child.group
    if answer.child in question.respelt:
        name = answer.child.name
        if answer.move:
            words = _("Same child as {name}, moves to {new}")
        else:
            words = _("Same child as {name}, stays in {old}") if old else _("Same child as {name}")
        return words.format(name=name, old=old, new=new)
    if not old:
        words = _("Joins {new}") if answer.move else _("Stays without a group")
    else:
        words = _("Moves from {old} to {new}") if answer.move else _("Stays in {old}")
    return words.format(old=old, new=new)


class Moves(Guarded):
    def __init__(
        self,
        router: Router,
        questions: Mapping[int, Question],
        take: Callable[[dict[int, Answer]], object],
    ) -> None:
        respelt = any(question.respelt for question in questions.values())
        title = _("The same children?") if respelt else _("Move them to their new groups?")
        super().__init__(router, title)
        self.questions = questions
        self.answers = {at: question.suggested for at, question in questions.items()}
        words = _(
            "These names are here already, in other groups. A child who moves keeps every answer."
        )
        if respelt:
            words = _(
                "These names are here already, spelt a little differently or in other groups."
                " The same child keeps their name and every answer."
            )
        if not all(question.recognised for question in questions.values()):
            words += " " + _("Check those marked ?, who may be different children.")
        describe(self, words)
        self.listed = TileList[int](_("Children"), self._ask, narrowest=230)
        self.done = self.main_button("", lambda: self.hand_back(take, self.answers), "tick")
        self.all_stay = PushButton(_("Move nobody"), self._move_nobody)
        hint = Text(_("Press a child to change what happens."), "small", "soft")
        self.lay_out(Text(words), (self.listed, 1), row((hint, 1), self.all_stay, self.done))
        self._show()

    def _tile(self, at: int) -> Tile:
        question, answer = self.questions[at], self.answers[at]
        name = question.pupil.name
        return Tile(
            name if question.recognised else f"{name} ?",
            _in_words(question, answer),
            answer.child.portrait if answer.child else "pictures/guest",
            tone="" if question.recognised else "note",
        )

    def _show(self) -> None:
        doubtful_first = sorted(self.questions, key=lambda at: self.questions[at].recognised)
        self.listed.refill(doubtful_first, self._tile)
        moving = sum(answer.move for answer in self.answers.values())
        words = ngettext("Move {count} child", "Move {count} children", moving)
        self.done.say(words if moving else _("OK"))
        self.all_stay.setEnabled(bool(moving))

    def _move_nobody(self) -> None:
        self.answers = {at: Answer(answer.child) for at, answer in self.answers.items()}
        self._show()

    def _ask(self, at: int) -> None:
        question = self.questions[at]
        answers = [
            Answer(child, move)
            for child in question.namesakes
            for move in ((True, False) if question.can_move(child) else (False,))
        ]
        self.router.push(
            Pick(
                self.router,
                question.pupil.name,
                [(_in_words(question, answer), answer) for answer in (*answers, Answer())],
                partial(self._take, at),
                self.answers[at],
                lambda answer: answer.child.portrait if answer.child else "pictures/guest",
            )
        )

    def _take(self, at: int, answer: Answer) -> None:
        for other, given in self.answers.items():
            if given.child == answer.child:  # one child cannot be two pupils
                self.answers[other] = Answer()
        self.answers[at] = answer
        self._show()
