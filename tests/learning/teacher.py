"""Reads help a sentence at a time, and holds each one to the sum and to its picture."""

import re
from functools import cache
from itertools import accumulate

from mathdice.engine.sums import ADD, Asked
from mathdice.learning.ways import SWAP, Aid, Way, route

PLACES = ("ones", "tens", "hundreds")
_READERS = []


def plain(text):
    return text.replace("−", "-").replace("\u00a0", " ")


def reads(pattern):
    """The method says whether the sentence is true, given its groups. A # is a number."""

    def register(method):
        _READERS.append((re.compile(pattern.replace("#", r"(-?\d+)") + "[.?]"), method))
        return method

    return register


@cache
def _parsed(sentence):
    for pattern, reader in _READERS:
        if found := pattern.fullmatch(sentence):
            return reader, [int(g) if re.fullmatch(r"-?\d+", g) else g for g in found.groups()]
    raise AssertionError(f"nothing checks {sentence!r}")


@cache
def _asked_of(title):
    return [fits for words, fits in TITLES.items() if re.search(words, title)]


def value(working):
    return sum(map(int, working.replace("+ ", "").replace("- ", "-").split()))


def hops(t):
    return t.path.aid == Aid.LINE and t.path.in_ones


# Sentences that are true or not whatever was said before them.
CLAIMS = {
    "You start with none, so you have just what you add": lambda t: t.path.start == 0 and t.adding,
    "Zero changes nothing": lambda t: t.fact.right == 0,
    "The two numbers are the same|There is no gap": lambda t: t.path.measures and not t.far,
    "Find the gap": lambda t: t.path.measures and t.on_line,
    "Add more to make #": lambda t, end: t.adding and end == t.path.end > t.path.start,
    "Take some away to leave #": lambda t, end: end == t.path.end < t.path.start,
    "They are close, so count up": lambda t: t.path.measures and 0 < t.by < 10,
    "Count on from #": lambda t, start: start == t.path.start and t.by > 0,
    "Count back from #": lambda t, start: start == t.path.start and t.by < 0,
    "Start from the bigger number, #, and count on": lambda t, start: (
        start == t.path.start > t.by > 0
    ),
    "Start (at|with) #": lambda t, word, start: (
        start == t.path.start == t.place and (word == "at") == t.on_line
    ),
    "Put both parts in the frame|A full row is five": lambda t: t.in_frames and t.adding,
    "You take them all away": lambda t: t.in_frames and t.path.end == 0,
    "Take one part away, and see the other part": lambda t: t.in_frames and t.by < 0,
    "The parts are # and #": lambda t, *parts: (
        sorted(parts) == sorted((t.far, min(t.path.start, t.path.end)))
    ),
    "Think of the double that makes #": lambda t, whole: whole == t.path.start == -2 * t.by,
    "It is a double": lambda t: t.path.start == t.by,
    "Put the two fives together first": lambda t: t.in_frames and t.far > 5,
    "The two fives make 10, and the rest make #": lambda t, rest: rest == 2 * (t.far - 5) > 0,
    "It is a double and one more": lambda t: t.path.legs == (t.path.start, 1),
    "Fill up a ten first": lambda t: t.in_frames and t.path.start + t.path.legs[0] == 10,
    "Go (on|back) to a ten first": lambda t, way: (
        (t.path.start + t.path.legs[0]) % 10 == 0 and t.goes(way)
    ),
    "Use 10 in place of 9": lambda t: (abs(t.path.legs[0]), t.far) == (10, 9),
    "Think of the pairs that make ten": lambda t: max(t.path.start, t.path.end) % 10 == 0,
    r"The pair is # \+ # = 10": lambda t, a, b: (
        (a, b) == (min(t.path.start, t.path.end) % 10, t.far) and a + b == 10
    ),
    "The tens stay the same|Only the ones change": lambda t: t.path.start // 10 == t.path.end // 10,
    "Count (on|back) in (tens|hundreds)": lambda t, way, size: (
        t.goes(way) and set(map(abs, t.path.moves())) == {10 ** PLACES.index(size)}
    ),
    "First the hundreds, then the rest": lambda t: t.path.legs[0] % 100 == 0 < len(t.path.legs) - 1,
    "First the tens, then the ones": lambda t: t.path.legs[0] % 10 == 0 < t.far % 10,
    "When you have ten ones, swap them for a ten": lambda t: t.exchanges and t.adding,
    "When the ones run out, swap a ten for ten ones": lambda t: t.exchanges and not t.adding,
    "One column at a time": lambda t: t.path.aid == Aid.COLUMNS,
    "Go to zero first, and keep going": lambda t: t.path.legs[0] == -t.path.start != t.by,
    "Then hop one to the (left|right)": lambda t, side: (
        t.on_line and t.path.legs[1:] == (1 if side == "right" else -1,)
    ),
    "Then add #": lambda t, count: not t.on_line and t.place + count == t.path.end,
    "Then take away #": lambda t, count: not t.on_line and t.place - count == t.path.end,
    "You still have # to go": lambda t, count: t.on_line and abs(t.path.end - t.place) == count,
    "Then do the rest": lambda t: t.place != t.path.end,
    "In all: (.*) = #": lambda t, legs, total: value(legs) == total == t.fact.wanted,
    # A question is about the whole sum, never about a stop on the way.
    "So what is (.*)": lambda t, asked: asked == plain(str(t.fact)) and not t.path.measures,
    "How far is it from # to #": lambda t, start, end: (
        (start, end) == (t.path.start, t.path.end) and t.far == t.fact.wanted
    ),
    "How many do you (add|take away)": lambda t, way: (
        t.fact.asked == Asked.RIGHT and (way == "add") == t.adding and not t.stops
    ),
}
for _pattern, _claim in CLAIMS.items():
    reads(f"(?:{_pattern})")(_claim)

