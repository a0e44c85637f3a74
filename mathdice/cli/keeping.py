"""The commands that look after the data: backup, merge, sync, erase and reset-pin."""

import sys
from argparse import Namespace
from contextlib import ExitStack, closing

from mathdice.cli.shared import chosen_home, note, opened
from mathdice.errors import Problem
from mathdice.i18n import _, labelled, listed, ngettext
from mathdice.progress import children
from mathdice.storage import entries
from mathdice.storage.settings import MEMBERSHIP
from mathdice.storage.store import Damaged, Store


def backup(arguments: Namespace) -> None:
    from mathdice.progress import sending
    from mathdice.storage.recovery import backups

    with opened(arguments, create=False) as store:
        if not entries.read(store):
            raise Problem(_("There is no data in {folder}.", folder=store.home))
        if not arguments.child and arguments.group is None:
            return backups.save(store, arguments.file)
        people = [children.only(store, name, arguments.group) for name in arguments.child]
        people = people or children.in_group(children.active(store), arguments.group)
        sending.send(store, people, arguments.file)


def merge(arguments: Namespace) -> None:
    from mathdice.progress.plain_files import Merge, erased_elsewhere_text
    from mathdice.storage.recovery.salvage import salvaged

    with opened(arguments, create=False) as store, ExitStack() as scratch:
        files, notes = arguments.files, []
        if arguments.salvage:
            found = {file: scratch.enter_context(salvaged(file)) for file in files}
            notes = [labelled(file, outcome) for file, (_copy, outcome) in found.items()]
            files = [copy for copy, _outcome in found.values()]
        incoming = Merge(store, files)
    with closing(incoming):
        if incoming.same_names and not arguments.same_names:
            words = _(
                "More than one entry is called {names}. Add --same-names join if each is one"
                " child, or --same-names separate."
            )
            raise Problem(words.format(names=listed(s[0].name for s in incoming.same_names)))
        with opened(arguments, create=True) as store:
            if arguments.same_names == "join":
                incoming.apply(store, join=incoming.same_names)
            else:
                incoming.apply(store, apart=incoming.same_names)
    print(*notes, incoming.summary(), sep="\n")
    for child in incoming.erased_elsewhere:
        note(f"{erased_elsewhere_text(child)} {_('It is kept here. Erase it in the window.')}")


def sync(arguments: Namespace) -> None:
    from mathdice.cli import syncing

    syncing.sync(arguments)


def erase(arguments: Namespace) -> None:
    from mathdice.progress import erasing
    from mathdice.storage.recovery import backups

    with opened(arguments, create=False) as store:
        hidden = arguments.undo or arguments.for_good
        child = children.only(store, arguments.name, arguments.group, hidden)
        removal = erasing.Removal.of(store, [child])
        name, count = child.name, len(removal.tries)
        if arguments.undo:
            erasing.bring_back(store, child.ids)
            print(
                ngettext(
                    "{name} is back, with {count} answer.",
                    "{name} is back, with {count} answers.",
                    count,
                    name=name,
                )
            )
        elif arguments.for_good:
            if sys.stdin and sys.stdin.isatty():
                note(
                    ngettext(
                        "{name} has {count} answer. Enter removes them for good; Ctrl+C stops.",
                        "{name} has {count} answers. Enter removes them for good; Ctrl+C stops.",
                        count,
                        name=name,
                    )
                )
                if not sys.stdin.readline():
                    raise KeyboardInterrupt
            removal.carry_out(store)
            backups.clean(store)
            print(
                ngettext(
                    "{name} is removed for good, with {count} answer.",
                    "{name} is removed for good, with {count} answers.",
                    count,
                    name=name,
                )
            )
            for file in backups.beyond_reach(store):
                note(
                    _("{file} could not be cleaned. Delete it if you no longer need it.", file=file)
                )
        else:
            erasing.erase(store, child.ids)
            words = ngettext(
                "{name} is hidden, with {count} answer. Add --undo to bring them back, or"
                " --for-good to remove them.",
                "{name} is hidden, with {count} answers. Add --undo to bring them back, or"
                " --for-good to remove them.",
                count,
                name=name,
            )
            print(words)


def reset_pin(arguments: Namespace) -> None:
    from mathdice.progress import pin
    from mathdice.storage.recovery import salvage

    # The window's rescue wants the PIN, so a forgotten one would leave no way in.
    home = chosen_home(arguments)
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
