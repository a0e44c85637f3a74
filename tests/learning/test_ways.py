import re
from itertools import accumulate
from random import Random

import pytest

from mathdice.engine.sums import ADD, About, Asked, Question, Sum
from mathdice.learning.explanations import explain, hint, worked
from mathdice.learning.mistakes import MISTAKES, mistakes
from mathdice.learning.ways import SWAP, Aid, Way, route
from tests.learning.teacher import Teacher, plain
from tests.playing import written

CHOSEN = [
    (Way.FROM_BIGGER, Aid.FRAMES, "1 + 6"),
    (Way.FROM_BIGGER, Aid.LINE, "1 + 16"),
    (Way.COUNT_UP, Aid.LINE, "11 - 9, 52 - 48"),
    (Way.PARTS, Aid.FRAMES, "4 + 5, 10 - 3, 2 + 8, 10 - 9"),
    (Way.DOUBLE, Aid.FRAMES, "7 + 8, 14 - 7"),
    (Way.THROUGH_TEN, Aid.FRAMES, "8 + 5, 13 - 5"),
    (Way.TEN_AND_FIX, Aid.LINE, "9 + 6, 15 - 9"),
    (Way.ONES, Aid.RODS, "20 + 8, 14 - 4"),
    (Way.TENS_THEN_ONES, Aid.RODS, "46 + 30"),
    (Way.EXCHANGE, Aid.RODS, "27 + 6, 47 + 3, 30 - 4, 43 - 17, 34 - 19, 64 + 36"),
    (Way.TENS_THEN_ONES, Aid.LINE, "350 + 80, 200 + 147"),
    (Way.COLUMNS, Aid.COLUMNS, "87 + 46, 512 - 247, 1000 - 247"),
    (Way.THROUGH_ZERO, Aid.LINE, "3 - 5"),
]
TO_100 = [Sum.of(a, c - a) for a in range(101) for c in range(101)]


@pytest.mark.parametrize(("way", "aid", "facts"), CHOSEN)
def test_the_way_is_chosen_from_the_numbers(way, aid, facts):
    for fact in facts.split(", "):
        path = route(written(fact))
        assert (path.way, path.aid) == (way, aid)


def check_first_help(fact, told, typed=None):
    path, teacher = told.route, Teacher(fact, told)
    assert told.title and told.text.endswith("?") and not told.whole
    assert not {fact.wanted, typed} & set(teacher.stops), (fact, typed, told)
    said = re.findall(r"-?\d+", plain(f"{told.title} {told.text}"))
    given = re.findall(r"\d+", str(fact))
    if path.columns:  # the answer may happen to be a column's top number
        assert not any(step.telling for step in path.columns[: told.made])
    else:
        assert str(fact.wanted) not in said or str(abs(fact.wanted)) in given, (fact, told)
    assert told.made < path.presses or not path.legs
    if not path.measures and not path.columns:
        shown = list(accumulate(path.moves()[: told.made], initial=path.start))
        assert fact.wanted not in shown[1:]
        assert shown[-1] == teacher.place or (path.way, shown[-1]) == (Way.THROUGH_ZERO, 0)


def check_whole_way(fact, told):
    path, teacher = told.route, Teacher(fact, told)
    assert told.whole and told.made == path.presses <= 20
    assert sum(path.moves()) == path.end - path.start
    assert (abs(path.end - path.start) if path.measures else path.end) == fact.wanted
    assert told.title == f"{fact.in_full}. Now you type {fact.wanted}.".replace("-", "−")
    assert fact.size > 20 or told.text == worked(fact).text
    assert teacher.place == path.end or path.way == Way.ZERO, (fact, told)
    assert teacher.swaps == sum(map(path.swaps_after, range(path.presses)))


