"""The classes on one computer. Each is a store of its own, with its own backups.

The first lies in the data folder itself, and the others in numbered folders under it. A class is
known by its `home`, the path that `Store.open` takes.
"""

from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained, files_in, make_private, patiently
from mathdice.i18n import _
from mathdice.names import name_key
from mathdice.storage import entries
from mathdice.storage.settings import BELONGS_TO, CLASS_NAME, DISPLAY, MEMBERSHIP, SENT
from mathdice.storage.store import MORE_CLASSES, Store, current_folder, first_home, new_id

_SHOWING = "showing.txt"  # names the folder of the class that the window showed last


class Class(NamedTuple):
    home: Path
    name: str  # no other on this computer has it
    code: str = ""  # while it syncs
    salt: bytes = b""  # of the class that it syncs with, or last did
    problem: str = ""  # why it cannot be read


def homes(home: Path) -> list[Path]:
    """Those of classes that were removed included."""
    first = first_home(home)
    with explained(first):
        folders = filter(Path.is_dir, files_in(current_folder(first) / MORE_CLASSES))
        numbers = sorted(int(folder.name) for folder in folders if folder.name.isdecimal())
    return [first, *(first / MORE_CLASSES / str(number) for number in numbers)]


def is_blank(store: Store) -> bool:
    chosen = store.run("SELECT 1 FROM class_settings LIMIT 1")
    return not (chosen or entries.ever_added(store) or BELONGS_TO.read(store))


def _read(home: Path) -> Class | None:
    try:
        with Store.open(home, create=False) as store:
            if is_blank(store):
                return None
            code, salt, *_key = MEMBERSHIP.read(store) or ["", BELONGS_TO.read(store) or ""]
            name = CLASS_NAME.read(store) or _("This computer")
            return Class(home, name, code, bytes.fromhex(salt))
    except Problem as problem:  # the other classes go on
        return Class(home, _("Cannot be read"), problem=str(problem))


def listed(home: Path) -> list[Class]:
    """There is always one, though it may be blank."""
    found, seen = [], Counter[str]()
    for each in filter(None, map(_read, homes(home))):
        name = each.name
        while seen[name_key(name)]:
            seen[name_key(each.name)] += 1
            name = f"{each.name} ({seen[name_key(each.name)]})"
        seen[name_key(name)] += 1
        found.append(each._replace(name=name))
    return found or [Class(first_home(home), _("This computer"))]


def several(home: Path) -> list[Class]:
    """Empty if there is only one, which is then found without opening any store."""
    found = listed(home) if homes(home)[1:] else []
    return found if found[1:] else []


def named(home: Path, name: str | None) -> Path:
    """For a command. With several classes, it has to say which."""
    if name is None and not homes(home)[1:]:
        return home
    found = listed(home)
    fitting = [each for each in found if name is None or name_key(each.name) == name_key(name)]
    if len(fitting) == 1:
        return fitting[0].home
    options = ", ".join(f'--class "{each.name}"' for each in found)
    if name is None:
        words = _("This computer has more than one class. Add one of these: {classes}.")
    else:
        words = _("This computer has no class called {name}. Try {classes}.")
    raise Problem(words.format(name=name, classes=options))


def last_shown(home: Path) -> Path:
    if not homes(home)[1:]:
        return home
    found, folder = [each.home for each in listed(home)], ""
    with suppress(OSError, ValueError):
        folder = (current_folder(first_home(home)) / MORE_CLASSES / _SHOWING).read_text("utf-8")
    return next((each for each in found if each.name == folder), found[0])


def note_shown(home: Path) -> None:
    with suppress(OSError):  # the window then opens on the first class
        make_private(note := current_folder(first_home(home)) / MORE_CLASSES / _SHOWING)
        note.write_text(home.name, "utf-8")


def add(home: Path) -> Store:
    """A blank store, which is no class until something is put in it. It looks as `home` does."""
    taken = homes(home)
    spare = next((each for each in taken if not _read(each)), None)
    if not spare:
        numbered = (taken[0] / MORE_CLASSES / str(number) for number in count(2))
        folder = current_folder(spare := next(each for each in numbered if each not in taken))
        with explained(folder):
            make_private(folder.parent, folder=True)
            make_private(folder, folder=True)
    store = Store.open(spare)
    with suppress(Problem), Store.open(home, create=False) as like:
        chosen = {setting: setting.read(like) for setting in DISPLAY}
        with store.writing():
            for setting, value in chosen.items():
                setting.write(store, value)
    return store


def answers_digest(store: Store) -> list[int]:
    """It changes whenever an answer is added or removed."""
    return [*store.run("SELECT count(*), ifnull(sum(id % 1000000007), 0) FROM tries")[0]]


def check_removable(store: Store) -> None:
    if (digest := answers_digest(store))[0] and digest != SENT.read(store):
        raise Problem(_("This computer has answers that no stick or share has. Sync it first."))


def remove(store: Store) -> None:
    """Empty the store and delete its backups. The class's other computers keep everything."""
    import shutil

    from mathdice.storage.merge_rules import TABLES  # every start imports this module

    with store.writing(), explained(store.folder):
        check_removable(store)
        patiently(shutil.rmtree, store.backups())
        for table in TABLES.keys() - {"settings"}:
            store.run(f"DELETE FROM {table}")
        kept = {setting: setting.read(store) for setting in DISPLAY}
        store.run("DELETE FROM settings")
        store.set("computer", new_id())
        for setting, value in kept.items():
            setting.write(store, value)
    store.run("VACUUM")
