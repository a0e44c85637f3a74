"""Moving the data to another folder, and clearing up after a run that was cut off."""

import json
import shutil
from contextlib import ExitStack, suppress
from pathlib import Path

from mathdice.errors import Problem
from mathdice.files import explained, make_private, patiently, replacing
from mathdice.i18n import _
from mathdice.scratch import sweep
from mathdice.storage.merging import absorb, holds_more
from mathdice.storage.recovery import backups
from mathdice.storage.store import (
    BACKUPS,
    FILE_NAME,
    MORE_CLASSES,
    MOVED_TO,
    Store,
    current_folder,
    first_home,
    share_with_other_logins,
)
from mathdice.storage.sync import clocks

MOVING = "moving.json"  # names both folders until only one of them holds the data


def _places(folder: Path) -> list[Path]:
    """Each class's folder within a data folder, as a relative path."""
    files = [*folder.glob(FILE_NAME), *folder.glob(f"{MORE_CLASSES}/*/{FILE_NAME}")]
    return [file.parent.relative_to(folder) for file in files]


def move(store: Store, parent: Path) -> None:
    """Copy every class to a folder of its own in `parent`. Once reconnected, `clear_up` the old."""
    old, home = first_home(store.folder).resolve(), first_home(store.home)
    new = (home if parent.resolve() == home.resolve() else parent / "Math Dice data").resolve()
    clear_up(store)
    with explained(new), ExitStack() as locked:
        if (home / MOVING).exists() and all(map(Path.is_dir, _noted(home))):
            raise Problem(_("Close any other Math Dice window, then try again."))
        within = not {old / BACKUPS, old / MORE_CLASSES}.isdisjoint(new.parents)
        if within or any((new / name).exists() for name in (FILE_NAME, BACKUPS, MORE_CLASSES)):
            raise Problem(_("{folder} already holds Math Dice data.", folder=new))
        make_private(new, folder=True)
        stores = {at: locked.enter_context(Store(old / at / FILE_NAME)) for at in _places(old)}
        for each in stores.values():  # no window may save between the copy and the removal
            locked.enter_context(each.writing())
        with replacing(home / MOVING) as draft:
            draft.write_text(json.dumps([str(old), str(new)]), "utf-8")
        try:
            for place, each in stores.items():
                _copy(each, new / place)
            with replacing(home / MOVED_TO) as draft:
                draft.write_text(str(new), "utf-8")
        except (Problem, OSError):
            _clear_away(new, home)
            raise
        for each in stores.values():
            try:
                each.path.unlink()
            except OSError:
                # Windows removes no open file. Spoil it, so that no other window goes on saving.
                each.run(
                    "CREATE TRIGGER moved BEFORE UPDATE ON matches"
                    " BEGIN SELECT RAISE(ABORT, 'moved'); END"
                )


def _copy(store: Store, folder: Path) -> None:
    make_private(folder.parent, folder=True)
    make_private(folder, folder=True)
    shutil.copytree(store.backups(), folder / BACKUPS)
    with Store(store.path) as reader:
        reader.copy_to(folder / FILE_NAME)
    share_with_other_logins(folder)


def _clear_away(folder: Path, home: Path) -> None:
    for place in _places(folder):
        patiently((folder / place / FILE_NAME).unlink)
    for name in (BACKUPS, MORE_CLASSES):
        try:
            patiently(shutil.rmtree, folder / name)
        except OSError:
            shutil.rmtree(folder / name, ignore_errors=True)
    patiently((home / MOVING).unlink)


def _noted(home: Path) -> list[Path]:
    return [Path(folder) for folder in json.loads((home / MOVING).read_text("utf-8"))]


def _with_more(spare: Path, home: Path) -> list[Path]:
    """The places in the spare copy that hold a child or an answer that the data lacks."""
    found = []
    for place in _places(spare):
        with Store.open(home / place) as ours:
            if holds_more(spare / place / FILE_NAME, ours):
                found.append(place)
    return found


def _finish_move(store: Store) -> None:
    home, folder = first_home(store.home), first_home(store.folder)
    with store.writing():  # waits for a move that another window is making
        old, new = _noted(home)
        if current_folder(home) != folder:
            return
        moved = folder.resolve() != old
        spare = old if moved else new
        if not spare.is_dir():  # its stick is out, so the note waits for it
            return
        if not (used := _with_more(spare, home)):
            _clear_away(spare, home)
            return
    if moved:  # another window went on saving there
        for place in used:
            with Store.open(home / place) as ours:
                absorb(ours, old / place / FILE_NAME, trusted=True)
        _clear_away(old, home)
    else:  # someone has put the copy to use, so it is theirs
        patiently((home / MOVING).unlink)


def clear_up(store: Store) -> None:
    """Whatever cannot be cleared now is tried again at the next start."""
    sweep(first_home(store.home), store.folder, store.folder / BACKUPS)
    with suppress(Problem):
        clocks.note_games_from_the_future(store)
        backups.clean(store)
    if (first_home(store.home) / MOVING).exists():
        with suppress(Problem, OSError):
            _finish_move(store)
