"""The letter home: one page for a child's family, in plain words."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mathdice.engine.sums import Sum
from mathdice.games import GAMES
from mathdice.i18n import _, ngettext, number
from mathdice.learning.explanations import worked
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL, Tally
from mathdice.learning.ways import Aid
from mathdice.reports import wording
from mathdice.reports.home_games import short_rules
from mathdice.reports.model import Report
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, fill, look, ring, width_of, write
from mathdice.ui.paper.parts import head, line_for, somebody, sum_to_do
from mathdice.ui.paper.printing import Page, in_language
from mathdice.ui.widgets.painters import growth
from mathdice.ui.widgets.painters.dice import example
from mathdice.ui.widgets.painters.panels import frame
from mathdice.ui.widgets.painters.sums.picture import sum_picture
from mathdice.ui.widgets.painters.sums.scene import Scene

TEXT = LEFT | WRAP


def _heading(painter: QPainter, box: Box, words: str) -> None:
    write(painter, box.cut_top(24, 2), words, 17, flags=LEFT, bold=True)


def _how_it_went(report: Report) -> str:
    if not report.all.sums:
        return ""
    if report.ordinary.sums < ENOUGH_TO_TELL:
        return _("{name} has made a start. It is too soon to tell more.", name=report.child.name)
    figure = wording.accuracy(report.ordinary)
    return _("Right first time: {figure}.", figure=figure)


def _news(painter: QPainter, box: Box, report: Report) -> None:
    advice = report.advice
    fill(painter, box, look.colours.note, 16)
    inside = box.inset(16, 6)
    more = " ".join(filter(None, (advice.help_text, _how_it_went(report))))
    write(painter, inside.cut_top(inside.height() / 2), wording.headline(report), 17, flags=TEXT)
    write(painter, inside, more, 14, flags=TEXT)


def _dial(painter: QPainter, box: Box, title: str, tally: Tally, colour: str, note: str) -> None:
    ring(painter, box, look.colours.line, 1.2, 18)
    inside = box.inset(11, 8)
    dial = inside.cut_left(inside.height(), 10)
    ring(painter, dial, look.colours.sand, 9, dial.width())
    if tally.sums >= ENOUGH_TO_TELL:
        painter.setPen(QPen(QColor(colour), 9, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawArc(dial.inset(4.5), 90 * 16, -round(tally.share * 360 * 16))
        write(painter, dial.inset(10), wording.percent(tally), 17)
    else:
        write(painter, dial.inset(10), wording.share(tally), 17, look.colours.soft)
    write(painter, inside.cut_top(inside.height() / 2), title, 15, flags=TEXT)
    detail = "\n".join(filter(None, (wording.counted(tally) or _("not yet"), note)))
    write(painter, inside.inset(0, -2), detail, 12, look.colours.soft, TEXT)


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
        lines = 1 if width_of(line, 15) < box.width() else 2
        write(painter, box.cut_top(19 * lines, 2), line, 15, flags=TEXT)
    box = box.middle(box.width(), min(box.height(), 130))
    write(painter, box.cut_right(190, 14), fact.in_full, 26, flags=CENTRE)
    scene = Scene(fact, way.route, report.child.portrait, whole=True, below_zero=False)
    # Rods are drawn before they move, or 40 − 30 would look like 10 − 30.
    sum_picture(painter, box, scene, 0 if way.route.aid == Aid.RODS else way.made)
    return fact


def _at_home(painter: QPainter, box: Box, report: Report) -> None:
    fill(painter, box, look.colours.fresh, 16)
    inside, offer = box.inset(16, 8), ISLANDS[report.advice.focus].offer
    game = GAMES[offer.game]
    _heading(painter, inside, _("Five minutes at home"))
    write(painter, inside.cut_top(38, 2), report.advice.tip, 15, flags=TEXT)
    dice = inside.cut_left(36 * len(game.cover), 10)
    example(painter, dice.middle(dice.width(), 40), game.cover, left=True)
    words = _("Or play {game} together. {rules}", game=_(game.title), rules=short_rules(offer))
    write(painter, inside, words, 14, flags=TEXT)


def _from_the_teacher(painter: QPainter, box: Box) -> None:
    first, second = box.grid(1, 2)
    line_for(painter, first, _("From the teacher:"), 15)
    line_for(painter, second, "", 15)


def _letter(report: Report, painter: QPainter, box: Box) -> None:
    child, box = report.child, box.inset(14, 6)
    played = ngettext("played on {count} day", "played on {count} days", report.days)
    title = _("{name}’s adding and taking away", name=child.name)
    notes = (_("Math Dice"), wording.period_text(report.period), played if report.days else "")
    made_up = wording.name_of(child) if child.simulated else ""
    head(painter, box, child.portrait, title, *notes, made_up)
    gap = 7 + (box.height() - 920) / 8  # Letter is shorter than A4
    greeting = _("Dear family, here is how {name} is getting on.", name=child.name)
    write(painter, box.cut_top(24, gap), greeting, 17, flags=LEFT)
    grown = frame(painter, box.cut_top(growth.TALL + 16, gap)).inset(4, 0)
    growth.panel(report.growth, years=False).draw(painter, grown)
    _news(painter, box.cut_top(88, gap), report)
    _dials(painter, box.cut_top(82, gap), report)
    _from_the_teacher(painter, box.cut_bottom(66, gap))
    to_try = box.cut_bottom(44, gap)
    _at_home(painter, box.cut_bottom(146, gap), report)
    shown = _way(painter, box, report)
    write(painter, to_try.cut_left(130, 6), _("Try these"), 17, flags=TEXT, bold=True)
    focus = report.advice.worksheet(report.period.today)[1]
    sums = [fact for fact in dict.fromkeys(focus) if fact != shown]
    for fact, cell in zip(sums, to_try.grid(3, 1, 10), strict=False):
        sum_to_do(painter, cell, fact, 18)


def letter_pages(reports: Sequence[Report]) -> list[Page]:
    return [in_language(each.child.language, partial(_letter, each)) for each in somebody(reports)]
