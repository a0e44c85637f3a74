import json
from datetime import date, timedelta

import pytest

from mathdice.progress import children, set_work


@pytest.fixture
def command(run, store):
    children.add_all(store, [{"name": "Fox", "group": "Red"}, {"name": "Owl"}])
    children.add(store, "Cat", archived=True)
    return lambda *words: run(*words, "--data-dir", store.folder)


@pytest.mark.parametrize(
    ("whom", "names"), [((), ["Fox", "Owl"]), (("--group", "red"), ["Fox"]), (("owl",), ["Owl"])]
)
def test_work_is_set_for_everyone_a_group_or_a_child(command, store, whom, names):
    by = date.today() + timedelta(3)
    code, out, _err = command("set-work", *whom, "--island", "doubles", "--sums", 30, "--by", by)
    assert code == 0 and "Doubles and halves, 30 sums by" in out
    (plan,) = set_work.plans(store)
    assert (plan.task.island, plan.sums, plan.by) == ("doubles", 30, by)
    assert [child.name for child in children.active(store) if plan.who.has(child)] == names


def test_the_json_report_lists_each_childs_work(command):
    by = date.today() + timedelta(3)
    command("set-work", "Fox", "--island", "doubles", "--sums", 30, "--by", by)
    report = json.loads(command("report", "--format", "json")[1])
    assert {child["name"]: child["work"] for child in report["children"]} == {
        "Fox": [
            {"island": "doubles", "sums": 30, "done_sums": 0, "right_first_time": 0, "by": str(by)}
        ],
        "Owl": [],
    }


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--sums 0", "1 to 1000"),
        ("Fix --sums 5", "Did you mean Fox"),
        ("Cat --sums 5", "archived"),
        ("--group Blue --sums 5", "Red"),
        ("--island atlantis --sums 5", "through-10"),
        ("--sums 5 --by 2001-01-01", "from today"),
        ("--sums 5 --by Friday", "year-month-day"),
        ("--sums 5 --from 9999-12-31", "from today"),
        ("Fox", "--sums"),
    ],
)
def test_a_mistake_is_one_line_and_sets_nothing(command, store, words, said):
    code, _out, err = command("set-work", *words.split())
    assert code == 1 and said in err and err.count("\n") == 1
    assert not set_work.plans(store)


def test_work_for_a_mistyped_folder_makes_no_folder(run, tmp_path):
    code, _out, err = run("set-work", "--sums", 5, "--data-dir", tmp_path / "typo")
    assert code == 1 and "no children" in err and not (tmp_path / "typo").exists()


@pytest.mark.parametrize("words", [(), ("Fox",), ("--island", "regroup")])
def test_a_worksheet_is_a_pdf(command, qapp, tmp_path, words):
    assert command("worksheet", *words, "--output", tmp_path / "sheet.pdf")[0] == 0
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_worksheet_never_replaces_the_data(command, store):
    assert command("worksheet", "--output", store.path)[0] == 1
    store.check()


def test_work_starts_later_and_comes_first(command, store):
    start = date.today() + timedelta(3)
    code, out, _err = command("set-work", "--facts", "--sums", 20, "--from", start, "--first")
    assert code == 0 and "Starts" in out and "Before games" in out
    (plan,) = set_work.waiting(store)
    assert (plan.start, plan.first, plan.by.weekday()) == (start, True, 4) and plan.by > start
    assert json.loads(command("report", "Fox", "--format", "json")[1])["children"][0]["work"] == []
