import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice.errors import Problem
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, erasing, history, pin
from mathdice.progress.plain_files import Merge
from mathdice.storage.store import Store
from tests.playing import answer, contents, record, sit, tries_of
from tests.storage.files import erase_for_good


def computer(folder):
    store = Store.open(Path(folder))
    store.run("PRAGMA synchronous = OFF")
    return store


@pytest.fixture
def other(tmp_path):
    with computer(tmp_path / "other") as store:
        yield store


def merge(store, *sources, join=True, erase=False):
    with closing(Merge(store, [getattr(each, "path", each) for each in sources])) as incoming:
        same, erased = incoming.same_names, incoming.erased_elsewhere if erase else []
        incoming.apply(store, same if join else [], [] if join else same, erased)
    return incoming


def names(store):
    return [child.name for child in children.everyone(store)]


def do_something(store, chance):
    child = chance.choice(children.everyone(store))
    seats = [seat for (seat,) in store.run("SELECT id FROM seats ORDER BY match")]
    day = chance.choice(["1970-01-01", "2026-05-05", "2099-01-01"])
    chance.choice(
        [
            lambda: record(store, child, day, "2 + 2: 5 4"),
            lambda: children.change(store, [child], level=chance.choice(["sum", "head"])),
            lambda: children.change(store, [child], name=f"Name {chance.random()}"),
            lambda: children.add(store, f"New {chance.random()}"),
            lambda: children.add_marks(store, child, [chance.choice(["sun", "kite"])]),
            lambda: children.join(store, child, chance.choice(children.everyone(store))),
            lambda: children.separate(store, child),
            lambda: children.change(store, [child], archived=True),
            lambda: history.move_game(store, chance.choice(seats), child.id),
            lambda: history.leave_out(store, chance.choice(seats), chance.random() < 0.5),
        ]
    )()


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_merging_is_repeatable_and_independent_of_order(seed):
    chance = Random(seed)
    with TemporaryDirectory() as folder, patch("os.urandom", Random(seed).randbytes):
        a, b, c, one, two = (computer(Path(folder, name)) for name in "abc12")
        answer(sit(a, "Fox", "Owl", "Cat"), 6)
        merge(b, a)
        merge(c, b)
        for _step in range(25):
            do_something(chance.choice([a, b, c]), chance)
            if chance.random() < 0.1:
                merge(*chance.sample([a, b, c], 2))
        merge(one, a, b, c)
        for source in chance.sample([a, b, c, a], 4):
            merge(two, source, erase=True)
        merge(b, c, erase=True)
        merge(a, b, erase=True)
        assert merge(one, two, c).new_answers == 0
        assert contents(one) == contents(two) == contents(a)
        for store in (a, b, c, one, two):
            store.close()


def test_changes_to_different_details_on_two_computers_both_survive(store, other):
    fox = children.add(store, "Fox")
    merge(other, store)
    children.change(store, [fox], name="Vixen")
    children.change(other, [fox], level="sum")
    merge(store, other)
    assert [(child.name, child.level) for child in children.active(store)] == [("Vixen", "sum")]


def test_only_the_computer_that_began_a_game_resumes_it(store, other):
    sitting = answer(sit(store, "Fox"), 1)
    merge(other, store)
    merge(store, other)
    assert Sitting.unfinished(other, sitting.players) is None
    assert Sitting.unfinished(store, [Player.of(children.active(store)[0])])


@pytest.mark.parametrize(("join", "after"), [(True, ["Fox"]), (False, ["Fox", "Fox"])])
def test_the_choice_about_namesakes_is_remembered_and_travels(store, other, join, after):
    answer(sit(store, "Fox"))
    answer(sit(other, "Fox"))
    assert len(merge(store, other, join=join).same_names) == 1
    assert merge(store, other).same_names == merge(other, store).same_names == []
    assert names(store) == names(other) == after


