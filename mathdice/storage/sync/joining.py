"""Joining a class by its code: which store on this computer that means."""

from contextlib import suppress
from pathlib import Path

from mathdice.storage import classes, entries
from mathdice.storage.settings import CLASS_NAME
from mathdice.storage.store import Store
from mathdice.storage.sync import membership
from mathdice.storage.sync.membership import Membership
from mathdice.storage.sync.outcome import Outcome
from mathdice.storage.sync.syncing import sync


def may_join(store: Store) -> bool:
    """It has never been in a class, and is not an empty one that a grown-up has just named."""
    waiting = CLASS_NAME.read(store) and not entries.read(store)
    return membership.never_had_one(store) and not waiting


def join(home: Path, folder: Path, joining: Membership, with_its_children: bool) -> Outcome:
    """Sync the store that is or was in this class. If there is none, add the class beside.

    The store at `home` itself joins if it has never been in a class and its children are to.
    """
    here = classes.listed(home)
    known = [each.home for each in here if each.salt == joining.salt]
    for candidate in [*known, *(each.home for each in here if not (each.salt or each.problem))]:
        with suppress(membership.OtherClass), Store.open(candidate) as store:
            if not membership.never_had_one(store) or (with_its_children and candidate == home):
                return sync(store, folder, None if membership.of(store) == joining else joining)
    with classes.add(home) as store:
        return sync(store, folder, joining)
