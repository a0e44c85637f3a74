"""The state of the table: what is being waited for, and what each input does to it."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Die, Match
from mathdice.engine.solver import beginner_move, best_move, buddy_move, qualities
from mathdice.engine.steps import Fell, Moved, Plain, Step
from mathdice.engine.sums import MINUS_KEYS, Sum, read_answer, type_into
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning import explanations
from mathdice.learning.explanations import Explanation
from mathdice.learning.mistakes import runs_ahead
from mathdice.learning.skills import Level
from mathdice.play.hand import Hand
from mathdice.play.players import BUDDY, EXPERT, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children

STORY_SEEN = "below-zero-story"


class Phase(Enum):
    ROLLING = auto()
    TAPPING = auto()  # real dice are being tapped in
    CHOOSING = auto()
    ANSWERING = auto()
    WORKED_OUT = auto()  # the sum is shown with its answer
    PASSING = auto()
    OVER = auto()


class Happened(Enum):
    NOTHING = auto()
    EDITED = auto()  # the answer
    PICKED = auto()
    ADVISED = auto()
    HINTED = auto()
    ROLLED = auto()
    KEPT = auto()  # a tile or a die, in one press
    RIGHT = auto()
    MOVED_ON = auto()
    FINISHED = auto()


class Solved(NamedTuple):
    """The sum just answered, which stays on show until the player does something else."""

    sum: Sum
    player: Player
    level: Level
    match: Match  # as it stood


class TableState:
    """An input that cannot be stored raises a Problem and changes nothing."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.field = ""  # the answer as typed so far
        self.before_roll: tuple[Die, ...] = ()
        self._double_clicked = False  # a key of the answer in the field
        self._form: list[float] = []  # how well people have chosen, for Buddy to match
        self._first_turn = f"shown:{sitting.game.key}"
        self._seen = [
            children.marks(sitting.store, player.child) if player.child else set()
            for player in sitting.players
        ]
        self._afresh()

    def _afresh(self) -> None:
        match = self.match
        self.hand = Hand(match)
        self.solved: Solved | None = None
        self.scored: tuple[Player, int] | None = None  # what the last turn came to
        self.advice = ""  # a hint's reason, or why something will not do
        self.advised: Move | None = None
        self._doubted: int | None = None  # the double-clicked answer that was asked for again
        asked = match.question if self.phase == Phase.ANSWERING and not self.explanation else None
        seen = STORY_SEEN in self._seen[match.seat]
        self.first_below_zero = bool(asked and asked.sum.answer < 0 and not seen)
        self.telling_story = self.first_below_zero  # it comes before the sum

    def _has_seen(self, seat: int, mark: str) -> None:
        if mark not in self._seen[seat] and (child := self.sitting.players[seat].child):
            with suppress(Problem):  # then it is only shown once more
                children.add_marks(self.sitting.store, child, [mark])
        self._seen[seat].add(mark)

    def _end_story(self) -> Happened:
        self.telling_story = False
        self._has_seen(self.match.seat, STORY_SEEN)
        return Happened.MOVED_ON

    @property
    def first_turn(self) -> bool:
        """Of this game, ever."""
        new = self._first_turn not in self._seen[self.match.seat]
        return new and not self.player.computer and self.match.turn is not None

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def player(self) -> Player:
        return self.sitting.player

    @property
    def phase(self) -> Phase:
        match = self.match
        if match.over:
            return Phase.OVER
        if match.question:
            return Phase.ANSWERING if self.player.is_asked(match) else Phase.WORKED_OUT
        if match.to_roll:
            return Phase.TAPPING if self.sitting.taps_in_dice else Phase.ROLLING
        return Phase.PASSING if match.can_pass else Phase.CHOOSING

    @property
    def explanation(self) -> Explanation | None:
        match, typed = self.match, self.sitting.last_typed
        if match.question and self.sitting.shows_the_way:
            return explanations.worked(match.question.sum)
        if match.question and match.misses and typed is not None:
            return explanations.explain(match.question, typed, match.misses)
        return explanations.hint(match.question.sum) if match.question and match.hinted else None

    @property
    def below_zero(self) -> bool:
        """Such sums can come up for this player, whether or not this is one."""
        return self.match.game.below_zero and self.player.reach.below_zero

    @property
    def rolled(self) -> Faces:
        return next(step.faces for step in reversed(self.sitting.steps) if isinstance(step, Fell))

    @property
    def can_hint(self) -> bool:
        if self.phase == Phase.ANSWERING:
            return not (self.explanation or self.telling_story)
        return len(self.hand.moves) > 1 and not self.player.computer

    # Steps.

    def _after(self, act: Callable[[], object]) -> Happened:
        before, player = self.match, self.player
        act()
        self._afresh()
        if len(column := self.match.columns[before.seat]) > len(before.column):
            self.scored = player, column[-1].points
            self._has_seen(before.seat, self._first_turn)
        return Happened.MOVED_ON

    def _take(self, step: Step) -> Happened:
        return self._after(lambda: self.sitting.take(step))

    def _roll(self) -> Happened:
        self.before_roll = self.match.dice
        self._after(self.sitting.roll)
        return Happened.ROLLED

    def _advise(self, advice: str) -> Happened:
        self.advice = advice
        return Happened.ADVISED

    def choose(self, move: Move) -> Happened:
        doubt = self.match.game.doubt(self.match.turn, move)
        if doubt and move != self.advised and not self.player.computer:
            self.advised = move
            return self._advise(doubt)
        watched = not self.player.computer and Player(BUDDY) in self.sitting.players
        if watched and (quality := qualities(self.match)):
            self._form.append(quality[move.in_order])
        self._take(Moved(move, tuple(self.hand.picked)))
        rolls_on = move.verb in (Verb.ROLL, Verb.ROLL_ONE) and self.phase == Phase.ROLLING
        return self._roll() if rolls_on else Happened.MOVED_ON

    def _go_on(self) -> Happened:
        """The one thing that there is to do, where nothing is typed or chosen."""
        if self.phase == Phase.OVER:
            return Happened.FINISHED
        if self.phase == Phase.ROLLING:
            return self._roll()
        return self._take(Plain.SHOWN if self.phase == Phase.WORKED_OUT else Plain.PASS)

    def press_main(self, seconds: float) -> Happened:
        """Enter, or the bright button, this long after the sum could first be answered."""
        if self.player.computer and self.phase != Phase.OVER:
            return self._after(self._finish_turn)
        if self.phase == Phase.ANSWERING:
            return self._end_story() if self.telling_story else self._check(seconds)
        if self.phase == Phase.TAPPING:
            ready = len(self.hand.tapped) == self.match.to_roll
            return self._take(Fell(tuple(self.hand.tapped))) if ready else Happened.NOTHING
        if self.phase == Phase.CHOOSING:
            return self.choose(self.hand.move) if self.hand.move else Happened.NOTHING
        return self._go_on()

    def _check(self, seconds: float) -> Happened:
        typed = read_answer(self.field)
        if typed is None:
            return Happened.NOTHING
        # Two quick clicks may mean 11 or 1. Right or wrong plays no part, or asking would tell.
        if self._double_clicked and typed != self._doubted:
            self._doubted = typed
            return self._ask_again(_("That was a double click. Type your answer once more."))
        if runs_ahead(self.match, typed):
            return self._ask_again(_("You are racing ahead! Just this sum first."))
        match, player = self.match, self.player
        assert match.question
        self._after(lambda: self.sitting.answer(typed, seconds))
        self.field = ""
        if typed != match.question.sum.wanted:
            return Happened.MOVED_ON
        self.solved = Solved(match.question.sum, player, player.level(match), match)
        return Happened.RIGHT

    def _ask_again(self, why: str) -> Happened:
        """No try is stored, and no tick stays on show to be taken for a verdict."""
        self.solved, self.field = None, ""
        return self._advise(why)

    def hint(self) -> Happened:
        match = self.match
        if match.question:
            self._take(Plain.HINT)
            return Happened.HINTED
        best = best_move(match)
        self.advised = best if match.game.hint_points(match.turn) else None
        return self._advise(match.game.reason(match.turn, best, match.lowest))

    def fix_dice(self) -> Happened:
        faces = self.sitting.fix_dice()
        self._afresh()
        self.hand.tapped, self.field = list(faces), ""
        return Happened.MOVED_ON

    # Computer players.

    def after_pause(self) -> Happened:
        if self.phase != Phase.CHOOSING:
            return self._go_on()
        move = self.advised or self._computers_move()
        if self.advised or len(self.hand.moves) == 1:
            return self.choose(move)
        self.hand.takes_away = move.verb == Verb.TAKE
        self.advised = move  # point at the choice before making it
        return Happened.MOVED_ON

    def _computers_move(self) -> Move:
        match, chance, kind = self.match, self.sitting.chance, self.player.kind
        if kind == BUDDY:
            return buddy_move(match, chance, self._form)
        return best_move(match) if kind == EXPERT else beginner_move(match, chance)

    def _finish_turn(self) -> None:
        """Play on unseen, starting with the move that it has already pointed at, if any."""
        turn = (self.match.seat, self.match.turns_ended)
        while not self.match.over and (self.match.seat, self.match.turns_ended) == turn:
            self.after_pause()

    # Typing and picking.

    def type(self, text: str, double_click: bool = False) -> Happened:
        if self.phase == Phase.ANSWERING:
            self._double_clicked = double_click or (self._double_clicked and bool(self.field))
            self.field = type_into(self.field, text)
            return self._end_story() if self.telling_story else Happened.EDITED
        if self.hand.chooses_way and text in f"+＋={MINUS_KEYS}" and not self.player.computer:
            return self._change_hand(lambda: setattr(self.hand, "takes_away", text in MINUS_KEYS))
        if not text.isdecimal() or self.player.computer:
            self.hand.end_number()
            return Happened.NOTHING
        digit = unicodedata.decimal(text[0])
        if self.phase == Phase.TAPPING:
            return self._change_hand(lambda: self.hand.tap_digit(digit))
        if self.hand.pickable:
            return self._change_hand(lambda: self.hand.pick_digit(digit))
        return self.press_tile(digit)

    def erase(self) -> Happened:
        if self.phase == Phase.ANSWERING:
            self._double_clicked = False  # they have looked, and are putting it right
            self.field = self.field[:-1]
            return Happened.EDITED
        return Happened.NOTHING if self.player.computer else self._change_hand(self.hand.put_back)

    def _change_hand(self, change: Callable[[], object]) -> Happened:
        hand = self.hand
        before = (*hand.picked, *hand.tapped, hand.takes_away)
        change()
        if before == (*hand.picked, *hand.tapped, hand.takes_away):
            return Happened.NOTHING
        if hand.chooses_way:
            too_much = hand.picked and not hand.move
            self.advice = _("That would go below zero. Try another way.") if too_much else ""
        return Happened.PICKED

    def tap(self, face: int) -> Happened:
        return self._change_hand(lambda: self.hand.tap(face))

    def press_die(self, at: int) -> Happened:
        if self.phase == Phase.TAPPING:
            return self._change_hand(lambda: self.hand.put_back(at))
        return self._change_hand(lambda: self.hand.toggle(at))

    def press_tile(self, tile: int) -> Happened:
        if (move := Move(Verb.SHUT, (tile,))) in self.hand.moves:
            self.choose(move)
            return Happened.KEPT
        if self.hand.shuts_tiles and tile in self.match.game.open_tiles(self.match.turn):
            return self._advise(_("That tile will not work this time. Try another."))
        return Happened.NOTHING
