"""A small history whose figures can be counted by eye."""

from datetime import date, timedelta

from mathdice.progress import children
from tests.playing import record

NAME = "Steffi <b>Ω</b>/=1"


def ago(days):
    return (date.today() - timedelta(days)).isoformat()


def make(store):
    child = children.add(store, NAME, group="2b")
    # Adding: 12 sums, 9 right first time. A retry and a hinted answer are not.
    record(store, child, ago(15), *["2 + 3: 5"] * 9, "8 + 5: 12 13", "8 + 5: 12 12 13", "?4 + 4: 8")
    # Taking away: 10 sums, 8 right. Negative results: 10 sums, 6 right. Up through zero: 1 of 1.
    record(store, child, ago(1), *["9 - 3: 6"] * 8, "9 - 3: 7 6", "11 - 2: 13 9")
    record(store, child, ago(1), *["3 - 5: -2"] * 6, *["3 - 5: 0 -2"] * 4, "-3 + 5: 2")
    return child


# All: 33 sums, 24 right. Adding and taking away: 22 and 17. Extension: 11 and 7.
# 42 tries of 6 seconds.
IN_WORDS = ["77%", "17 of 22 sums", "75%", "9 of 12 sums", "80%", "8 of 10 sums", "60%"]
IN_WORDS += ["6 of 10 sums", "64% (7 of 11 sums)", "2 days", "4.2 min", "Stops at zero: 4 times"]
