"""Work that is over, to be opened for its marks."""

from mathdice.errors import Problem
from mathdice.i18n import _, day_text
from mathdice.progress import children
from mathdice.progress.set_work.marking import Past, past_pieces, past_work
from mathdice.reports.work import amount_text, title_text
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.work.card import Given
from mathdice.ui.grown_ups.work.marks import Marks
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.painters.work import task_picture


class PastWork(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("Past work"))
        self.store, people = store, children.everyone(store)
        # Work for listed children who have all been erased has nothing left to show.
        past = [
            each
            for each in past_work(store)
            if each.plan.who.ids is None or any(map(each.plan.who.has, people))
        ]
        if not past:
            words = _("Work is kept here, with its marks, once it is ended or a week overdue.")
            self.lay_out_centred(Text(words, "lead", centred=True))
            return

        def tile(each: Past) -> Tile:
            title = title_text(each.plan, people)
            return Tile(title, day_text(each.day, "yMMMEd"), task_picture(each.plan.task))

        self.listed = TileList[Past](_("Past work"), self._open, narrowest=300)
        self.listed.fill(past, tile)
        self.lay_out((self.listed, 1))

    def _open(self, past: Past) -> None:
        def show(given: Given) -> None:
            if not given.pieces:
                raise Problem(_("None of the children that it was for are here now."))
            self.router.push(Marks(self.router, self.store, given))

        terms = amount_text(past.plan.sums, past.plan.due(past.day))
        mark = with_twin(
            self.store, lambda store, _meter: Given(past.plan, terms, past_pieces(store, past))
        )
        wait_for(self.router, _("Counting…"), mark, show)
