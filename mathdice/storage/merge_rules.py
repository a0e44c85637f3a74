"""Each table's rules: what a merge does with its rows."""

from enum import IntEnum
from typing import NamedTuple


class Erasure(IntEnum):
    """The `kind` of a row in `erasures`. All but the first let the child's name be deleted."""

    HIDDEN = 0
    FORMAT_1 = 1  # removed by that format, which did not list the answers
    FORMAT_2 = 2
    REMOVED = 3


class Rules(NamedTuple):
    merge: str | None  # for a row that both files have; None if the table stays on its computer
    about_play: bool = False  # it is large, and has no bearing on who is who
    class_only: bool = False  # it is believed only from a file that opens under the class code


def _later_edit(*columns: str, by: tuple[str, ...] = ("edits", "editor")) -> str:
    """Of two edits the higher count wins, then the higher computer id: never the clock."""
    ours = ", ".join((*by, *columns))
    theirs = ", ".join(f"excluded.{column}" for column in ours.split(", "))
    return f"DO UPDATE SET ({ours}) = ({theirs}) WHERE ({theirs}) > ({ours})"


def _truer_match() -> str:
    """Rows differ where an upgrade or a rescue had to guess. A rescue's stand-in has no rules."""
    rank = "({0}rules = '{{}}', {0}stamp, {0}time, {0}day, -{0}computer)"
    truer = f"{rank.format('excluded.')} < {rank.format('')}"
    columns = ", ".join(
        f"{column} = CASE WHEN {truer} THEN excluded.{column} ELSE {column} END"
        for column in ("computer", "stamp", "time", "day", "game", "rules", "players")
    )
    # A sent child's games have null for the other players' totals.
    fullness = "(length(replace({0}result, 'null', '')), {0}result)"
    fuller = f"{fullness.format('excluded.')} > {fullness.format('')}"
    return (
        f"DO UPDATE SET {columns},"
        f" result = CASE WHEN {fuller} THEN excluded.result ELSE result END,"
        f" steps = CASE WHEN {fuller} THEN NULL ELSE steps END WHERE {fuller} OR {truer}"
    )


_UNION = "DO NOTHING"
_FURTHER_ERASURE = (
    "DO UPDATE SET kind = max(kind, excluded.kind), undone = max(undone, excluded.undone),"
    " day = max(day, excluded.day)"
    " WHERE excluded.kind > kind OR excluded.undone > undone OR excluded.day > day"
)

# In the order that they are merged: who is erased decides which tries may come in.
TABLES = {
    "settings": Rules(None),
    "summaries": Rules(None),  # a cache of what is worked out from the tries
    "erased": Rules(None),  # format 1's rows, which become erasures on the way in
    "class_settings": Rules(_later_edit("value"), class_only=True),
    "set_work": Rules(_later_edit("plan")),  # it holds children's ids, never their names
    "erasures": Rules(_FURTHER_ERASURE),
    "removed": Rules(_later_edit("child", by=("edits",))),
    "details": Rules(_later_edit("value")),
    "marks": Rules(_UNION),
    "places": Rules(
        _later_edit("part", "x", "y", by=("by_hand", "edits", "editor")), about_play=True
    ),
    "seats": Rules(_later_edit("child", "left_out", "match", "place", "played_as")),
    "tries": Rules(_UNION, about_play=True),
    "matches": Rules(_truer_match(), about_play=True),
    "work_games": Rules(_UNION, about_play=True),
}
STAYS_BEHIND = {"steps"}  # a column that no merge takes: a game is resumed only where it began
