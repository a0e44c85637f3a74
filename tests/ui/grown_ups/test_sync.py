import time
from random import Random
from threading import Event

import pytest

from mathdice.progress import children, pin
from mathdice.storage.store import Store
from mathdice.storage.sync import computers, drives, encryption, membership, syncing
from mathdice.ui import watching
from tests.playing import answer, sit, tries_of
from tests.storage.files import days_later, released
from tests.storage.sync.test_syncing import join, stick  # noqa: F401
from tests.storage.test_merging import names
from tests.tools import pdf_pages
from tests.ui.grown_ups.class_tour import class_tour
from tests.ui.grown_ups.test_grown_ups import clicks
from tests.ui.test_layout import faults_of

# ruff: noqa: F811 (fixtures are imported)


@pytest.fixture
def teacher(tmp_path, stick):
    with Store.open(tmp_path / "teacher") as store:
        pin.choose(store, "1234")
        answer(sit(store, "Emma"))
        syncing.start(store, stick, "2B")
        yield store


@pytest.fixture
def plugged_in(monkeypatch):
    monkeypatch.setattr(watching, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(drives, "mounted", lambda: dict(mounted))
    mounted = {}
    return mounted


def watch(app):
    app.router.listeners.append(watching.Watcher(app.router).screen_changed)


def wait_for_tick(app):
    app.wait_until(lambda: app.at("Syncing") and not app.screen.working)
    assert app.screen.all_well, app.words()


def test_a_pupils_computer_joins_by_the_code_and_then_syncs_unasked(
    app, teacher, stick, plugged_in
):
    watch(app)
    plugged_in[str(stick)] = True
    app.wait_until(lambda: app.at("CodeForm"))
    app.type("aaaabbbbcccc\n")
    app.wait_until(lambda: "not the code" in app.words())
    app.type(membership.of(teacher).code.lower() + "\n")
    wait_for_tick(app)
    plugged_in.clear()
    app.wait_until(lambda: app.at("Home") and app.has("Emma"))
    assert pin.is_set(app.store)
    children.add(teacher, "Owl")
    syncing.sync(teacher, stick)
    app.start(names=["Emma"], rounds=1)
    plugged_in[str(stick)] = True
    app.play(Random(1))
    assert app.at("Winner") and names(app.store) == ["Emma"]
    app.router.start_over()
    wait_for_tick(app)
    syncing.sync(teacher, stick)
    assert names(app.store) == ["Emma", "Owl"] and len(tries_of(teacher, "Emma")) > 4


def test_a_share_that_hangs_stops_neither_a_game_nor_closing(
    app, teacher, stick, plugged_in, monkeypatch
):
    join(app.store, stick, membership.of(teacher).code)
    syncing.remember(app.store, stick)
    back, stuck, unseal = Event(), Event(), encryption.unseal
    monkeypatch.setattr(encryption, "unseal", lambda *a: (stuck.set(), back.wait(), unseal(*a)))
    watch(app)
    app.wait_until(stuck.is_set)
    app.start(names=["Emma"], rounds=1)
    app.play(Random(1))
    assert app.at("Winner")
    with monkeypatch.context() as closing:
        closing.setattr(watching, "CLOSING_SECONDS", 0.01)
        closing.setattr(watching, "_sync_share", lambda _store: back.wait())
        watching.sync_on_closing(app.store)
    back.set()

    def arrived():
        time.sleep(0.05)
        syncing.sync(teacher, stick)
        return tries_of(teacher, "Emma") == tries_of(app.store, "Emma")

    app.wait_until(arrived)


def test_a_teacher_moves_over_starts_a_class_and_prints_its_code(app, stick, tmp_path):
    old = released(stick / f"{1:016x}.mathdice")
    pin.choose(app.store, "1234")
    app.to_grown_ups("1234")
    clicks(app, "Computers", "Sync with a stick")
    app.choose_file(stick)
    app.wait_until(lambda: app.at("Preview"))
    assert "Chloé" in app.words()
    app.click("Bring it in")
    app.type("2B\n")
    wait_for_tick(app)
    assert not old.exists() and len(tries_of(app.store, "Chloé")) == 3
    clicks(app, "OK", "Save PDF")
    app.choose_file(tmp_path / "code.pdf")
    page = "".join(pdf_pages(tmp_path / "code.pdf")[0].split())
    assert membership.of(app.store).code in page
    clicks(app, "OK", "Back", "Computer 1")
    app.type("Desk\n")
    assert app.has("Desk, today")
    clicks(app, "Family code", "Stop syncing", "Stop syncing")
    assert "Not syncing yet" in app.words() and names(app.store) == ["Chloé"]


def test_the_percentage_question_gives_neither_the_code_nor_the_choice_of_a_pin(app, stick):
    children.add(app.store, "Fox")
    code = syncing.start(app.store, stick, "2B").code
    app.to_grown_ups()
    app.click("Not now")
    for way in (("Settings", "Set a PIN"), ("Computers", "Move it"), ("Family code",)):
        clicks(app, *way)
        app.type("1234\n1234\n")
        assert app.at("CodeForm") and code not in app.words()
        app.type("\x1b")
    app.click("Family code")
    app.type(f"{code}\n1234\n1234\n")
    assert code in app.words()


@pytest.mark.parametrize(("choice", "left"), [("One child", 1), ("Two children", 2)])
def test_the_class_page_asks_about_namesakes_and_names_the_overdue(
    app, teacher, stick, choice, left
):
    children.add(app.store, "Emma", picture="owl", group="2a")
    computers.rename(teacher, teacher.computer, "Corridor")
    syncing.sync(teacher, stick)
    join(app.store, stick, membership.of(teacher).code)
    with days_later(9):
        app.to_grown_ups("1234")
    assert len(app.screen.cards) == 2 and "Corridor (9 days ago)" in app.words()
    app.click("One child or two?")
    assert all(word in app.words() for word in ("Owl", "2a", "Corridor", "Plus and Minus"))
    app.click(choice)
    assert len(app.screen.cards) == left and not app.has("One child or two?")


def test_a_new_class_screens_fit_the_smallest_window_in_large_text(store, open_window, written):
    store.set("large_text", True)
    app = open_window(language="de")
    app.window.setUpdatesEnabled(False)  # test_layout.py paints the keys between these screens
    assert [(name, fault) for name in class_tour(app) for fault in faults_of(app, written)] == []
