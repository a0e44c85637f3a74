import os
import time
from datetime import date
from random import Random

import pytest

from mathdice.learning.skills import Tally
from mathdice.play import demo
from mathdice.progress import children, history, rewards
from mathdice.progress.children import move_to
from mathdice.progress.summary import (
    ANY_DAY,
    cache,
    counts_of,
    status_before,
    summary_of,
    voyage_of,
)
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from tests.playing import answer, record, sit
from tests.storage.files import days_later, erase_for_good
from tests.storage.test_merging import computer, merge

DAY = "2026-01-01"
A_MONTH = 30 * 86_400


@pytest.fixture
def two(store):
    demo.fill(store, 2, 10, date(2026, 1, 10))
    return children.active(store)


def progress_of(store, child):
    known = summary_of(store, child)
    return known.voyage, known, counts_of(store, child, ANY_DAY)


def check(store):
    """What was cached gives the same as starting from nothing."""
    for child in children.active(store):
        known = progress_of(store, child)
        tries = [each for _game, tries in history.all_tries(store, child) for each in tries]
        counted = Tally.total(known[-1].facts.values()).sums
        assert known[0].sums == counted == sum(each.attempt == 1 for each in tries)
        assert progress_of(store, child) == known
        store.run("DELETE FROM summaries WHERE child = ?", child.id)
        assert progress_of(store, child) == known


def test_only_the_latest_games_are_read_again(store, two, monkeypatch):
    read, waiting = [], answer(sit(store, two[0].name, rounds=5), 2)
    monkeypatch.setattr(
        history, "game_at", lambda _store, seat: read.append(seat) or history.Sailed([])
    )
    voyage_of(store, two[0])
    assert read == [waiting.record.seats[0]]


def test_a_change_to_a_recent_game_does_not_read_the_whole_history_again(store, monkeypatch):
    fox, read, tries_at = children.add(store, "Fox"), [], history.tries_at
    seats = [record(store, fox, DAY, "2 + 2: 4") for _game in range(100)]
    voyage_of(store, fox)
    history.leave_out(store, seats[85], True)
    monkeypatch.setattr(history, "tries_at", lambda *each: read.append(each) or tries_at(*each))
    assert voyage_of(store, fox).sums == 99
    assert len(read) <= 2 * cache.MILESTONE
    check(store)


def test_a_past_day_is_read_from_a_nearby_snapshot(store, monkeypatch):
    monkeypatch.setattr(cache, "STATUS_EVERY", 10)
    fox, read, game_at = children.add(store, "Fox"), [], history.game_at
    for game in range(90):
        record(store, fox, f"2026-01-{1 + game // 3:02}", "2 + 2: 4")
        now = summary_of(store, fox)
    monkeypatch.setattr(history, "game_at", lambda *each: read.append(each) or game_at(*each))
    assert status_before(store, fox, now, ("2026-01-12", "~")).voyage.sums == 33
    assert len(read) == 4


def test_the_cache_follows_every_change(store, two, tmp_path):
    one, other = two
    seats = [seat for seat, _game in history.seats_of(store, one)]
    check(store)
    history.leave_out(store, seats[0], True)
    check(store)
    history.move_game(store, seats[1], other.id)
    check(store)
    children.change(store, [one], first_island="regroup")
    check(store)
    move_to(store, [one], "doubles")
    check(store)
    waiting = answer(sit(store, one.name, rounds=5), 2)
    for _game in range(10):
        answer(sit(store, one.name))
    check(store)
    move_to(store, [one], "make-10")
    check(store)
    answer(waiting)
    check(store)
    with computer(tmp_path / "other") as elsewhere:
        record(elsewhere, children.add(elsewhere, "Zed"), DAY, "2 + 2: 5 4")
        merge(store, elsewhere)
    check(store)
    children.join(store, other, *children.named(store, "Zed"))
    check(store)


