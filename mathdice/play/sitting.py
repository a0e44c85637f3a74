"""Players at a match. Each step is on the disk before the match moves on."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, reduce
from random import Random
from typing import Self

from mathdice.engine.game import AnyGame, Dealing
from mathdice.engine.match import HouseRules, IllegalStep, Match
from mathdice.engine.steps import Fell, Plain, Step, Typed, read_steps, steps_text
from mathdice.learning.ages import GROWING, Reach
from mathdice.learning.practice import PLAYABLE, Trip
from mathdice.learning.skills import Met
from mathdice.learning.voyage import Voyage
from mathdice.play.dealers import deal
from mathdice.play.players import GUEST, Player
from mathdice.progress import children
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord, latest_unfinished
from mathdice.progress.summary import voyage_of
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks

LONGEST_SECONDS = 60


def _seated(store: Store, player: Player, game: AnyGame) -> Player:
    """With the sums that they are asked in this game."""
    if not player.child:
        return player
    reach = given = Reach(player.child.reach)
    if isinstance(game, Trip):
        reach = Reach.ALL
    elif given in GROWING:
        reach = voyage_of(store, player.child).reach(given)
    return player._replace(grown=None if reach == given else reach)


class Sitting:
    def __init__(
        self,
        store: Store,
        game: AnyGame,
        players: Sequence[Player],
        rules: HouseRules,
        chance: Random | None = None,
        *,
        voyage: Voyage | None = None,  # a guest's, which is kept nowhere else
        carried_on: bool = False,
    ) -> None:
        self.voyage = voyage or Voyage.begin()
        self._options = {} if carried_on and isinstance(game, Trip) else rules.options
        if isinstance(game, Trip):
            if players and players[0].child:
                self.voyage = voyage_of(store, players[0].child)
            if not carried_on:
                game.variant(rules.options)  # refuses an island that there is not
                island = rules.options.get("island")
                rules = replace(rules, options=game.options_for(self.voyage, island))
        game = rules.applied_to(game)
        self.store, self.game, self.rules = store, game, rules
        self.players = tuple(_seated(store, player, game) for player in players)
        self.chance = chance or Random()
        self.match = self._start = Match.begin(game, len(players), rules.rounds, rules.lowest)
        self.steps: list[Step] = []
        self.last_typed: int | None = None
        people = {place: each.child.id for place, each in enumerate(players) if each.child}
        self.record = MatchRecord(game.key, rules, [each.kind for each in players], people)
        self.history: list[Met] = []  # of this match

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
            sitting = cls(store, PLAYABLE[record.game], seated, record.rules, carried_on=True)
            sitting.record, sitting.steps = record, read_steps(record.steps or "")
            for step in sitting.steps:
                before, sitting.match = sitting.match, sitting.match.after(step)
                if isinstance(step, Typed):
                    sitting._note(before, step.number)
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

        players = [*map(now, self.players)]
        rules = replace(self.rules, first_faces=(), options=self._options)
        return type(self)(self.store, self.game, players, rules, self.chance, voyage=self.voyage)

    @property
    def player(self) -> Player:
        return self.players[self.match.seat]

    @cached_property
    def _earliest_day(self) -> date:
        return clocks.earliest_believed(self.store)

    @property
    def _day(self) -> date:
        """To store with a game and its tries."""
        return today if (today := date.today()) >= self._earliest_day else clocks.NO_DAY

    @property
    def taps_in_dice(self) -> bool:
        fair = self.game.dealing == Dealing.FAIR
        return fair and self.rules.real_dice and not self.player.computer

    @property
    def shows_the_way(self) -> bool:
        return False

    def roll(self) -> None:
        self.take(
            Fell(deal(self.match, self.rules.first_faces, self.voyage, self.history, self.chance))
        )

    def take(self, step: Step, row: Try | None = None) -> None:
        steps, match = [*self.steps, step], self.match.after(step)
        if self._shows_the_way(match) and not match.hinted:
            steps, match = [*steps, Plain.HINT], match.after(Plain.HINT)
        self._keep(steps, match, row)

    def _shows_the_way(self, match: Match) -> bool:
        """A new island's first sum comes with its hint, and is not recorded."""
        trip, question = self.game, match.question
        if not (isinstance(trip, Trip) and trip.new and question and trip.is_aim(question.sum)):
            return False
        return not any(trip.is_aim(met.sum) for met in self.history)

    def _note(self, before: Match, typed: int) -> None:
        assert before.question
        fact, shown = before.question.sum, self._shows_the_way(before)
        right = typed == fact.wanted
        if right if shown else not before.misses:
            level = self.players[before.seat].level(before)
            unaided = shown or (right and not before.hinted)
            self.history.append(Met(fact, unaided, date.today().isoformat(), level))

    def go_back_to(self, count: int) -> None:
        self._keep(self.steps[:count], reduce(Match.after, self.steps[:count], self._start))

    def answer(self, typed: int, seconds: float) -> None:
        before, level = self.match, self.player.level(self.match)
        assert before.question
        fact, about = before.question.sum, before.question.about
        right = typed == fact.wanted
        counts = not self._shows_the_way(before)
        if self.player.child:
            when = (self._day.isoformat(), int(time.time()), min(seconds, LONGEST_SECONDS))
            row = Try(fact, typed, before.misses + 1, before.hinted, *when, about, level)
            self.take(Typed(typed), row if counts else None)
        elif right:
            self.take(Plain.SHOWN)  # so that not even the steps say how a guest did
        else:
            self.match = before.after(Typed(typed))
        self.last_typed = typed
        self._note(before, typed)
        if counts and not before.misses:
            self.voyage.note(fact, right and not before.hinted)

    def _keep(self, steps: list[Step], match: Match, row: Try | None = None) -> None:
        if self.record.people:
            tries = [(self.match.seat, len(steps), row)] if row else []
            result = (match.totals, match.winners) if match.over else None
            self.record.save(self.store, steps_text(steps), result, tries, time.time(), self._day)
        self.steps, self.match = steps, match
