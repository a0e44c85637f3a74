"""The seas and islands of the voyage, and which island a sum belongs to."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from mathdice.engine.sums import ADD, SUBTRACT, Asked, Sum
from mathdice.i18n import N_
from mathdice.learning.skills import skill_of


class Scenery(NamedTuple):
    """A sea's colours on the map."""

    sky: tuple[str, str]  # at the top and at the horizon
    water: tuple[str, str]  # at the horizon and at the bottom
    far: str  # hills on the horizon
    shore: str
    land: str
    above: str  # "sun", "stars" or "ice"


class Sea(NamedTuple):
    key: str
    title: str  # this and the other texts are untranslated until shown
    most: int  # how far from zero its trips go
    scenery: Scenery


DEEP = "deep"  # the sea of numbers below zero, which is a side trip from the route
_SEAS = (
    Sea("to-10", N_("The sea to 10"), 10, Scenery(
        ("#BFE8FF", "#EFFAFF"), ("#8ED6F5", "#3E9FDD"), "#A9DDB0", "#F7DE9E", "#69C058", "sun")),
    Sea("to-20", N_("The sea to 20"), 20, Scenery(
        ("#9FE0FA", "#F2FCE9"), ("#7FE3DC", "#1FA9C4"), "#86D2B4", "#FFEFC2", "#8BD05A", "sun")),
    Sea("to-100", N_("The sea to 100"), 100, Scenery(
        ("#FFB199", "#FFE9B0"), ("#A9C4F2", "#5C7FD6"), "#E9A37E", "#FBE3B0", "#E08A55", "sun")),
    Sea("beyond", N_("The open ocean"), 1000, Scenery(
        ("#1E2558", "#6A55B0"), ("#5560B8", "#27306F"), "#3B3785", "#CFC7F2", "#8E7FD6", "stars")),
    Sea(DEEP, N_("The deep"), 10, Scenery(
        ("#D8EEFA", "#F5FBFF"), ("#2F8FCB", "#0E2F63"), "#FFFFFF", "#7FA6C9", "#4C76A6", "ice")),
)  # fmt: skip
SEAS = {sea.key: sea for sea in _SEAS}


class Offer(NamedTuple):
    """The game suggested when an island is finished, with house rules that suit its sums."""

    game: str
    options: Mapping[str, Any] = {}
    lowest: bool = False


class Island(NamedTuple):
    """One kind of sum, which a child learns as one step of the voyage."""

    key: str
    sea: str
    landmark: str  # what stands on it: a drawing in assets/islands
    rank: int  # a sum that fits two islands of a sea belongs to the one with the lower rank
    fits: Callable[[int, int], bool] | None  # given a sum's two parts, the smaller first
    title: str
    example: Sum
    offer: Offer
    tip: str  # something for the family to try at home
    most: int = 0  # its biggest number, if that is less than its sea's
    never_skipped: bool = False
    one_way: bool = False  # its sums all have the example's operation
    own_steps: tuple[int, int] = (1, 4)  # of a turn's four, those that best give its sums
    opens_by: str = ADD  # a turn's first operation
    numbered: bool = False  # its dice, in a sea of dice with pips
    leans_on: str = ""  # a later island whose sums its turns need. They are shown worked out

    @property
    def picture(self) -> str:
        return f"islands/{self.landmark}"

    @property
    def missing(self) -> bool:
        """Whether its sums ask for a missing number."""
        return self.example.asked == Asked.RIGHT

    @property
    def operations(self) -> tuple[str, ...]:
        return (self.example.operation,) if self.one_way else (ADD, SUBTRACT)


def _tens(p: int, q: int) -> bool:
    return p % 10 == q % 10 == 0


def _no_carry(p: int, q: int) -> bool:
    return p % 10 + q % 10 < 10


def _rest(_p: int, _q: int) -> bool:
    return True


def _plus_minus(lowest: bool = False, **options: Any) -> Offer:
    return Offer("plus-minus", options, lowest)


def _race(goal: int) -> Offer:
    return Offer("race", {"goal": goal})


def _target(goal: int) -> Offer:
    return Offer("target", {"goal": goal}, lowest=True)


