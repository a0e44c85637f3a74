"""The sum on deck. Its help, and the word on the last answer, lie outside it."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import ADD, About, Asked, Sum
from mathdice.i18n import number
from mathdice.learning.explanations import Show
from mathdice.learning.ways import Aid, Route, Way
from mathdice.play import words
from mathdice.play.steering import Steering
from mathdice.play.table import Phase, TableState
from mathdice.ui.kit import box_of, place
from mathdice.ui.painting import Box, look, picture, ring
from mathdice.ui.playing.answer import GAP, SumLabel
from mathdice.ui.playing.sum_card import SumCard
from mathdice.ui.widgets.painters.dice import die
from mathdice.ui.widgets.painters.fish import fish
from mathdice.ui.widgets.painters.gifts import dice_colour
from mathdice.ui.widgets.painters.signs import colour_of
from mathdice.ui.widgets.painters.sums.scene import Scene

TO_COUNT = (  # for the youngest, another in each turn
    "pictures/duck",
    "things/hen#orange",
    "things/penguin#black",
    "things/frog#green",
    "things/bunny#brown",
    "things/puppy#brown",
    "things/kitten#orange",
)
PICTURE = "@"  # a part of the sum that begins with this is drawn


class PicturedSum(SumLabel):
    """A sum whose parts may be a die, an empty slot, a fish or any picture."""

    figures, gap_width, centred = 54, 132, True

    def __init__(self, parent: QWidget, state: Steering) -> None:
        super().__init__(parent)
        self.state = state

    def width_of_part(self, text: str) -> float:
        return 72 if text.startswith(PICTURE) else super().width_of_part(text)

    def draw_part(
        self, painter: QPainter, cell: Box, text: str, colour: str, squeeze: float
    ) -> None:
        kind, _space, which = text.removeprefix(PICTURE).partition(" ")
        box, state = cell.middle(62 * squeeze), self.state
        if not text.startswith(PICTURE):
            super().draw_part(painter, cell, text, colour, squeeze)
        elif kind == "die":
            paint = dice_colour(state.player.child) or look.colours.note
            die(painter, box.inset(3), int(which), kind=state.trip.die, colour=paint)
        elif kind == "slot":
            ring(painter, box, colour, 2.6, 13, dashed=True)
        elif kind == "fish":
            fish(painter, box, int(which))
        else:
            picture(painter, box, kind)


def _with_dice(
    fact: Sum, parts: tuple[tuple[str, str], ...], first_die: bool
) -> list[tuple[str, str]]:
    """Beside each number, what it came from: a die, or the boat for a total."""
    start = f"die {fact.left}" if first_die else "pictures/ship"
    second = [] if fact.asked == Asked.RIGHT else [(f"{PICTURE}die {fact.right}", "")]
    return [(PICTURE + start, ""), *parts[:2], *second, *parts[2:]]


class DeckSum(SumCard):
    def __init__(
        self, deck: QWidget, screen: QWidget, state: Steering, typed: Callable[[str, bool], None]
    ) -> None:
        super().__init__(deck, typed, lambda card: PicturedSum(card, state), help_on=screen)
        self.state = state
        self.picture_asked_for = False  # before a try, by a child whose level has one
        self.remark.on_card = True

    def _counting(self) -> tuple[Scene, int]:
        """The things start from the boat's number, whichever is bigger. Help moves them all."""
        state, question = self.state, self.state.match.question
        done = state.solved.sum if state.solved and state.phase != Phase.CHOOSING else None
        total = state.bearings.boat
        fact = question.sum if question else done or Sum(total, ADD, 0)
        way = Way.GAP if fact.asked == Asked.RIGHT else Way.PARTS
        legs = (fact.answer - fact.left,) if fact.right else ()
        path, help_ = Route(way, fact.left, legs, Aid.FRAMES), state.explanation
        turn = len(state.match.column) - bool(done and not question and not state.rolls_by_itself)
        scene = Scene(
            fact,
            path,
            state.player.picture,
            Show.WAY if help_ else None,
            help_.whole if help_ else bool(done and not question),
            numbers=state.row,
            thing=TO_COUNT[(state.sitting.record.id + turn) % len(TO_COUNT)],
            attempt=state.match.misses,
        )
        return scene, path.presses if help_ or not question else 0

    def picture_of(self, table: TableState) -> tuple[Scene | None, int]:
        state = self.state
        if state.row:
            return self._counting()
        scene, made = super().picture_of(table)
        if not (scene and state.match.question and (state.explanation or self.picture_asked_for)):
            return None, 0
        line = state.bearings.line
        if scene.route.aid == Aid.LINE and all(stop in line for stop in scene.route.stops):
            scene = scene._replace(numbers=line, upright=state.bearings.upright)
        return scene, made

    def show_state(self, table: TableState) -> None:
        super().show_state(table)
        state, question = self.state, table.match.question
        self.field.setPlaceholderText(GAP if state.row else "")
        self.sum.gap_width = 76 if state.row else PicturedSum.gap_width
        self.remark.setVisible(bool(question and self.remark.text()) and not state.row)
        self.note.setVisible(bool(state.explanation) and not state.row)
        asked = question or (state.solved and state.solved.match.question)
        if table.phase == Phase.CHOOSING or not asked:
            self._show_what_is_to_come()
        elif state.row and asked.about == About.SLOT and len(self.sum.parts) == 5:
            self.sum.parts = tuple(_with_dice(asked.sum, self.sum.parts, asked.spot == 1))
        self.sum.update()
        self.arrange()

    def _show_what_is_to_come(self) -> None:
        """The total, an empty slot for the next die, and what there is to steer for."""
        state, shoal, total = self.state, self.state.fishing.shoal, words.so_far(self.state)
        sign = state.next_sign or (ADD if total is None else "")
        colour = colour_of(sign) if sign else ""
        slot = (f"{PICTURE}slot", colour)
        parts = [] if state.next_sign else [slot]
        if total is not None:
            parts = [(number(total), "")]
        if sign:
            parts += [(Sum(0, sign, 0).sign, colour), slot]
        if shoal and shoal.low == shoal.high:
            parts += [(" ", ""), (f"{PICTURE}islands/chest", ""), (number(shoal.low), "")]
        elif shoal:
            parts.append((f"{PICTURE}fish {shoal.kind}", ""))
        self.sum.parts = tuple(parts)
        self.sum.say(words.banner(state) if total is not None else "")
        self.sum.show()
        self.banner.hide()
        self.field.hide()

    def arrange(self) -> None:
        row = box_of(self).inset(12, 0).middle(box_of(self).width() - 24, 76).shifted(0, -1)
        place(self.sum, row)
        if (GAP, "") in self.sum.parts:
            place(self.field, self.sum.gap_in(row))
