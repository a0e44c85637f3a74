"""A simulated child, for the demo and the benchmarks. It is not modelled on real children."""

from collections.abc import Mapping
from random import Random

from mathdice.engine.sums import Asked, Question
from mathdice.learning.mistakes import mistakes
from mathdice.learning.skills import skill_of

HABITS = ("stopped-at-zero", "counted-start", "dropped-sign", "wrong-operation", "missed-ten")


def answer(question: Question, knows: Mapping[str, float], habit: str, chance: Random) -> int:
    """Right as often as `knows` says for the skill; otherwise its habit if that fits, or a slip."""
    fact = question.sum
    right, way = fact.wanted, fact.direction
    if chance.random() < knows[skill_of(fact)]:
        return right
    slips = [right - way, right + way, fact.left - way * fact.right, right - 10 * way, 0, -right]
    slips.append(fact.right)
    if fact.asked == Asked.RIGHT:
        slips = [right - 1, right + 1, right + 10, fact.left, fact.answer, fact.left + fact.answer]
    slips = [each for each in slips if each != right and (each >= 0 or right < 0)]
    typical = [each for each in slips if mistakes(fact, each, question.about)[0] == habit]
    likely = [each for each in slips if mistakes(fact, each, question.about)[0] != "other"]
    return chance.choice(typical if typical and chance.random() < 0.7 else likely or slips)