# Only a turn's last two dice are hidden, and no other island's sums stand for these.
_UNDER_THE_CUP: dict[str, Any] = {"own_steps": (3, 4), "never_skipped": True}
_ALL = (
    Island("within-5", "to-10", "toadstool", 1, lambda p, q: p + q <= 5,
        N_("Sums to 5"), Sum.of(2, 3), _race(10),
        N_("Show some fingers on one hand. How many are up, and how many are down?"),
        most=5),
    Island("one-and-two", "to-10", "cottage", 3, lambda p, _q: p <= 2,
        N_("One or two more or less"), Sum.of(8, -2), _race(10),
        N_("On the stairs, ask which step is two up from here, and which is two down.")),
    Island("make-10", "to-10", "beehive", 2, lambda p, q: p + q == 10,
        N_("Pairs that make 10"), Sum.of(10, -3), Offer("shut-the-box", lowest=True),
        N_("Say a number. Your child says the one that goes with it to make 10.")),
    Island("within-10", "to-10", "windmill", 4, _rest,
        N_("All sums to 10"), Sum.of(4, 5), _plus_minus(sides=3),
        N_("Split up to ten buttons into two heaps, and say the sum that they make.")),
    Island("missing-10", "to-10", "lighthouse", 0, None,
        N_("Missing numbers to 10"), Sum.gap(7, 10), _plus_minus(sides=3, cup=True),
        N_("Count out ten buttons and hide some under a cup. How many are hidden?"),
        **_UNDER_THE_CUP),
    Island("ten-and", "to-20", "palm", 2, lambda _p, q: q == 10,
        N_("Ten and some more"), Sum.of(14, -4), _race(20),
        N_("Bundle ten straws and lay loose ones beside them: ten and four is fourteen.")),
    Island("teens", "to-20", "sandcastle", 3, lambda _p, q: q > 10,
        N_("Sums from 11 to 20"), Sum.of(13, 5), _race(20),
        N_("Ask a small sum and then its big twin: 3 + 5, then 13 + 5."),
        numbered=True),
    Island("doubles", "to-20", "twin-huts", 1, lambda p, q: p == q,
        N_("Doubles and halves"), Sum.of(7, 7), _plus_minus(),
        N_("Put the same number of things on two plates. How many are there in all?")),
    Island("near-doubles", "to-20", "giraffes", 4, lambda p, q: q == p + 1,
        N_("Near doubles"), Sum.of(7, 8), _plus_minus(),
        N_("Ask a double, then one more: 7 + 7, then 7 + 8.")),
    Island("through-10", "to-20", "volcano", 5, _rest,
        N_("Crossing 10"), Sum.of(13, -5), _plus_minus(sides=10),
        N_("Stop at ten on the way: for 8 + 5, add 2 and then 3."),
        never_skipped=True),
    Island("missing-20", "to-20", "chest", 0, None,
        N_("Missing numbers to 20"), Sum.gap(9, 14), _plus_minus(cup=True),
        N_("Ask how many more are needed: we have 9 spoons, and we need 14."),
        **_UNDER_THE_CUP),
    Island("tens", "to-100", "cactus", 1, _tens,
        N_("Whole tens"), Sum.of(70, -30), _race(100),
        N_("Count coins worth ten each: seven tens take away three tens is four tens.")),
    Island("ones", "to-100", "tent", 2, lambda p, q: p < 10 and _no_carry(p, q),
        N_("Ones with bigger numbers"), Sum.of(42, 5), Offer("treasure", lowest=True),
        N_("Ask 2 + 5, then 42 + 5, then 72 + 5. What stays the same?")),
    Island("tens-more", "to-100", "pyramid", 4, lambda p, q: p % 10 == 0 or q % 10 == 0,
        N_("Tens more or less"), Sum.of(46, 30), _target(50),
        N_("Count in tens from any number, up and down: 46, 56, 66.")),
    Island("through-tens", "to-100", "air-balloon", 3, lambda p, _q: p < 10,
        N_("Crossing 20, 30, 40"), Sum.of(52, -6), _race(100),
        N_("Make 52 from tens and ones in coins. To take 6 away, swap a ten for ten ones.")),
    Island("two-digit", "to-100", "big-wheel", 5, _no_carry,
        N_("Two-digit sums"), Sum.of(68, -25), _target(50),
        N_("Add two prices in a shop: the tens first, then the ones.")),
    Island("regroup", "to-100", "palace", 6, _rest,
        N_("Two-digit sums across a ten"), Sum.of(43, -17), _target(100),
        N_("Pay 17 out of 43 in coins: a ten first, then swap a ten for ten ones."),
        never_skipped=True),
    Island("missing-100", "to-100", "lamp", 0, None,
        N_("Missing numbers to 100"), Sum.gap(64, 100), _plus_minus(sides=20, cup=True),
        N_("Play shops, and count up to give the change from 100."),
        **_UNDER_THE_CUP),
    Island("big-tens", "beyond", "observatory", 1, _tens,
        N_("Tens and hundreds"), Sum.of(350, 80), _target(100),
        N_("Ask 35 + 8, then 350 + 80. What changes?")),
    Island("past-100", "beyond", "crystals", 2, lambda p, _q: p < 100,
        N_("Past 100"), Sum.of(87, 46), Offer("yatzy"),
        N_("Write 87 over 46 and add the columns. Ten ones become one more ten.")),
    Island("three-digit", "beyond", "launch", 3, _rest,
        N_("Three-digit sums"), Sum.of(512, -247), Offer("yatzy"),
        N_("Use the pages of a long book: how many are left? Guess first, then work it out.")),
    Island("into-negative", DEEP, "anchor", 0, None,
        N_("Going below zero"), Sum.of(3, -5), _plus_minus(lowest=True),
        N_("Draw a thermometer. It is 3 degrees, and gets 5 degrees colder."),
        one_way=True, own_steps=(2, 4), leans_on="out-of-negative"),
    Island("out-of-negative", DEEP, "coral", 0, None,
        N_("Back up through zero"), Sum.of(-2, 6), _plus_minus(lowest=True),
        N_("Draw a lift that starts under the ground, and ride it up past floor 0."),
        one_way=True, own_steps=(2, 4), opens_by=SUBTRACT),
    Island("within-negative", DEEP, "octopus", 0, None,
        N_("Staying below zero"), Sum.of(-3, -4), _plus_minus(lowest=True, sides=10),
        N_("Draw a diver under the sea, who swims deeper and then a little way up."),
        own_steps=(3, 4)),
)  # fmt: skip
ISLANDS = {island.key: island for island in _ALL}  # in sailing order, and then the deep
ROUTE = tuple(island.key for island in _ALL if island.sea != DEEP)
DEEP_ROUTE = tuple(island.key for island in _ALL if island.sea == DEEP)
BY_SEA = {sea: tuple(island for island in _ALL if island.sea == sea) for sea in SEAS}
OF_FACTS = tuple(each.key for each in BY_SEA["to-10"] + BY_SEA["to-20"] if not each.missing)
# Each skill's islands, and its operation if it has only one.
BY_SKILL: dict[str, tuple[tuple[str, ...], str]] = {
    **{
        f"{way}-{most}": (tuple(island.key for island in BY_SEA[f"to-{most}"]), way)
        for most in (10, 20, 100)
        for way in (ADD, SUBTRACT)
    },
    "beyond-100": (tuple(island.key for island in BY_SEA["beyond"]), ""),
    **{key: ((key,), "") for key in DEEP_ROUTE},
}
_BY_RANK = {sea: sorted(BY_SEA[sea], key=lambda island: island.rank) for sea in SEAS}


@lru_cache(maxsize=2048)
def island_of(fact: Sum) -> str:
    """The key of the island that a sum counts for."""
    answer = fact.answer
    if fact.left < 0 or answer < 0:
        return skill_of(fact)
    other = min(fact.left, answer)
    whole = other + fact.right
    sea = "to-10" if whole <= 10 else "to-20" if whole <= 20 else "to-100"
    if fact.asked == Asked.RIGHT:
        return _BY_RANK[sea][0].key
    p, q = sorted((other, fact.right))
    ranked = _BY_RANK["beyond" if whole > 100 else sea]
    return next(island.key for island in ranked if island.fits and island.fits(p, q))
