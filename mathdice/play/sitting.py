"""Players at a match. Each step is on the disk before the match moves on."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from random import Random
from typing import Self

from mathdice.engine.game import AnyGame, Dealing
from mathdice.engine.match import HouseRules, IllegalStep, Match
from mathdice.engine.steps import Fell, Plain, Step, Typed, read_steps, steps_text
from mathdice.learning.practice import PLAYABLE
from mathdice.learning.skills import Met
from mathdice.play.dealers import dealer_for
from mathdice.play.players import GUEST, Player
from mathdice.progress import children, history
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord, latest_unfinished
from mathdice.progress.store import Store

LONGEST_SECONDS = 60


class Sitting:
    def __init__(
        self,
        store: Store,
        game: AnyGame,
        players: Sequence[Player],
        rules: HouseRules,
        chance: Random | None = None,
    ) -> None:
        game = rules.applied_to(game)
        self.store, self.game, self.players, self.rules = store, game, tuple(players), rules
        self.chance = chance or Random()
        self.match = self._start = Match.begin(game, len(players), rules.rounds, rules.lowest)
        self.steps: list[Step] = []
        self.last_typed: int | None = None
        people = {place: each.child.id for place, each in enumerate(players) if each.child}
        self.record = MatchRecord(game.key, rules, [each.kind for each in players], people)
        # Only chosen dice need this. A guest's starts empty and is kept nowhere else.
        child = players[0].child if game.dealing == Dealing.CHOSEN else None
        self.history = history.first_tries(store, child) if child else []
        self._deal = dealer_for(game, rules.first_faces, self.history, self.chance)

    @classmethod
    def unfinished(cls, store: Store, players: Sequence[Player]) -> Self | None:
        """The latest game of exactly these children on this computer, if it can go on."""
        people = [player.child for player in players if player.child]
        if not (record := latest_unfinished(store, people)):
            return None
        by_entry = {entry: child for child in people for entry in child.ids}
        seated = [Player(kind) for kind in record.kinds]
        for place, entry in record.people.items():
            seated[place] = Player.of(by_entry[entry])
        try:
            sitting = cls(store, PLAYABLE[record.game], seated, record.rules)
            sitting.record, sitting.steps = record, read_steps(record.steps or "")
            sitting.match = reduce(Match.after, sitting.steps, sitting.match)
        except (IllegalStep, KeyError, ValueError):
            record.close(store)  # it no longer replays, as when the rules have changed
            return None
        typed = [step.number for step in sitting.steps if isinstance(step, Typed)]
        sitting.last_typed = typed[-1] if typed else None
        return sitting

    def again(self) -> Self:
        """The same players, as they are now, with the same rules and fresh dice."""

        def now(player: Player) -> Player:
            if not player.child:
                return player
            child = children.by_id(self.store, player.child.id)
            return Player.of(child) if child else Player(GUEST)

        players, rules = [*map(now, self.players)], replace(self.rules, first_faces=())
        return type(self)(self.store, self.game, players, rules, self.chance)

    @property
    def player(self) -> Player:
        return self.players[self.match.seat]

    @property
    def taps_in_dice(self) -> bool:
        fair = self.game.dealing == Dealing.FAIR
        return fair and self.rules.real_dice and not self.player.computer

    def roll(self) -> None:
        self.take(Fell(self._deal(self.match)))

    def take(self, step: Step, row: Try | None = None) -> None:
        self._keep([*self.steps, step], self.match.after(step), row)

    def go_back_to(self, count: int) -> None:
        self._keep(self.steps[:count], reduce(Match.after, self.steps[:count], self._start))

    def answer(self, typed: int, seconds: float) -> None:
        before, level = self.match, self.player.level(self.match)
        assert before.question
        fact, about = before.question.sum, before.question.about
        right, today = typed == fact.wanted, date.today().isoformat()
        if self.player.child:
            when = (today, int(time.time()), min(seconds, LONGEST_SECONDS))
            row = Try(fact, typed, before.misses + 1, before.hinted, *when, about, level)
            self.take(Typed(typed), row)
        elif right:
            self.take(Plain.SHOWN)  # so that not even the steps say how a guest did
        else:
            self.match = before.after(Typed(typed))
        self.last_typed = typed
        if not before.misses:
            self.history.append(Met(fact, right and not before.hinted, today, level, self.game.key))

    def _keep(self, steps: list[Step], match: Match, row: Try | None = None) -> None:
        if self.record.people:
            tries = [(self.match.seat, len(steps), row)] if row else []
            result = (match.totals, match.winners) if match.over else None
            self.record.save(self.store, steps_text(steps), result, tries, time.time())
        self.steps, self.match = steps, match
