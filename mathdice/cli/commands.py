"""Each command. It imports what it needs when it runs, so that the others do not wait for it."""

import io
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import date
from types import ModuleType

from mathdice.engine.match import HouseRules, Match
from mathdice.errors import Problem
from mathdice.files import replacing
from mathdice.i18n import _, use_language
from mathdice.learning.practice import PLAYABLE
from mathdice.names import checked, name_key, some
from mathdice.paths import data_dir
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.settings import LANGUAGE, MEMBERSHIP
from mathdice.progress.store import Damaged, Store


def _store(arguments: Namespace, create: bool) -> Store:
    from mathdice.progress.moving import clear_up

    try:
        with (store := Store.open(data_dir(arguments.data_dir), create)).suspected():
            store.check()
    except Damaged as damage:
        raise Problem(f"{damage} {_('Open the window to rescue it.')}") from damage
    clear_up(store)
    if not arguments.language and (language := LANGUAGE.read(store)):
        use_language(language)
    return store


def _note(line: object) -> None:
    print(line, file=sys.stderr)


def _qt() -> ModuleType:
    try:
        from mathdice.ui import launch
    except ImportError as error:
        packages = "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0"
        words = _(
            "Qt cannot be loaded ({reason}). On Debian or Ubuntu: sudo apt install {packages}"
        )
        raise Problem(words.format(reason=error, packages=packages)) from error
    return launch


def window(arguments: Namespace, first_game: Callable[[Store], Sitting] | None = None) -> None:
    _qt().open_window(
        data_dir(arguments.data_dir),
        first_game,
        language=arguments.language,
        mute=arguments.mute,
        fullscreen=arguments.fullscreen,
        kiosk=arguments.kiosk,
    )


def play(arguments: Namespace) -> None:
    # All of it is checked before the window opens or anyone is added.
    game, names = PLAYABLE[arguments.game], [checked(name) for name in arguments.player]
    for at, name in enumerate(names):
        if name_key(name) in map(name_key, names[:at]):
            raise Problem(_("{name} is named twice.", name=name))
    given = {rule: getattr(arguments, rule) for rule in ("sides", "cup", "goal", "island")}
    options = {rule: value for rule, value in given.items() if value is not None}
    game = game.variant(options)
    faces = [] if arguments.dice is None else re.split(r"[,;\s]+", arguments.dice.strip(",; "))
    if not set(faces) <= set(map(str, game.die.faces)):
        words = _("--dice takes faces from 1 to {most}, such as 3,2,1.", most=game.die.faces[-1])
        raise Problem(words)
    rounds = game.rounds if arguments.rounds is None else arguments.rounds
    rules = HouseRules(rounds, game.lowest or arguments.lowest, False, [*map(int, faces)], options)
    Match.begin(game, len(names), rules.rounds, rules.lowest)

    def first_game(store: Store) -> Sitting:
        people = children.find_or_add(store, names, arguments.group)
        return Sitting(store, game, [*map(Player.of, people)], rules)

    window(arguments, first_game)


def _chosen(store: Store, arguments: Namespace, archived: bool) -> list[Child]:
    if arguments.name is not None:
        return children.named(store, arguments.name, arguments.group)
    if not store.path.is_file():  # a mistyped folder should not pass for an empty class
        _note(_("There is no data in {folder}.", folder=store.home))
    people = children.everyone(store) if archived else children.active(store)
    return children.in_group(people, arguments.group)


def report(arguments: Namespace) -> None:
    from mathdice.progress.computers import overdue_text
    from mathdice.reports.model import Period, Report, read_date

    output = arguments.output
    ending = output.suffix.lower()[1:] if output else ""
    kind = arguments.format or (ending if ending in ("json", "pdf", "xlsx") else "text")
    if ending == "csv" and not arguments.format:
        raise Problem(_("For a CSV file, use mathdice export."))
    if kind in ("pdf", "xlsx") and not output:
        raise Problem(_("Say where to save it with --output FILE."))
    period = Period(date.today(), None if arguments.since is None else read_date(arguments.since))
    with _store(arguments, create=False) as store:
        if output:
            store.refuse_as_target(output)
        reports = [Report(store, child, period) for child in _chosen(store, arguments, False)]
        if kind == "xlsx":
            from mathdice.reports.spreadsheet import save_xlsx

            save_xlsx(store, reports, output)
        elif kind == "pdf":
            for note in _qt().save_reports_pdf(store, reports, output):
                _note(note)
        else:
            from mathdice.reports.text import as_json, as_text

            text = (as_json if kind == "json" else as_text)(reports, period)
            if output:
                with replacing(output) as draft:
                    draft.write_text(text, "utf-8")
            else:
                sys.stdout.write(text)
        if overdue := overdue_text(store, period.today):
            _note(overdue)


