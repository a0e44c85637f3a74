"""Joining a class by its code: which store on this computer that means."""

from contextlib import suppress
from pathlib import Path

from mathdice.progress import children, classes, membership
from mathdice.progress.membership import Membership
from mathdice.progress.settings import CLASS_NAME
from mathdice.progress.store import Store
from mathdice.progress.sync_outcome import Outcome
from mathdice.progress.syncing import sync


def may_join(store: Store) -> bool:
    """It has never been in a class, and is not an empty one that a grown-up has just named."""
    waiting = CLASS_NAME.read(store) and not children.entries(store)
    return membership.never_had_one(store) and not waiting


def join(home: Path, folder: Path, joining: Membership, with_its_children: bool) -> Outcome:
    """Sync the store that is or was in this class. If there is none, add the class beside.

    The store at `home` itself joins if it has never been in a class and its children are to.
    """
    here = classes.listed(home)
    known = [each.home for each in here if each.salt == joining.salt]
    for candidate in [*known, *(each.home for each in here if not each.salt)]:
        with suppress(membership.OtherClass), Store.open(candidate) as store:
            if not membership.never_had_one(store) or (with_its_children and candidate == home):
                return sync(store, folder, None if membership.of(store) == joining else joining)
    with classes.add(home) as store:
        return sync(store, folder, joining)
