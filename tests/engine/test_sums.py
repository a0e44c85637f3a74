import pytest

from mathdice.engine.sums import About, Asked, Sum, read_answer, running_total, type_into


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("07", 7),
        ("-0", 0),
        ("", None),
        ("-", None),
        *((f"{minus}4", -4) for minus in "-−–－"),
        ("4-", -4),
        ("--4", -4),
        ("１２", 12),
        ("٣", 3),
        ("a1 .²b", 1),
        ("123456789", 1234),
    ],
)
def test_an_answer_is_read_from_the_characters_typed(keys, answer):
    assert read_answer(type_into("", keys)) == answer


def test_a_round_below_zero_is_taken_away():
    questions = running_total(About.COLUMN, list(enumerate([12, -3, 0])))
    assert [(str(each.sum), each.spot) for each in questions] == [("12 − 3", 1), ("9 + 0", 2)]


def test_a_wrong_answer_is_marked_where_it_was_typed():
    assert Sum.of(2, 1).marked_wrong(4).split() == ["2", "+", "1", "=", "4", "✗"]
    assert "".join(Sum.of(3, -5).marked_wrong(-1).split()) == "3−5=−1✗"
    assert "".join(Sum(7, "add", 3, Asked.RIGHT).marked_wrong(10).split()) == "7+[10]=10✗"
