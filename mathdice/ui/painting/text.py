"""Plain text in a box. It is never read as markup, and it shrinks to fit before it is cut."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from mathdice.i18n import own_digits, right_to_left
from mathdice.ui.painting.mirror import is_mirrored, left_to_right
from mathdice.ui.painting.scripts import (
    displayed,
    has_right_to_left_words,
    in_own_digits,
    needs_shaping,
)
from mathdice.ui.painting.theme import look

LEFT = Qt.AlignmentFlag.AlignLeft.value | Qt.AlignmentFlag.AlignVCenter.value
RIGHT = Qt.AlignmentFlag.AlignRight.value | Qt.AlignmentFlag.AlignVCenter.value
CENTRE = Qt.AlignmentFlag.AlignCenter.value
WRAP = Qt.TextFlag.TextWordWrap.value
_UNCLIPPED = Qt.TextFlag.TextDontClip.value
# Qt would swap left and right in a right-to-left widget, and we have done so already.
_ABSOLUTE = Qt.AlignmentFlag.AlignAbsolute.value
_FROM_THE_LEFT = Qt.TextFlag.TextForceLeftToRight.value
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
    text = in_own_digits(text)
    return QFontMetricsF(font(scaled(size), bold, needs_shaping(text))).horizontalAdvance(text)


def _laid_out(text: str, face: QFont, box: QRectF, flags: int) -> tuple[QTextLayout, QRectF]:
    """Other scripts, on the lines that Latin letters would have, and the room that they take.

    Their fonts ask for up to twice the height, and the words would be shrunk to fit.
    """
    layout, latin = QTextLayout(text.replace("\n", "\u2028"), face), QFontMetricsF(face)
    option = QTextOption(Qt.AlignmentFlag(flags & (LEFT | RIGHT | CENTRE) | _ABSOLUTE))
    option.setWrapMode(option.WrapMode.WordWrap if flags & WRAP else option.WrapMode.ManualWrap)
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)  # the text's, not the window's
    layout.setTextOption(option)
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(box.width())
        lines.append(line)
    layout.endLayout()
    top, taken = box.center().y() - len(lines) * latin.height() / 2, QRectF()
    # Arabic hangs lower than Latin tails, and would lose its dots at a label's edge.
    baseline = latin.ascent() * (0.88 if right_to_left() and has_right_to_left_words(text) else 1)
    for line in lines:
        line.setPosition(QPointF(box.left(), top + baseline - line.ascent()))
        taken |= QRectF(line.naturalTextRect().left(), top, line.naturalTextWidth(), latin.height())
        top += latin.height()
    return layout, taken


def room_taken(text: str, face: QFont, box: QRectF, flags: int) -> QRectF:
    if needs_shaping(text):
        return _laid_out(text, face, box, flags)[1]
    return QFontMetricsF(face).boundingRect(box, flags | _ABSOLUTE | _FROM_THE_LEFT, text)


def fit(text: str, size: int, bold: bool, width: float, height: float, flags: int) -> Fitted:
    return _fit(text, size, bold, width, height, flags, (right_to_left(), own_digits()))


@lru_cache(maxsize=512)
def _fit(
    text: str, size: int, bold: bool, width: float, height: float, flags: int, _script: object
) -> Fitted:
    """`_script` is there to keep one language's text from another in the cache."""
    if shaped := needs_shaping(in_own_digits(text)):
        text = displayed(text)
    room, smallest = QRectF(0, 0, width, height), min(size, max(SMALLEST, size * 2 // 5))
    for trial in range(size, smallest - 1, -1):
        needed = room_taken(text, face := font(trial, bold, shaped), room, flags)
        # A line's own spacing above and below may hang over the box.
        if needed.width() <= width + 0.5 and needed.height() - trial / 8 <= height + 0.5:
            return Fitted(face, text, True)
    metrics = QFontMetricsF(face)
    lines = max(int(height / metrics.height()), 1) if flags & WRAP and " " in text else 1
    room_for = width if lines == 1 else width * lines * 0.7
    return Fitted(face, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room_for), False)


def draw_fitted(painter: QPainter, box: QRectF, flags: int, fitted: Fitted) -> None:
    if needs_shaping(fitted.text):
        _laid_out(fitted.text, fitted.font, box, flags)[0].draw(painter, QPointF())
    else:
        painter.setFont(fitted.font)
        painter.drawText(box, flags | _UNCLIPPED | _ABSOLUTE | _FROM_THE_LEFT, fitted.text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str = "",
    flags: int = CENTRE,
    bold: bool = False,
) -> None:
    """LEFT is where the language's lines begin."""
    if not text:
        return
    painter.setPen(QColor(colour or look.colours.ink))
    fitted = fit(text, scaled(size), bold, round(box.width()), round(box.height()), flags)
    mirrored = right_to_left() and is_mirrored(painter)
    if flags & (LEFT ^ RIGHT) and (mirrored or (right_to_left() and has_right_to_left_words(text))):
        flags ^= LEFT ^ RIGHT
    if mirrored:
        with left_to_right(painter, box):
            draw_fitted(painter, box, flags, fitted)
    else:
        draw_fitted(painter, box, flags, fitted)
