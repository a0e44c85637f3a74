"""Stickers for effort and for each skill made secure. Nothing here can take one away."""

from dataclasses import dataclass, field

from mathdice.i18n import _, ngettext
from mathdice.learning.islands import BY_SKILL
from mathdice.learning.skills import SKILLS, WITHIN_20, Level, Met, State, skill_of
from mathdice.learning.voyage import Voyage

RECENT, ENOUGH = 30, 20  # sums of each skill within 20, for the offer of less help
FOR_SUMS = {
    "seedling": 4,
    "flower": 50,
    "tree": 100,
    "balloon": 250,
    "kite": 500,
    "rocket": 1000,
    "mountain": 2500,
}
FOR_DAYS = {"sun": 3, "rainbow": 10, "medal": 30, "crown": 100}
MOST_DAYS = max(FOR_DAYS.values())
FOR_SKILLS = {
    "ladybird": "add-10",
    "butterfly": "subtract-10",
    "snail": "add-20",
    "turtle": "subtract-20",
    "fish": "add-100",
    "whale": "subtract-100",
    "castle": "beyond-100",
    "snowflake": "into-negative",
    "submarine": "within-negative",
    "igloo": "out-of-negative",
}
STICKERS = (*FOR_SUMS, *FOR_DAYS, *FOR_SKILLS)


def caption(sticker: str) -> str:
    if count := FOR_SUMS.get(sticker):
        return ngettext("{count} sum", "{count} sums", count)
    if count := FOR_DAYS.get(sticker):
        return ngettext("{count} day", "{count} days", count)
    return _(SKILLS[FOR_SKILLS[sticker]].title)


@dataclass
class Effort:
    """What stickers and the offer of less help need to know. `note` each first try in order."""

    sums: int = 0
    days: list[str] = field(default_factory=list)  # no more than the last sticker needs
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

    def nearness(self, sticker: str, voyage: Voyage) -> float:
        """Progress towards a sticker, from 0 to 1. At 1 it is earned."""
        if sticker in FOR_SUMS:
            return min(self.sums / FOR_SUMS[sticker], 1)
        if sticker in FOR_DAYS:
            return min(len(self.days) / FOR_DAYS[sticker], 1)
        rings = [*map(voyage.ring, BY_SKILL[FOR_SKILLS[sticker]][0])]
        return 1 if FOR_SKILLS[sticker] in self.secure else min(sum(rings) / len(rings), 0.95)

    def earned(self, voyage: Voyage) -> set[str]:
        return {sticker for sticker in STICKERS if self.nearness(sticker, voyage) == 1}

    def next_level(self, level: Level) -> Level | None:
        """Less help, for a child who gets nine in ten within 20 with the help that they have."""
        harder = list(Level)[list(Level).index(level) + 1 :]
        results = [self.latest.get(f"{level} {skill}", "") for skill in WITHIN_20]
        ready = all(len(each) >= ENOUGH and 10 * each.count("0") <= len(each) for each in results)
        return harder[0] if harder and ready else None
