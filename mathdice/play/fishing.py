"""What a trip keeps track of beside its match: the boat, the shoal and the catch."""

from collections import Counter
from collections.abc import Collection
from random import Random

from mathdice.engine.dice import Faces
from mathdice.engine.game import Move
from mathdice.engine.match import Match
from mathdice.engine.steps import Fell, Step
from mathdice.engine.sums import ADD, About, Question
from mathdice.learning.prizes.fish import Catch
from mathdice.learning.trips.kinds import AtSea, TreasureHunt, Trip
from mathdice.learning.trips.shoals import (
    Shoal,
    guesses,
    line_for,
    next_fish,
    shoal_places,
    treasure_line,
)


def _changes(trip: Trip, kept: int, faces: Faces) -> list[int]:
    return [face if trip.operations[kept] == ADD else -face for face in faces]


def _answered(before: Match, after: Match) -> Question | None:
    """The step of the running total that has just been done, if one has."""
    question = before.question
    done = question and question is not after.question and question.about == About.SLOT
    return question if done else None


class Fishing:
    """`follow` each step in order. A shoal is stored with its roll, so it survives a kill."""

    def __init__(self, trip: AtSea, owned: Collection[int]) -> None:
        self.trip, self.owned = trip, set(owned)
        self.boat = 0  # the last running total
        self.line = line_for(trip.most, 0, ())
        self.shoal: Shoal | None = None
        self.catch: list[Catch] = []
        self._sparkled = 0
        self._hits: Counter[tuple[str, int]] = Counter()  # that each guess would have had

    def roll(self, match: Match, faces: Faces, given: bool, chance: Random) -> Fell:
        """With a shoal, if the step has one. Of faces that were not `given`, at most two land."""
        trip, turns_left = self.trip, match.rounds - len(match.column) - 1
        if isinstance(trip, TreasureHunt):
            cross = trip.cross(match.after(Fell(faces)).turn) or 0
            return self._with_fish(faces, range(cross, cross + 1), turns_left, chance)
        if not isinstance(trip, Trip) or not trip.has_shoal(match.turn):
            return Fell(faces)
        kept, start = match.turn.kept, match.turn.total
        to_come = turns_left if trip.cup else 2 * turns_left + (kept == 2)
        first, others = faces[0], faces[1:]
        pairs: list[Faces] = [(first, other) for other in others]
        pairs += [(other, first) for other in others]
        # Two dice with no shoal to tell them apart would be no choice, so then one lands.
        for dice in (pairs or [faces]) if given else [*pairs, (first,)]:
            changes = _changes(trip, kept, dice)
            line = line_for(trip.most, start, changes)
            if places := shoal_places(line, start, changes[0], changes[1:]):
                stretch = self._least_guessed(places, start, start + changes[0], chance)
                mixed = tuple(chance.sample(dice, len(dice)))
                return self._with_fish(mixed, stretch, to_come, chance)
        return Fell(faces if given else (first,))

    def _least_guessed(self, places: list[range], start: int, end: int, chance: Random) -> range:
        """Some shoals have little room, so those that have more even things out."""

        def hits(stretch: range) -> int:
            return sum(self._hits[each] ** 2 for each in guesses(stretch, start, end))

        stretch = min(chance.sample(places, len(places)), key=hits)
        self._hits.update(guesses(stretch, start, end))
        return stretch

    def _with_fish(self, faces: Faces, stretch: range, to_come: int, chance: Random) -> Fell:
        kind, new = next_fish(self.owned, self._sparkled, to_come, chance)
        return Fell(faces, (stretch[0], stretch[-1], kind, int(new)))

    def steering(self, match: Match) -> Move | None:
        """The die that takes the boat to the shoal, if there is one to choose."""
        if self.shoal and isinstance(self.trip, Trip):
            for move in match.moves:
                if self.trip.after_move(match.turn, move).total in self.shoal.numbers:
                    return move
        return None

    def caught(self, before: Match, after: Match) -> Catch | None:
        """What leaps aboard in this step. Treasure is found only with the last die."""
        question, shoal = _answered(before, after), self.shoal
        if not (question and shoal and question.sum.answer in shoal.numbers):
            return None
        passing = isinstance(self.trip, TreasureHunt) and question.spot < self.trip.dice - 1
        return None if passing else Catch(shoal.kind, shoal.new)

    def follow(self, before: Match, step: Step, after: Match) -> None:
        if fish := self.caught(before, after):
            self.catch.append(fish)
            self.owned.add(fish.kind)
        if question := _answered(before, after):
            self.boat = question.sum.answer
        turn_over = after.turns_ended > before.turns_ended
        if turn_over or (question and not isinstance(self.trip, TreasureHunt)):
            self.shoal = None
        if isinstance(step, Fell):
            self._rolled(before, step, after)

    def _rolled(self, before: Match, step: Fell, after: Match) -> None:
        trip = self.trip
        if step.shoal:
            low, high, kind, new = step.shoal
            self.shoal = Shoal(low, high, kind, bool(new))
            self._sparkled += new
        if not isinstance(trip, Trip):
            self.line = treasure_line(step.faces)
        elif kept := before.turn.kept:
            self.line = line_for(trip.most, before.turn.total, _changes(trip, kept, step.faces))
        elif question := after.question:
            fact = question.sum
            self.line = line_for(trip.most, fact.left, [fact.answer - fact.left])