# What the picture must be for a title to use these words.
TITLES = {
    r"\bhops?\b": hops,
    "frame|each one moves": lambda t: t.in_frames,
    "goes right": lambda t: t.on_line and min(t.path.legs) > 0,
    "goes left": lambda t: t.on_line and max(t.path.legs) < 0,
    "It is plus|Add both": lambda t: t.adding,
    "It is take away|Not enough": lambda t: not t.adding,
    "through a ten": lambda t: t.path.way == Way.THROUGH_TEN,
    "A ten can help|Swap first|make a new ten": lambda t: t.exchanges,
    "top digit": lambda t: t.path.aid == Aid.COLUMNS,
    "zero": lambda t: t.on_line or "Above" in t.title,
}


class Teacher:
    """A sentence that no reader knows is a failure, so new words need a new check."""

    def __init__(self, fact, told):
        self.fact, self.title, self.path = fact, told.title, (path := told.route)
        assert path == route(fact)
        self.adding, self.by = fact.operation == ADD, path.end - path.start
        self.far, self.place, self.stops, self.swaps = abs(self.by), path.start, [], 0
        self.on_line, self.in_frames = path.aid == Aid.LINE, path.aid == Aid.FRAMES
        self.exchanges = SWAP in path.moves() or not all(step.terms for step in path.columns)
        self.pictured = list(accumulate(path.moves(), initial=path.start))
        self.top = [path.start // 10**place % 10 for place in range(4)]
        self.under, self.columns = [0] * 4, iter(path.columns)
        assert all(fits(self) for fits in _asked_of(told.title)), (fact, told)
        for sentence in re.split(r"(?<=[.?]) ", plain(told.text)):
            reader, groups = _parsed(sentence)
            assert reader(self, *groups), (sentence, fact, told)

    def goes(self, way):
        return self.by > 0 if way == "on" else self.by < 0

    def arrive(self, stop):
        self.place = stop
        self.stops.append(stop)
        return stop in self.pictured

    @reads("(Hop|Jump) # steps? to #")
    def along_the_line(self, verb, count, stop):
        by, at = stop - self.place, self.pictured.index(self.place)
        drawn = hops(self) if verb == "Hop" else self.pictured[at + 1] == stop or self.path.measures
        return self.on_line and drawn and abs(by) == count and self.arrive(stop)

    @reads("(Add|Take away) # to (?:make|leave) #")
    def with_things(self, verb, count, stop):
        right = self.place + (count if verb == "Add" else -count) == stop
        return right and (verb == "Add") == self.adding and not self.on_line and self.arrive(stop)

    @reads("Hop one to the (left|right): (.*) = #")
    def one_hop(self, side, working, stop):
        right = value(working) == stop == self.place + (1 if side == "right" else -1)
        return right and self.arrive(stop)

    @reads("Count (on|back): (.*)")
    def counting(self, way, numbers):
        said = [*map(int, str(numbers).split(", "))]
        return self.goes(way) and said == self.pictured[1:] and self.arrive(said[-1])

    @reads(r"The double is # \+ # = #")
    def double(self, a, b, whole):
        return a == b == abs(self.path.legs[0]) == whole / 2 and self.arrive(whole)

    @reads("The whole is #")
    def whole(self, whole):
        return whole == self.fact.size and self.arrive(self.path.end)

    @reads("Swap ten (ones|tens) for a (ten|hundred)")
    def carry(self, small, big):
        place = PLACES.index(small)
        self.under[place] -= 10
        self.under[place + 1] += 1
        enough = self.under[place] >= 0 or not self.path.columns
        return self.adding and enough and self._swap(place, big)

    @reads("Swap a (ten|hundred|thousand) for ten (ones|tens|hundreds)")
    def borrow(self, big, small):
        place = PLACES.index(small)
        self.top[place + 1] -= 1
        self.top[place] += 10
        enough = self.top[place + 1] >= 0 or not self.path.columns
        return not self.adding and enough and self._swap(place, big)

    def _swap(self, place, big):
        self.swaps += 1
        if self.path.columns:
            pictured = next(self.columns)[:2] == (place, ())
        else:
            pictured = place == 0 and self.place == self.pictured[self.path.moves().index(SWAP)]
        return pictured and big == ("ten", "hundred", "thousand")[place]

    @reads("(Ones|Tens|Hundreds): (.*)")
    def column(self, name, words):
        place, (working, _equals, result) = PLACES.index(name.lower()), str(words).partition(" = ")
        comes_to = int(result or working)
        low = self.far // 10**place % 10 * self.fact.direction
        if not value(working) == comes_to == self.top[place] + low + self.under[place] >= 0:
            return False
        if not self.path.columns:
            return comes_to == self.path.end % 10 and self.arrive(self.path.end)
        self.under[place] = comes_to
        self.place = sum(digit * 10**at for at, digit in enumerate(self.under))
        step = next(self.columns)
        return (step.place, step.value) == (place, comes_to)
