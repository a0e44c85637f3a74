"""Read aloud, with a stand-in for Linux's spd-say and Qt's silent engine for the other systems."""

import os
import sys
from itertools import permutations

import psutil
import pytest
from PySide6.QtCore import QLocale

from mathdice.i18n import SHIPPED, use_language
from mathdice.progress import children
from mathdice.ui.grown_ups.children.child_settings import ChildSettings
from mathdice.ui.kit import speech, speech_services
from tests.ui.table.test_table import COLD, GOOD, GOOD_TURN

# The tags that espeak-ng has for our languages, in its order, and some that begin alike.
ESPEAK = """ar de en-029 en-GB en-GB-SCOTLAND en-GB-X-RP en-SHAW en-US en-US-NYC es es-419 fr-BE
    fr-CH fr-FR hi id it pl pt pt-BR sw uk arn-CL haw"""
SPD_SAY = """#!/bin/sh
cd "${0%/*}"
case "$*" in *--list*) job=list;; *--pipe*) job=say;; *) job=stop;; esac
echo "$job|$*|$(cat)" >>calls
if [ -e hangs-$job ]; then exec sleep 600; fi
if [ $job = list ]; then cat voices; fi
"""


class Service:
    def __init__(self, folder):
        self.folder = folder
        (folder / "spd-say").write_text(SPD_SAY)
        (folder / "spd-say").chmod(0o755)
        (folder / "calls").touch()
        self.offer(ESPEAK)

    def offer(self, tags):
        lines = [("NAME", "LANGUAGE", "VARIANT")]
        lines += [("A voice (de la rue)", tag, "none") for tag in tags.split()]
        text = "".join("{:>25}{:>25}{:>25}\n".format(*line) for line in lines)
        (self.folder / "voices").write_text(text)

    def calls(self, job):
        """The options and the text of each."""
        calls = (line.split("|") for line in (self.folder / "calls").read_text().splitlines())
        return [(options.split(), text) for kind, options, text in calls if kind == job]


