"""Adding the pupils of a class list. Importing again adds nobody twice and removes nobody."""

from collections.abc import Sequence
from hashlib import sha256

from mathdice.i18n import _, ngettext
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.class_list import Pupil
from mathdice.progress.names import name_key
from mathdice.progress.store import Store


def _trace(name: str) -> str:
    """Recognises a listed name again without keeping it, should the child be renamed."""
    return sha256(name_key(name).encode()).hexdigest()[:16]


def _already_here(store: Store, pupils: Sequence[Pupil]) -> dict[Pupil, Child]:
    found, known = children.entries(store), {}
    for child in children.active(store):
        for entry in child.ids:
            known[_trace(found[entry]["name"][1])] = child
            if "listed_as" in found[entry]:
                known[found[entry]["listed_as"][1]] = child
    return {pupil: known[_trace(pupil.name)] for pupil in pupils if _trace(pupil.name) in known}


def newcomers(store: Store, pupils: Sequence[Pupil]) -> list[Pupil]:
    here = _already_here(store, pupils)
    return [pupil for pupil in pupils if pupil not in here]


def add(store: Store, pupils: Sequence[Pupil]) -> list[Pupil]:
    with store.writing():
        new = newcomers(store, pupils)
        for child in children.add_all(store, [{"name": p.name, "group": p.group} for p in new]):
            children.write_details(store, child.id, {"listed_as": _trace(child.name)})
    return new


def preview(store: Store, pupils: Sequence[Pupil]) -> str:
    """What adding these would do."""
    here = _already_here(store, pupils)
    new = len(pupils) - len(here)
    lines = [ngettext("{count} name is new.", "{count} names are new.", new).format(count=new)]
    if here:
        words = ngettext("{count} is already here.", "{count} are already here.", len(here))
        lines.append(words.format(count=len(here)))
    clashes = [
        f"{child.name} ({child.group})"
        for pupil, child in here.items()
        if pupil.group and child.group and name_key(pupil.group) != name_key(child.group)
    ]
    if clashes:
        words = _("Already here in another group: {names}. For a different child, add an initial.")
        lines.append(words.format(names=", ".join(clashes[:4]) + "…" * (len(clashes) > 4)))
    return " ".join(lines)
