"""Who sits at the table, how much help each gets, and how a computer player chooses."""

from random import Random
from typing import NamedTuple, Self

from mathdice.engine.game import Move
from mathdice.engine.match import Match
from mathdice.engine.solver import beginner_move, best_move
from mathdice.i18n import N_, _
from mathdice.learning.skills import Level
from mathdice.progress.children import Child

CHILD, GUEST, BEGINNER, EXPERT = "child", "guest", "beginner", "expert"
_NAMES = {GUEST: N_("Guest"), BEGINNER: N_("Beginner"), EXPERT: N_("Expert")}


class Player(NamedTuple):
    kind: str
    child: Child | None = None

    @classmethod
    def of(cls, child: Child) -> Self:
        return cls(CHILD, child)

    @property
    def name(self) -> str:
        return self.child.name if self.child else _(_NAMES[self.kind])

    @property
    def picture(self) -> str:
        return f"animals/{self.child.picture}" if self.child else f"pictures/{self.kind}"

    @property
    def computer(self) -> bool:
        return self.kind not in (CHILD, GUEST)

    def choose(self, match: Match, chance: Random) -> Move:
        return best_move(match) if self.kind == EXPERT else beginner_move(match, chance)

    def is_asked(self, match: Match) -> bool:
        """There is a sum, and it is not to be shown worked out."""
        if not match.question or self.computer:
            return False
        return not (self.child and self.child.sums_to_20 and match.question.sum.size > 20)

    def level(self, match: Match) -> Level:
        """The help on show for the sum. Only a total that was carried can be kept in the head."""
        level = Level(self.child.level) if self.child else Level.PAPER
        written = match.question and (not match.question.carried or match.hinted or match.misses)
        return Level.SUM if level == Level.HEAD and written else level
