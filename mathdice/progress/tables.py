"""Each table's rules: what a merge does with its rows, and what erasing a child takes from it."""

from typing import NamedTuple


class Rules(NamedTuple):
    merge: str | None  # for a row that both files have; None if the table stays on its computer
    erase: tuple[str, ...] = ()  # with {entries} and {seats} for those of the children
    about_play: bool = False  # it is large, and has no bearing on who is who
    class_only: bool = False  # it is believed only from a file that opens under the class code


def _later_edit(*columns: str) -> str:
    """Of two edits the higher count wins, then the higher computer id: never the clock."""
    ours = ", ".join(("edits", "editor", *columns))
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
    return (
        f"DO UPDATE SET {columns}, result = max(result, excluded.result),"
        " steps = CASE WHEN excluded.result > result THEN NULL ELSE steps END"
        f" WHERE excluded.result > result OR {truer}"
    )


_UNION = "DO NOTHING"
_THEIR_MATCHES = "id IN (SELECT match FROM seats WHERE id IN {seats})"

# In the order that they are erased from.
TABLES = {
    "settings": Rules(None),
    "voyages": Rules(None, ("DELETE FROM voyages WHERE child IN {entries}",)),  # from the tries
    "erased": Rules(None),  # format 1's rows, which become details on the way in
    "class_settings": Rules(_later_edit("value"), class_only=True),
    "set_work": Rules(_later_edit("plan")),  # it holds children's ids, never their names
    # Seats and joins hold only ids. They stay, so that an old file's stale move or join cannot
    # pin an erasure on someone else.
    "seats": Rules(_later_edit("child", "left_out", "match", "place", "played_as")),
    "details": Rules(
        _later_edit("value"),
        ("DELETE FROM details WHERE child IN {entries} AND field NOT IN ('joined_to', 'erased')",),
    ),
    "marks": Rules(_UNION, ("DELETE FROM marks WHERE child IN {entries}",)),
    "tries": Rules(_UNION, ("DELETE FROM tries WHERE seat IN {seats}",), about_play=True),
    "matches": Rules(
        _truer_match(),
        (
            # The steps of an unfinished game hold what every player typed.
            f"UPDATE matches SET steps = NULL WHERE {_THEIR_MATCHES}",
            f"DELETE FROM matches WHERE {_THEIR_MATCHES} AND NOT EXISTS"
            " (SELECT 1 FROM seats JOIN tries ON seat = seats.id WHERE match = matches.id)",
        ),
        about_play=True,
    ),
}
STAYS_BEHIND = {"steps"}  # a column that no merge takes: a game is resumed only where it began
