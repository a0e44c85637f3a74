import pytest

from mathdice.errors import Problem
from mathdice.names import Pupil
from mathdice.progress import children, history, pin, roster
from tests.playing import answer, record, sit, tries_of


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 41, "chloé", "Chloe\u0301", " CHLOÉ "])
def test_a_blank_long_or_taken_name_is_refused(store, name):
    children.add(store, "Chloé")
    with pytest.raises(Problem):
        children.add(store, name)
    assert len(children.everyone(store)) == 1


def test_an_unknown_name_lists_the_near_ones(store):
    children.find_or_add(store, ["Ada King", "Ben", "Chloé"])
    with pytest.raises(Problem, match=r"Did you mean Chloé\?"):
        children.named(store, "Cloe")
    with pytest.raises(Problem, match=r"Did you mean Ada King\?"):
        children.named(store, "ada")


def test_archiving_frees_the_name_and_can_be_undone(store):
    old = children.add(store, "Fox")
    children.change(store, [old], archived=True)
    new = children.add(store, "Fox")
    children.change(store, [old], archived=False)
    assert {child.id for child in children.active(store)} == {old.id, new.id}


def test_joined_entries_are_one_child_until_separated(store):
    answer(sit(store, "Ben"))
    answer(sit(store, "Benjamin"))
    ben, benjamin = children.active(store)
    children.change(store, [ben], level="head")
    children.join(store, benjamin, ben)
    (joined,) = children.active(store)
    assert (joined.name, joined.level, len(tries_of(store, "Benjamin"))) == ("Benjamin", "head", 8)
    children.separate(store, joined)
    assert len(tries_of(store, "Ben")) == len(tries_of(store, "Benjamin")) == 4


def test_a_ring_of_joins_from_two_computers_is_still_one_child(store):
    one, other = children.find_or_add(store, ["Ben", "Benjamin"])
    children.join(store, one, other)
    children.join(store, other, one)
    assert [len(child.ids) for child in children.active(store)] == [2]


def test_a_game_can_be_moved_or_left_out_and_put_back(store):
    fox, owl = children.find_or_add(store, ["Fox", "Owl"])
    seat = record(store, fox, "2026-01-01", "2 + 2: 4")
    history.move_game(store, seat, owl.id)
    assert (len(tries_of(store, "Fox")), len(tries_of(store, "Owl"))) == (0, 1)
    history.leave_out(store, seat, True)
    assert tries_of(store, "Owl") == []
    history.leave_out(store, seat, False)
    history.move_game(store, seat, history.games_of(store, owl, ("", "~"), 1)[0].played_as)
    assert len(tries_of(store, "Fox")) == 1


def test_importing_again_adds_nobody_twice_and_removes_nobody(store):
    roster.add(store, [Pupil("Ada King", "2b"), Pupil("Ben", "2b")])
    children.change(store, children.named(store, "Ada King"), name="Addie")
    (added,) = roster.add(store, [Pupil("ADA KING", "2b"), Pupil("Cy", "")])
    assert (added.name, added.group) == ("Cy", "")
    assert [child.name for child in children.active(store)] == ["Addie", "Ben", "Cy"]
    assert len({child.picture for child in children.active(store)}) == 3


def test_the_pin_is_salted_and_hashed(store):
    pin.choose(store, "73195284")
    first = pin.PIN.read(store)
    pin.choose(store, "73195284")
    assert pin.PIN.read(store) != first
    assert b"73195284" not in store.path.read_bytes()


@pytest.mark.parametrize("clock_moves", [31, -1e8])
def test_wrong_pins_bring_a_pause_that_ends(store, monkeypatch, clock_moves):
    monkeypatch.setattr(pin, "ROUNDS", 10)
    monkeypatch.setattr("time.time", lambda: 1e9)
    pin.choose(store, "1234")
    for _try in range(3):
        with pytest.raises(Problem, match="not the PIN"):
            pin.unlock(store, "0000")
    with pytest.raises(Problem, match="Wait 30 seconds"):
        pin.unlock(store, "1234")
    monkeypatch.setattr("time.time", lambda: 1e9 + clock_moves)
    pin.unlock(store, "1234")


def listed(group, *names):
    return [Pupil(name, group) for name in names]


def test_a_namesake_in_another_group_is_another_child(store):
    for _twice in range(2):
        roster.add(store, listed("1A", "Emma", "Jo Elm", "Kai"))
        roster.add(store, listed("2B", "Emma", "Jo Elm", "Sam", "Sam"))
        assert len(children.active(store)) == 7
    (added,) = roster.add(store, listed("2B", "Emma", "Kai"))
    assert (added.name, added.group) == ("Kai", "2B")
    one, other = children.named(store, "Sam")
    assert f"not:{other.id}" in children.marks(store, one)


def test_a_class_that_moved_up_and_a_child_who_was_moved_get_no_twins(store):
    roster.add(store, listed("1A", "Jo Elm", "Al Roy", "Kai"))
    children.change(store, children.named(store, "Kai"), group="Owls")
    assert roster.add(store, listed("1A", "Jo Elm", "Al Roy", "Kai")) == []
    next_year = listed("2A", "Jo Elm", "Al Roy")
    assert offered(store, next_year) == {"Jo Elm": ("1A", True), "Al Roy": ("1A", True)}
    assert roster.add(store, next_year) == []


