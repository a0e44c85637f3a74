"""Who sits at the table, and how much help each gets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from mathdice.engine.sums import About
from mathdice.i18n import N_, _
from mathdice.learning.ages import Reach
from mathdice.learning.skills import Level
from mathdice.progress.children import Child

if TYPE_CHECKING:
    from mathdice.engine.match import Match

CHILD, GUEST, BUDDY, BEGINNER, EXPERT = "child", "guest", "buddy", "beginner", "expert"
COMPUTERS = (BUDDY, BEGINNER, EXPERT)
_NAMES = {GUEST: N_("Guest"), BUDDY: N_("Buddy"), BEGINNER: N_("Beginner"), EXPERT: N_("Expert")}


class Team(NamedTuple):
    """Guests with a name and an animal, as at the whiteboard."""

    name: str
    animal: str


class Player(NamedTuple):
    kind: str
    child: Child | None = None
    grown: Reach | None = None  # past the child's own setting, by the voyage or for a trip
    team: Team | None = None

    @classmethod
    def of(cls, child: Child) -> Self:
        return cls(CHILD, child)

    @property
    def name(self) -> str:
        if self.team:
            return self.team.name
        return self.child.name if self.child else _(_NAMES[self.kind])

    @property
    def picture(self) -> str:
        if self.team:
            return f"animals/{self.team.animal}"
        return self.child.portrait if self.child else f"pictures/{self.kind}"

    @property
    def computer(self) -> bool:
        return self.kind in COMPUTERS

    @property
    def reach(self) -> Reach:
        if self.grown is not None:
            return self.grown
        return Reach(self.child.reach) if self.child else Reach.ALL

    def is_asked(self, match: "Match") -> bool:
        """There is a sum, and it is not to be shown worked out."""
        question = match.question
        if question and (question.about == About.EXAMPLE or not match.game.asks(question.sum)):
            return False
        return bool(question and not self.computer and self.reach.covers(question.sum))

    def level(self, match: "Match") -> Level:
        """The help on show for the sum. Only a total that was carried can be kept in the head."""
        level = Level(self.child.level) if self.child else Level.PAPER
        written = match.question and (not match.question.carried or match.hinted or match.misses)
        return Level.SUM if level == Level.HEAD and written else level


def first_sides(players: Sequence[Player]) -> int:
    """Of the dice that these players are offered first: the youngest child's."""
    return min((player.child.sides for player in players if player.child), default=6)
