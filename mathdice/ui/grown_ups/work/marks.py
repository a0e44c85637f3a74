"""A piece of work, marked: each child's score, and the commonest mistakes or one child's own."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, ngettext
from mathdice.progress.children import Child, short_names
from mathdice.progress.set_work import Piece
from mathdice.progress.set_work.marking import wrong_answers
from mathdice.reports import wording, work
from mathdice.reports.advice import commonest_mistakes
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.work.card import Given
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.layouts import Card, Part, Scrolling, chart, column, image, row, sized
from mathdice.ui.kit.tile_list import MOST_UPRIGHT, Tile, TileList
from mathdice.ui.painting import look
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.painters.progress import portrait
from mathdice.ui.widgets.painters.work import task_picture

MOST_MISTAKES, MOST_SUMS = 3, 5


def _by_children(what: str, count: int) -> str:
    return ngettext("{what} ({count} child)", "{what} ({count} children)", count, what=what)


def _hints_text(count: int) -> str:
    words = ngettext("{count} was right after a hint.", "{count} were right after a hint.", count)
    return words if count else ""


class Marks(Guarded):
    def __init__(
        self, router: Router, store: Store, given: Given, buttons: Sequence[QWidget] = ()
    ) -> None:
        super().__init__(router, given.title)
        self.given, self.wrong = given, wrong_answers(store, given.pieces)
        self.names = short_names([child for child, _piece in given.pieces])
        self.listed = TileList[tuple[Child, Piece]](_("Children"), self._toggle, "page")
        self.listed.draws_ticks = False  # here a tick says that the work is done
        self.listed.fill(given.pieces, lambda each: self._tile(*each))
        facts = " · ".join(filter(None, (given.terms, work.rules_text(given.plan.task))))
        head = column(Text(given.tally, "lead"), Text(facts, "small", "soft"), gap=0)
        head = row(image(task_picture(given.plan.task), 46), (head, 1))
        self.side = sized(Scrolling(_("Mistakes")), 290 * (1 + look.text_scale) / 2)
        main = Card(head, (self.listed, 1), gap=4, pad=10)
        self.lay_out((row((main, 1), self.side), 1), bar=buttons)
        self._show(None)

    def _tile(self, child: Child, piece: Piece) -> Tile:
        progress, score = work.progress_text(piece), piece.score
        marks = work.score_text(score) if score.sums else ""
        few = len(self.names) <= MOST_UPRIGHT  # their large tiles have no figure
        return Tile(
            self.names[child.id],
            f"{progress} · {marks}" if few and marks else progress,
            partial(portrait, child=child, work=piece.share),
            ", ".join(filter(None, (child.name, progress, marks))),
            figure=f"{score.right}/{score.sums}" if score.sums else "",
            share=score.share if score.sums else None,
        )

    def _toggle(self, pressed: tuple[Child, Piece]) -> None:
        self._show(None if pressed in self.listed.ticked else pressed)

    def _show(self, chosen: tuple[Child, Piece] | None) -> None:
        self.listed.tick([chosen] if chosen else [])
        first, *others = self.given.pieces
        own = chosen or (None if others else first)
        card = Card(*(self._own(*own) if own else self._everyone()), pad=12)
        self.side.hold(column((card, 1)))
        texts: Iterable[Text] = card.findChildren(Text)
        describe(self.listed, ". ".join(filter(None, (each.accessibleName() for each in texts))))

    def _everyone(self) -> list[Part]:
        if not (score := self.given.score).sums:
            return [1, Text(_("No sums have been done."), "lead", "soft", centred=True), 1]
        wrong, parts = [*self.wrong.values()], list[Part]()
        if shared := commonest_mistakes(wrong)[:MOST_MISTAKES]:
            parts += [1, Text(_("Commonest mistakes"), "heading")]
        for pattern, makers in shared:
            fact, typed = pattern.examples[0]
            example = Text(fact.marked_wrong(typed), tone="soft")
            parts.append(column(Text(_by_children(pattern.title, makers)), example, gap=0))
        if missed := work.missed_most(wrong)[:MOST_SUMS]:
            lines = "\n".join(_by_children(str(fact), count) for fact, count in missed)
            parts += [1, Text(_("Missed most"), "heading"), Text(lines)]
        if not parts:
            parts = [Text(_("No mistake keeps coming up."))]
        percent = Text(_("{percent}%", percent=score.percent), "huge")
        hint = Text(_("Press a child for their wrong answers."), "small", "soft")
        return [row(percent, (Text(work.score_text(score), "small", "soft"), 1)), *parts, 8, hint]

    def _own(self, child: Child, piece: Piece) -> list[Part]:
        face = chart("", partial(portrait, child=child, work=piece.share), 56, 56)
        head = row(face, (Text(wording.name_of(child), "heading"), 1))
        if not piece.done:
            return [head, Text(work.progress_text(piece), "lead", "soft"), 1]
        wrong = self.wrong[child.id]
        habits = commonest_mistakes([wrong])[:MOST_MISTAKES]
        return [
            head,
            Text(work.score_text(piece.score)),
            Text(_hints_text(piece.done - piece.right - len(wrong)), "small", "soft"),
            *(Text(wording.pattern_title(each.pattern), tone="bad") for each in habits),
            Text("\n".join(miss.sum.marked_wrong(miss.typed) for miss in wrong), "lead"),
            1,
        ]
