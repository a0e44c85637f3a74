"""Players at a match. Each step is on the disk before the match moves on."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from random import Random
from typing import NamedTuple, Self

from mathdice.engine.dice import Faces, fair_roll
from mathdice.engine.game import AnyGame, Move, Verb
from mathdice.engine.match import IllegalStep, Match
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning.mistakes import mistakes
from mathdice.learning.practice import PLAYABLE, Practice, Wish
from mathdice.learning.skills import Level, Met
from mathdice.progress import children, history
from mathdice.progress.children import Child
from mathdice.progress.history import Try
from mathdice.progress.store import Store, among, new_id

CHILD, GUEST, BEGINNER, EXPERT = "child", "guest", "beginner", "expert"
LONGEST_SECONDS = 60
SHOWN = Move(Verb.SHOWN)

Step = tuple[Move, tuple[int, ...]]  # a move, and which of the dice were picked for it


class Player(NamedTuple):
    kind: str
    child: Child | None = None

    @classmethod
    def of(cls, child: Child) -> Self:
        return cls(CHILD, child)

    @property
    def name(self) -> str:
        if self.child:
            return self.child.name
        return {GUEST: _("Guest"), BEGINNER: _("Beginner"), EXPERT: _("Expert")}[self.kind]

    @property
    def picture(self) -> str:
        return f"animals/{self.child.picture}" if self.child else f"pictures/{self.kind}"

    @property
    def computer(self) -> bool:
        return self.kind in (BEGINNER, EXPERT)


@dataclass(frozen=True)
class HouseRules:
    rounds: int
    lowest: bool = False
    real_dice: bool = False
    first_faces: Sequence[int] = ()

    @classmethod
    def usual(cls, game: AnyGame) -> Self:
        return cls(game.rounds, game.lowest)


class WentOnElsewhere(Problem):
    def __init__(self) -> None:
        super().__init__(_("This game was changed in another window. Nothing is lost."))


def begin(game: AnyGame, seats: int, rules: HouseRules) -> Match:
    if game.practice and seats > 1:
        raise Problem(_("Practice is for one player at a time."))
    return Match.begin(game, seats, rules.rounds, rules.lowest)


class Sitting:
    def __init__(
        self,
        store: Store,
        game: AnyGame,
        players: Sequence[Player],
        rules: HouseRules,
        chance: Random | None = None,
    ) -> None:
        self.store, self.game, self.players, self.rules = store, game, tuple(players), rules
        self.chance = chance or Random()
        self.match = begin(game, len(players), rules)
        self.id = new_id()
        self.seats = {place: new_id() for place, player in enumerate(players) if player.child}
        self.steps: list[Step] = []
        self._stored_steps: str | None = None  # None until the first step puts it in the store
        self.last_typed: int | None = None
        self._wishes: dict[int, Wish] = {}
        # Only a practice needs this. A guest's starts empty and is kept nowhere else.
        child = players[0].child
        self.history = history.first_tries(store, child) if game.practice and child else []

    @classmethod
    def unfinished(cls, store: Store, players: Sequence[Player]) -> Self | None:
        """The latest game of exactly these children on this computer, if it can go on."""
        people = {id: player.child for player in players if player.child for id in player.child.ids}
        latest = store.run(
            "SELECT id, game, rules, players, steps FROM matches WHERE computer = ? AND id IN"
            f" (SELECT match FROM seats WHERE child IN {among(people)})"
            f" AND (SELECT count(*) = ? AND min(child IN {among(people)}) FROM seats"
            "  WHERE match = matches.id) ORDER BY stamp DESC LIMIT 1",
            store.computer,
            len(set(people.values())),
        )
        if not latest or latest[0][-1] is None:
            return None
        ((match, game, rules, kinds, steps),) = latest
        seats = store.run("SELECT place, id, child FROM seats WHERE match = ?", match)
        seated = [Player(kind) for kind in json.loads(kinds)]
        for place, _seat, child in seats:
            seated[place] = Player.of(people[child])
        try:
            sitting = cls(store, PLAYABLE[game], seated, HouseRules(**json.loads(rules)))
            sitting.steps = [
                (Move(Verb(verb), tuple(numbers)), tuple(picked))
                for verb, numbers, picked in json.loads(steps)
            ]
            sitting.match = sitting._replayed(sitting.steps)
            tried = f"SELECT max(step) FROM tries WHERE seat IN {among(s[1] for s in seats)}"
            if (store.value(tried) or 0) > len(sitting.steps):
                raise IllegalStep("restored from a backup that is behind its own tries")
        except (IllegalStep, KeyError, ValueError):
            # It no longer replays, as when the rules have changed. Its tries stay.
            store.run("UPDATE matches SET steps = NULL WHERE id = ?", match)
            return None
        sitting.id, sitting._stored_steps = match, steps
        sitting.seats = {place: seat for place, seat, _child in seats}
        typed = [move.numbers[0] for move, _picked in sitting.steps if move.verb == Verb.TYPED]
        sitting.last_typed = typed[-1] if typed else None
        return sitting

    def again(self) -> Self:
        """The same players, as they are now, with the same rules and fresh dice."""
        now = [
            player.child and children.by_id(self.store, player.child.id) for player in self.players
        ]
        players = [
            Player.of(child) if child else Player(GUEST if player.child else player.kind)
            for player, child in zip(self.players, now, strict=True)
        ]
        rules = HouseRules(self.rules.rounds, self.rules.lowest, self.rules.real_dice)
        return type(self)(self.store, self.game, players, rules, self.chance)

    @property
    def player(self) -> Player:
        return self.players[self.match.seat]

    @property
    def taps_in_dice(self) -> bool:
        return self.rules.real_dice and not self.player.computer and not self.game.practice

    @property
    def worked_out(self) -> bool:
        """The sum is shown with its answer instead of being asked."""
        question, child = self.match.question, self.player.child
        too_big = bool(question and child and child.sums_to_20 and question.sum.size > 20)
        return too_big or (question is not None and self.player.computer)

    @property
    def level(self) -> Level:
        """The help on show for the sum. Only a total that was carried can be kept in the head."""
        match, child = self.match, self.player.child
        level = Level(child.level) if child else Level.PAPER
        written = match.question and (not match.question.carried or match.hinted or match.misses)
        return Level.SUM if level == Level.HEAD and written else level

    def roll(self, faces: Faces = ()) -> None:
        """Roll, unless the faces of real dice are given."""
        match = self.match
        if not faces:
            if isinstance(self.game, Practice):
                faces = self.game.roll(match.turn, self._wish(self.game), self.chance)
            else:
                faces = fair_roll(match.to_roll, self.chance)
            given = tuple(self.rules.first_faces[match.faces_rolled :][: match.to_roll])
            faces = given + faces[len(given) :]
        self.take(Move(Verb.FELL, faces))

    def _wish(self, practice: Practice) -> Wish:
        """A turn's dice all serve one wish, which the turn's own answers do not change."""
        turns = len(self.match.column)
        if turns not in self._wishes:
            before = self.history[: len(self.history) - max(self.match.turn.kept - 1, 0)]
            self._wishes = {turns: practice.wish(before, date.today().isoformat(), turns)}
        return self._wishes[turns]

    def take(self, move: Move, picked: tuple[int, ...] = ()) -> None:
        self._keep([*self.steps, (move, picked)], self.match.after(move, picked))

    def runs_ahead(self, typed: int) -> bool:
        """It answers a later step of this chain, and so is no try at this one."""
        question, later = self.match.question, self.match.later_totals
        if not question or typed == question.sum.answer or typed not in later:
            return False
        # Who runs ahead mostly runs to the end. Part of the way, a known slip is the likelier.
        return typed == later[-1] or mistakes(question.sum, typed, question.about) == ("other",)

    def answer(self, typed: int, seconds: float) -> None:
        before, step = self.match, Move(Verb.TYPED, (typed,))
        assert before.question
        sum, about, level = before.question.sum, before.question.about, self.level
        right, today = typed == sum.answer, date.today().isoformat()
        if self.player.child:
            seconds = min(seconds, LONGEST_SECONDS)
            when = (today, int(time.time()), seconds)
            row = Try(sum, typed, before.misses + 1, before.hinted, *when, about, level)
            self._keep([*self.steps, (step, ())], before.after(step), row)
        elif right:
            self.take(SHOWN)  # so that not even the steps say how a guest did
        else:
            self.match = before.after(step)
        self.last_typed = typed
        if not before.misses:
            self.history.append(Met(sum, right and not before.hinted, today, level, self.game.key))

    def _slip(self) -> int | None:
        """Where the real dice were last tapped in, if nothing has been answered since."""
        if not self.taps_in_dice or self.match.misses or not any(d.face for d in self.match.dice):
            return None
        for at in reversed(range(len(self.steps))):
            verb = self.steps[at][0].verb
            if verb in (Verb.FELL, Verb.TYPED, Verb.SHOWN, Verb.HINT):
                return at if verb == Verb.FELL else None
        return None

    @property
    def can_fix_dice(self) -> bool:
        return self._slip() is not None

    def fix_dice(self) -> Faces:
        """Take back the faces last tapped in, and return them to be corrected."""
        at = self._slip()
        assert at is not None
        faces = self.steps[at][0].numbers
        self._keep(self.steps[:at], self._replayed(self.steps[:at]))
        return faces

    def _replayed(self, steps: list[Step]) -> Match:
        match = begin(self.game, len(self.players), self.rules)
        for move, picked in steps:
            match = match.after(move, picked)
        return match

    def _keep(self, steps: list[Step], match: Match, row: Try | None = None) -> None:
        if self.seats:
            store = self.store
            text = json.dumps([[*move, picked] for move, picked in steps], separators=(",", ":"))
            with store.writing():
                if self._stored_steps is None:
                    self._add_to_store()
                store.run(
                    "UPDATE matches SET steps = ?, result = ? WHERE id = ? AND steps IS ?",
                    None if match.over else text,
                    json.dumps([match.totals, match.winners]) if match.over else "",
                    self.id,
                    self._stored_steps,
                )
                if not store.value("SELECT changes()"):
                    raise WentOnElsewhere
                if row:
                    history.add_tries(store, self.seats[self.match.seat], [(len(steps), row)])
            self._stored_steps = text
        self.steps, self.match = steps, match

    def _add_to_store(self) -> None:
        people = {place: each.child.id for place, each in enumerate(self.players) if each.child}
        if self.store.run(f"SELECT 1 FROM erased WHERE id IN {among(people.values())}"):
            raise WentOnElsewhere
        seats = [(self.seats[place], place, child) for place, child in people.items()]
        kinds = [player.kind for player in self.players]
        history.add_match(
            self.store, self.id, self.game.key, asdict(self.rules), kinds, seats, time.time()
        )
