"""Sounds go to Linux's sound server, which may be missing or hung."""

import socket
import sys
import threading
import wave
from array import array
from types import SimpleNamespace

import pytest

from mathdice.ui.widgets import sound_players
from tests.tour import GOOD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the other systems use Qt's")


def test_a_server_that_never_answers_holds_up_nothing(open_window, tmp_path_factory, monkeypatch):
    with socket.socket(socket.AF_UNIX) as hung:
        hung.bind(path := str(tmp_path_factory.mktemp("pulse") / "s"))
        hung.listen(99)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{path}")
        app, threads = open_window(mute=False), threading.active_count()
        app.start(dice=GOOD)
        app.router.speaker.load()
        for _sound in range(40):
            app.router.speaker.play("right")
        app.type("\n65\n11\n\n2\n9\n")
        assert app.match.turn.total == 9
        assert threading.active_count() - threads == sound_players.AT_ONCE
    app.wait_until(lambda: threading.active_count() <= threads)


@pytest.mark.parametrize(("volume", "late"), [(1, False), (0.5, False), (1, True)])
def test_a_sound_is_sent_whole_at_its_volume_unless_it_is_too_late(monkeypatch, volume, late):
    monkeypatch.setattr(sound_players, "TOO_LATE", -1 if late else 999)
    player, sent, done = sound_players.Pulse(), array("h"), threading.Event()
    player._pulse = SimpleNamespace(
        pa_simple_new=lambda *_options: 1,
        pa_simple_write=lambda _stream, data, size, _error: sent.frombytes(data[: size.value]),
        pa_simple_drain=lambda *_stream: 0,
        pa_simple_free=lambda _stream: done.set(),
    )
    player.play("right", volume)
    assert done.wait(60)
    with wave.open(str(sound_players.FOLDER / "right.wav")) as file:
        samples = array("h", file.readframes(10**6))
    assert list(sent) == ([] if late else [round(each * volume) for each in samples])
