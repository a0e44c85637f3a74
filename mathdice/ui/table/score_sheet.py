"""The score sheet. It shows only what the players have already worked out."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import Match
from mathdice.engine.sums import About
from mathdice.i18n import _, number
from mathdice.play.players import Player
from mathdice.ui.kit import Label
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, fill, look, picture, stroke, write

LEAST_ROW, MOST_ROW = 22, 36


class Row(NamedTuple):
    title: str
    points: Sequence[int | None]  # by seat


def heading(match: Match) -> str:
    if match.play_offs:
        return _("Tie-break")
    if match.turn is None:
        return _("All done") if match.over else _("Adding up")
    return _("Round {round} of {rounds}", round=len(match.column) + 1, rounds=match.rounds)


def lit_row(match: Match) -> int | None:
    question = match.question
    return question.spot if question and question.about == About.COLUMN else None


def rows(match: Match) -> list[Row]:
    game, lit = match.game, lit_row(match)
    columns = []
    for seat, column in enumerate(match.columns):
        points = {at if s.row is None else s.row: s.points for at, s in enumerate(column)}
        # A bonus appears when the child's own adding reaches it, and no sooner.
        reached = -1 if seat != match.seat or lit is None else lit
        added = match.totals[seat] is not None
        points |= {row: each for row, each in game.to_add_up(column) if added or row <= reached}
        columns.append(points)
    titles = [_(title) for title in game.card] or [str(at + 1) for at in range(match.rounds)]
    sheet = [Row(title, [each.get(at) for each in columns]) for at, title in enumerate(titles)]
    if len(titles) > 1 and game.totalled and any(each is not None for each in match.totals):
        sheet.append(Row("=", match.totals))
    seats = range(len(columns))
    return sheet + [Row("+", [extra.get(seat) for seat in seats]) for extra in match.play_offs]


class ScoreSheet(Label):
    def __init__(self, parent: QWidget, players: Sequence[Player], match: Match) -> None:
        super().__init__(parent)
        self.players = players
        self._shown: object = None
        self.set(match)

    def set(self, match: Match) -> None:
        self.match, self.rows = match, rows(match)
        shown = (self.rows, match.seat, heading(match), lit_row(match), self._in_view(1))
        if shown == self._shown:
            return
        self._shown = shown
        names = {"=": _("Total"), "+": _("Tie-break")}
        columns = [
            f"{player.name}: "
            + ", ".join(
                f"{names.get(row.title, row.title)}: {number(points)}"
                for row in self.rows
                if (points := row.points[seat]) is not None
            )
            for seat, player in enumerate(self.players)
        ]
        self.say(". ".join([_("Score sheet"), heading(match), *columns]))
        self.update()

    @property
    def wanted_width(self) -> float:
        column = 60 if self.players[0].team else 45  # a team's name is shown whole
        return max(236, self._title_width + 16 + column * len(self.players))

    @property
    def _title_width(self) -> float:
        return 94 if self.match.game.card else 28

    def _in_view(self, room: int) -> range:
        """The rows to show. A sheet that is too long scrolls to the current row."""
        match, lit = self.match, lit_row(self.match)
        if lit is not None:
            focus = lit + 1
        elif match.turn is None or match.play_offs:
            focus = len(self.rows)
        elif match.game.card:
            score = match.game.score(match.turn)
            focus = score.row + 1 if score and score.row else 0
        else:
            focus = len(match.column)
        last = min(max(focus + 1, room), len(self.rows))
        return range(max(last - room, 0), last)

    def draw(self, painter: QPainter, box: Box) -> None:
        colours, match, seats = look.colours, self.match, len(self.players)
        inside = card(painter, box).inset(8)
        write(painter, inside.cut_top(24, 2), heading(match), 16, colours.soft)
        titles = inside.cut_left(self._title_width)
        columns = inside.row(seats, 110)
        head = min(columns[0].width() - 4, 46) + 26
        room = int((inside.height() - head) / LEAST_ROW)
        in_view = self._in_view(room)
        height = min((inside.height() - head) / len(in_view), MOST_ROW)
        if not match.over:
            fill(painter, columns[match.seat], colours.note, 12)
        for player, column in zip(self.players, columns, strict=True):
            top = column.inset(0.5, 3).cut_top(head - 3)
            name, tall = (player.name, 28) if player.team else (player.name.split()[0], 20)
            write(painter, top.cut_bottom(tall), name, 15 if seats < 4 else 12, flags=CENTRE | WRAP)
            picture(painter, top, player.picture)
        for line, at in enumerate(in_view):
            row, y = self.rows[at], inside.top() + head + line * height
            total = row.title == "="
            edge = (titles.left() + 4, y, inside.right() - 2, y)
            stroke(painter, edge, colours.ink if total else colours.line, 1.6 if total else 1)
            flags = LEFT if match.game.card else CENTRE
            title = Box(titles.x() + 3, y, titles.width() - 5, height)
            write(painter, title, row.title, 13, colours.soft, flags)
            for seat, (points, column) in enumerate(zip(row.points, columns, strict=True)):
                cell = Box(column.x(), y, column.width(), height)
                if seat == match.seat and at == lit_row(match):
                    fill(painter, cell.inset(2, 1.5), colours.bright, 8)
                if points is not None:
                    write(
                        painter, cell.inset(1), number(points), min(height * 0.66, 20), bold=total
                    )
