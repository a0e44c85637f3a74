import pytest
from PySide6.QtCore import QRectF

from mathdice.ui.painting import text

# Class keys and PINs are made cheaply here. test_kills.py and test_real_window.py make real ones.
from tests.storage.sync.test_syncing import quick  # noqa: F401
from tests.ui.test_speech import service  # noqa: F401


@pytest.fixture
def written(monkeypatch):
    """Each text that is painted, with the pixels that its letters take."""
    texts, draw = [], text.draw_fitted

    def spy(painter, box, flags, fitted):
        needed = text.room_taken(fitted.text, fitted.font, QRectF(box), flags)
        spacing = fitted.font.pixelSize() * 0.22  # above the capitals and below the tails
        ink = painter.transform().mapRect(needed.adjusted(1, spacing, -1, -spacing))
        texts.append((painter.device(), fitted, ink))
        draw(painter, box, flags, fitted)

    monkeypatch.setattr(text, "draw_fitted", spy)
    return texts
