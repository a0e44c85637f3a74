"""Saving chosen children to an unencrypted file, with nothing of anyone else or of the class."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import gettempdir

from mathdice.files import explained
from mathdice.progress.children import Child
from mathdice.scratch import scratch_folder
from mathdice.storage.merging import take_table
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store, among


def send(store: Store, people: Sequence[Child], target: Path) -> None:
    store.refuse_as_target(target, backup=True)
    with (
        explained(Path(gettempdir())),
        scratch_folder() as scratch,
        Store(scratch / "sent", shown_as=target, create=True) as sent,
    ):
        store.copy_to(scratch / "whole")
        with sent.attached(scratch / "whole"), sent.writing():
            _copy_rows(sent, among(entry for child in people for entry in child.ids))
            _hide_other_players(sent)
        backups.save(sent, target)


def _copy_rows(sent: Store, entries: str) -> None:
    for table, which in {
        "details": f"child IN {entries} AND NOT (field = 'joined_to' AND value NOT IN {entries}"
        " AND value != 0)",
        "marks": f"child IN {entries} AND mark NOT GLOB 'not:*' AND mark NOT GLOB 'work:*'",
        "places": f"child IN {entries}",
        "seats": f"child IN {entries}",
        "tries": "seat IN (SELECT id FROM main.seats)",
        "matches": "id IN (SELECT match FROM main.seats)",
    }.items():
        take_table(sent, table, which)
    sent.run(f"UPDATE main.seats SET played_as = 0 WHERE played_as NOT IN {entries}")


def _hide_other_players(sent: Store) -> None:
    """A shared game keeps only these children's totals. A merge prefers the fuller result."""
    for match, result, listed in sent.run(
        "SELECT match, result, json_group_array(place) FROM main.matches CROSS JOIN main.seats"
        " ON match = matches.id WHERE result != '' AND json_array_length(players) > 1"
        " GROUP BY match"
    ):
        (totals, winners), places = json.loads(result), json.loads(listed)
        totals = [total if place in places else None for place, total in enumerate(totals)]
        theirs = json.dumps([totals, [place for place in winners if place in places]])
        sent.run("UPDATE main.matches SET result = ? WHERE id = ?", theirs, match)
