"""Choices that are not dice or tiles: stay or roll, a row of the card, a face of a real die."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.dice import ORDINARY, DieKind, Faces
from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Match
from mathdice.i18n import _, labelled
from mathdice.play.table import Phase, TableState
from mathdice.play.words import choices_title, move_label
from mathdice.ui.kit import Button, Canvas, box_of, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, icon, look, write
from mathdice.ui.widgets.painters.dice import die


def _fills_a_row(table: TableState) -> bool:
    return any(move.verb == Verb.FILL for move in table.hand.moves)


def has_choices(table: TableState) -> bool:
    return table.phase == Phase.TAPPING or _fills_a_row(table) or bool(table.hand.buttons)


class CardRowButton(Button):
    """A row of the card. It says whether the dice fit, never what they would score."""

    radius = 12
    points: int | None = None
    fits = False
    example: Faces = ()

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(7, 3)
        write(painter, inside.cut_top(inside.height() / 2), self.words, 15, flags=LEFT)
        mark = inside.cut_right(26)
        if self.points is not None:
            write(painter, mark, str(self.points), 18, bold=True)
        elif self.fits:
            icon(painter, mark.middle(20), "tick", look.colours.good, 1.5)
        size = min(inside.width() / 5, inside.height())
        for face_up in self.example:
            die(painter, inside.cut_left(size).middle(size - 2), face_up)


class FaceButton(Button):
    radius = 16
    counts_twice = True
    kind = ORDINARY

    def draw_face(self, painter: QPainter, face: Box) -> None:
        size = min(face.width() * 0.76, face.height() * 0.76, 72)
        die(painter, face.middle(size).shifted(0, -2), int(self.words), kind=self.kind)


class Choices(Canvas):
    def __init__(
        self, parent: QWidget, take: Callable[[Move], None], tap: Callable[[int], None]
    ) -> None:
        super().__init__(parent)
        self.take, self.tap = take, tap
        self.buttons: dict[Move | int, Button] = {}
        self._shown: object = None
        self._title = ""

    def offer(self, table: TableState) -> None:
        """Show the buttons for the current choice, or hide this panel if it has none."""
        match = table.match
        if table.phase == Phase.TAPPING:
            self._offer_faces(match.game.die, choices_title(table))
        elif _fills_a_row(table):
            self._offer_card(match)
        elif table.hand.buttons:
            self._offer_moves(match, table.hand.buttons, choices_title(table))
        for move, button in self.buttons.items():
            button.light(move == table.advised)
        self.setEnabled(not table.player.computer)
        self.setVisible(has_choices(table))

    def _replace(
        self, key: object, title: str, make: Callable[[], dict[Move | int, Button]]
    ) -> None:
        """Buttons are kept while the choice stays the same, and so is the keyboard's place."""
        self._title = title
        self.setAccessibleName(title)
        if key != self._shown:
            discard(self.buttons.values())
            self._shown, self.buttons = key, make()
            self.arrange()
            for button in self.buttons.values():
                button.show()
        self.update()

    def _offer_moves(self, match: Match, moves: Sequence[Move], title: str) -> None:
        def button(move: Move) -> Button:
            words, mark = move_label(match, move), "tick" if move.verb == Verb.STAY else "play"
            tint = look.colours.fresh if move.verb == Verb.STAY else look.colours.cold
            return Button(self, words, partial(self.take, move), size=24, colour=tint, icon=mark)

        self._replace(tuple(moves), title, lambda: {move: button(move) for move in moves})

    def _offer_card(self, match: Match) -> None:
        game, colours = match.game, look.colours
        filled = {score.row: score.points for score in match.column}
        moves = [move for move in game.moves(match.turn) if move.verb == Verb.FILL]
        self._replace(
            "card",
            "",
            lambda: {move: CardRowButton(self, "", partial(self.take, move)) for move in moves},
        )
        for move in moves:
            button = self.buttons[move]
            assert isinstance(button, CardRowButton)
            (row,) = move.numbers
            button.points, button.example = filled.get(row), game.card_examples[row]
            button.fits = row not in filled and game.fits(match.turn, row)
            button.colour = colours.fresh if button.fits else colours.sand
            button.setEnabled(row not in filled)
            state = _("{box}: the dice fit") if button.fits else _("{box}: the dice do not fit")
            name = state.format(box=_(game.card[row]))
            if row in filled:
                name = labelled(_(game.card[row]), filled[row])
            button.say(_(game.card[row]), name)

    def _offer_faces(self, kind: DieKind, title: str) -> None:
        def button(face: int) -> Button:
            name = _("I rolled a {face}", face=face)
            made = FaceButton(self, str(face), partial(self.tap, face), name=name)
            made.colour, made.kind = look.colours.felt, kind
            return made

        self._replace("faces", title, lambda: {face: button(face) for face in kind.faces})

    def draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, radius=22).inset(16, 12)
        if self._shown != "card":
            write(painter, inside.cut_top(76), self._title, 30, flags=CENTRE | WRAP)

    def arrange(self) -> None:
        inside, buttons = box_of(self).inset(14), list(self.buttons.values())
        if self._shown == "card":
            columns, gap = (4, 5) if inside.width() < 700 else (5, 6)
            place_all(buttons, inside.grid_for(len(buttons), columns, gap))
        elif len(buttons) > 10:
            inside.cut_top(74)
            place_all(buttons, inside.grid_for(len(buttons), 10, 6))
        else:
            inside.cut_top(80)
            widest = 104 if self._shown == "faces" else 280
            row, gap = inside.middle(inside.width(), 100), 10 if len(buttons) < 10 else 6
            place_all(buttons, row.row(len(buttons), widest, gap))
