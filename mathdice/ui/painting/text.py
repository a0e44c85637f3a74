"""Plain text in a box. It is never read as markup, and it shrinks to fit before it is cut."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from mathdice.ui.painting.scripts import displayed, needs_shaping
from mathdice.ui.painting.theme import look

LEFT = Qt.AlignmentFlag.AlignLeft.value | Qt.AlignmentFlag.AlignVCenter.value
RIGHT = Qt.AlignmentFlag.AlignRight.value | Qt.AlignmentFlag.AlignVCenter.value
CENTRE = Qt.AlignmentFlag.AlignCenter.value
WRAP = Qt.TextFlag.TextWordWrap.value
_UNCLIPPED = Qt.TextFlag.TextDontClip.value
SMALLEST = 11


class Fitted(NamedTuple):
    font: QFont
    text: str
    whole: bool


@lru_cache(maxsize=128)
def font(size: int, bold: bool = False, shaped: bool = False) -> QFont:
    face = QFont()
    face.setPixelSize(size)
    face.setBold(bold)
    # Unhinted, so that text measures the same at every scale.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Latin ligatures lose letters from a PDF's text, so neither kind of font makes them. Any
    # letter spacing, even the usual one, turns them off and leaves other scripts joined.
    if shaped:
        face.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
    else:
        face.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return face


def scaled(size: float) -> int:
    return round(size * look.text_scale)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(scaled(size), bold, needs_shaping(text))).horizontalAdvance(text)


@lru_cache(maxsize=512)
def fit(text: str, size: int, bold: bool, width: float, height: float, flags: int) -> Fitted:
    shaped, text = needs_shaping(text), displayed(text)
    room, smallest = QRectF(0, 0, width, height), min(size, max(SMALLEST, size * 2 // 5))
    for trial in range(size, smallest - 1, -1):
        metrics = QFontMetricsF(font(trial, bold, shaped))
        needed = metrics.boundingRect(room, flags, text)
        # A line's own spacing above and below may hang over the box.
        if needed.width() <= width + 0.5 and needed.height() - trial / 8 <= height + 0.5:
            return Fitted(font(trial, bold, shaped), text, True)
    lines = max(int(height / metrics.height()), 1) if flags & WRAP and " " in text else 1
    room_for = width if lines == 1 else width * lines * 0.7
    cut = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room_for)
    return Fitted(font(smallest, bold, shaped), cut, False)


def draw_fitted(painter: QPainter, box: QRectF, flags: int, fitted: Fitted) -> None:
    painter.setFont(fitted.font)
    painter.drawText(box, flags | _UNCLIPPED, fitted.text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str = "",
    flags: int = CENTRE,
    bold: bool = False,
) -> None:
    if text:
        painter.setPen(QColor(colour or look.colours.ink))
        fitted = fit(text, scaled(size), bold, round(box.width()), round(box.height()), flags)
        draw_fitted(painter, box, flags, fitted)
