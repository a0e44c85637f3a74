"""A child's own language and display, and their place on the first screen."""

from datetime import date
from random import Random
from types import SimpleNamespace

import pytest

from mathdice.i18n import language
from mathdice.progress import children
from mathdice.progress.children import OFF, ON
from mathdice.reports.model import Period, Report
from mathdice.storage import settings
from mathdice.storage.merging import absorb
from mathdice.storage.store import Store
from mathdice.ui.painting import text
from mathdice.ui.painting.theme import STRONG, look
from mathdice.ui.paper.letter import letter_pages
from mathdice.ui.paper.printing import save_pdf
from mathdice.ui.paper.worksheets import worksheet_pages
from mathdice.ui.widgets import Tab


def in_force():
    return language(), look.text_scale > 1, look.colours == STRONG, look.less_motion, look.numerals


USUAL = ("en", False, False, True, False)  # the tests' computer has less motion


def test_a_teacher_sets_several_children_and_it_holds_only_while_one_is_picked(app):
    children.add_all(app.store, [{"name": name} for name in ("Ann", "Bo", "Cy")])
    app.to_grown_ups()
    for name in ("Children", "Ann", "Bo", "Language and access", "Language:", "Deutsch"):
        app.click(name)
    for aid in ("Larger text", "High contrast", "Numerals on the dice"):
        app.click(f"{aid}: Always")
    app.click("Less motion: Never")
    assert in_force() == USUAL
    for name in ("Back", "Cy", "Language and access"):
        app.click(name)
    assert app.has("Language: Not the same for all")
    for name in ("Back", "Home", "Bo"):
        app.click(name)
    assert in_force() == ("de", True, True, False, True)
    app.click(app.screen.back)
    assert in_force() == USUAL and app.has("Grown-ups")
    app.click("Cy")
    assert in_force() == USUAL


def test_together_each_turn_is_in_its_players_language_and_any_ones_aid_is_on(app):
    children.add(app.store, "Ann", large_text=OFF, numerals=ON)
    children.add(app.store, "Bo", language="de", large_text=ON)
    app.start(names=["Ann", "Bo"], rounds=2)
    assert in_force() == ("en", True, False, True, True)
    app.window.setUpdatesEnabled(False)
    for seat, code, rules in ((1, "de", "Regeln"), (0, "en", "Rules")):
        app.play(Random(1), until=lambda seat=seat: app.match.seat == seat)
        assert in_force() == (code, True, False, True, True)
        assert app.screen.state.scored  # what the last turn came to is still shown
        app.click(rules)
        app.type("\x1b")
        assert language() == code


def test_only_an_arabic_childs_screens_run_right_to_left(app):
    children.add(app.store, "Bo", language="ar")
    app.window.setUpdatesEnabled(False)
    app.start(names=["Ann", "Bo"], rounds=2)
    for seat in (1, 0, 1):
        app.play(Random(1), until=lambda seat=seat: app.match.seat == seat)
        assert (app.screen.back.x() > 512) == (seat == 1)
    app.router.start_over()
    assert app.find("Grown-ups").x() > 512


def test_a_kiosks_door_is_in_the_computers_language(open_window):
    app = open_window(kiosk=True)
    children.add(app.store, "Bo", language="de")
    app.start(names=["Bo"])
    app.window.close()
    assert app.at("Unlock") and language() == "en"
    app.click("Back")
    assert app.at("Table") and language() == "de"


def test_the_voice_speaks_their_language_at_the_computers_volume(open_window, service):
    app = open_window(mute=False)
    app.to_grown_ups()
    for name in ("Settings", "Volume", "Volume"):
        app.click(name)
    assert app.has("Volume: Quiet sound") and settings.VOLUME.read(app.store) == 35
    children.add(app.store, "Bo", language="de", read_aloud=True)
    app.start(names=["Bo"])
    app.wait_until(lambda: service.calls("say"))
    assert {"--language=de", "--volume=-30"} <= set(service.calls("say")[0][0])


def test_each_volume_is_heard_as_it_is_chosen(app):
    heard, speaker = [], app.router.speaker
    speaker.muted = False
    speaker._player = SimpleNamespace(play=lambda _name, volume: heard.append(volume))
    app.router.tab(Tab.SETTINGS)
    app.click("Volume")
    app.wait_until(lambda: heard)
    assert heard == [0.65]


def test_what_goes_home_is_in_the_childs_language(qapp, store, tmp_path, monkeypatch):
    written = []
    monkeypatch.setattr(text, "draw_fitted", lambda *given: written.append(given[-1].text))
    people = children.add_all(store, [{"name": "Ann", "language": "de"}, {"name": "Bo"}])
    reports = [Report(store, child, Period(date.today())) for child in people]
    all(save_pdf([*letter_pages(reports), *worksheet_pages(reports)], tmp_path / "home.pdf"))
    greetings = [each for each in written if each.startswith(("Liebe", "Dear"))]
    assert [each.split()[0] for each in greetings] == ["Liebe", "Dear"]
    assert any(each.startswith("Datum") for each in written) and "Answer key" in written
    assert language() == "en"


@pytest.mark.parametrize("count", [4, 60], ids=["class", "school"])
def test_settings_travel_and_each_computer_puts_its_regulars_first(open_window, tmp_path, count):
    def play(app, name):
        app.start(names=[name], dice=[5, 4, 1, 1, 1])
        app.type("\n54\n9\n")

    here = open_window()
    children.add_all(here.store, [{"name": f"{'ABYZ'[at % 4]}{at}"} for at in range(count)])
    children.change(here.store, children.named(here.store, "Z3"), language="fr", switches="two")
    play(here, "Y2")
    here.router.start_over()
    assert here.screen.players.tiles[0].words != "Y2"  # with one computer, nobody moves
    with Store.open(tmp_path / "other") as other:
        absorb(other, here.store.path)
        settings.LESS_MOTION.write(other, True)
        there = open_window(other)
        play(there, "B1")
        there.router.start_over()
        assert there.screen.players.tiles[0].words == "B1"
        absorb(here.store, other.path)
        here.router.start_over()
        assert here.screen.players.tiles[0].words == "Y2"
        there.start(names=["Z3"])
        assert language() == "fr" and there.window.scanner.ringed