@pytest.fixture
def service(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("spd-say is Linux's")
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return Service(tmp_path)


@pytest.fixture
def app(open_window):
    app = open_window(mute=False)
    children.add(app.store, "Fox", read_aloud=True)
    with app.painting(False):
        yield app


def left_running():
    return [each for each in psutil.Process().children() if each.name() in ("sleep", "spd-say")]


def test_taking_away_and_below_zero_are_said_differently():
    assert speech.spoken("−3 − 2 = −5") == "negative 3 take away 2 equals negative 5"


def test_the_instruction_the_sum_and_the_explanation_are_read_aloud(service, app):
    def said():
        app.wait_until(lambda: not app.router.speaker.voice._service._call)
        return [text.strip() for _options, text in service.calls("say")]

    app.start(dice=COLD)
    assert said() == ["Fox, roll the dice."]
    app.type("\n11\n2\n\n6\n-4\n\n1\n")
    assert said()[-1] == "Fox, add 1. negative 4 plus 1 equals"
    app.type("5\n")
    *_earlier, explanation = before = said()
    assert "It is below zero" in explanation and "negative 3" not in explanation
    app.click("Hear it again")
    assert said() == [*before, explanation]
    app.click("Turn sound off")
    app.type("-3\n")
    assert said() == [*before, explanation] and len(service.calls("stop")) == 1


@pytest.mark.parametrize("job", ["list", "say", "stop"])
def test_a_service_that_hangs_holds_up_neither_play_nor_closing(service, app, monkeypatch, job):
    monkeypatch.setattr(speech_services, "PATIENCE_SECONDS", 600)
    (service.folder / f"hangs-{job}").touch()
    children.add(app.store, "Bo", language="de", read_aloud=True)
    app.start()
    app.wait_until(lambda: service.calls("list" if job == "list" else "say"))
    app.router.home()
    app.wait_until(lambda: service.calls(job))
    app.start(names=["Bo"], dice=GOOD, rounds=1)
    app.type(GOOD_TURN)
    assert app.match.totals == (12,) and len(left_running()) == 1
    app.router.leave()
    assert not left_running()


def test_a_service_that_hangs_is_given_up_and_used_again_once_it_is_back(service, app, monkeypatch):
    app.start(dice=GOOD)
    app.wait_until(lambda: service.calls("say") and not left_running())
    (service.folder / "hangs-say").touch()
    with monkeypatch.context() as impatient:
        impatient.setattr(speech_services, "PATIENCE_SECONDS", 0.05)
        app.click("Hear it again")
        app.wait_until(lambda: not app.has("Hear it again"))
    (service.folder / "hangs-say").unlink()
    app.type("\n65\n")
    app.wait_until(lambda: service.calls("say")[-1][1].endswith("6 plus 5 equals"))
    assert app.has("Hear it again")


@pytest.mark.parametrize("game", ["plus-minus", "practice"])
@pytest.mark.parametrize("tags", ["en-US", "de", None])
def test_hear_it_again_is_shown_only_with_a_voice(service, app, qtbot, monkeypatch, game, tags):
    service.offer(tags) if tags else monkeypatch.setenv("PATH", "")
    with qtbot.waitSignal(app.router.speaker.voice.looked, timeout=60_000):
        app.start(game)
    button = app.screen.hear_button
    assert button.isVisible() == (tags == "en-US")
    if button.isVisible():
        assert app.window.childAt(button.geometry().center()) is button


@pytest.mark.parametrize("tags", ["en-US", "de"])
def test_a_grown_up_who_turns_it_on_is_told_if_there_is_no_voice(service, app, qtbot, tags):
    service.offer(tags)
    bo = children.add(app.store, "Bo")
    app.router.push(ChildSettings(app.router, app.store, [bo], app.router.pop))
    with qtbot.waitSignal(app.router.speaker.voice.looked, timeout=60_000):
        app.click("Read aloud")
    assert ("has no voice" in app.words()) == (tags == "de")


def test_without_read_aloud_no_service_is_loaded(service, app):
    app.start(names=["Bo"], dice=GOOD, rounds=1)
    app.type(GOOD_TURN)
    app.router.leave()
    assert not app.router.speaker.voice.children() and not service.calls("list")


def test_each_language_gets_its_own_voice_at_the_set_volume(service, app, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    app.router.speaker.set_volume(25)
    for count, code in enumerate(SHIPPED, 1):
        use_language(code)
        app.router.speaker.voice.say("!-!Zoë\n!-!")
        app.wait_until(lambda count=count: len(service.calls("say")) == count)
    tags = "en-US es-419 fr-FR de pt-BR it pl id sw uk hi ar"
    for tag, (options, text) in zip(tags.split(), service.calls("say"), strict=True):
        assert {f"--language={tag}", "--volume=-50"} <= set(options) and text == " !-!Zoë !-!"


@pytest.mark.parametrize(
    ("offered", "locale", "system", "chosen"),
    [
        ("en-029 en-GB en-US-NYC en-US", "en", "C", "en-US"),
        ("en-029 en-GB-SCOTLAND en-GB en-US", "en", "en_GB", "en-GB"),
        ("es es-419", "es", "es_ES", "es"),
        ("es es-419", "es", "es_MX", "es-419"),
        ("fr-BE fr-CA fr-FR", "fr", "en_CA", "fr-CA"),
        ("fr-BE fr-CA fr-FR", "fr", "en_GB", "fr-FR"),
        ("fr-CH fr-BE", "fr", "de_DE", "fr-BE"),
        ("pt pt-BR", "pt_BR", "C", "pt-BR"),
        ("", "fr", "fr_FR", ""),
    ],
)
def test_the_region_is_the_systems_and_never_depends_on_order(offered, locale, system, chosen):
    for order in permutations(offered.split()):
        assert speech.best_voice(order, locale, QLocale(system)) == chosen


def test_qts_engines_are_tried_in_one_order():
    for installed in permutations(["sapi", "mock", "winrt"]):
        assert speech_services.engines(list(installed)) == ["winrt", "sapi"]


# Newer Qt looks for a sound system, though its mock engine needs none.
@pytest.mark.qt_log_ignore("pipewire", "No audio device", extend=True)
@pytest.mark.parametrize("region", ["en_GB", "en_US"])
def test_qts_engine_speaks_for_the_systems_region(app, monkeypatch, region):
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    monkeypatch.setattr(speech_services, "Dispatcher", speech_services.Engines)
    monkeypatch.setattr(speech_services, "engines", lambda _installed: ["mock"])
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    app.router.speaker.set_volume(35)
    app.start()
    app.wait_until(lambda: app.has("Hear it again"))
    ((engine, full_volume),) = app.router.speaker.voice._service._started.values()
    assert engine.locale().name() == region
    assert engine.volume() == pytest.approx(0.35 * full_volume)
    app.click("Hear it again")
    assert engine.state() == engine.State.Speaking
    app.click("Turn sound off")
    assert engine.state() == engine.State.Ready
