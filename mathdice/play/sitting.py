"""Players at a match. Each step is on the disk before the match moves on."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, reduce
from random import Random
from typing import Self

from mathdice.engine.dice import Faces, fair_roll
from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules, IllegalStep, Match
from mathdice.engine.steps import Fell, Moved, Plain, Step, Typed, read_steps, steps_text
from mathdice.engine.sums import About, Sum
from mathdice.learning.ages import GROWING, Reach
from mathdice.learning.prizes.fish import MARK, Catch, caught
from mathdice.learning.skills import Met
from mathdice.learning.trips.dice import choose_dice
from mathdice.learning.trips.kinds import PLAYABLE, AtSea, Trip, island_trip
from mathdice.learning.trips.needs import needs
from mathdice.learning.voyage import Voyage
from mathdice.play.fishing import Fishing
from mathdice.play.players import GUEST, Player
from mathdice.progress import children
from mathdice.progress.history import Try, game_at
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
    if isinstance(game, AtSea):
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
        rounds_chosen: bool = False,  # or else a trip that is usually short is kept short
    ) -> None:
        self.voyage = voyage or Voyage.begin()
        self._stored = any(player.child for player in players)
        self.store, self._chosen = store, (game, rules)  # what `again` starts from
        child = players[0].child if players else None
        if isinstance(game, AtSea):
            if child:
                self.voyage = voyage_of(store, child)
            if carried_on:
                self._chosen = island_trip(game.deep), HouseRules.usual(island_trip(game.deep))
            else:
                game.variant(rules.options)  # refuses an island that there is not
                day, island = self._day.isoformat(), rules.options.get("island")
                game, options = game.for_voyage(self.voyage, day, island)
                rules = replace(rules, options=options)
        game = rules.applied_to(game)
        self.fishing: Fishing | None = None
        if isinstance(game, AtSea):
            if not carried_on:
                rounds = rules.rounds if rounds_chosen else game.turns(rules.rounds)
                rules = replace(rules, rounds=rounds, lowest=game.lowest)
            self.fishing = Fishing(game, caught(children.marks(store, child)) if child else ())
        self.game, self.rules = game, rules
        self.players = tuple(_seated(store, player, game) for player in players)
        self.chance = chance or Random()
        self.match = self._start = Match.begin(game, len(players), rules.rounds, rules.lowest)
        self.steps: list[Step] = []
        self.last_typed: int | None = None
        self._tried_at = 0  # how many steps there were after the last try
        people = {place: each.child.id for place, each in enumerate(players) if each.child}
        self.record = MatchRecord(game.key, rules, [each.kind for each in players], people)
        self.history: list[Met] = []  # this match's first tries
        self._sums: list[Sum] = []  # those done in this match, whether asked or only shown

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
                sitting._follow(before, step)
        except (IllegalStep, KeyError, ValueError):
            record.close(store)  # it no longer replays, as when the rules have changed
            return None
        sitting.history = [
            met for seat in record.seats.values() for met, *_rest in game_at(store, seat).firsts
        ]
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

        players, (game, rules) = [*map(now, self.players)], self._chosen
        rules = replace(rules, first_faces=())
        return type(self)(self.store, game, players, rules, self.chance, voyage=self.voyage)

    @property
    def from_here(self) -> list[Player]:
        """The players in the order of their next turns."""
        seat = self.match.seat
        return [*self.players[seat:], *self.players[:seat]]

    @property
    def player(self) -> Player:
        return self.players[self.match.seat]

    @property
    def catch(self) -> list[Catch]:
        return self.fishing.catch if self.fishing else []

    @cached_property
    def _earliest_day(self) -> date:
        return clocks.earliest_believed(self.store) if self._stored else date.min

    @property
    def _day(self) -> date:
        """To store with a game and its tries."""
        return today if (today := date.today()) >= self._earliest_day else clocks.NO_DAY

    @property
    def taps_in_dice(self) -> bool:
        return not self.fishing and self.rules.real_dice and not self.player.computer

    @property
    def shows_the_way(self) -> bool:
        """The sum is the game's own example, so nobody is asked it."""
        return bool(self.match.question and self.match.question.about == About.EXAMPLE)

    def roll(self) -> None:
        match, game, chance = self.match, self.game, self.chance
        if isinstance(game, Trip) and game.course:
            earlier = self._sums[: len(self._sums) - max(match.turn.kept - 1, 0)]
            day = self._day.isoformat()
            needed = needs(game, self.voyage, earlier, len(match.column), match.rounds, day)
            faces = choose_dice(game, needed, self._sums, match.turn, chance)
        else:
            faces = fair_roll(match.to_roll, chance, game.die)
        if given := tuple(self.rules.first_faces[match.faces_rolled :]):
            faces = (given + faces[len(given) :])[: match.to_roll]
        fishing = self.fishing
        self.take(fishing.roll(match, faces, bool(given), chance) if fishing else Fell(faces))

    def take(self, step: Step) -> None:
        self._step(step)
        self._end_trip()

    def _end_trip(self) -> None:
        if self.match.over and self.fishing:
            self.voyage.game_over(self.fishing.trip.course)

    def _step(self, step: Step, row: Try | None = None) -> None:
        before = self.match
        self._keep([*self.steps, step], before.after(step), row)
        self._follow(before, step)

    def _follow(self, before: Match, step: Step) -> None:
        if self.fishing:
            self.fishing.follow(before, step, self.match)
        question = before.question
        if question and question is not self.match.question and question.about != About.EXAMPLE:
            self._sums.append(question.sum)

    @property
    def last_tapped(self) -> tuple[int, Faces] | None:
        """The step and faces of the real dice last tapped in, if nothing was answered since."""
        if self.taps_in_dice and not self.match.misses and any(die.face for die in self.match.dice):
            for at, step in reversed(list(enumerate(self.steps))):
                if not isinstance(step, Moved) and step != Plain.PASS:
                    return (at, step.faces) if isinstance(step, Fell) else None
        return None

    def fix_dice(self) -> Faces:
        """Take back the dice that were last tapped in, and return them to be corrected."""
        assert self.last_tapped
        at, faces = self.last_tapped
        self._keep(self.steps[:at], reduce(Match.after, self.steps[:at], self._start))
        return faces

    def answer(self, typed: int, seconds: float) -> None:
        before, level = self.match, self.player.level(self.match)
        assert before.question
        fact, about = before.question.sum, before.question.about
        right = typed == fact.wanted
        # As `history.game_at` will find it: only the roll has come since the last try.
        timed = len(self.steps) == self._tried_at + 1 and isinstance(self.steps[-1], Fell)
        if self.player.child:
            when = (self._day.isoformat(), int(time.time()), min(seconds, LONGEST_SECONDS))
            row = Try(fact, typed, before.misses + 1, before.hinted, *when, about, level)
            self._step(Typed(typed), row)
        elif right:
            self._step(Plain.SHOWN)  # so that not even the steps say how a guest did
        else:
            self.match = before.after(Typed(typed))
        self.last_typed, self._tried_at = typed, len(self.steps)
        if not before.misses:
            unaided = right and not before.hinted
            self.history.append(Met(fact, unaided, self._day.isoformat(), level, seconds, timed))
            self.voyage.note(self.history[-1])
        self._end_trip()

    def _keep(self, steps: list[Step], match: Match, row: Try | None = None) -> None:
        if self._stored:
            tries = [(self.match.seat, len(steps), row)] if row else []
            result = (match.totals, match.winners) if match.over else None
            fish, child = self.fishing and self.fishing.caught(self.match, match), self.player.child
            marks = [(child.id, f"{MARK}{fish.kind}")] if fish and fish.new and child else []
            text, now = steps_text(steps), time.time()
            self.record.save(self.store, text, result, tries, now, self._day, marks)
        self.steps, self.match = steps, match
