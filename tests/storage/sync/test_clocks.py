"""One computer's wrong clock changes nothing on another, or on itself once it is right."""

from datetime import date, timedelta

import pytest

from mathdice.progress import children, pin, set_work
from mathdice.progress.set_work import Who, give
from mathdice.reports.model import Figures, Period
from mathdice.storage import moving
from mathdice.storage.sync import clocks, computers, membership, syncing
from tests.playing import tries_of
from tests.progress.test_set_work import FRIDAY, GAME, MONDAY, done, on, play
from tests.storage.sync.test_syncing import join, quick, rounds, stick  # noqa: F401
from tests.storage.test_merging import computer

# ruff: noqa: F811 (fixtures are imported)

IN_2022 = (date(2022, 3, 1) - MONDAY).days


@pytest.fixture
def released_long_ago():
    """In place of the one for all tests: here the release has its true day."""


@pytest.fixture
def class_of(store, stick, tmp_path):
    """Makes so many computers, which all synced on the Friday before."""

    def class_of(count):
        with on(-3):
            children.find_or_add(store, ["Fox", "Owl"])
            code = syncing.start(store, stick, "2B").code
            others.extend(computer(tmp_path / str(at)) for at in range(1, count))
            for each in others:
                join(each, stick, code)
            rounds(stick, store, *others)
        return store, *others

    others = []
    yield class_of
    for each in others:
        each.close()


@pytest.mark.parametrize("weekly", [True, False])
def test_one_game_on_a_fast_clock_does_nobodys_work_for_next_week(class_of, stick, weekly):
    teacher, pupil = class_of(2)
    with on(0):
        give(teacher, Who(), GAME, weekly=weekly)
        rounds(stick, teacher, pupil)
    with on(8):
        play(pupil, 3, "Owl")
    with on(1):
        play(pupil, 40, rounds=20)
        rounds(stick, pupil, teacher)
        assert done(teacher) == [40]
    with on(7):
        if not weekly:
            set_work.end(teacher, *set_work.plans(teacher))
            give(teacher, Who(), GAME)
    with on(9):
        assert done(teacher) == [0]
        assert weekly or done(teacher, "Owl") == [0]


def test_a_fast_clock_elsewhere_does_not_stop_sums_counting_before_the_work_arrives(
    class_of, stick
):
    teacher, pupil = class_of(2)
    with on(7):
        play(teacher, 1, "Owl")
    with on(-0.1):
        play(pupil, 2)
    with on(0):
        give(teacher, Who(), GAME)
    with on(1):
        play(pupil, 5)
        rounds(stick, pupil, teacher)
        assert done(teacher) == [5]


@pytest.mark.parametrize("weekly", [True, False])
def test_work_set_on_a_battery_that_went_back_to_2022_appears(class_of, stick, weekly):
    teacher, pupil = class_of(2)
    with on(IN_2022):
        give(teacher, Who(), GAME, weekly=weekly)
        syncing.sync(teacher, stick)
    with on(43):  # after the summer, so its guess at the day was weeks out
        syncing.sync(pupil, stick)
        play(pupil, 3)
        assert done(pupil) == [3]
        assert set_work.plans(pupil)[0].due(date.today()) == FRIDAY + timedelta(42)


@pytest.mark.parametrize(("count", "wrong_by"), [(2, IN_2022), (2, -22_000), (3, -30)])
def test_a_clock_that_is_not_believed_dates_no_answer_but_its_work_counts(
    class_of, stick, count, wrong_by
):
    teacher, *_others, pupil = class_of(count)
    with on(0):
        give(teacher, Who(), GAME, weekly=True)
    with on(7):
        syncing.sync(teacher, stick)
    with on(wrong_by):
        syncing.sync(pupil, stick)
        play(pupil, 3)
        assert done(pupil) == [3] and "This computer's date is wrong" in clocks.trouble_text(pupil)
        syncing.sync(pupil, stick)
    with on(9):
        syncing.sync(teacher, stick)
        fox = Figures(teacher, children.active(teacher)[0], Period(date.today()))
        assert (done(teacher), fox.undated, fox.last_played, fox.away) == ([3], 3, None, False)
        assert clocks.trouble_text(teacher) == f"The date is wrong on Computer {count}."
        rounds(stick, pupil, teacher)
        assert clocks.trouble_text(teacher) == clocks.trouble_text(pupil) == ""
    with on(14):
        assert done(teacher) == [0]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_one_fast_clock_makes_no_other_wrong(class_of, stick, count):
    teacher, *_others, fast = class_of(count)
    with on(400):
        play(fast, 1, "Owl")
        syncing.sync(fast, stick)
    with on(0):
        syncing.sync(teacher, stick)
        play(teacher, 1)
        assert give(teacher, Who(), GAME).by == FRIDAY
    assert tries_of(teacher, "Fox")[0].day == str(MONDAY)


