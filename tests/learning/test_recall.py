import pytest

from mathdice.learning.islands import OF_FACTS
from mathdice.learning.recall import FACTS, HAND, NEEDS_LONGER, Known, Recall
from mathdice.learning.skills import Met
from tests.playing import written

FACT = written("7 + 8")
ANSWERS = {
    "quick": (True, 2, True),
    "slow": (True, 7, True),
    "miss": (False, 2, True),
    "steered": (True, 1, False),
}


def told(story, recall=None, fact=FACT):
    """A story such as "1 slow, 2 quick" gives each answer's day and kind."""
    recall = recall or Recall()
    for day, kind in map(str.split, story.split(", ")):
        right, seconds, timed = ANSWERS[kind]
        recall.note(Met(fact, right, day, seconds=seconds, timed=timed), int(day))
    return recall


def is_due(recall, day):
    return FACT in recall.in_order(OF_FACTS, (), day)[0]


@pytest.mark.parametrize(
    ("story", "known"),
    [
        ("1 quick", Known.BY_HEART),
        ("1 slow", Known.WORKED_OUT),
        ("1 quick, 2 miss", Known.MISSED),
        ("1 miss, 1 quick, 1 quick", Known.WORKED_OUT),
        ("1 miss, 1 quick, 2 quick", Known.BY_HEART),
        ("1 slow, 2 quick, 3 slow, 4 quick", Known.WORKED_OUT),
        ("1 steered, 2 steered, 3 steered", Known.WORKED_OUT),
        ("1 quick, 2 steered", Known.BY_HEART),
    ],
)
def test_how_a_fact_is_known(story, known):
    recall = told(story)
    assert recall.known(FACT) == known
    assert (recall.counts[known], recall.counts[Known.NOT_MET]) == (1, 199)


def test_a_child_who_needs_longer_has_ten_seconds():
    assert told("1 slow", Recall(NEEDS_LONGER)).known(FACT) == Known.BY_HEART


def test_the_gap_grows_while_a_fact_is_quick_and_shrinks_when_it_is_not():
    recall, day, gaps = told("1 miss, 2 quick, 3 quick, 4 quick"), 4, []
    for kind in ("quick", "quick", "quick", "quick", "slow", "quick"):
        gaps.append(next(gap for gap in range(1, 99) if is_due(recall, day + gap)))
        told(f"{(day := day + gaps[-1])} {kind}", recall)
    assert gaps == [3, 7, 21, 60, 60, 1]


def test_a_fact_dated_by_a_fast_clock_is_due():
    assert is_due(told("900 quick"), 10)


def test_few_facts_are_in_hand_and_one_that_stays_slow_is_shown_and_then_rests():
    recall = Recall()
    for fact in FACTS:
        told("1 slow", recall, fact)
    hand = recall.in_hand(OF_FACTS, 2)
    assert (len(hand), recall.staying_slow(OF_FACTS, 2)) == (HAND, [])
    told("2 slow, 3 slow", recall, hand[3])
    assert (recall.in_hand(OF_FACTS, 4), recall.staying_slow(OF_FACTS, 4)) == (hand, [hand[3]])
    assert hand[3] not in told("4 slow", recall, hand[3]).in_hand(OF_FACTS, 5)


@pytest.mark.parametrize(
    ("story", "learnt"),
    [
        ("1 quick, 8 quick, 30 quick", 0),
        ("1 miss, 2 quick, 3 quick, 9 quick", 0),
        ("1 slow, 2 miss, 3 quick, 4 quick", 0),
        ("1 slow, 2 miss, 3 quick, 4 quick, 7 quick", 1),
        ("1 quick, 8 quick, 30 slow, 31 slow", -1),
    ],
)
def test_learnt_is_neither_a_first_meeting_nor_a_slip_put_right_nor_luck(story, learnt):
    assert told(story).learnt_on([*map(str, range(40))]) == learnt
