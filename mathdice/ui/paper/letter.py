"""The letter home: one page for a child's family, in plain words."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mathdice.engine.sums import Sum
from mathdice.games import GAMES
from mathdice.i18n import _, ngettext, number
from mathdice.learning.explanations import worked
from mathdice.learning.islands import BY_SEA, DEEP, ISLANDS, SEAS
from mathdice.learning.skills import ENOUGH_TO_TELL, Tally
from mathdice.learning.voyage import Standing, Voyage
from mathdice.reports import wording
from mathdice.reports.model import Report
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, fill, look, picture, ring, width_of, write
from mathdice.ui.paper.parts import head, somebody, sum_to_do
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets.painters.dice import example
from mathdice.ui.widgets.painters.sums.picture import sum_picture
from mathdice.ui.widgets.painters.sums.scene import Scene

TEXT = LEFT | WRAP


def _heading(painter: QPainter, box: Box, words: str) -> None:
    write(painter, box.cut_top(28, 2), words, 19, flags=LEFT, bold=True)


def _how_it_went(report: Report) -> str:
    if not report.all.sums:
        return _("{name} has not played in this period.", name=report.child.name)
    if report.ordinary.sums < ENOUGH_TO_TELL:
        return _("{name} has made a start. It is too soon to tell more.", name=report.child.name)
    title = _("Right first time, zero and up") if report.extension.sums else _("Right first time")
    return _("{title}: {figure}.", title=title, figure=wording.accuracy(report.ordinary))


def _news(painter: QPainter, box: Box, report: Report) -> None:
    advice = report.advice
    fill(painter, box, look.colours.note, 20)
    inside = box.inset(26, 14)
    picture(painter, inside.cut_right(96, 14), ISLANDS[report.voyage.heading()].picture)
    facts = wording.facts_known(report) if report.by_heart else ""
    said = advice.help_text, _how_it_went(report), facts, wording.change(report)
    more = " ".join(filter(None, said))
    write(painter, inside.cut_top(inside.height() * 0.54, 2), advice.headline, 24, flags=TEXT)
    write(painter, inside, more, 16, flags=TEXT)


def _sea_in_words(voyage: Voyage, sea: str) -> str:
    keys = [island.key for island in BY_SEA[sea]]
    standings, done = set(map(voyage.standing, keys)), len(set(keys) & set(voyage.done))
    if standings in ({Standing.OPEN}, {Standing.AHEAD}):
        return standings.pop().label
    if sea in voyage.finished_seas:
        return Standing.DONE.label
    if not done:
        return Standing.SAILING.label
    return _("{done} of {count} steps", done=done, count=len(keys))


def _seas(painter: QPainter, box: Box, report: Report) -> None:
    """A step for each island: solid when done, pale when open, ringed where the child is."""
    colours, voyage = look.colours, report.voyage
    _heading(painter, box, _("Where {name} is", name=report.child.name))
    seas = [sea for sea in SEAS if sea != DEEP]
    for sea, cell in zip(seas, box.grid(len(seas), 1, 18), strict=True):
        write(painter, cell.cut_top(26, 2), _("Up to {most}", most=SEAS[sea].most), 17, flags=LEFT)
        steps = cell.cut_top(12, 3).grid(len(BY_SEA[sea]), 1, 3)
        for island, step in zip(BY_SEA[sea], steps, strict=True):
            standing = voyage.standing(island.key)
            passed = colours.fresh if standing == Standing.OPEN else colours.sand
            fill(painter, step, colours.good if island.key in voyage.done else passed, 6)
            if standing == Standing.OPEN:
                ring(painter, step, colours.good, 0.7, 6)
            if island.key == voyage.next:
                fill(painter, step, colours.bright, 6)
                ring(painter, step, colours.ink, 2, 6)
        write(painter, cell.cut_top(20), _sea_in_words(voyage, sea), 14, colours.soft, LEFT)


def _dial(painter: QPainter, box: Box, title: str, tally: Tally, colour: str, note: str) -> None:
    ring(painter, box, look.colours.line, 1.2, 18)
    inside = box.inset(11, 13)
    dial = inside.cut_left(inside.height(), 10)
    ring(painter, dial, look.colours.sand, 9, dial.width())
    if tally.sums >= ENOUGH_TO_TELL:
        painter.setPen(QPen(QColor(colour), 9, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawArc(dial.inset(4.5), 90 * 16, -round(tally.share * 360 * 16))
        write(painter, dial.inset(12), wording.percent(tally), 19)
    else:
        write(painter, dial.inset(12), wording.share(tally), 19, look.colours.soft)
    write(painter, inside.cut_top(inside.height() / 2), title, 17, flags=TEXT)
    detail = "\n".join(filter(None, (wording.counted(tally) or _("not yet"), note)))
    write(painter, inside.inset(0, -2), detail, 13, look.colours.soft, TEXT)


def _dials(painter: QPainter, box: Box, report: Report) -> None:
    colours = look.colours
    dials = [
        (_("Adding"), report.adding, colours.plus, ""),
        (_("Taking away"), report.taking_away, colours.minus, ""),
    ]
    if report.negative_results.sums:
        below = (_("Answers below zero"), report.negative_results)
        dials.append((*below, colours.soft, _("ahead of school")))
    for dial, cell in zip(dials, box.grid(len(dials), 1, 12), strict=True):
        _dial(painter, cell, *dial)


def _way(painter: QPainter, box: Box, report: Report) -> Sum:
    """The child's usual mistake, if they have one, and the way that the game shows them."""
    advice = report.advice
    fact = ISLANDS[advice.focus].example
    if advice.mistake:
        fact, typed = advice.mistake.examples[0]
        _heading(painter, box, _("One thing to watch"))
        first = _(
            "For {sum}, {name} has answered {typed}. A habit to look for: “{mistake}”."
        ).format(
            sum=fact, name=report.child.name, typed=number(typed), mistake=advice.mistake.title
        )
    else:
        _heading(painter, box, _("One way to show it"))
        first = _("Take {sum} as an example.", sum=fact)
    way = worked(fact)
    words = _("Show it this way: {steps}", steps=way.text)
    for line in (first, words):
        lines = 1 if width_of(line, 16) < box.width() else 2
        write(painter, box.cut_top(21 * lines, 3), line, 16, flags=TEXT)
    box = box.middle(box.width(), min(box.height(), 130))
    write(painter, box.cut_right(190, 14), fact.in_full, 26, flags=CENTRE)
    scene = Scene(fact, way.route, report.child.portrait, whole=True, below_zero=False)
    sum_picture(painter, box, scene, way.made)
    return fact