def test_a_merge_that_fills_in_a_finished_game_is_counted(store, two, tmp_path):
    with computer(tmp_path / "other") as other:
        merge(other, store)
        store.run("DELETE FROM tries WHERE step = 2")
        store.run("DELETE FROM summaries")
        check(store)
        merge(store, other)
    check(store)


def test_a_merge_that_puts_a_finished_game_earlier_is_followed(store, two, tmp_path):
    with computer(tmp_path / "other") as other:
        merge(other, store)
        other.run("UPDATE matches SET stamp = stamp - 3 * 86400 WHERE day = '2026-01-05'")
        check(store)
        merge(store, other)
    check(store)


def test_a_long_abandoned_game_that_is_carried_on_counts_here_and_elsewhere(store, tmp_path):
    waiting = answer(sit(store, "Fox", rounds=5), 2)
    store.run("UPDATE matches SET stamp = stamp - ?", 4 * A_MONTH)
    for _game in range(10):
        answer(sit(store, "Fox"))
    with computer(tmp_path / "other") as other:
        merge(other, store)
        check(store)
        check(other)
        answer(waiting, 2)
        check(store)
        merge(other, store)
        check(other)


def test_all_time_reads_only_the_games_since_the_counts_were_cached(store):
    fox = children.add(store, "Fox")
    seats = [record(store, fox, DAY, "2 + 2: 5 4") for _game in range(100)]
    store.run("UPDATE matches SET result = '[[4], [0]]'")
    before = progress_of(store, fox)
    store.run('DROP TRIGGER "BEFORE DELETE tries"')  # so that the cache is not told
    store.run(f"DELETE FROM tries WHERE seat IN {tuple(seats[:60])}")
    assert progress_of(store, fox) == before
    assert before[-1].misses()[0].times == 100


def test_a_read_only_store_and_a_spoilt_row_read_the_same(store, two):
    expected = progress_of(store, two[0])
    store.run("UPDATE summaries SET figures = '[1'")
    store.run("PRAGMA query_only = ON")
    assert progress_of(store, two[0]) == expected


def test_figures_that_another_window_changes_meanwhile_are_not_cached(store, two, monkeypatch):
    (first, _game), *_later, (last, _game) = history.seats_of(store, two[0])
    tries_at = history.tries_at

    def read(_store, seat):
        if seat == last:
            with store.twin() as window:
                history.leave_out(window, first, True)
        return tries_at(store, seat)

    store.run("DELETE FROM summaries")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(history, "tries_at", read)
        summary_of(store, two[0])
    check(store)


@pytest.mark.parametrize("once", ["alone", "joined", "given away"])
def test_a_removed_childs_answers_are_in_no_cache(store, once):
    fox, owl = children.add(store, "Fox"), children.add(store, "Owl")
    player = owl if once == "given away" else fox
    seats = [record(store, player, DAY, "2 + 2: 987654321 4") for _game in range(50)]
    if once == "joined":
        children.join(store, owl, fox)
    check(store)
    store.copy_to(backup := store.backups() / f"{DAY}.mathdice")
    typed = "SELECT 1 FROM summaries WHERE instr(figures, '987654321')"
    assert store.run(typed)
    children.separate(store, children.by_id(store, fox.id))
    for seat in seats if once == "given away" else ():
        history.move_game(store, seat, fox.id)
    erase_for_good(store, fox.ids)
    backups.clean(store)
    with Store(backup) as cleaned:
        assert not store.run(typed) and not cleaned.run(typed)
    assert b"987654321" not in store.path.read_bytes() + backup.read_bytes()


def test_a_teachers_move_reaches_another_computer_and_counts_only_later_sums(store, tmp_path):
    answer(sit(store, "Fox", game="practice", rounds=5))
    move_to(store, children.active(store), "within-5")
    with computer(tmp_path / "other") as other:
        merge(other, store)
        assert answer(sit(other, "Fox", game="practice", rounds=5)).game.island.key == "within-5"
        merge(store, other)
    assert voyage_of(store, *children.active(store)).next == "within-5"
    with days_later(1):
        answer(sit(store, "Fox", game="practice", rounds=5))
    assert voyage_of(store, *children.active(store)).next == "one-and-two"


