"""Adding the pupils of a class list. Importing again adds nobody twice and removes nobody."""

from collections.abc import Sequence

from mathdice.i18n import ngettext
from mathdice.progress import children
from mathdice.progress.class_list import Pupil
from mathdice.progress.names import name_key
from mathdice.progress.store import Store


def newcomers(store: Store, pupils: Sequence[Pupil]) -> list[Pupil]:
    """A child who was renamed, or joined to another entry, is still known by the listed name."""
    here = {entry for child in children.active(store) for entry in child.ids}
    known = {
        name_key(details[field])
        for entry, details in children.entries(store).items()
        for field in ("name", "listed_as")
        if entry in here and field in details
    }
    return [pupil for pupil in pupils if name_key(pupil.name) not in known]


def add(store: Store, pupils: Sequence[Pupil]) -> list[Pupil]:
    with store.writing():
        new = newcomers(store, pupils)
        added = children.add_all(store, [{"name": p.name, "group": p.group} for p in new])
        for child in added:
            children.write_details(store, child.id, {"listed_as": child.name})
    return new


def outcome(listed: int, new: int) -> str:
    fresh = ngettext("{count} name is new.", "{count} names are new.", new).format(count=new)
    known = listed - new
    here = ngettext("{count} is already here.", "{count} are already here.", known)
    return f"{fresh} {here.format(count=known)}" if known else fresh