def offered(store, pupils):
    """For each pupil who is asked about: the group of the child suggested, and whether to move."""
    return {
        each.pupil.name: (each.suggested.child and each.suggested.child.group, each.suggested.move)
        for each in roster.Matching(store, pupils).questions.values()
    }


@pytest.mark.parametrize(
    ("pupils", "offer"),
    [
        (listed("Red", "Ada", "Ben") + listed("Blue", "Cy", "Dev"), {"Cy": ("Red", True)}),
        (listed("Blue", "Cy", "Dev"), {"Cy": (None, False)}),
        (listed("Gold", "Ada", "Ben"), {"Ada": ("Red", True), "Ben": ("Red", True)}),
        (listed("Red", "Ada") + listed("Blue", "Cy") + listed("Gold", "Cy"), {"Cy": (None, False)}),
        (listed("Red", "Cy") + listed("Blue", "Cy"), {}),
        (listed("Red", "Eve"), {"Eve": ("", True)}),
        (listed("", "Ada"), {}),
    ],
)
def test_a_move_is_suggested_only_where_the_list_shows_one(store, pupils, offer):
    roster.add(store, listed("Red", "Ada", "Ben", "Cy") + listed("Blue", "Dev") + listed("", "Eve"))
    assert offered(store, pupils) == offer


def test_namesakes_from_two_mixed_groups_are_never_guessed(store):
    a, b = [f"Ann {x}" for x in "ABCD"], [f"Bob {x}" for x in "ABCD"]
    roster.add(store, listed("1A", "Sam Lee", *a) + listed("1B", "Sam Lee", *b))
    mixed = listed("2A", "Sam Lee", *a[:2], *b[:2]) + listed("2B", "Sam Lee", *a[2:], *b[2:])
    questions = roster.Matching(store, mixed).questions
    assert [at for at, each in questions.items() if not each.suggested.child] == [0, 5]
    one, other = questions[0].namesakes
    with pytest.raises(Problem, match="More than one"):
        roster.add(store, mixed, answers=dict.fromkeys((0, 5), roster.Answer(one, True)))
    answers = {at: each.suggested for at, each in questions.items()}
    answers |= {0: roster.Answer(other, True), 5: roster.Answer(one, True)}
    assert roster.add(store, mixed, answers=answers) == []
    assert sorted((c.name, c.group) for c in children.active(store)) == sorted(mixed)
    assert children.by_id(store, other.id).group == "2A" and offered(store, mixed) == {}


def test_a_renamed_childs_listed_name_is_not_kept(store):
    roster.add(store, [Pupil("Ada Kingsley", "")])
    children.change(store, children.active(store), name="Ada")
    assert b"kingsley" not in store.path.read_bytes().lower()


@pytest.mark.parametrize(
    ("here", "spelt"),
    [
        ("Zoe", "Zoé"),
        ("Zoé", "ZOE"),
        ("Emma", "Emma."),
        ("Emma K.", "emma k"),
        ("Łucja", "Lucja"),
        ("Işıl", "IŞIL"),
        ("أحمد", "احمد"),
    ],
)
@pytest.mark.parametrize("group", ["2A", ""])
def test_another_spelling_is_asked_about_once(store, here, spelt, group):
    (child,) = roster.add(store, listed("2A", here))
    matching = roster.Matching(store, pupils := listed(group, spelt))
    assert matching.found == [None] and not matching.questions[0].recognised
    assert matching.questions[0].suggested == roster.Answer(child, move=False)
    assert roster.add(store, pupils, answers={0: roster.Answer(child)}) == []
    assert offered(store, pupils) == {} and roster.add(store, pupils) == []
    assert [(each.name, each.group) for each in children.active(store)] == [(here, "2A")]


def test_two_spellings_can_be_two_children(store):
    roster.add(store, listed("2A", "Zoe", "राम"))
    assert offered(store, listed("2A", "Zoe", "Zoé", "रमा")) == {}
    assert offered(store, listed("2A", "Zoë", "Zoé")) == dict.fromkeys(
        ("Zoë", "Zoé"), (None, False)
    )
    assert offered(store, listed("5C", "Zoé")) == {"Zoé": (None, False)}
    assert [child.name for child in roster.add(store, listed("2A", "Zoé"))] == ["Zoé"]
    assert offered(store, listed("2A", "Zoé")) == {}


def test_another_spelling_is_offered_after_a_move_a_renaming_or_archiving(store):
    zoe, *_others = roster.add(store, listed("1A", "Zoé Roy", "Jo Elm", "Al Oak"))
    next_year = listed("2A", "Zoe Roy", "Jo Elm", "Al Oak")
    for change in ({"name": "Zoé Roy"}, {"name": "Zozo"}, {"archived": True}):
        children.change(store, [zoe], **change)
        assert offered(store, next_year)["Zoe Roy"] == ("1A", True)
    answers = {0: roster.Matching(store, next_year).questions[0].suggested}
    assert roster.add(store, next_year, bring_back=True, answers=answers) == []
    assert children.only(store, "Zozo").group == "2A"
