"""The commands about children: adding them, setting work, and reading how they do."""

import io
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from mathdice.cli.shared import note, opened, qt
from mathdice.errors import Problem
from mathdice.files import replacing
from mathdice.i18n import _, labelled, listed
from mathdice.names import some
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks

if TYPE_CHECKING:  # every command loads this file, so each imports only what it needs
    from mathdice.progress.roster import Answer, Matching, Question


def _chosen(store: Store, arguments: Namespace, archived: bool) -> list[Child]:
    if arguments.name is not None:
        return children.named(store, arguments.name, arguments.group)
    if not store.path.is_file():  # a mistyped folder should not pass for an empty class
        note(_("There is no data in {folder}.", folder=store.home))
    people = children.everyone(store) if archived else children.active(store)
    return children.in_group(people, arguments.group)


def report(arguments: Namespace) -> None:
    from mathdice.reports.model import Period, Report, read_date
    from mathdice.storage.sync.computers import behind_text

    output = arguments.output
    ending = output.suffix.lower()[1:] if output else ""
    kind = arguments.format or (ending if ending in ("json", "pdf", "xlsx") else "text")
    if ending == "csv" and not arguments.format:
        raise Problem(_("For a CSV file, use mathdice export."))
    if arguments.every_try and kind != "xlsx":
        raise Problem(_("--every-try is only for an XLSX workbook."))
    if kind in ("pdf", "xlsx") and not output:
        raise Problem(_("Say where to save it with --output FILE."))
    since = None if arguments.since is None else read_date(arguments.since)
    with opened(arguments, create=False) as store:
        period = Period(clocks.today(store), since)
        if output:
            store.refuse_as_target(output)
        reports = [Report(store, child, period) for child in _chosen(store, arguments, False)]
        if kind == "xlsx":
            from mathdice.reports.spreadsheet import save_xlsx

            save_xlsx(store, reports, output, arguments.every_try)
        elif kind == "pdf":
            for line in qt().save_letters(reports, output):
                note(line)
        else:
            from mathdice.reports.text import as_json, as_text

            text = as_json(store, reports, period) if kind == "json" else as_text(reports, period)
            if output:
                with replacing(output) as draft:
                    draft.write_text(text, "utf-8")
            else:
                sys.stdout.write(text)
        for line in filter(None, (behind_text(store, period.today), clocks.trouble_text(store))):
            note(line)


def export(arguments: Namespace) -> None:
    from mathdice.reports.tries import save_csv, write_csv

    with opened(arguments, create=False) as store:
        people = _chosen(store, arguments, archived=True)
        if arguments.output:
            store.refuse_as_target(arguments.output)
            save_csv(store, people, arguments.output)
        else:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(newline="")  # the CSV writer ends its own lines
            write_csv(store, people, sys.stdout)


def set_work(arguments: Namespace) -> None:
    from mathdice.progress.set_work import Task, Who, give
    from mathdice.reports.model import read_date
    from mathdice.reports.work import terms_text, who_text

    start, by = (None if day is None else read_date(day) for day in (arguments.start, arguments.by))
    with opened(arguments, create=False) as store:
        if not children.active(store):
            raise Problem(_("There are no children in {folder}.", folder=store.home))
        people = _chosen(store, arguments, archived=False)
        if arguments.name is None:
            who = Who(None if arguments.group is None else people[0].group)
        elif children.only(store, arguments.name, arguments.group).archived:
            raise Problem(_("{name} is archived.", name=people[0].name))
        else:
            who = Who.of(people)
        task = Task(arguments.island, facts=arguments.facts)
        plan = give(store, who, task, arguments.sums, by, start=start, first=arguments.first)
        terms = terms_text(plan, clocks.today(store))
    title = labelled(who_text(who, people), plan.task.title)
    print(listed([title, terms]))


def worksheet(arguments: Namespace) -> None:
    from mathdice.reports.model import Figures, Period

    with opened(arguments, create=False) as store:
        store.refuse_as_target(arguments.output)
        period = Period(clocks.today(store))
        figures = [Figures(store, child, period) for child in _chosen(store, arguments, False)]
    for line in qt().save_worksheets(figures, arguments.island, arguments.output):
        note(line)


def _answers(matching: "Matching", arguments: Namespace) -> tuple[dict[int, "Answer"], list[str]]:
    """What the options say of listed names that may be children here, and notes on that."""
    from mathdice.progress.roster import Answer

    def named(questions: list["Question"]) -> str:
        return some([f"{each.pupil.name} ({each.namesakes[0].group or '–'})" for each in questions])

    questions, joining = matching.questions, arguments.same_names == "join"
    same = {at: each for at, each in questions.items() if each.recognised or joining}
    for question in same.values():
        children.the_one(question.namesakes)
    notes, doubts = [], [each for at, each in questions.items() if at not in same]
    if doubts and not arguments.same_names:
        if any(each.respelt for each in doubts):
            words = _(
                "These names may be here in another spelling or group: {names}. Add --same-names"
                " join if they are the same children, or --same-names separate."
            )
        else:
            words = _(
                "Children in other groups have these names: {names}. Add --same-names join --move"
                " if they are the same children, or --same-names separate."
            )
        question_text = words.format(names=named(doubts))
        if not (arguments.move or any(each.likely for each in doubts)):
            notes.append(_("New, with a namesake in another group: {names}.", names=named(doubts)))
        elif arguments.dry_run:
            notes.append(question_text)
        else:
            raise Problem(question_text)
    if elsewhere := [each for each in same.values() if each.can_move(each.namesakes[0])]:
        moved = _("These move to the group on the list: {names}.")
        stay = _("These stay in the group they are in: {names}. Add --move to move them.")
        notes.append((moved if arguments.move else stay).format(names=named(elsewhere)))
    told = {at: each for at, each in same.items() if arguments.move or not each.recognised}
    return {at: Answer(each.namesakes[0], arguments.move) for at, each in told.items()}, notes


def roster(arguments: Namespace) -> None:
    from mathdice.class_lists import reading
    from mathdice.class_lists.columns import ROLES
    from mathdice.class_lists.pupils import judge, left_out, pupils_of
    from mathdice.progress import roster

    with opened(arguments, create=False) as store:
        sheet = reading.read_file(arguments.file)
        judged = judge(sheet)
        pupils = pupils_of(sheet, judged)
        matching = roster.Matching(store, pupils)
    titles, roles = sheet.titles, sorted(sheet.roles.items())
    used = "; ".join(f"{titles[at]} → {_(ROLES[role])}" for at, role in roles if role in ROLES)
    notes = [_("Columns used: {columns}.", columns=used), *sheet.notes]
    notes += left_out(judged)
    answers, of_groups = _answers(matching, arguments)
    found = matching.answered(answers)
    if arguments.archived == "new":
        found = [None if child and child.archived else child for child in found]
    notes += [roster.preview(pupils, found), *of_groups]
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
        with opened(arguments, create=True) as store:
            roster.add(store, pupils, arguments.archived == "back", answers)
    print(*(pupil.name for pupil in pupils), sep="\n")
    for line in notes:
        note(line)
