"""The `sync` command: starting a class, joining one, or syncing each that is in the folder."""

from argparse import Namespace
from pathlib import Path

from mathdice.cli.shared import chosen_home, note, opened
from mathdice.errors import Problem
from mathdice.i18n import _, labelled
from mathdice.names import checked, some
from mathdice.paths import data_dir
from mathdice.progress import children
from mathdice.storage import classes, entries
from mathdice.storage.classes import Class
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, joining, membership, syncing
from mathdice.storage.sync.outcome import Outcome
from mathdice.storage.sync.syncing import NotThere


def sync(arguments: Namespace) -> None:
    # All of it is checked before a data folder is made.
    folder, new = arguments.folder.absolute(), arguments.new
    if arguments.code and new is not None:
        raise Problem(_("Give either --code or --new."))
    here = every = classes.listed(data_dir(arguments.data_dir))
    if arguments.class_name is not None or arguments.new_folder:
        here = [each for each in here if each.home == chosen_home(arguments)]
    there = syncing.look(folder).classes
    problems = [each.problem for each in here if each.problem and here[1:]]
    if arguments.code:
        code = membership.tidy_code(arguments.code)
        due = [each for each in every if each.code == code]
        if not due:
            return _tell(_join(arguments, folder, here), folder, len(every) > 1)
    elif new is not None:
        return _tell(_start(arguments, folder, here, checked(new)), folder, False)
    elif here[1:]:
        due = [each for each in here if each.code and each.salt in there]
        if not (due or problems):
            words = _("{folder} holds none of this computer's classes: {classes}.")
            raise Problem(words.format(folder=folder, classes=some([each.name for each in here])))
    elif here[0].code:
        due = here
    elif there:
        words = _("{folder} holds a class. Add --code and its code to join it.")
        raise Problem(words.format(folder=folder))
    else:
        name = here[0].name if arguments.class_name else _("Our class")
        return _tell(_start(arguments, folder, here, name), folder, False)
    for each in due:  # one class's trouble does not keep the next from syncing
        try:
            _tell(_carry_on(arguments, folder, each.home), folder, len(every) > 1)
        except Problem as problem:
            problems.append(str(problem))
    if problems:
        raise Problem(" ".join(problems))


def _carry_on(arguments: Namespace, folder: Path, home: Path) -> Outcome:
    with opened(arguments, create=False, home=home) as store:
        try:
            return syncing.sync(store, folder, new_folder=arguments.new_folder)
        except NotThere as problem:
            advice = _("To put the class there, add --new-folder.")
            raise Problem(f"{problem} {advice}") from problem


def _join(arguments: Namespace, folder: Path, here: list[Class]) -> Outcome:
    home = next((each for each in here if not each.problem), here[0]).home
    with opened(arguments, create=False, home=home) as store:
        found = membership.find(syncing.look(folder).classes, arguments.code)
        own = some([child.name for child in children.joined_up(entries.read(store))])
        first_class = not here[1:] and joining.may_join(store)
    outcome = joining.join(home, folder, found, first_class)
    if first_class and own and outcome.home == home:
        note(_("This computer's children joined the class: {names}.", names=own))
    elif len(classes.listed(outcome.home)) > 1:
        note(_("This computer has more than one class, so commands take --class."))
    return outcome


def _start(arguments: Namespace, folder: Path, here: list[Class], name: str) -> Outcome:
    """Start syncing the chosen class, or a new empty one if it is unclear which is meant."""
    beside = here[1:] or (here[0].code and arguments.class_name is None)
    with classes.add(here[0].home) if beside else opened(arguments, True, here[0].home) as store:
        outcome = syncing.start(store, folder, name)
    print(_("The class code is {code}. Type it once on each other computer.", code=outcome.code))
    return outcome


def _tell(outcome: Outcome, folder: Path, by_name: bool) -> None:
    with Store.open(outcome.home) as store:
        syncing.remember(store, folder)
        clock_trouble = clocks.trouble_text(store)
    here = classes.listed(outcome.home)
    unknown = syncing.look(folder).classes.keys() - {b"", *(each.salt for each in here)}
    if unknown and not any(each.problem for each in here):
        note(_("Another class's files are there too, and were left alone."))
    if outcome.old_files:
        note(
            _(
                "Plain files from an earlier Math Dice are there. Sync in the window, or use"
                " mathdice merge on them; the next sync then removes them."
            )
        )
    if clock_trouble:
        note(clock_trouble)
    if outcome.skipped:
        raise Problem(f"{outcome.left_out} {_('The rest is synced.')}")
    if outcome.left_out:
        note(outcome.left_out)
    name = next(each.name for each in here if each.home == outcome.home)
    print(labelled(name, outcome) if by_name else outcome)