def wrong_answers(fact):
    a, b, c, way, right = fact.left, fact.right, fact.answer, fact.direction, fact.wanted
    near = [right + by for by in (1, -1, 10, -10, 100, -100)]
    parts = [c - way * (b % 10), a + way * (b % 10), abs(a % 10 + way * (b % 10)), b + 1, a + c]
    spelt = [str(abs(c))[::-1], f"{c - c % 10}{c % 10}", f"{a // 10 + b // 10}{a % 10 + b % 10}"]
    columns = abs(a // 10 - b // 10) * 10 + abs(a % 10 - b % 10)
    signs = [a + way * b * 10, 0, -right, a - way * b, abs(a) + way * b]
    return {*near, *parts, *map(int, spelt), *signs, columns, a, b, c, 9999} - {right}


def test_every_sum_to_100_and_a_sample_beyond_is_truly_explained():
    chance, causes = Random(1), set()
    facts = [*TO_100, written("1000 - 247"), written("503 - 247"), written("456 + 544")]
    facts += [Sum.of(a, c - a) for a in range(-12, 13) for c in range(-12, 13) if min(a, c) < 0]
    for low, high in ((0, 1000), (-60, 60)):
        pairs = [(chance.randint(low, high), chance.randint(low, high)) for _each in range(400)]
        facts += [Sum.of(a, c - a) for a, c in pairs]
    for fact in [*facts, *(each._replace(asked=Asked.RIGHT) for each in facts)]:
        question = Question(fact, About.SLOT)
        check_first_help(fact, hint(fact))
        check_whole_way(fact, explain(question, 9999, 2))
        # A number on the way is the likeliest to be said back as a result.
        wrong = {step.answer for step in route(fact).steps[:-1][:1]} - {fact.wanted}
        if fact.size <= 12 or chance.random() < 0.04:
            wrong |= wrong_answers(fact)
        for typed in wrong:
            causes.add(mistakes(fact, typed)[0])
            check_first_help(fact, explain(question, typed, 1), typed)
    assert causes == MISTAKES.keys() - {"counted-three"}


def test_up_to_10_the_picture_is_things_to_count():
    facts = [fact for fact in TO_100 if fact.size <= 10]
    for fact in [*facts, *(each._replace(asked=Asked.RIGHT) for each in facts)]:
        path = route(fact)
        assert path.aid == Aid.FRAMES and set(path.moves()) <= {fact.direction}


def test_past_20_a_carry_or_a_borrow_is_an_exchange_unless_the_sum_is_a_short_count():
    for fact in (fact for fact in TO_100 if fact.size > 20):
        path = route(fact)
        carries = not 0 <= fact.left % 10 + fact.direction * (fact.right % 10) <= 9
        short = abs(path.end - path.start) <= (9 if path.measures else 2)
        assert path.moves().count(SWAP) == (carries and not short), fact
        if path.aid == Aid.RODS:
            tens, ones = divmod(path.start, 10)
            for move in path.moves():
                if move == SWAP:
                    assert ones == (10 if fact.operation == ADD else 0)
                    tens, ones = tens + fact.direction, 10 - ones
                tens, ones = (tens, ones + move) if abs(move) == 1 else (tens + move // 10, ones)
                assert 0 <= tens <= 10 and 0 <= ones <= 10
            assert (tens, ones) == divmod(fact.answer, 10)


def test_a_cause_names_no_other_way_than_the_sums_own():
    told = explain(Question(written("14 - 7"), About.SLOT), 13, 1)
    assert told.title == "Not enough ones? Use the whole number." and "double" in told.text


def test_a_counted_three_is_explained():
    told = explain(Question(written("7 + 0"), About.THREE), 10, 1)
    assert "count the 3" in told.title
    check_first_help(written("7 + 0"), told, 10)


def test_left_and_right_are_only_said_of_the_way_that_the_line_goes():
    said = 0
    for fact in TO_100:
        for told in (hint(fact), explain(Question(fact, About.SLOT), 9999, 2)):
            for side in re.findall(r"one (?:to the )?(left|right)", told.text):
                assert (side == "right") == (told.route.legs[-1] > 0), (fact, told.text)
                said += 1
    assert said > 20
    assert all("one to the left" in hint(written(fact)).text for fact in ("9 + 4", "6 + 9"))


def test_counting_up_one_too_many_is_the_start_counted_and_one_too_few_a_missed_hop():
    facts = [Sum.of(b + c, -b) for b in range(1, 11) for c in range(1, 11)]
    facts = [fact for fact in facts if route(fact).way == Way.COUNT_UP]
    assert len(facts) == 6 and written("11 - 8") in facts
    for fact in [*facts, written("52 - 48"), written("8 + 3")._replace(asked=Asked.RIGHT)]:
        question = Question(fact, About.SLOT)
        assert "count the start" in explain(question, fact.wanted + 1, 1).title
        assert "miss a hop" in explain(question, fact.wanted - 1, 1).title
    assert "count the start" in explain(Question(written("9 - 2"), About.SLOT), 8, 1).title
