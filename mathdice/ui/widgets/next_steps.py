"""What a child could do next. Their page and their island offer the same."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.islands import DEEP_ROUTE, ISLANDS
from mathdice.learning.trips.course import course
from mathdice.learning.voyage import Voyage
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import set_work
from mathdice.progress.set_work import Piece
from mathdice.progress.summary import Summary, summary_of
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.kit import Button, Drawing, Label
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import width_of
from mathdice.ui.widgets.painters.work import task_picture, work_ring
from mathdice.ui.widgets.screen import Router


class Step(NamedTuple):
    words: str
    action: Callable[[], object]
    about: str = ""  # for a screen reader
    picture: str = ""
    work: Piece | None = None

    def show_on(self, button: Button) -> None:
        button.action, button.picture, button.icon_name = self.action, self.picture, "play"
        button.text_size = 30 if width_of(self.words, 30) < 230 else 20
        button.say(self.words)
        describe(button, self.about)


class Outlook:
    """A player's voyage and set work as they stand now, and which trips the teacher offers."""

    def __init__(self, router: Router, store: Store, me: Player) -> None:
        self.router, self.store, self.me = router, store, me
        self.summary = summary_of(store, me.child) if me.child else Summary(Voyage.begin())
        self.voyage = self.summary.voyage
        today = date.today().isoformat()
        # Each of these is the boat's under False, and the submarine's under True.
        self.courses = {deep: course(self.voyage, today, deep) for deep in (False, True)}
        self.berths = {
            deep: key if key in ISLANDS else self.voyage.heading(deep)
            for deep, key in self.courses.items()
        }
        self.pieces = set_work.work_of(store, me.child) if me.child else []
        self.work = next((piece for piece in self.pieces if not piece.finished), None)
        hidden = settings.HIDDEN_GAMES.read(store)
        self.sails = "practice" not in hidden
        self.dives = "below-zero" not in hidden and self.voyage.deep_open(me.reach)

    def work_news(self) -> str:
        """Praise for set work that is finished. Each piece has it once."""
        child = self.me.child
        if not (child and set_work.newly_finished(self.store, child, self.pieces)):
            return ""
        return _("That work is done!") if self.work else _("Your work is done. Well done!")

    def work_ring(self, parent: QWidget) -> Label:
        """How far the work has got. Without any, it is blank."""
        if work := self.work:
            return Drawing(parent, work.how_far, partial(work_ring, piece=work))
        return Label(parent)

    def trip(self, deep: bool) -> Step:
        words = _("Dive") if self.courses[deep] in DEEP_ROUTE else _("Sail on")
        if self.voyage.is_visit(self.courses[deep]):
            words = _("Visit a friend")
        sail = partial(self.router.sail, self.me, deep)
        return Step(words, sail, _(ISLANDS[self.berths[deep]].title))

    def do_work(self, work: Piece, players: Callable[[], list[Player]]) -> Step:
        """The players are asked for when the work begins, since they may have changed by then."""

        def begin() -> None:
            game, rules = work.plan.task.to_play()
            self.router.play(Sitting(self.store, game, players(), rules))

        task = work.plan.task
        words = _("My work first") if work.first else _("My work")
        return Step(words, begin, task.title, task_picture(task), work)
