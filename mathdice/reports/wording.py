"""A report's figures in plain words, the same wherever they appear."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from mathdice.i18n import _, day_text, decimal_text, labelled, listed, ngettext, number
from mathdice.learning.islands import BY_SKILL, ROUTE
from mathdice.learning.mistakes import MISTAKES
from mathdice.learning.recall import FACTS, NEEDS_LONGER, QUICK
from mathdice.learning.skills import ENOUGH_TO_TELL, SKILLS, State, Tally
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.progress.children import Child
from mathdice.progress.history import Played
from mathdice.progress.summary import FINISHED
from mathdice.reports.advice import Pattern, island_text, teach_together
from mathdice.reports.growth import ClassGrowth, Growth
from mathdice.reports.model import Figures, Period, Report


def name_of(child: Child) -> str:
    return _("{name} (simulated)", name=child.name) if child.simulated else child.name


def period_text(period: Period) -> str:
    if not period.first:
        return _("All time, to {last}", last=day_text(period.today))
    last = period.last or max(period.today, period.first)
    return _("{first} to {last}", first=day_text(period.first), last=day_text(last))


def since_text(period: Period) -> str:
    if period.first and not period.is_past:
        return _("Since {first}", first=day_text(period.first))
    return period_text(period)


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


def signed(count: int) -> str:
    return f"+{count}" if count > 0 else number(count)


def place_text(place: int) -> str:
    return island_text(ROUTE[place]) if place < FINISHED else _("All islands finished")


def facts_rule(child: Child) -> str:
    return ngettext(
        "By heart is right within {count} second, and on two days after a miss or a slow answer.",
        "By heart is right within {count} seconds, and on two days after a miss or a slow answer.",
        NEEDS_LONGER if child.needs_longer else QUICK,
    )


def curriculum(skill: str) -> str:
    words = _("Common Core {code}, England Year {year}")
    return words.format(code=SKILLS[skill].common_core, year=SKILLS[skill].england)


class Figure(NamedTuple):
    title: str
    value: str
    detail: str


def then_and_now(growth: Growth) -> Figure:
    title, now = _("Then and now"), place_text(growth.now)
    if growth.islands:
        words = (
            _("At the start: {then}. At the end: {now}.")
            if growth.past
            else _("Then: {then}. Now: {now}.")
        )
        moved = words.format(then=place_text(growth.then), now=now)
        further = ngettext(
            "{count} island further on", "{count} islands further on", growth.islands
        )
        return Figure(title, further if growth.islands > 0 else now, moved)
    if not growth.played:
        return Figure(
            title, now, _("{name} has not played in this period.", name=growth.child.name)
        )
    if growth.finding_level:
        return Figure(title, now, _("The game is still finding the right level."))
    same = _("No new islands are counted for these dates.") if growth.now < FINISHED else ""
    return Figure(title, now, same)


def facts_by_heart(growth: Growth) -> Figure:
    count = abs(growth.learnt)
    change = (
        ngettext("{count} newly learnt", "{count} newly learnt", count)
        if growth.learnt > 0
        else ngettext("{count} fewer than before", "{count} fewer than before", count)
    )
    known = _("{some} of {all}", some=growth.by_heart, all=len(FACTS))
    return Figure(_("Facts by heart"), known, change if count else "")


def figure_line(figure: Figure) -> str:
    first = _("{title}: {figure}.", title=figure.title, figure=figure.value)
    return f"{first} {figure.detail}".strip()


def growth_lines(growth: Growth) -> list[str]:
    return [figure_line(then_and_now(growth)), figure_line(facts_by_heart(growth))]


def growth_rule() -> str:
    return _("Finding a child’s level is not counted, nor is a change that could be luck.")


def facts_title() -> str:
    return _("Facts by heart, of {all}", all=len(FACTS))


def class_figures(growth: ClassGrowth) -> list[tuple[str, str, bool]]:
    """Each is a value, the words that go under it, and whether it is a gain."""
    moved, learnt, before, now = growth.islands, growth.learnt, growth.there_then, growth.there_now
    islands = ngettext("{gain} island", "{gain} islands", abs(moved), gain=signed(moved))
    facts = ngettext("{gain} fact", "{gain} facts", abs(learnt), gain=signed(learnt))
    there = _("on sums to {most} or beyond", most=growth.sea.most)
    if before != now:
        there = _(
            "on sums to {most} or beyond; it was {before}", most=growth.sea.most, before=before
        )
    return [
        (islands, _("for the middle child"), moved > 0),
        (facts, _("learnt by heart, for the middle child"), learnt > 0),
        (_("{some} of {all}", some=now, all=growth.children), there, now > before),
    ]


def headline_figures(report: Report) -> list[Figure]:
    tallies = [
        (_("Right first time"), report.ordinary),
        (_("Adding"), report.adding),
        (_("Taking away"), report.taking_away),
    ]
    if report.negative_results.sums:
        tallies.append((_("Answers below zero"), report.negative_results))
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


def dated(figures: Figures, advice: str) -> str:
    """Beside a past period's figures, advice has to say which day it is for."""
    if figures.stood_on:
        return labelled(day_text(figures.stood_on), advice)
    return _("Today: {advice}", advice=advice) if figures.period.is_past else advice


def headline(figures: Figures) -> str:
    return dated(figures, figures.advice.headline)


def state_heading(report: Report) -> str:
    return day_text(report.stood_on, "MMMd") if report.stood_on else _("now")


def summary(report: Report) -> tuple[str, str, str]:
    """How it is going, the evidence for that, and one thing to try at home."""
    advice = report.advice
    evidence = [advice.help_text, advice.mistake.in_words if advice.mistake else ""]
    return headline(report), " ".join(filter(None, evidence)), _("At home: {tip}", tip=advice.tip)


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
    words = _("Extension work: {figure}", figure=accuracy(report.extension))
    return words if report.been_below_zero else ""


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
    return listed(child.name for child in people)


def class_notes(people: Sequence[Figures]) -> list[tuple[str, list[str]]]:
    """The headings and lines that end a class's report. Empty headings are left out."""
    hard = defaultdict(list)
    for group in teach_together(each.advice for each in people):
        mistake = f" – {group.mistake.in_words}" if group.mistake else ""
        line = labelled(island_text(group.island), names(group.children) + mistake)
        hard[group.title].append(line)
    away = names(each.child for each in people if each.away)
    counting = names(each.child for each in people if each.advice.counting)
    notes = [
        *hard.items(),
        (_("Right, but still counting"), [counting] if counting else []),
        (_("No play for a week"), [away] if away else []),
    ]
    return [(title, lines) for title, lines in notes if lines]
