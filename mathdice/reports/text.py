"""Reports for a terminal, and for other programs."""

import json
from collections.abc import Sequence
from typing import Any

from mathdice.i18n import _, labelled, listed
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import SKILLS, Tally
from mathdice.progress.set_work import Piece, work_on
from mathdice.reports import wording
from mathdice.reports.model import Period, Report
from mathdice.storage.store import Store


def _child_lines(report: Report) -> list[str]:
    lines = [*wording.growth_lines(report.growth), *filter(None, wording.summary(report)), ""]
    lines.append(_("All sums: {figure}", figure=wording.accuracy(report.all)))
    for title, value, detail in wording.headline_figures(report):
        lines.append(labelled(title, f"{value} ({detail})" if detail else value))
    if report.extension.sums:
        lines.append(wording.extension_heading(report))
    if island := report.advice.next:
        lines.append(_("Next island: {island}", island=_(ISLANDS[island].title)))
    if met := [skill for skill in SKILLS if report.skills[skill].sums]:
        lines += ["", _("Skills")]
        for skill in met:
            how = listed([wording.counted(report.skills[skill]), wording.state_of(report, skill)])
            lines.append(f"  {labelled(_(SKILLS[skill].title), how)}")
    if report.patterns:
        lines += ["", _("Repeated mistakes")]
        lines += [f"  {wording.pattern_title(p)} ({wording.examples(p)})" for p in report.patterns]
    if report.undated:
        lines.append(wording.undated(report.undated))
    return [wording.name_of(report.child), *(f"  {line}".rstrip() for line in lines)]


def as_text(reports: Sequence[Report], period: Period) -> str:
    if not reports:
        return _("No children yet.") + "\n"
    lines = [wording.period_text(period)]
    for report in reports:
        lines += ["", *_child_lines(report)]
    if len(reports) > 1:
        for title, notes in wording.class_notes(reports):
            lines += ["", title, *(f"  {note}" for note in notes)]
    return "\n".join(lines) + "\n"


def _counts(tally: Tally) -> dict[str, int]:
    return {"sums": tally.sums, "right_first_time": tally.right}


def _child_json(report: Report, work: list[Piece]) -> dict[str, Any]:
    return {
        "name": report.child.name,
        "group": report.child.group,
        "simulated": bool(report.child.simulated),
        **_counts(report.all),
        "zero_and_up": _counts(report.ordinary),
        "adding": _counts(report.adding),
        "taking_away": _counts(report.taking_away),
        "extension": _counts(report.extension),
        "negative_results": _counts(report.negative_results),
        "skills": {key: _counts(tally) for key, tally in report.skills.items()},
        "skill_states": report.states,
        "facts": {**report.voyage.recall.counts, "learnt": report.growth.learnt},
        "weeks": [
            {
                "monday": week.monday.isoformat(),
                "zero_and_up": _counts(week.ordinary),
                "extension": _counts(week.extension),
            }
            for week in report.weeks
        ],
        "work": [
            {
                "island": piece.plan.task.island,
                "sums": piece.plan.sums,
                "done_sums": piece.done,
                "right_first_time": piece.right,
                "by": piece.by.isoformat(),
            }
            for piece in work
        ],
        "mistakes": {pattern.key: pattern.times for pattern in report.patterns},
        "days": report.days,
        "minutes": round(report.minutes, 1),
        "typical_seconds": report.typical_seconds and round(report.typical_seconds, 2),
        "last_played": report.last_played and report.last_played.isoformat(),
        "sums_without_true_date": report.undated,
        "island": report.advice.next,
        "island_then": report.island_then,
        "islands_gained": report.growth.islands,
        "hard": report.voyage.hard,
        "islands": {
            key: _counts(tally) | {"done": key in report.voyage.done}
            for key, tally in report.islands.items()
        },
    }


def as_json(store: Store, reports: Sequence[Report], period: Period) -> str:
    work = work_on(store, [report.child for report in reports])
    children = [_child_json(report, work[report.child.id]) for report in reports]
    since = period.first and period.first.isoformat()
    everything = {"since": since, "children": children}
    return json.dumps(everything, ensure_ascii=False, indent=2) + "\n"
