"""Stickers for effort and for each skill made secure. Nothing here can take one away."""

from collections.abc import Sequence

from mathdice.i18n import _, ngettext
from mathdice.learning.skills import SKILLS, Met, ever_secure, results_by_skill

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


def earned(history: Sequence[Met]) -> set[str]:
    days, results = len({met.day for met in history}), results_by_skill(history)
    return (
        {sticker for sticker, count in FOR_SUMS.items() if len(history) >= count}
        | {sticker for sticker, count in FOR_DAYS.items() if days >= count}
        | {sticker for sticker, skill in FOR_SKILLS.items() if ever_secure(results[skill])}
    )
