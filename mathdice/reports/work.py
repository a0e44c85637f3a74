"""Set work and its marks, in a grown-up's words."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from mathdice.engine.sums import Sum
from mathdice.i18n import _, day_text, labelled, listed, ngettext
from mathdice.learning.skills import Tally
from mathdice.names import some
from mathdice.progress.children import Child
from mathdice.progress.set_work import Piece, Plan, Task, Who
from mathdice.progress.summary import Miss


def who_text(who: Who, people: Sequence[Child]) -> str:
    if who.ids is not None:
        return some([child.name for child in people if who.has(child)])
    return _("Everyone") if who.group is None else who.group or _("No group")


def title_text(plan: Plan, people: Sequence[Child]) -> str:
    count = sum(map(plan.who.has, people)) if plan.who.ids else 0
    many = ngettext("{count} child", "{count} children", count)
    return labelled(many if count > 2 else who_text(plan.who, people), plan.task.title)


def rules_text(task: Task) -> str:
    """The house rules that make a difference to a game's sums."""
    if not task.game:
        return ""
    game, rules = task.to_play()
    variant, choices = rules.applied_to(game), dict(game.choices)
    chosen = {rule: getattr(variant, rule) for rule in choices}
    parts = [_("Dice from 1 to {count}", count=chosen["sides"])] if "sides" in chosen else []
    if "goal" in chosen:
        parts.append(_("Goal {goal}", goal=chosen["goal"]))
    if variant.cup:
        parts.append(_("Under the cup"))
    if game.either_way:
        parts.append(_("Lowest wins") if rules.lowest else _("Highest wins"))
    return listed(parts)


def amount_text(sums: int, by: date, weekly: bool = False) -> str:
    day = day_text(by, "MMMEd")
    if weekly:
        return ngettext(
            "{count} sum by {day}, and every week",
            "{count} sums by {day}, and every week",
            sums,
            day=day,
        )
    return ngettext("{count} sum by {day}", "{count} sums by {day}", sums, day=day)


def terms_text(plan: Plan, today: date) -> str:
    """How much and by when, with a later start and coming first if they apply."""
    parts = [amount_text(plan.sums, plan.due(today), plan.weekly)]
    if start := plan.later_start(today):
        parts.append(_("Starts {day}", day=day_text(start, "MMMEd")))
    if plan.first:
        parts.append(_("Before games"))
    return " · ".join(parts)


def score_text(score: Tally) -> str:
    return _("{right} of {all} right first time", right=score.right, all=score.sums)


def progress_text(piece: Piece) -> str:
    if not piece.done:
        return _("Not started")
    if piece.finished:
        return _("Finished")
    return piece.how_far


def missed_most(wrong: Sequence[Sequence[Miss]]) -> list[tuple[Sum, int]]:
    """The sums that two or more children got wrong, with how many did."""
    missed = Counter(fact for own in wrong for fact in dict.fromkeys(miss.sum for miss in own))
    return [(fact, count) for fact, count in missed.most_common() if count > 1]
