"""Moving the data to another folder, and clearing up after a run that was cut off."""

import json
import shutil
from contextlib import closing, suppress
from pathlib import Path

from mathdice.errors import Problem
from mathdice.files import explained, make_private, replacing
from mathdice.i18n import _
from mathdice.progress import erasing
from mathdice.progress.merging import Merge, holds_more
from mathdice.progress.store import BACKUPS, FILE_NAME, MOVED_TO, Store, current_folder
from mathdice.scratch import sweep

MOVING = "moving.json"  # names both folders until only one of them holds the data


def move(store: Store, parent: Path) -> None:
    """Copy the data to a folder of its own in `parent`. Once reconnected, `clear_up` the old."""
    old, home = store.folder.resolve(), store.home
    new = (home if parent.resolve() == home.resolve() else parent / "Math Dice data").resolve()
    clear_up(store)
    with explained(new):
        if (home / MOVING).exists() and all(map(Path.is_dir, _noted(home))):
            raise Problem(_("Close any other Math Dice window, then try again."))
        if (new / FILE_NAME).exists() or (new / BACKUPS).exists() or old / BACKUPS in new.parents:
            raise Problem(_("{folder} already holds Math Dice data.", folder=new))
        make_private(new, folder=True)
        # No other window may save an answer between the copy and the removal.
        with store.writing(), Store(store.path) as reader:
            with replacing(home / MOVING) as draft:
                draft.write_text(json.dumps([str(old), str(new)]), "utf-8")
            try:
                shutil.copytree(store.backups(), new / BACKUPS)
                reader.copy_to(new / FILE_NAME)
                with replacing(home / MOVED_TO) as draft:
                    draft.write_text(str(new), "utf-8")
            except (Problem, OSError):
                _clear_away(new, home)
                raise
            try:
                store.path.unlink()
            except OSError:
                # Windows removes no open file. Spoil it, so that no other window goes on saving.
                store.run(
                    "CREATE TRIGGER moved BEFORE UPDATE ON matches"
                    " BEGIN SELECT RAISE(ABORT, 'moved'); END"
                )


def _clear_away(folder: Path, home: Path) -> None:
    (folder / FILE_NAME).unlink(missing_ok=True)
    shutil.rmtree(folder / BACKUPS, ignore_errors=True)
    (home / MOVING).unlink()


def _noted(home: Path) -> list[Path]:
    return [Path(folder) for folder in json.loads((home / MOVING).read_text("utf-8"))]


def _finish_move(store: Store) -> None:
    note = store.home / MOVING
    with store.writing():  # waits for a move that another window is making
        old, new = _noted(store.home)
        if current_folder(store.home) != store.folder:
            return
        moved = store.folder.resolve() != old
        spare = old if moved else new
        if not spare.is_dir():  # its stick is out, so the note waits for it
            return
        if not ((spare / FILE_NAME).exists() and holds_more(spare / FILE_NAME, store)):
            _clear_away(spare, store.home)
            return
    if moved:  # another window went on saving there
        with closing(Merge(store, [old / FILE_NAME])) as late:
            late.apply(store)
        _clear_away(old, store.home)
    else:  # someone has put the copy to use, so it is theirs
        note.unlink()


def clear_up(store: Store) -> None:
    """Whatever cannot be cleared now is tried again at the next start."""
    sweep(store.home, store.folder, store.folder / BACKUPS)
    with suppress(Problem):
        erasing.remove_due(store)
    if (store.home / MOVING).exists():
        with suppress(Problem, OSError):
            _finish_move(store)
