"""The commands and their options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from mathdice import __version__
from mathdice.cli import keeping, playing, teaching
from mathdice.cli.options import Parser, add_shared, not_blank
from mathdice.i18n import _
from mathdice.learning.islands import ISLANDS
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.paths import typed_path


def parser() -> ArgumentParser:
    about = _("Dice games in which children do the sums. With no command, the window opens.")
    top = Parser(prog="mathdice", description=about)
    top.add_argument("--version", action="version", version=f"mathdice {__version__}")
    add_shared(top, window=True)
    choice = top.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], None], about: str) -> ArgumentParser:
        sub = choice.add_parser(name, help=about, description=about)
        sub.set_defaults(run=run, opens_window=name == "play")
        add_shared(sub, window=name == "play")
        return sub

    group = _("only children of this group; it tells namesakes apart")

    def for_children(name: str, run: Callable[[Namespace], None], about: str) -> ArgumentParser:
        sub = command(name, run, about)
        whom = _("one child; everyone if left out")
        sub.add_argument("name", metavar="NAME", nargs="?", help=whom)
        sub.add_argument("--group", help=group)
        return sub

    add = command("play", playing.play, _("open the window in a new game")).add_argument
    add("game", metavar="GAME", choices=PLAYABLE, type=str.lower, help=", ".join(PLAYABLE))
    player = _("who plays; repeat it for each; a new name is added")
    add("--player", metavar="NAME", action="extend", nargs="+", required=True, help=player)
    add("--group", help=group)
    add("--rounds", metavar="N", type=int, help=_("1 to 20"))
    add("--lowest", action="store_true", help=_("the lowest total wins"))
    add(
        "--sides",
        metavar="N",
        type=int,
        help=_("of the dice in Plus and Minus or Treasure: 3, 6, 10 or 20"),
    )
    add("--cup", action="store_const", const=True, help=_("the last die lands under the cup"))
    add("--goal", metavar="N", type=int, help=_("in Race 10, 20 or 100; in Target 50 or 100"))
    add("--island", metavar="KEY", type=str.lower, help=_("where a trip goes; by default the next"))
    add("--dice", metavar="6,5,4", help=_("the first faces; fair dice follow"))

    where = _("the file to write")
    add = for_children("report", teaching.report, _("how each child is doing")).add_argument
    add("--since", metavar="DATE", help=_("the first day, as year-month-day"))
    formats = _("by default the output file's ending, or text")
    add("--format", choices=("text", "json", "pdf", "xlsx"), type=str.lower, help=formats)
    add("--output", metavar="FILE", type=typed_path, help=where)
    add("--every-try", action="store_true", help=_("adds every try to an XLSX workbook"))

    add = for_children("export", teaching.export, _("every try, as CSV")).add_argument
    add("--output", metavar="FILE", type=typed_path, help=where)

    island = _("by default each child's own: {keys}", keys=", ".join(ISLANDS))
    work = for_children("set-work", teaching.set_work, _("set a number of sums to do"))
    add = work.add_argument
    what = work.add_mutually_exclusive_group().add_argument
    what("--island", metavar="KEY", choices=ISLANDS, type=str.lower, help=island)
    what("--facts", action="store_true", help=_("Fair wind trips, with the facts that are due"))
    add("--sums", metavar="N", type=int, required=True, help=_("1 to 1000"))
    add("--by", metavar="DATE", help=_("as year-month-day; next Friday if left out"))
    add("--from", dest="start", metavar="DATE", help=_("a later day on which it starts"))
    add("--first", action="store_true", help=_("it comes before games and the child’s island"))

    add = for_children("worksheet", teaching.worksheet, _("worksheets, as a PDF")).add_argument
    add("--island", metavar="KEY", choices=ISLANDS, type=str.lower, help=island)
    add("--output", metavar="FILE", type=typed_path, required=True, help=where)

    add = command("roster", teaching.roster, _("add a class list")).add_argument
    add("file", metavar="FILE", type=typed_path, help="TXT, CSV, TSV, XLSX, XLS, ODS")
    add("--dry-run", action="store_true", help=_("only show the names"))
    archived = _("whether archived children with listed names come back, or the pupils are new")
    add("--archived", choices=("back", "new"), help=archived)
    add("--move", action="store_true", help=_("move children who are here to their listed groups"))
    same = _("whether a name that is here in another group or spelling is the same child")
    add("--same-names", choices=("join", "separate"), help=same)

    add = command("backup", keeping.backup, _("write everything to one file")).add_argument
    add("file", metavar="FILE", type=typed_path, help=where)
    only = _("only this child, with no PIN and nothing of anyone else; repeat it for each")
    add("--child", metavar="NAME", action="append", default=[], help=only)
    add("--group", help=group)

    erase = command("erase", keeping.erase, _("hide a child, bring them back or remove them"))
    erase.add_argument("name", metavar="NAME")
    erase.add_argument("--group", help=group)
    add = erase.add_mutually_exclusive_group().add_argument
    add("--undo", action="store_true", help=_("bring an erased child back"))
    add("--for-good", action="store_true", help=_("remove an erased child's name and answers"))

    merge = _("add what other computers' files or a backup have and this computer lacks")
    add = command("merge", keeping.merge, merge).add_argument
    add("files", metavar="FILE", type=typed_path, nargs="+", help="*.mathdice")
    same = _("whether entries with one name are one child")
    add("--same-names", choices=("join", "separate"), help=same)
    add("--salvage", action="store_true", help=_("take what can still be read from a damaged file"))

    add = command("sync", keeping.sync, _("swap answers with the class's computers")).add_argument
    add(
        "folder",
        metavar="FOLDER",
        type=lambda text: typed_path(not_blank(text)),
        help=_("a stick or a shared folder"),
    )
    add("--code", type=not_blank, help=_("the class code, to join the class"))
    add("--new", metavar="NAME", help=_("start a class with this name, even beside another"))
    add("--new-folder", action="store_true", help=_("put the class in a folder that lacks it"))

    demo = _("fill an empty data folder with simulated children")
    add = command("demo", playing.demo, demo).add_argument
    add("--children", metavar="N", type=int, default=6, help=_("6 if left out"))
    add("--days", metavar="N", type=int, default=56, help=_("56 if left out"))

    command("reset-pin", keeping.reset_pin, _("remove a forgotten PIN"))
    return top
