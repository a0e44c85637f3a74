"""A report's figures in plain words, the same wherever they appear."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from mathdice.i18n import N_, _, day_text, decimal_text, ngettext, number
from mathdice.learning import skills
from mathdice.learning.mistakes import MISTAKES
from mathdice.learning.practice import PLAYABLE
from mathdice.learning.skills import ENOUGH_TO_TELL, EXTENSION, SKILLS, WITHIN_20, State, Tally
from mathdice.progress.children import Child
from mathdice.progress.history import Played
from mathdice.reports.model import ClassNeeds, Figures, Pattern, Period, Report

AT_HOME = {
    "add-10": N_("roll two dice, start from the bigger one and count on."),
    "subtract-10": N_("lay out ten buttons, hide a few, and ask how many are hidden."),
    "add-20": N_("fill a ten first: 8 + 5 is 8 + 2, then 3 more."),
    "subtract-20": N_("go back to ten first: 13 − 5 is 13 − 3, then 2 more."),
    "add-100": N_("add up coins, the tens first and then the ones."),
    "subtract-100": N_("play shops, and count the change from 50."),
    "beyond-100": N_("play Yatzy and add up the card together."),
    "into-negative": N_("play Plus and Minus, lowest wins, beside a thermometer."),
    "within-negative": N_("ask how cold it gets when −2 degrees drops by 3."),
    "out-of-negative": N_("ride a pretend lift up from floor −2, stopping at zero."),
}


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


def counted(tally: Tally) -> str:
    words = ngettext(
        "{right} of {count} sum", "{right} of {count} sums", tally.sums, right=tally.right
    )
    return words if tally.sums else ""


def accuracy(tally: Tally) -> str:
    return f"{percent(tally)} ({counted(tally)})" if tally.sums else percent(tally)


def state_of(figures: Figures, skill: str) -> str:
    recent = figures.recent[skill]
    return recent.state.label if recent.sums else _("not yet")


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
    words = _("typed {typed} for {sum}")
    return " · ".join(
        words.format(typed=number(typed), sum=fact) for fact, typed in pattern.examples
    )


def pattern_title(pattern: Pattern) -> str:
    words = ngettext(
        "{mistake}: {count} time",
        "{mistake}: {count} times",
        pattern.times,
        mistake=_(MISTAKES[pattern.key]),
    )
    return words


def _verdict(report: Report) -> tuple[str, str | None]:
    """A sentence with {name} and {skill} in it, and the skill to work on."""
    if not report.all.sums:
        return _("{name} has not played in this period."), None
    if report.all.sums < ENOUGH_TO_TELL:
        return _("{name} has made a start. It is too soon to tell more."), None
    weak, growing = report.in_state(State.PRACTISE), report.in_state(State.GROWING)
    if skills.secure_within_20(report.recent):
        stretch = [
            *weak,
            *growing,
            *(s for s in EXTENSION if report.recent[s].state != State.SECURE),
        ]
        if stretch:
            return _("{name} is secure with sums up to 20. Next step: {skill}."), stretch[0]
        return _("{name} is secure with sums up to 20 and below zero."), "beyond-100"
    # "Growing" also covers a skill that is going well and only lacks sums.
    growing = [skill for skill in growing if report.recent[skill].share < 0.9]
    # The basics come before bigger sums, however shaky those are.
    if weak or growing:
        skill = min([*weak, *growing], key=lambda key: key not in WITHIN_20)
        if skill in weak:
            return _("{name} would gain most from practising this: {skill}."), skill
        return _("{name} is getting there. Next step: {skill}."), skill
    if report.in_state(State.SECURE) or report.in_state(State.GROWING):
        least_met = min(WITHIN_20, key=lambda key: report.recent[key].sums)
        return _("{name} is doing well so far. Least tried: {skill}."), least_met
    return _("{name} is under way. A few more games will show what to practise."), None


def summary(report: Report) -> tuple[str, str, str]:
    """How it is going, the evidence for that, and one thing to try at home."""
    words, skill = _verdict(report)
    verdict = words.format(name=report.child.name, skill=_(SKILLS[skill].title) if skill else "")
    evidence = []
    if report.trend and report.trend.clear:
        early, late = (_("{percent}%", percent=round(100 * s)) for s in report.trend[:2])
        words = (
            _("Improving: sums up to 20 went from {early} to {late} right first time.")
            if report.trend.late > report.trend.early
            else _("Sums up to 20 have slipped from {early} to {late} right first time.")
        )
        evidence.append(words.format(early=early, late=late))
    elif report.trend:
        evidence.append(_("No clear change in this period."))
    elif report.all.sums >= ENOUGH_TO_TELL:
        evidence.append(_("Too little play yet to see a trend."))
    if report.patterns:
        top = report.patterns[0]
        words = _("Commonest slip: “{mistake}” ({count} times).")
        evidence.append(words.format(mistake=_(MISTAKES[top.key]), count=top.times))
    tip = _(AT_HOME[skill]) if skill else _("play a game of Plus and Minus together.")
    return verdict, " ".join(evidence), _("At home: {tip}", tip=tip)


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
    return _(
        "A skill's state comes from its last 30 sums: secure from 90% right first time"
        " (given 20 sums), growing from 70%, too few to tell under 10 sums."
    )


def references() -> str:
    return _("The codes are from the Common Core; Y is the school year in England.")


def extension_heading(report: Report) -> str:
    return f"{_('Extension work')}: {accuracy(report.extension)}"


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


def class_needs(needs: ClassNeeds) -> list[tuple[str, list[str]]]:
    def names(people: Sequence[Child]) -> str:
        return ", ".join(child.name for child in people)

    missed = _("{sum}: {right} of {count} right first time")
    to_help = [f"{_(SKILLS[skill].title)}: {names(each)}" for skill, each in needs.to_help.items()]
    facts = [missed.format(sum=fact, right=n.right, count=n.sums) for fact, n in needs.facts]
    return [
        (_("Who needs help"), to_help),
        (_("Most missed"), facts),
        (_("No play for a week"), [names(needs.away)] if needs.away else []),
    ]