@pytest.mark.parametrize(("teachers", "pupils"), [(0, 7), (0, -30), (7, 0)])
def test_two_clocks_that_disagree_are_named_until_one_is_put_right(
    class_of, stick, teachers, pupils
):
    teacher, pupil = class_of(2)
    for each, day in ((teacher, teachers), (pupil, pupils), (teacher, teachers)):
        with on(day):
            syncing.sync(each, stick)
    ahead, behind = (1, 2) if teachers > pupils else (2, 1)
    with on(teachers):
        assert f"on Computer {ahead} is later than on Computer {behind}" in clocks.trouble_text(
            teacher
        )
    with on(1):
        rounds(stick, pupil, teacher)
        assert clocks.trouble_text(teacher) == clocks.trouble_text(pupil) == ""


@pytest.mark.parametrize("heard_first", [False, True])
def test_a_pin_chosen_on_a_fast_clock_does_not_outlive_reset_pin(run, class_of, stick, heard_first):
    teacher, fast = class_of(2)
    with on(0):
        pin.choose(teacher, "1111")
        rounds(stick, teacher, fast)
    with on(300):
        for digits in ("2222", "3333"):
            pin.choose(fast, digits)
        rounds(stick, fast, *[teacher] * heard_first)
    with on(1):
        assert membership.of(teacher).code in run("reset-pin")[2]
        rounds(stick, teacher, fast)
        assert not pin.is_set(teacher) and not pin.is_set(fast)
        pin.choose(fast, "4444")
        rounds(stick, fast, teacher)
        pin.unlock(teacher, "4444")


def test_a_computer_last_synced_on_monday_is_named_on_friday(run, class_of, stick):
    teacher, pupil = class_of(2)
    with on(0):
        rounds(stick, pupil, teacher)
        assert run("report")[2] == ""
    with on(4):
        assert "Computer 2 (4 days ago)" in run("report")[2]
        assert computers.behind(teacher, FRIDAY, last_day=MONDAY - timedelta(1)) == []


@pytest.mark.parametrize("weekly", [True, False])
def test_the_game_from_a_fast_clock_counts_for_its_true_week(class_of, stick, weekly):
    teacher, pupil = class_of(2)
    with on(0):
        give(teacher, Who(), GAME, 3, weekly=weekly)
        rounds(stick, teacher, pupil)
    with on(8):
        play(pupil, 3)
    with on(1):
        moving.clear_up(pupil)  # as at every start
        assert done(pupil) == [3]
    with on(7):
        if not weekly:
            set_work.end(teacher, *set_work.plans(teacher))
            give(teacher, Who(), GAME, 3)
    with on(9):
        rounds(stick, pupil, teacher)
        assert done(teacher) == [0]


@pytest.mark.parametrize("plays_daily", [True, False])
def test_a_clock_that_goes_slow_moves_no_game_to_another_week(class_of, stick, plays_daily):
    teacher, pupil = class_of(2)
    with on(0):
        give(teacher, Who(), GAME, weekly=True)
        rounds(stick, teacher, pupil)
    for day in (2, 3, 4, 7) if plays_daily else (7,):
        with on(day):
            play(pupil, 2)
            rounds(stick, *[] if plays_daily else [teacher, pupil])
    with on(0):
        moving.clear_up(pupil)
    with on(8):
        assert done(pupil) == [2]


def test_two_logins_on_one_fast_machine_do_not_outvote_the_teacher(class_of, stick, monkeypatch):
    teacher, *logins = class_of(3)
    with on(400), monkeypatch.context() as there:
        there.setattr(computers, "hardware", lambda: "the fast one")
        rounds(stick, *logins)
    with on(0):
        syncing.sync(teacher, stick)
        assert clocks.is_believed(teacher) and "disagree" in clocks.trouble_text(teacher)