def test_rewards_stay_when_their_game_is_left_out(store):
    sitting = answer(sit(store, "Fox", game="practice", rounds=5))
    (child,) = children.active(store)
    with days_later(1):
        second = answer(
            sit(store, "Fox", game="practice", rounds=5, options={"island": "within-5"})
        )
    earned = {reward.mark for reward in rewards.award(store, child)}
    assert earned == {"hat:sailor", "island:within-5", "seedling"}
    history.leave_out(store, sitting.record.seats[0], True)
    marks = children.marks(store, child)
    earned |= {f"fish:{each.kind}" for each in sitting.catch + second.catch}
    assert (rewards.gifts_owed(marks), rewards.award(store, child), marks) == (1, [], earned)
    assert len(rewards.trips_owed(store, child, marks)) == 2


def test_a_personal_best_is_among_games_with_the_same_rules(store):
    totals = [answer(sit(store, "Fox", seed=seed)).match.totals[0] for seed in range(3)]
    answer(sit(store, "Fox", rounds=9))
    answer(sit(store, "Fox", game="practice"))
    (best,) = rewards.personal_bests(store, *children.active(store))
    assert (best.game.key, best.rules.rounds, best.total) == ("plus-minus", 1, max(totals))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MATHDICE_SEEDS", "2"))))
def test_the_cache_follows_any_mix_of_changes_on_two_computers(store, tmp_path, monkeypatch, seed):
    chance, clock, waiting = Random(seed), [1.75e9], []
    monkeypatch.setattr(time, "time", lambda: clock[0])
    monkeypatch.setattr(cache, "MILESTONE", 4)
    monkeypatch.setattr(cache, "STATUS_EVERY", 3)
    monkeypatch.setattr(cache, "WORTH_SAVING", 1)

    def play(here, child, _other):
        answer(sit(here, child.name, seed=chance.random()))

    def abandon(here, child, _other):
        waiting.append(answer(sit(here, child.name, rounds=20, seed=chance.random()), 1))

    def carry_on(_here, _child, _other):
        for sitting in chance.sample(waiting, min(len(waiting), 1)):
            answer(sitting, 1)

    def correct(here, child, other):
        for seat, _game in history.seats_of(here, child, left_out_too=True)[chance.randrange(9) :][
            :1
        ]:
            history.move_game(here, seat, chance.choice((child, other)).id)
            history.leave_out(here, seat, chance.random() < 0.3)

    def join(here, child, other):
        children.separate(here, child) if child.ids[1:] else children.join(here, child, other)

    def move(here, child, _other):
        move_to(here, [child], chance.choice(("doubles", "make-10")))

    def swap(here, _child, _other):
        merge(here, store if here is elsewhere else elsewhere)

    for name in ("Fox", "Owl", "Cat"):
        children.add(store, name)
    with computer(tmp_path / "other") as elsewhere:
        merge(elsewhere, store)
        for _step in range(70):
            clock[0] += chance.choice((60, 60, 60, A_MONTH))
            here = chance.choice((store, elsewhere))
            change = chance.choice((play, play, abandon, carry_on, correct, join, move, swap))
            change(here, *chance.choices(children.active(here), k=2))
            for child in children.active(here):
                known = progress_of(here, child)
                since = chance.choice([*known[1].began, "~"]), "~"
                then = status_before(here, child, known[1], since)
                position = known[1].position_before(since)
                assert (then.voyage.next or "") == position.island
                with monkeypatch.context() as afresh:
                    afresh.setattr(cache, "FINGERPRINT", "of no snapshot")
                    afresh.setattr(cache, "_save", lambda *_whose: None)
                    assert progress_of(here, child) == known
                    assert status_before(here, child, known[1], since) == then
