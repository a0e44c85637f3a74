"""A child's week: a small tile in a class, and a card with the advice in a family."""

from functools import partial

from mathdice.i18n import _, labelled, ngettext
from mathdice.learning.islands import ISLANDS, ROUTE
from mathdice.reports import wording
from mathdice.reports.advice import island_text, why_hard
from mathdice.reports.model import Figures
from mathdice.reports.work import score_text
from mathdice.ui.grown_ups.reports.child import advice_detail
from mathdice.ui.grown_ups.reports.figures_page import Counted, FiguresPage
from mathdice.ui.grown_ups.reports.outputs import Papers
from mathdice.ui.grown_ups.reports.quick_work import fact_practice_button
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card, chart, column, row
from mathdice.ui.kit.tile_list import Tile
from mathdice.ui.widgets.painters import growth
from mathdice.ui.widgets.painters.progress import portrait


def _work_text(counted: Counted, figures: Figures) -> str:
    pieces = counted.work[figures.child.id]
    done, wanted = sum(each.done for each in pieces), sum(each.plan.sums for each in pieces)
    return (
        ngettext("Work: {done} of {count} sum", "Work: {done} of {count} sums", wanted, done=done)
        if pieces
        else ""
    )


def _accuracy_text(counted: Counted, figures: Figures) -> str:
    if not figures.all.sums:
        if figures.date_in_doubt:
            return _("Played on a wrong clock")
        return _("Nothing synced yet") if counted.behind else _("Not started")
    return _("Right first time: {figure}", figure=wording.accuracy(figures.ordinary))


def child_tile(page: FiguresPage, figures: Figures) -> Tile:
    child, tally, advice = figures.child, figures.ordinary, figures.advice
    key, stuck, counting = advice.flagged, advice.needs_help, advice.counting
    if past := figures.period.is_past:
        then = figures.growth
        key = then.stuck_on or ROUTE[min(then.now, len(ROUTE) - 1)]
        stuck, counting = bool(then.stuck_on), then.counting
    island, accuracy = ISLANDS[key], _accuracy_text(page.counted, figures)
    title, example = _(island.title), str(island.example)
    said = [wording.name_of(child), title, _work_text(page.counted, figures), accuracy]
    line, short, tone = (title, example, "") if figures.all.sums else (accuracy, "", "")
    if counting:
        line, short, tone = _("Still counting"), "", "cold"
        said.append(line)
    if stuck:  # it is the island that is hard, however well the week's other sums went
        line, short = (_("Hard: {island}", island=each) for each in (title, example))
        tone = "warm"
        said += [_("needs help"), "" if past else why_hard([advice], key)]
    return Tile(
        page.names[child.id],
        line,
        partial(portrait, child=child, work=page.counted.share(child)),
        ", ".join(filter(None, said)),
        tone,
        wording.share(tally) if tally.sums else "",
        tally.share if tally.sums else None,
        short,
    )


def _advice(figures: Figures, roomy: bool, alone: bool) -> list[Text]:
    advice = figures.advice
    if roomy:
        detail = advice_detail(advice) if alone else advice.help_text
        headline = Text(wording.headline(figures), "lead" if alone else "heading")
        return [headline, Text(detail, "" if alone else "small", "soft")]
    step = _("Next step: {island}.", island=island_text(advice.next)) if advice.next else ""
    trouble = advice.help_text if advice.needs_help or advice.counting else ""
    words = f"{step} {trouble}".strip()
    return [Text(words and wording.dated(figures, words), "small")]


def family_card(page: FiguresPage, figures: Figures, roomy: bool) -> Card:
    """A roomy one has larger words, and more of then and now."""
    child, advice, tally = figures.child, figures.advice, figures.ordinary
    tile = child_tile(page, figures)
    accuracy = _accuracy_text(page.counted, figures)
    if tally.sums:
        accuracy = score_text(tally)
    lines = (Text(line, "small", "soft") for line in (accuracy, _work_text(page.counted, figures)))
    name = Text(wording.name_of(child._replace(name=tile.title)), "title" if roomy else "heading")
    side = 64 if roomy else 48
    face = chart("", partial(portrait, child=child, work=page.counted.share(child)), side, side)
    more = PushButton(tile.spoken, partial(page.open_child, child), "page", "panel")
    more.holding(row(face, (column(1, name, *lines, 1, gap=0), 1), pad=8))
    sheets = Papers(page, page.store, [child], page.longer, child.name).worksheets
    sheet = PushButton(
        _("Worksheet"), sheets, "cold", "small", name=labelled(_("Worksheet"), child.name)
    )
    tip = Text(_("At home: {tip}", tip=advice.tip), "" if roomy else "small")
    tone = "warm" if advice.needs_help else "note"
    panel = growth.panel(figures.growth_in(page.longer), years=False)
    grown = chart(*panel, height=0 if roomy else growth.LEAST)
    grown.setMinimumHeight(growth.LEAST)  # it says less when long advice needs the room
    practise = None
    if advice.counting:
        practise = fact_practice_button(page.router, page.store, [child], page.again)
    return Card(
        row((more, 1), column(1, practise or sheet, 1, gap=0)),
        (grown, 8),
        *_advice(figures, roomy, len(page.counted.people) == 1),
        (Card(tip, tone=tone, kind="flat", pad=10 if roomy else 6), 1),
        gap=6 if roomy else 4,
        pad=16 if roomy else 10,
    )
