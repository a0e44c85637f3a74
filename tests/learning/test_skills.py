import pytest

from mathdice.learning.effort import Effort
from mathdice.learning.prizes.rewards import REWARDS
from mathdice.learning.skills import Level, Met, skill_of
from mathdice.learning.voyage import Voyage
from tests.learning.test_voyage import finish, sail
from tests.playing import written

BASICS = ("2 + 3", "5 - 3", "9 + 6", "15 - 3")


def met(fact, count, right=True, day="2026-01-01", level=Level.PAPER):
    return [Met(written(fact), right, day, level)] * count


def effort(history):
    kept = Effort()
    for each in history:
        kept.note(each)
    return kept


def earned(kept):
    return {mark for mark, reward in REWARDS.items() if reward.reached(kept, [], False)}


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


def test_only_the_last_30_sums_count_towards_less_help():
    assert next_level(met("2 + 3", 50, False) + secure(), Level.PAPER) is None
    history = met("2 + 3", 50, False) + met("2 + 3", 8) + secure()
    assert next_level(history, Level.PAPER) == Level.SUM


def test_the_next_level_is_earned_at_this_one():
    assert next_level(secure(), Level.PAPER) == Level.SUM
    assert next_level(secure(), Level.SUM) is None
    assert next_level(secure(Level.SUM), Level.SUM) == Level.HEAD
    assert next_level(secure(Level.HEAD), Level.HEAD) is None


def test_effort_earns_things_whatever_the_answers():
    history = [each for day in "123" for each in met("2 + 3", 20, False, f"2026-0{day}-01")]
    assert earned(effort(history)) == {"seedling", "flower", "sun"}


def test_a_skills_thing_outlasts_later_misses():
    kept, voyage = effort([]), finish(Voyage.begin(), "3 - 5", "1 - 2")
    kept.game_over(voyage)
    kept.game_over(sail(voyage, "3 - 5", times=100, right=False, day=3))
    assert voyage.hard == ["into-negative"]
    assert "snowflake" in earned(kept)
