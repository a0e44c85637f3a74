"""Set work in a grown-up's words."""

from collections.abc import Sequence
from datetime import date

from mathdice.i18n import _, day_text, ngettext
from mathdice.names import some
from mathdice.progress.children import Child
from mathdice.progress.set_work import Task, Who


def who_text(who: Who, people: Sequence[Child]) -> str:
    if who.ids is not None:
        return some([child.name for child in people if who.has(child)])
    return _("Everyone") if who.group is None else who.group or _("No group")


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
    return ", ".join(parts)


def amount_text(sums: int, by: date, weekly: bool = False) -> str:
    day = day_text(by, "MMMEd")
    words = ngettext("{count} sum by {day}", "{count} sums by {day}", sums, day=day)
    return _("{work}, and every week", work=words) if weekly else words
