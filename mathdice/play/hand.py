"""What a player has picked or tapped in but not yet confirmed."""

from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Die, Match, slots_filled


class Hand:
    def __init__(self, match: Match) -> None:
        self.match, self.moves = match, match.moves
        with_dice = [m for m in self.moves if m.numbers and m.verb in (Verb.KEEP, Verb.ROLL)]
        self.verb = with_dice[0].verb if with_dice else None
        self.most = max((len(move.numbers) for move in with_dice), default=0)
        self.fewest = min((len(move.numbers) for move in with_dice), default=0)
        self.pickable = [at for at, die in enumerate(match.dice) if die.loose and with_dice]
        self.picked = [at for at in self.pickable if match.dice[at].held]
        self.shuts_tiles = any(move.verb == Verb.SHUT for move in self.moves)
        self.tapped: list[int] = []  # faces of real dice

    def toggle(self, at: int) -> None:
        if at in self.picked:
            self.picked.remove(at)
        elif at in self.pickable:
            if self.verb == Verb.KEEP and len(self.picked) == self.most:
                self.picked.pop()  # a change of mind, not one die too many
            self.picked.append(at)

    def pick_face(self, face: int) -> None:
        for at in self.pickable:
            if at not in self.picked and self.match.dice[at].face == face:
                self.toggle(at)
                return

    def tap(self, face: int) -> None:
        if face in self.match.game.die.faces and len(self.tapped) < self.match.to_roll:
            self.tapped.append(face)

    def put_back(self) -> None:
        del (self.tapped or self.picked)[-1:]

    @property
    def free(self) -> list[int]:
        """The dice that the next roll throws."""
        return [at for at, die in enumerate(self.match.dice) if die.free]

    @property
    def move(self) -> Move | None:
        """What Enter would do. Where stopping and going on are a real choice, it does neither."""
        faces = tuple(face for at in self.picked if (face := self.match.dice[at].face))
        if self.match.offers(Move(Verb.STAY)):
            return None
        tries = (Move(verb, faces) for verb in (Verb.KEEP, Verb.ROLL))
        return next((move for move in tries if self.match.offers(move)), None)

    @property
    def buttons(self) -> list[Move]:
        """Moves that need a button of their own."""
        plain = [move for move in self.moves if not move.numbers]
        return plain if len(plain) > 1 else []

    def dice(self, tapping: bool) -> list[Die]:
        """The dice as they should look: picked ones in their slots, tapped ones lying out."""
        dice = list(self.match.dice)
        if tapping:
            for count, at in enumerate(self.free):
                dice[at] = Die(self.tapped[count] if count < len(self.tapped) else None)
        elif self.verb == Verb.KEEP:
            for slot, at in enumerate(self.picked, slots_filled(dice)):
                dice[at] = dice[at]._replace(slot=slot)
        return dice
