import re
from itertools import accumulate
from random import Random

import pytest

from mathdice.engine.sums import About, Asked, Question, Sum
from mathdice.learning.explanations import explain, hint
from mathdice.learning.mistakes import MISTAKES, mistakes
from mathdice.learning.ways import Aid, Way, route
from tests.playing import written

CHOSEN = [
    (Way.FROM_BIGGER, Aid.LINE, "1 + 6"),
    (Way.COUNT_UP, Aid.LINE, "10 - 9, 52 - 48"),
    (Way.PARTS, Aid.FRAMES, "4 + 5, 10 - 3, 2 + 8"),
    (Way.DOUBLE, Aid.FRAMES, "7 + 8, 14 - 7"),
    (Way.THROUGH_TEN, Aid.FRAMES, "8 + 5, 13 - 5"),
    (Way.TEN_AND_FIX, Aid.LINE, "9 + 6, 34 - 19"),
    (Way.ONES, Aid.RODS, "20 + 8, 14 - 4"),
    (Way.TENS_THEN_ONES, Aid.RODS, "46 + 30"),
    (Way.TENS_THEN_ONES, Aid.LINE, "43 - 17, 512 - 247"),
    (Way.THROUGH_ZERO, Aid.LINE, "3 - 5"),
]
STEP = re.compile(r"(Hop|Jump|Add|Take away) (\d+) (?:steps? )?to (?:make |leave )?(-?\d+)")
EQUATION = re.compile(r"(-?\d+(?: [+-] \d+)+) = (-?\d+)")


@pytest.mark.parametrize(("way", "aid", "facts"), CHOSEN)
def test_the_way_is_chosen_from_the_numbers(way, aid, facts):
    for fact in facts.split(", "):
        path = route(written(fact))
        assert (path.way, path.aid) == (way, aid)


def results(fact, told):
    """The numbers that the words arrive at, once each step is seen to be true."""
    text, place, found = told.text.replace("−", "-"), told.route.start, []
    for sentence in text.split(". "):
        if step := STEP.match(sentence):
            sign = {"Add": 1, "Take away": -1}.get(step[1], 1 if int(step[3]) > place else -1)
            assert place + sign * int(step[2]) == int(step[3]), (fact, text)
            found.append(place := int(step[3]))
        elif equation := EQUATION.search(sentence):
            terms = equation[1].replace("+ ", "").replace("- ", "-").split()
            assert sum(map(int, terms)) == int(equation[2]), (fact, text)
            found.append(place := int(equation[2]))
    return found


def check_first_help(fact, told, typed=None):
    path = told.route
    assert told.title and told.text.endswith("?") and not told.whole
    assert not {fact.wanted, typed} & set(results(fact, told)), (fact, typed, told)
    said = re.findall(r"-?\d+", f"{told.title} {told.text}".replace("−", "-"))
    given = re.findall(r"\d+", str(fact))
    assert str(fact.wanted) not in said or str(abs(fact.wanted)) in given, (fact, told)
    assert told.made < len(path.moves()) or not path.legs
    if not path.measures:
        assert (
            fact.wanted not in list(accumulate(path.moves()[: told.made], initial=path.start))[1:]
        )


def check_whole_way(fact, told):
    path = told.route
    assert told.whole and told.made == len(path.moves()) <= 20
    assert sum(path.moves()) == path.end - path.start
    assert (abs(path.end - path.start) if path.measures else path.end) == fact.wanted
    assert told.title == f"{fact.in_full}. Now you type {fact.wanted}.".replace("-", "−")
    found = results(fact, told)
    if path.way == Way.PARTS:
        numbers = sorted(map(int, re.findall(r"\d+", told.text)))
        assert numbers == sorted((fact.left, fact.right, fact.answer))
    elif path.legs and path.way != Way.ZERO:
        assert found[-1] == (path.end if len(path.legs) == 1 else fact.wanted), (fact, told)


def wrong_answers(fact):
    a, b, c, way, right = fact.left, fact.right, fact.answer, fact.direction, fact.wanted
    near = [right + by for by in (1, -1, 10, -10, 100, -100)]
    parts = [c - way * (b % 10), a + way * (b % 10), abs(a % 10 + way * (b % 10)), b + 1, a + c]
    spelt = [str(abs(c))[::-1], f"{c - c % 10}{c % 10}", f"{a // 10 + b // 10}{a % 10 + b % 10}"]
    columns = abs(a // 10 - b // 10) * 10 + abs(a % 10 - b % 10)
    signs = [0, -right, a - way * b, abs(a) + way * b]
    return {*near, *parts, *map(int, spelt), *signs, columns, a, b, c, 9999} - {right}


def test_every_sum_to_100_and_a_sample_beyond_is_truly_explained():
    chance, causes = Random(1), set()
    facts = [Sum.of(a, c - a) for a in range(101) for c in range(101)]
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


def test_a_counted_three_is_explained():
    told = explain(Question(written("7 + 0"), About.THREE), 10, 1)
    assert "count the 3" in told.title
    check_first_help(written("7 + 0"), told, 10)


def test_left_and_right_are_only_said_of_the_way_that_the_line_goes():
    said = 0
    for fact in (Sum.of(a, c - a) for a in range(101) for c in range(101)):
        for told in (hint(fact), explain(Question(fact, About.SLOT), 9999, 2)):
            for side in re.findall(r"one (?:to the )?(left|right)", told.text):
                assert (side == "right") == (told.route.legs[-1] > 0), (fact, told.text)
                said += 1
    assert said > 500
    assert all("one to the left" in hint(written(fact)).text for fact in ("9 + 4", "6 + 9"))


def test_counting_up_one_too_many_is_the_start_counted_and_one_too_few_a_missed_hop():
    facts = [Sum.of(b + c, -b) for b in range(1, 11) for c in range(1, 11)]
    facts = [fact for fact in facts if route(fact).way == Way.COUNT_UP]
    assert len(facts) == 17 and written("11 - 8") in facts
    for fact in [*facts, written("8 + 3")._replace(asked=Asked.RIGHT)]:
        question = Question(fact, About.SLOT)
        assert "count the start" in explain(question, fact.wanted + 1, 1).title
        assert "miss a hop" in explain(question, fact.wanted - 1, 1).title
    assert "count the start" in explain(Question(written("9 - 2"), About.SLOT), 8, 1).title
