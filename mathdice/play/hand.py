"""What a player has picked or tapped in but not yet confirmed."""

from mathdice.engine.game import EITHER, Move, Verb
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
        self.slots = match.game.slots(match.turn) if with_dice else ()
        self.chooses_way = any(slot.sign == EITHER for slot in self.slots)
        self.takes_away = False
        self.tapped: list[int] = []  # faces of real dice
        self._digits = ""  # typed for the last face, which another digit may still lengthen
        self._picked_before: list[int] = []
        self.typing = False  # another digit could still finish a die's number

    def toggle(self, at: int) -> None:
        self._digits, self.typing = "", False
        if at in self.picked:
            self.picked.remove(at)
        elif at in self.pickable:
            if self.verb == Verb.KEEP and len(self.picked) == self.most:
                self.picked.pop()  # a change of mind, not one die too many
            self.picked.append(at)

    @property
    def _long_faces(self) -> bool:
        return self.match.game.die.faces[-1] > 10

    def pick_digit(self, digit: int) -> None:
        """0 is a 10. Where faces are bigger, digits run together for as long as they fit a die."""

        def fitting(digits: str, taken: list[int]) -> list[int]:
            faces = {at: str(self.match.dice[at].face) for at in self.pickable if at not in taken}
            begun = [at for at in faces if self._long_faces and faces[at].startswith(digits)]
            return [at for at in faces if faces[at] == digits] or begun

        digits = f"{self._digits}{digit}"
        if self._digits and fitting(digits, self._picked_before):
            self.picked = list(self._picked_before)
        else:
            digits, self._picked_before = str(digit or 10), list(self.picked)
        for at in fitting(digits, self.picked)[:1]:
            self.toggle(at)
        self._digits = digits if self._long_faces else ""
        faces = [str(self.match.dice[at].face) for at in self.pickable]
        self.typing = any(face != digits and face.startswith(digits) for face in faces)

    def tap(self, face: int) -> None:
        self._digits = ""
        if face in self.match.game.die.faces and len(self.tapped) < self.match.to_roll:
            self.tapped.append(face)

    def tap_digit(self, digit: int) -> None:
        count = len(self.tapped)
        if self._digits and (face := int(f"{self._digits}{digit}")) in self.match.game.die.faces:
            self.tapped[-1], self._digits = face, ""
        else:
            self.tap(digit or 10)
            if self._long_faces and len(self.tapped) > count:
                self._digits = str(digit or 10)

    def end_number(self) -> None:
        self._digits = ""

    def put_back(self, at: int | None = None) -> None:
        """The last die picked or tapped in, or this tapped one."""
        self._digits = ""
        if at is None:
            del (self.tapped or self.picked)[-1:]
        else:
            del self.tapped[self.free.index(at)]

    @property
    def free(self) -> list[int]:
        """The dice that the next roll throws."""
        return [at for at, die in enumerate(self.match.dice) if die.free]

    @property
    def _faces(self) -> tuple[int, ...]:
        return tuple(face for at in self.picked if (face := self.match.dice[at].face))

    @property
    def move(self) -> Move | None:
        """What Enter would do. Where stopping and going on are a real choice, it does neither."""
        if self.match.offers(Move(Verb.STAY)):
            return None
        verbs = [Verb.TAKE] if self.takes_away else [Verb.KEEP, Verb.ROLL]
        tries = (Move(verb, self._faces) for verb in verbs)
        return next((move for move in tries if self.match.offers(move)), None)

    @property
    def buttons(self) -> list[Move]:
        """Moves that need a button of their own."""
        plain = [move for move in self.moves if not move.numbers]
        return plain if len(plain) > 1 else []

    def dice(self, tapping: bool) -> list[Die]:
        """The dice as they should look: picked ones in their slots, tapped ones lying out."""
        match, dice, aside = self.match, list(self.match.dice), self.picked
        if tapping:
            for count, at in enumerate(self.free):
                dice[at] = Die(self.tapped[count] if count < len(self.tapped) else None)
        elif self.verb == Verb.KEEP and self.slots:
            if match.offers(keep := Move(Verb.KEEP, self._faces)):  # others may go with them
                aside = match.find(match.game.move_effect(match.turn, keep).aside, tuple(aside))
            for slot, at in enumerate(aside, slots_filled(dice)):
                dice[at] = dice[at]._replace(slot=slot)
        return dice
