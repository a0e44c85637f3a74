"""Several classes, erasing and sending, through the window."""

import pytest

from mathdice.progress import children, erasing, pin
from mathdice.storage import classes, settings
from mathdice.storage.store import Store
from mathdice.storage.sync import membership, syncing
from tests.playing import answer, sit, tries_of
from tests.storage.files import days_later
from tests.storage.sync.test_syncing import join, stick  # noqa: F401
from tests.storage.test_classes import next_door  # noqa: F401
from tests.storage.test_merging import names
from tests.ui.grown_ups.test_grown_ups import clicks
from tests.ui.grown_ups.test_sync import plugged_in, teacher, wait_for_tick, watch  # noqa: F401

# ruff: noqa: F811 (fixtures are imported)


@pytest.fixture
def in_2b(app, teacher, stick):
    join(app.store, stick, membership.of(teacher).code)
    app.router.start_over()
    yield app
    app.store.close()


@pytest.mark.parametrize(("choice", "there"), [("No", ["Emma"]), ("Yes", ["Emma", "Fox", "Owl"])])
def test_a_computers_own_children_are_named_and_join_only_if_told(
    app, teacher, stick, plugged_in, choice, there
):
    children.find_or_add(app.store, ["Fox", "Owl"])
    plugged_in[str(stick)] = True  # already in at the start
    watch(app)
    app.wait_until(lambda: app.at("CodeForm"))
    app.type(membership.of(teacher).code + "\n")
    app.wait_until(lambda: "Fox, Owl" in app.words())
    app.click(choice)
    wait_for_tick(app)
    plugged_in.clear()
    app.wait_until(lambda: app.at("Home") and app.has("Emma"))
    syncing.sync(teacher, stick)
    assert names(teacher) == names(app.store) == there
    assert app.has("Class: This computer") == (choice == "No")
    app.store.close()


def test_an_unknown_stick_adds_its_class_and_one_press_changes_class(
    in_2b, next_door, stick, plugged_in
):
    app = in_2b
    assert not app.has("Class:")
    watch(app)
    plugged_in[str(next_door.stick)] = True
    app.wait_until(lambda: app.at("CodeForm"))
    app.type(next_door.code + "\n")
    wait_for_tick(app)
    plugged_in.clear()
    app.wait_until(lambda: app.at("Home") and app.has("Nia"))
    assert app.find("Class: 3A").isChecked() and not app.has("Emma") and not pin.is_set(app.store)
    assert classes.last_shown(app.store.home) == app.store.home
    app.click("Class: 2B")
    assert app.has("Emma") and not app.has("Nia") and pin.is_set(app.store)
    children.add(next_door, "Omar")
    syncing.sync(next_door, stick, new_folder=True)
    plugged_in[str(stick)] = True
    wait_for_tick(app)
    assert "2B: Synced." in app.words() and "3A: Synced. 1 new child" in app.words()
    assert names(app.store) == ["Emma"]


def test_the_share_of_a_class_that_is_not_showing_syncs_too(in_2b, run, next_door, plugged_in):
    run("sync", next_door.stick, "--code", next_door.code)
    children.add(next_door, "Omar")
    syncing.sync(next_door, next_door.stick)
    watch(in_2b)
    with Store.open(classes.named(in_2b.store.home, "3A")) as behind:
        in_2b.wait_until(lambda: "Omar" in names(behind))


@pytest.mark.parametrize("holds", ["nothing", "another class"])
def test_a_folder_without_the_class_gets_no_tick(in_2b, next_door, tmp_path, holds):
    app = in_2b
    (empty := tmp_path / "mount point").mkdir()
    folder = empty if holds == "nothing" else next_door.stick
    before = list(folder.iterdir())
    app.to_grown_ups("1234")
    for key in "\n\x1b":
        clicks(app, "Computers", "Sync with a stick")
        app.choose_file(folder)
        app.wait_until(lambda: "Not synced" in app.words())
        assert app.has("Add that class") == (holds == "another class")
        app.type(key)
    assert list(folder.iterdir()) == before and settings.SHARE.read(app.store) == ""


def test_a_new_class_is_started_and_a_lent_one_removed(in_2b, stick):
    app = in_2b
    answer(sit(app.store, "Emma"))
    app.to_grown_ups("1234")
    clicks(app, "Computers", "More…", "A new class")
    app.type("4C\n9999\n9999\n")
    assert app.at("Pupils") and names(app.store) == []
    clicks(app, "Home", "Class: 2B")
    app.to_grown_ups("1234")
    clicks(app, "Computers", "More…", "Remove from this computer")
    assert "no stick or share has" in app.words()
    syncing.sync(app.store, stick)
    clicks(app, "OK", "Remove from this computer")
    assert membership.of(app.store).code in app.words()
    app.click("Remove from this computer")
    app.type("1234\n")
    assert app.at("Home") and not app.has("Class:") and not app.has("Emma")
    assert [each.name for each in classes.listed(app.store.home)] == ["4C"]


def test_removing_for_good_shows_what_goes_and_takes_the_pin_again(app):
    pin.choose(app.store, "1234")
    answer(sit(app.store, "Ada", "Ben", "Cy"))
    with days_later(-15):
        erasing.erase(app.store, [child.id for child in children.active(app.store)[:2]])
    app.to_grown_ups("1234")
    clicks(app, "2 erased children wait", "Ada, 4 answers", "Remove for good")
    assert "Ada\n4 answers go" in app.words()
    app.type("\n")
    clicks(app, "Remove all for good", "Remove for good")
    app.type("0000\n")
    assert app.store.value("SELECT count(*) FROM tries") == 12
    app.type("1234\n")
    app.click("OK")
    assert app.at("FamilyWeek") and "erased" not in app.words()
    assert app.store.value("SELECT count(*) FROM tries") == len(tries_of(app.store, "Cy")) == 4


def test_send_saves_only_the_chosen(app, tmp_path):
    answer(sit(app.store, "Ada", "Ben"))
    app.to_grown_ups()
    clicks(app, "Children", "Ben", "Send")
    app.choose_file(file := tmp_path / "Ben.mathdice")
    with Store(file) as sent:
        assert "Bring one in" in app.words() and names(sent) == ["Ben"]


def test_on_friday_a_computer_last_synced_on_monday_has_no_idle_pupils(in_2b, stick):
    children.add(in_2b.store, "Fox")
    in_2b.to_grown_ups("1234")
    assert "Fox, Sums to 5, Not started" in in_2b.words()
    with days_later(4):
        syncing.sync(in_2b.store, stick)
        in_2b.click("This week")
        assert "Nothing synced yet" in in_2b.words() and "Not started" not in in_2b.words()
        in_2b.click("Computers")
        assert "1 of 2 synced today" in in_2b.words()


def test_a_class_without_a_pin_is_no_way_out_of_a_kiosk(in_2b, run, next_door):
    app = in_2b
    run("sync", next_door.stick, "--code", next_door.code)
    app.router.kiosk = True
    app.router.start_over()
    app.click("Class: 3A")
    app.window.close()
    assert "Type the PIN" in app.words()
    app.type("1234\n")
    assert not app.window.isVisible()
