import runpy
import wave
from array import array
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(__file__).parents[1]
ASSETS = ROOT / "assets"
PICTURES = sorted(path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.svg"))
SOUNDS = ["roll.wav", "pick.wav", "right.wav", "win.wav"]
SIZE = 40


def read_sound(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return array("h", file.readframes(file.getnframes()))


@pytest.fixture(scope="module")
def fresh_sounds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    runpy.run_path(str(ROOT / "packaging" / "make_sounds.py"))["write_sounds"](folder)
    return folder


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_valid_and_draws_more_than_a_plain_shape(qapp, name):
    renderer = QSvgRenderer(str(ASSETS / name))
    assert renderer.isValid()
    assert renderer.viewBox().getRect() == (0, 0, 100, 100)

    image = QImage(SIZE, SIZE, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    pixels = [image.pixelColor(x, y) for x in range(SIZE) for y in range(SIZE)]
    solid = [pixel.rgb() for pixel in pixels if pixel.alpha() == 255]
    assert len(solid) > len(pixels) / 10
    assert len(set(solid)) > 10


@pytest.mark.parametrize("name", SOUNDS)
def test_a_committed_sound_is_what_the_script_makes(fresh_sounds, name):
    # Maths libraries round differently from machine to machine.
    pairs = zip(read_sound(ASSETS / "sounds" / name), read_sound(fresh_sounds / name), strict=True)
    assert max(abs(committed - fresh) for committed, fresh in pairs) <= 2


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_quiet_and_starts_and_ends_without_a_click(name):
    samples = read_sound(ASSETS / "sounds" / name)
    assert 3_000 < max(map(abs, samples)) < 10_000
    assert max(map(abs, samples[:2] + samples[-10:])) < 150
