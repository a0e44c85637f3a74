"""What a child has put in, and which skills they have made secure."""

from dataclasses import dataclass, field

from mathdice.learning.islands import BY_SKILL
from mathdice.learning.skills import WITHIN_20, Level, Met, State, skill_of
from mathdice.learning.voyage import Voyage

RECENT, ENOUGH = 30, 20  # sums of each skill within 20, for the offer of less help
MOST_DAYS = 100  # that any reward asks for


@dataclass
class Effort:
    """What rewards and the offer of less help need to know. `note` each first try in order."""

    sums: int = 0
    days: list[str] = field(default_factory=list)
    secure: list[str] = field(default_factory=list)  # skills that ever were
    # The latest results within 20, 1 for right first time, by level and skill.
    latest: dict[str, str] = field(default_factory=dict)

    def note(self, met: Met) -> None:
        self.sums += 1
        if len(self.days) < MOST_DAYS and met.day not in self.days:
            self.days.append(met.day)
        if (skill := skill_of(met.sum)) in WITHIN_20:
            key, mark = f"{met.level} {skill}", "1" if met.right else "0"
            self.latest[key] = (self.latest.get(key, "") + mark)[-RECENT:]

    def game_over(self, voyage: Voyage) -> None:
        for skill, (islands, _way) in BY_SKILL.items():
            in_sight = skill not in self.secure and voyage.logs[islands[0]].done
            if in_sight and voyage.state(skill) == State.SECURE:
                self.secure.append(skill)

    def next_level(self, level: Level) -> Level | None:
        """Less help, for a child who gets nine in ten within 20 with the help that they have."""
        harder = list(Level)[list(Level).index(level) + 1 :]
        results = [self.latest.get(f"{level} {skill}", "") for skill in WITHIN_20]
        ready = all(len(each) >= ENOUGH and 10 * each.count("0") <= len(each) for each in results)
        return harder[0] if harder and ready else None
