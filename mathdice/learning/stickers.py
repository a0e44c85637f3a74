"""Stickers for effort and for each skill made secure. Nothing here can take one away."""

from dataclasses import dataclass, field

from mathdice.i18n import _, ngettext
from mathdice.learning.skills import (
    RECENT,
    SKILLS,
    WITHIN_20,
    Level,
    Met,
    State,
    Tally,
    secure_within_20,
    skill_of,
)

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
    # The latest results, 1 for right first time: by skill, and by level and skill.
    latest: dict[str, str] = field(default_factory=dict)

    def note(self, met: Met) -> None:
        self.sums += 1
        if len(self.days) < MOST_DAYS and met.day not in self.days:
            self.days.append(met.day)
        skill, mark = skill_of(met.sum), "1" if met.right else "0"
        for key in (skill, f"{met.level} {skill}"):
            self.latest[key] = (self.latest.get(key, "") + mark)[-RECENT:]
        if skill not in self.secure and self.recent(skill).state == State.SECURE:
            self.secure.append(skill)

    def recent(self, key: str) -> Tally:
        marks = self.latest.get(key, "")
        return Tally(len(marks), marks.count("1"))

    @property
    def by_skill(self) -> dict[str, Tally]:
        """The tally of each skill's recent sums."""
        return {skill: self.recent(skill) for skill in SKILLS}

    def nearness(self, sticker: str) -> float:
        """Progress towards a sticker, from 0 to 1. At 1 it is earned."""
        if sticker in FOR_SUMS:
            return min(self.sums / FOR_SUMS[sticker], 1)
        if sticker in FOR_DAYS:
            return min(len(self.days) / FOR_DAYS[sticker], 1)
        skill = FOR_SKILLS[sticker]
        return 1 if skill in self.secure else self.recent(skill).right / RECENT

    @property
    def earned(self) -> set[str]:
        return {sticker for sticker in STICKERS if self.nearness(sticker) == 1}

    def next_level(self, level: Level) -> Level | None:
        """Less help, for a child who is secure within 20 with the help that they have now."""
        harder = list(Level)[list(Level).index(level) + 1 :]
        recent = {skill: self.recent(f"{level} {skill}") for skill in WITHIN_20}
        return harder[0] if harder and secure_within_20(recent) else None