def export(arguments: Namespace) -> None:
    from mathdice.reports.tries import save_csv, write_csv

    with _store(arguments, create=False) as store:
        people = _chosen(store, arguments, archived=True)
        if arguments.output:
            store.refuse_as_target(arguments.output)
            save_csv(store, people, arguments.output)
        else:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(newline="")  # the CSV writer ends its own lines
            write_csv(store, people, sys.stdout)


def roster(arguments: Namespace) -> None:
    from mathdice.class_lists import reading
    from mathdice.class_lists.columns import ROLES
    from mathdice.class_lists.pupils import judge, left_out, pupils_of
    from mathdice.progress import roster

    with _store(arguments, create=False) as store:
        sheet = reading.read_file(arguments.file)
        judged = judge(sheet)
        pupils = pupils_of(sheet, judged)
        found = roster.matches(store, pupils)
    titles, roles = sheet.titles, sorted(sheet.roles.items())
    used = "; ".join(f"{titles[at]} → {_(ROLES[role])}" for at, role in roles if role in ROLES)
    notes = [_("Columns used: {columns}.", columns=used), *sheet.notes]
    notes += left_out(judged)
    if arguments.archived == "new":
        found = [None if child and child.archived else child for child in found]
    notes.append(roster.preview(pupils, found))
    if names := some(roster.archived(found)):
        question = _(
            "Archived children have these names: {names}. Add --archived back if they are the"
            " same children, or --archived new."
        )
        if not (arguments.archived or arguments.dry_run):
            raise Problem(question.format(names=names))
        answer = _("Back from the archive: {names}.")
        notes.append((answer if arguments.archived else question).format(names=names))
    if not arguments.dry_run:
        with _store(arguments, create=True) as store:
            roster.add(store, pupils, bring_back=arguments.archived == "back")
    print(*(pupil.name for pupil in pupils), sep="\n")
    for note in notes:
        _note(note)


def backup(arguments: Namespace) -> None:
    from mathdice.progress import backups

    with _store(arguments, create=False) as store:
        if not children.entries(store):
            raise Problem(_("There is no data in {folder}.", folder=store.home))
        backups.save(store, arguments.file)


def merge(arguments: Namespace) -> None:
    from mathdice.progress.merging import Merge, erased_elsewhere_text
    from mathdice.progress.salvage import salvaged

    with _store(arguments, create=False) as store, ExitStack() as scratch:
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
        with _store(arguments, create=True) as store:
            if arguments.same_names == "join":
                incoming.apply(store, join=incoming.same_names)
            else:
                incoming.apply(store, apart=incoming.same_names)
    print(*notes, incoming.summary(), sep="\n")
    for child in incoming.erased_elsewhere:
        _note(f"{erased_elsewhere_text(child)} {_('It is kept here. Erase it in the window.')}")


def sync(arguments: Namespace) -> None:
    from mathdice.progress import membership, syncing

    folder, new = arguments.folder.absolute(), arguments.new
    if arguments.code and new is not None:
        raise Problem(_("Give either --code or --new."))
    # All of it is checked before a data folder is made.
    with _store(arguments, create=False) as store:
        ours, found = membership.of(store), syncing.look(folder)
        joining = membership.find(found.classes, arguments.code, ours) if arguments.code else None
        if ours and new is not None:
            raise membership.AlreadyInClass
        if found.classes and not (ours or joining) and new is None:
            raise Problem(
                _("{folder} holds a class. Add --code and its code to join it.", folder=folder)
            )
        name = _("Our class") if new is None else checked(new)
    with _store(arguments, create=True) as store:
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
        _note(_("Another class's files are there too, and were left alone."))
    if outcome.old_files:
        _note(
            _(
                "Plain files from an earlier Math Dice are there. Sync in the window, or use"
                " mathdice merge on them; the next sync then removes them."
            )
        )
    if outcome.skipped:
        raise Problem(f"{outcome.left_out} {_('The rest is synced.')}")
    print(outcome)


def demo(arguments: Namespace) -> None:
    from mathdice.play import demo

    demo.check_size(arguments.children, arguments.days)
    with _store(arguments, create=True) as store:
        demo.fill(store, arguments.children, arguments.days, date.today())
        print(_("Simulated children are now in {folder}.", folder=store.folder))


def reset_pin(arguments: Namespace) -> None:
    from mathdice.progress import pin, salvage

    # The window's rescue wants the PIN, so a forgotten one would leave no way in.
    home = data_dir(arguments.data_dir)
    try:
        with Store.open(home, create=False) as store:
            store.check()
    except Damaged as damage:
        _note(f"{damage} {salvage.rescue(home)}")
    with _store(arguments, create=False) as store:
        was_set = pin.is_set(store)
        pin.remove(store)
        print(_("The PIN is removed.") if was_set else _("There was no PIN."))
        if ours := MEMBERSHIP.read(store):
            _note(_("Setting a new PIN takes the class code, which is {code}.", code=ours[0]))