def test_an_erasure_elsewhere_hides_only_once_confirmed_and_deletes_nothing(store, other):
    answer(sit(store, "Zebedee", "Owl"))
    merge(other, store)
    erase_for_good(other, children.named(other, "Zebedee")[0].ids)
    with closing(Merge(store, [other.path])) as preview:
        assert [child.name for child in preview.erased_elsewhere] == ["Zebedee"]
    assert len(tries_of(store, "Zebedee")) == 4
    merge(store, other, erase=True)
    assert (names(store), len(contents(store)["tries"])) == (["Owl"], 8)
    assert [child.name for child in children.everyone(store, hidden=True)] == ["Zebedee"]


def test_an_old_file_does_not_bring_an_erased_child_back(store, other, tmp_path):
    answer(sit(other, "Fox"))
    answer(sit(store, "Fox"))
    merge(other, store)  # joined there to a twin entry that this computer never saw
    answer(sit(other, "Fox"))
    erase_for_good(store, children.named(store, "Fox")[0].ids)
    removed = set(store.run("SELECT seat, step, id FROM removed"))
    assert merge(store, other).new_answers == 8  # the two games that nobody was shown
    with computer(tmp_path / "third") as third:
        merge(third, store)
        merge(third, other)
        assert names(store) == names(third) == []
        for each in (store, third):
            (fox,) = children.everyone(each, hidden=True)
            assert (erasing.answers_of(each, fox), len(removed)) == (8, 4)
            assert removed.isdisjoint(each.run("SELECT seat, step, id FROM tries"))


def spoil(path, how):
    whole = path.read_bytes()
    if how == "newer":
        with Store(path) as store:
            store.run("PRAGMA user_version = 99")
    elif how == "missing":
        path.unlink()
    else:
        half = len(whole) // 2
        spoilt = {"cut": whole[:half], "empty": b"", "foreign": b"%PDF" * 999}
        path.write_bytes(spoilt.get(how, whole[:half] + bytes(half)))


@pytest.mark.parametrize("how", ["cut", "empty", "foreign", "zeroed", "newer", "missing"])
def test_one_bad_file_stops_a_merge_with_nothing_half_done(store, other, tmp_path, how):
    answer(sit(other, "Owl"))
    bad = tmp_path / "bad.mathdice"
    other.copy_to(bad)
    spoil(bad, how)
    with pytest.raises(Problem, match=r"bad\.mathdice"):
        merge(store, other, bad)
    assert names(store) == []


