import pytest

from mathdice.learning import stickers
from mathdice.learning.skills import SKILLS, Level, Met, Tally, skill_of
from tests.playing import written

BASICS = ("2 + 3", "5 - 3", "9 + 6", "15 - 3")


def met(fact, count, right=True, day="2026-01-01", level=Level.PAPER):
    return [Met(written(fact), right, day, level)] * count


def effort(history):
    kept = stickers.Effort()
    for each in history:
        kept.note(each)
    return kept


def mastery(history):
    return {skill: effort(history).recent(skill) for skill in SKILLS}


def next_level(history, level):
    return effort(history).next_level(level)


def secure(level=Level.PAPER):
    return [each for fact in BASICS for each in met(fact, 20, level=level)]


@pytest.mark.parametrize(
    ("fact", "skill"),
    [
        ("-3 - 2", "within-negative"),
        ("-3 + 3", "out-of-negative"),
        ("0 - 1", "into-negative"),
        ("4 + 6", "add-10"),
        ("10 - 10", "subtract-10"),
        ("5 + 6", "add-20"),
        ("20 - 1", "subtract-20"),
        ("20 + 1", "add-100"),
        ("100 - 1", "subtract-100"),
        ("100 + 1", "beyond-100"),
    ],
)
def test_a_sum_has_the_first_skill_that_fits(fact, skill):
    assert skill_of(written(fact)) == skill


@pytest.mark.parametrize(
    ("sums", "right", "state"),
    [
        (9, 9, "too-few"),
        (19, 19, "growing"),
        (20, 18, "secure"),
        (30, 26, "growing"),
        (10, 7, "growing"),
        (30, 20, "practise-next"),
    ],
)
def test_a_skills_state(sums, right, state):
    assert Tally(sums, right).state == state


def test_only_the_last_30_sums_count():
    assert mastery(met("2 + 3", 50, False) + met("2 + 3", 28))["add-10"] == (30, 28)


def test_the_next_level_is_earned_at_this_one():
    assert next_level(secure(), Level.PAPER) == Level.SUM
    assert next_level(secure(), Level.SUM) is None
    assert next_level(secure(Level.SUM), Level.SUM) == Level.HEAD
    assert next_level(secure(Level.HEAD), Level.HEAD) is None


def test_effort_earns_stickers_whatever_the_answers():
    history = [each for day in "123" for each in met("2 + 3", 20, False, f"2026-0{day}-01")]
    assert effort(history).earned == {"seedling", "flower", "sun"}


def test_a_skills_sticker_outlasts_later_misses():
    assert "ladybird" in effort(met("2 + 3", 20) + met("2 + 3", 100, False)).earned
