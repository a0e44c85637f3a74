"""A report's figures in plain words, the same wherever they appear."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from mathdice.i18n import _, colon, day_text, decimal_text, ngettext, number
from mathdice.learning.islands import BY_SKILL
from mathdice.learning.mistakes import MISTAKES
from mathdice.learning.practice import PLAYABLE
from mathdice.learning.recall import FACTS, NEEDS_LONGER, QUICK
from mathdice.learning.skills import ENOUGH_TO_TELL, SKILLS, State, Tally
from mathdice.progress.children import Child
from mathdice.progress.history import Played
from mathdice.reports.advice import Pattern, island_text, teach_together
from mathdice.reports.model import Figures, Period, Report


def name_of(child: Child) -> str:
    return _("{name} (simulated)", name=child.name) if child.simulated else child.name


def period_text(period: Period) -> str:
    if not period.first:
        return _("All time, to {last}", last=day_text(period.today))
    last = period.last or max(period.today, period.first)
    return _("{first} to {last}", first=day_text(period.first), last=day_text(last))


def percent(tally: Tally) -> str:
    if not tally.sums:
        return _("not yet")
    if tally.sums < ENOUGH_TO_TELL:
        return State.TOO_FEW.label
    return _("{percent}%", percent=tally.percent)


def share(tally: Tally) -> str:
    """A short form for a narrow cell: a percentage, or "3/4" when there are too few sums."""
    if tally.sums >= ENOUGH_TO_TELL:
        return percent(tally)
    return f"{tally.right}/{tally.sums}" if tally.sums else "–"


def counted(tally: Tally) -> str:
    words = ngettext(
        "{right} of {count} sum", "{right} of {count} sums", tally.sums, right=tally.right
    )
    return words if tally.sums else ""


def accuracy(tally: Tally) -> str:
    return f"{percent(tally)} ({counted(tally)})" if tally.sums else percent(tally)


def state_of(report: Report, skill: str) -> str:
    met = any(report.voyage.tally(island).sums for island in BY_SKILL[skill][0])
    return report.states[skill].label if met else _("not yet")


def facts_known(report: Report) -> str:
    known = _("Facts by heart: {some} of {all}.", some=report.by_heart, all=len(FACTS))
    if report.learnt <= 0:
        return known
    return f"{known} {_('Learnt in this period: {count}.', count=report.learnt)}"


def facts_rule(child: Child) -> str:
    return _(
        "By heart is right within {seconds} seconds, and on two days after a miss or a slow answer."
        " The grids show today.",
        seconds=NEEDS_LONGER if child.needs_longer else QUICK,
    )


def curriculum(skill: str) -> str:
    words = _("Common Core {code}, England Year {year}")
    return words.format(code=SKILLS[skill].common_core, year=SKILLS[skill].england)


class Figure(NamedTuple):
    title: str
    value: str
    detail: str


def headline_figures(report: Report) -> list[Figure]:
    tallies = (
        (_("Right first time, zero and up"), report.ordinary),
        (_("Adding"), report.adding),
        (_("Taking away"), report.taking_away),
        (_("Answers below zero"), report.negative_results),
    )
    figures = [Figure(title, percent(each), counted(each)) for title, each in tallies]
    if report.typical_seconds is None:
        return [*figures, Figure(_("Practice"), _("not yet"), "")]
    days = ngettext("{count} day", "{count} days", report.days)
    time = _(
        "{minutes} min, typically {seconds}\u00a0s a sum",
        minutes=decimal_text(report.minutes, 1 if report.minutes < 10 else 0),
        seconds=decimal_text(report.typical_seconds, 1),
    )
    return [*figures, Figure(_("Practice"), days, time)]


def examples(pattern: Pattern) -> str:
    return " · ".join(fact.marked_wrong(typed) for fact, typed in pattern.examples)


def pattern_title(pattern: Pattern) -> str:
    return ngettext(
        "{mistake}: {count} time",
        "{mistake}: {count} times",
        pattern.times,
        mistake=_(MISTAKES[pattern.key]),
    )


def change(report: Report) -> str:
    """A sentence on the trend, or "" unless the change is more than luck explains."""
    if not report.trend or not report.trend.clear:
        return ""
    early, late = (_("{percent}%", percent=round(100 * share)) for share in report.trend[:2])
    words = (
        _("Improving: sums up to 20 went from {early} to {late} right first time.")
        if report.trend.late > report.trend.early
        else _("Sums up to 20 have slipped from {early} to {late} right first time.")
    )
    return words.format(early=early, late=late)


def summary(report: Report) -> tuple[str, str, str]:
    """How it is going, the evidence for that, and one thing to try at home."""
    advice = report.advice
    evidence = [advice.help_text, advice.mistake.in_words if advice.mistake else ""]
    if report.trend:
        evidence.append(change(report) or _("No clear change in this period."))
    elif report.all.sums >= ENOUGH_TO_TELL:
        evidence.append(_("Too little play yet to see a trend."))
    elif not report.all.sums:
        evidence.append(_("{name} has not played in this period.", name=report.child.name))
    return advice.headline, " ".join(filter(None, evidence)), _("At home: {tip}", tip=advice.tip)


def undated(count: int) -> str:
    words = ngettext(
        "{count} sum has no true date, as the computer's clock was wrong."
        " It counts under all time.",
        "{count} sums have no true date, as the computer's clock was wrong."
        " They count under all time.",
        count,
    )
    return words if count else ""


def state_rule() -> str:
    return _("A skill is secure when its islands are done, and to practise next while one is hard.")


def references() -> str:
    return _("The codes are from the Common Core; Y is the school year in England.")


def extension_heading(report: Report) -> str:
    return f"{_('Extension work')}{colon()} {accuracy(report.extension)}"


def game_day(played: Played, period: Period) -> str:
    if period.can_be_true(played.day):
        return day_text(date.fromisoformat(played.day))
    return _("no true date")


def game_title(key: str) -> str:
    return _(PLAYABLE[key].title) if key in PLAYABLE else key


def game_result(played: Played) -> str:
    if played.left_out:
        return _("left out of reports")
    if not played.finished:
        return _("not finished")
    if played.total is None or (played.game in PLAYABLE and not PLAYABLE[played.game].totalled):
        return _("finished")
    return _("total {points}", points=number(played.total))


def names(people: Iterable[Child]) -> str:
    return ", ".join(child.name for child in people)


def class_notes(people: Sequence[Figures]) -> list[tuple[str, list[str]]]:
    """The headings and lines that end a class's report. Empty headings are left out."""
    helped, stretched = list[str](), list[str]()
    for group in teach_together(each.advice for each in people):
        mistake = f" – {group.mistake.in_words}" if group.mistake else ""
        line = f"{island_text(group.island)}{colon()} {names(group.children)}{mistake}"
        (helped if group.needs_help else stretched).append(line)
    away = names(each.child for each in people if each.away)
    counting = names(each.child for each in people if each.advice.counting)
    notes = [
        (_("Teach these together"), helped),
        (_("Being stretched"), stretched),
        (_("Still counting"), [counting] if counting else []),
        (_("No play for a week"), [away] if away else []),
    ]
    return [(title, lines) for title, lines in notes if lines]