def test_a_full_disk_leaves_nothing_half_merged(store, other):
    answer(sit(other, "Owl", rounds=20))
    store.run(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    with pytest.raises(Problem, match="full"):
        merge(store, other)
    assert not any(contents(store).values())


def test_only_a_new_computer_is_offered_a_backups_settings_and_none_takes_them_unasked(
    store, other
):
    pin.choose(other, "1234")
    assert merge(store, other).teachers_settings and not pin.is_set(store)
    pin.choose(store, "9999")
    assert not merge(store, other).teachers_settings
    pin.unlock(store, "9999")


def test_a_new_child_is_not_joined_to_an_erased_namesake(store, other):
    answer(sit(store, "Sam"))
    merge(other, store)
    erasing.erase(store, children.named(store, "Sam")[0].ids)
    answer(sit(store, "Sam", rounds=2))
    assert merge(other, store).same_names == []
    assert merge(store, other).erased_elsewhere == []
    assert len(tries_of(store, "Sam")) == 9


def test_an_undone_join_in_an_old_file_does_not_spread_an_erasure(store, other):
    ann, bob = children.find_or_add(store, ["Ann", "Bob"])
    children.join(store, ann, bob)
    merge(other, store)
    children.separate(store, children.active(store)[0])
    erasing.erase(store, [bob.id])
    assert merge(store, other).erased_elsewhere == []
    assert [child.name for child in merge(other, store, erase=True).erased_elsewhere] == ["Bob"]
    assert names(store) == names(other) == ["Ann"]


@pytest.mark.parametrize(("moved_here", "left"), [(False, 1), (True, 0)])
def test_a_moved_game_goes_with_whoever_has_it_last(store, other, moved_here, left):
    fox, owl = children.find_or_add(store, ["Fox", "Owl"])
    seat = record(store, owl if moved_here else fox, "2026-01-01", "2 + 2: 4")
    merge(other, store)
    history.move_game(store if moved_here else other, seat, fox.id if moved_here else owl.id)
    erase_for_good(store, fox.ids)
    merge(store, other)
    assert len(tries_of(store, "Owl")) == store.value("SELECT count(*) FROM tries") == left


@pytest.mark.parametrize("known_here", ["never", "still", "erased"])
@pytest.mark.parametrize("confirm", [False, True])
def test_a_plain_file_moves_a_game_to_an_erased_child_but_deletes_none(
    store, other, known_here, confirm
):
    seat = answer(sit(store, "Ada")).record.seats[0]
    if known_here != "never":
        children.add(store, "Zed")
    merge(other, store)
    (zed,) = children.find_or_add(other, ["Zed"])
    history.move_game(other, seat, zed.id)
    for each in (store, other) if known_here == "erased" else (other,):
        erase_for_good(each, zed.ids)
    merge(store, other, erase=confirm)
    assert tries_of(store, "Ada") == []
    (holder,) = {*children.everyone(store), *children.everyone(store, hidden=True)} - {
        *children.named(store, "Ada")
    }
    assert (holder.id, erasing.answers_of(store, holder)) == (zed.id, 4)
    assert (holder in children.everyone(store)) == (known_here == "still" and not confirm)


def test_a_child_erased_after_the_preview_stays_erased(store, other):
    answer(sit(other, "Fox"))
    merge(store, other)
    with closing(Merge(store, [other.path])) as incoming:
        erasing.erase(store, children.named(store, "Fox")[0].ids)
        incoming.apply(store)
    assert names(store) == []


def test_edits_to_either_of_two_joined_entries_hold(store, other):
    for each, change in ((store, {"level": "head"}), (other, {"group": "2b"})):
        children.change(each, [children.add(each, "Sam", group="")], **change)
    merge(store, other)
    children.change(other, children.active(other), name="Samuel")
    merge(store, other)
    (sam,) = children.active(store)
    assert (sam.name, sam.group, sam.level) == ("Samuel", "2b", "head")
    children.change(store, [sam], name="Sammy", group="")
    assert [(child.name, child.group) for child in children.active(store)] == [("Sammy", "")]


def test_undoing_a_join_by_hand_leaves_the_joins_between_computers(store, other):
    for each in (store, other):
        children.find_or_add(each, ["Ann", "Bob"])
    merge(store, other)
    children.join(store, *children.active(store))
    children.separate(store, children.active(store)[0])
    assert [(child.name, len(child.ids)) for child in children.active(store)] == [
        ("Ann", 2),
        ("Bob", 2),
    ]


def test_namesakes_in_one_group_are_proposed_first_and_the_archived_never(store, other, tmp_path):
    with computer(tmp_path / "third") as third:
        children.add(third, "Sam", group="2a", archived=True)
        for each, group in ((store, "2a"), (other, "2A"), (third, "2b")):
            children.add(each, "Sam", group=group)
        (same,) = merge(store, other, third).same_names
    assert sorted(child.group for child in same) == ["2A", "2a"]


def test_one_game_with_a_wrong_clock_does_not_disorder_the_rest(store, other):
    children.add(store, "Fox")
    merge(other, store)
    played = []
    for each, clock in (
        (store, 1.7e9),
        (store, 4e9),
        (store, 10),
        (other, 1.71e9),
        (store, 1.72e9),
    ):
        with patch("time.time", return_value=clock):
            played.append(answer(sit(each, "Fox")).record.seats[0])
    merge(store, other)
    assert [seat for seat, _game in history.seats_of(store, children.active(store)[0])] == played


def test_a_restored_game_that_went_further_is_not_played_twice(store, tmp_path):
    sitting = answer(sit(store, "Fox", rounds=5), 2)
    shutil.copytree(store.folder, tmp_path / "restored")
    answer(sitting, 5)
    with computer(tmp_path / "restored") as restored:
        merge(restored, store)
        assert Sitting.unfinished(restored, sitting.players) is None
