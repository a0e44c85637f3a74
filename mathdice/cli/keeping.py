"""The commands that look after the data."""

from argparse import Namespace
from contextlib import ExitStack, closing

from mathdice.cli.shared import note, opened
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.names import checked
from mathdice.paths import data_dir
from mathdice.progress import children
from mathdice.progress.settings import MEMBERSHIP
from mathdice.progress.store import Damaged, Store


def backup(arguments: Namespace) -> None:
    from mathdice.progress import backups

    with opened(arguments, create=False) as store:
        if not children.entries(store):
            raise Problem(_("There is no data in {folder}.", folder=store.home))
        backups.save(store, arguments.file)


def merge(arguments: Namespace) -> None:
    from mathdice.progress.merging import Merge, erased_elsewhere_text
    from mathdice.progress.salvage import salvaged

    with opened(arguments, create=False) as store, ExitStack() as scratch:
        files, notes = arguments.files, []
        if arguments.salvage:
            found = {file: scratch.enter_context(salvaged(file)) for file in files}
            notes = [f"{file}: {outcome}" for file, (_copy, outcome) in found.items()]
            files = [copy for copy, _outcome in found.values()]
        incoming = Merge(store, files)
    with closing(incoming):
        if incoming.same_names and not arguments.same_names:
            words = _(
                "More than one entry is called {names}. Add --same-names join if each is one"
                " child, or --same-names separate."
            )
            raise Problem(words.format(names=", ".join(s[0].name for s in incoming.same_names)))
        with opened(arguments, create=True) as store:
            if arguments.same_names == "join":
                incoming.apply(store, join=incoming.same_names)
            else:
                incoming.apply(store, apart=incoming.same_names)
    print(*notes, incoming.summary(), sep="\n")
    for child in incoming.erased_elsewhere:
        note(f"{erased_elsewhere_text(child)} {_('It is kept here. Erase it in the window.')}")


def sync(arguments: Namespace) -> None:
    from mathdice.progress import membership, syncing

    folder, new = arguments.folder.absolute(), arguments.new
    if arguments.code and new is not None:
        raise Problem(_("Give either --code or --new."))
    # All of it is checked before a data folder is made.
    with opened(arguments, create=False) as store:
        ours, found = membership.of(store), syncing.look(folder)
        joining = membership.find(found.classes, arguments.code, ours) if arguments.code else None
        if ours and new is not None:
            raise membership.AlreadyInClass
        if found.classes and not (ours or joining) and new is None:
            raise Problem(
                _("{folder} holds a class. Add --code and its code to join it.", folder=folder)
            )
        name = _("Our class") if new is None else checked(new)
    with opened(arguments, create=True) as store:
        if ours or joining:
            outcome = syncing.sync(store, folder, joining)
        else:
            outcome = syncing.start(store, folder, name)
            print(
                _(
                    "The class code is {code}. Type it once on each other computer.",
                    code=outcome.code,
                )
            )
        syncing.remember(store, folder)
    if outcome.others:
        note(_("Another class's files are there too, and were left alone."))
    if outcome.old_files:
        note(
            _(
                "Plain files from an earlier Math Dice are there. Sync in the window, or use"
                " mathdice merge on them; the next sync then removes them."
            )
        )
    if outcome.skipped:
        raise Problem(f"{outcome.left_out} {_('The rest is synced.')}")
    print(outcome)


def reset_pin(arguments: Namespace) -> None:
    from mathdice.progress import pin, salvage

    # The window's rescue wants the PIN, so a forgotten one would leave no way in.
    home = data_dir(arguments.data_dir)
    try:
        with Store.open(home, create=False) as store:
            store.check()
    except Damaged as damage:
        note(f"{damage} {salvage.rescue(home)}")
    with opened(arguments, create=False) as store:
        was_set = pin.is_set(store)
        pin.remove(store)
        print(_("The PIN is removed.") if was_set else _("There was no PIN."))
        if ours := MEMBERSHIP.read(store):
            note(_("Setting a new PIN takes the class code, which is {code}.", code=ours[0]))
