"""Choices that are not dice or tiles: stay or roll, a box of the card, a face of a real die."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.dice import FACES, Faces
from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Match
from mathdice.i18n import _
from mathdice.ui.box import Box
from mathdice.ui.painting.dice import die
from mathdice.ui.painting.shapes import card, icon
from mathdice.ui.painting.text import CENTRE, LEFT, WRAP, write
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Canvas, box_of, discard, place_all


def move_label(match: Match, move: Move) -> str:
    if move.verb == Verb.ROLL and match.offers(Move(Verb.ROLL_ONE)):
        return _("Roll two dice")
    return {
        Verb.KEEP: _("Keep"),
        Verb.ROLL: _("Roll again"),
        Verb.ROLL_ONE: _("Roll one die"),
        Verb.STAY: _("Stay"),
        Verb.PASS: _("Next"),
    }[move.verb]


class BoxButton(Button):
    """A box of the card. It says whether the dice fit, never what they would score."""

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

    def draw_face(self, painter: QPainter, face: Box) -> None:
        die(painter, face.middle(min(face.width() - 22, 72)).shifted(0, -2), int(self.words))


class Choices(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: dict[Move, Button] = {}
        self._shown: object = None
        self._title = ""

    def _replace(self, key: object, title: str, make: Callable[[], dict[Move, Button]]) -> None:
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

    def offer_moves(
        self, match: Match, moves: Sequence[Move], title: str, take: Callable[[Move], None]
    ) -> None:
        def button(move: Move) -> Button:
            words, mark = move_label(match, move), "tick" if move.verb == Verb.STAY else "play"
            tint = look.colours.fresh if move.verb == Verb.STAY else look.colours.cold
            return Button(self, words, partial(take, move), size=24, colour=tint, icon=mark)

        self._replace(tuple(moves), title, lambda: {move: button(move) for move in moves})

    def offer_boxes(self, match: Match, take: Callable[[Move], None]) -> None:
        game, colours = match.game, look.colours
        filled = {score.box: score.points for score in match.column}
        moves = [move for move in game.moves(match.turn) if move.verb == Verb.FILL]
        self._replace(
            "boxes", "", lambda: {move: BoxButton(self, "", partial(take, move)) for move in moves}
        )
        for move, button in self.buttons.items():
            assert isinstance(button, BoxButton)
            (box,) = move.numbers
            button.points, button.example = filled.get(box), game.box_examples[box]
            button.fits = box not in filled and game.fits(match.turn, box)
            button.colour = colours.fresh if button.fits else colours.sand
            button.setEnabled(box not in filled)
            state = _("{box}: the dice fit") if button.fits else _("{box}: the dice do not fit")
            name = state.format(box=_(game.boxes[box]))
            if box in filled:
                name = f"{_(game.boxes[box])}: {filled[box]}"
            button.say(_(game.boxes[box]), name)

    def offer_faces(self, title: str, tap: Callable[[str], None]) -> None:
        def button(face: int) -> Button:
            name = _("I rolled a {face}").format(face=face)
            return FaceButton(
                self, str(face), partial(tap, str(face)), colour=look.colours.felt, name=name
            )

        self._replace("faces", title, lambda: {Move(Verb.FELL, (f,)): button(f) for f in FACES})

    def draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, radius=22).inset(16, 12)
        if self._shown != "boxes":
            write(painter, inside.cut_top(76), self._title, 30, flags=CENTRE | WRAP)

    def arrange(self) -> None:
        inside, buttons = box_of(self).inset(14), list(self.buttons.values())
        if self._shown == "boxes":
            place_all(
                buttons, inside.grid(4, 4, 5) if inside.width() < 700 else inside.grid(5, 3, 6)
            )
        else:
            inside.cut_top(80)
            widest = 104 if self._shown == "faces" else 280
            place_all(buttons, inside.middle(inside.width(), 100).row(len(buttons), widest, 10))