def _at_home(painter: QPainter, box: Box, report: Report) -> None:
    fill(painter, box, look.colours.fresh, 20)
    inside, game = box.inset(26, 14), GAMES[ISLANDS[report.advice.focus].offer.game]
    _heading(painter, inside, _("Five minutes at home"))
    row = inside.cut_bottom(46, 2)
    write(painter, inside, report.advice.tip, 17, flags=TEXT)
    example(painter, row.cut_left(42 * len(game.cover), 10), game.cover, left=True)
    words = _("Or play {game} together. {motto}", game=_(game.title), motto=_(game.motto))
    write(painter, row, words, 15, flags=TEXT)


def _letter(report: Report, painter: QPainter, box: Box) -> None:
    child, box = report.child, box.inset(14, 6)
    played = ngettext("played on {count} day", "played on {count} days", report.days)
    title = _("{name}’s adding and taking away", name=child.name)
    notes = (_("Math Dice"), wording.period_text(report.period), played if report.days else "")
    made_up = wording.name_of(child) if child.simulated else ""
    head(painter, box, child.portrait, title, *notes, made_up)
    gap = 14 + (box.height() - 920) / 5  # Letter is shorter than A4
    _news(painter, box.cut_top(150, gap), report)
    _seas(painter, box.cut_top(94, gap), report)
    _dials(painter, box.cut_top(108, gap), report)
    to_try = box.cut_bottom(76, gap)
    _at_home(painter, box.cut_bottom(150, gap), report)
    shown = _way(painter, box, report)
    _heading(painter, to_try, _("Try these"))
    focus = report.advice.worksheet(report.period.today)[1]
    sums = [fact for fact in dict.fromkeys(focus) if fact != shown]
    for fact, cell in zip(sums, to_try.grid(3, 1, 10), strict=False):
        sum_to_do(painter, cell, fact, 22)


def letter_pages(reports: Sequence[Report]) -> list[Page]:
    return [partial(_letter, report) for report in somebody(reports)]
