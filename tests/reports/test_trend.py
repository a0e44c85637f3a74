from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathdice.learning.skills import WITHIN_20, Tally
from mathdice.reports.trend import MOST_RUNS, runs, trend
from tests.reports.simulated import SUMS, claimed


@pytest.mark.parametrize("mood", [0.3, 1])
def test_good_and_bad_days_are_called_a_change_about_once_in_a_hundred(mood):
    rates = [claimed(60, days, mood, sums) for days in (2, 6, 12, 30) for sums in SUMS]
    assert mean(rates) < 0.015


def test_a_harder_mix_of_skills_is_no_change():
    assert claimed(200, 20, 0.3, "uneven", harder=True) <= 0.02


@pytest.mark.parametrize(("ability", "change"), [(0.9, 0.9), (1.8, -0.9)])
@pytest.mark.parametrize(("days", "sums"), [(24, "steady"), (40, "uneven")])
def test_a_real_change_is_found(days, sums, ability, change):
    assert claimed(50, days, 0.3, sums, ability=ability, change=change) > 0.8


@pytest.mark.parametrize("count", [0, 1, 60, 61, 365])
def test_runs_hold_every_day_once_and_in_order(count):
    days = list(range(count))
    assert [day for run in runs(days) for day in run] == days
    assert len(list(filter(None, runs(days)))) == min(count, MOST_RUNS)


counts = st.integers(0, 40)
tallies = st.one_of(
    st.just(Tally()), st.builds(lambda right, missed: Tally(right + missed, right), counts, counts)
)


@given(st.lists(st.fixed_dictionaries(dict.fromkeys(WITHIN_20, tallies)), min_size=6, max_size=9))
def test_any_days_give_shares_or_nothing(days):
    found = trend(days)
    assert not found or (0 <= found.early <= 1 and 0 <= found.late <= 1)
