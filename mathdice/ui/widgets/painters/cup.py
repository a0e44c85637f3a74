"""The upturned cup that hides a die."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from mathdice.ui.painting.box import Box
from mathdice.ui.painting.mirror import is_mirrored, mirror
from mathdice.ui.painting.shapes import fill, pen
from mathdice.ui.painting.text import CENTRE, font
from mathdice.ui.painting.theme import look

_DARK, _RED, _LIGHT = "#7A1820", "#B5262F", "#D2403F"


def cup(painter: QPainter, box: Box, lift: float = 0) -> None:
    """Covers a die in the same box. It rises, tips and fades as `lift` goes to 1."""
    size = box.square().width() / 100
    painter.save()
    if is_mirrored(painter):
        mirror(painter, box)
    painter.setOpacity(painter.opacity() * (1 - lift**3))
    painter.translate(box.center())
    painter.scale(size, size)
    painter.translate(10 * lift, -75 * lift)
    painter.rotate(22 * lift)
    wall = QPainterPath()
    wall.moveTo(-64, 54)
    wall.quadTo(-63, -28, -47, -57)
    wall.cubicTo(-40, -69, 40, -69, 47, -57)
    wall.quadTo(63, -28, 64, 54)
    leather = QLinearGradient(-64, 0, 64, 0)
    for at, colour in ((0, _RED), (0.2, _LIGHT), (0.6, _RED), (1, _DARK)):
        leather.setColorAt(at, QColor(colour))
    painter.setBrush(leather)
    painter.setPen(pen(look.colours.card if look.colours.outline else _DARK, 2))
    painter.drawPath(wall)
    painter.setBrush(QColor("#E8695F"))
    painter.setPen(pen(_DARK, 2))
    painter.drawEllipse(QRectF(-46, -65, 92, 19))
    fill(painter, QRectF(-67, 49, 134, 18), "#C98F12", 8)
    fill(painter, QRectF(-67, 47, 134, 14), look.colours.bright, 7)
    painter.setPen(QColor(look.colours.card))
    painter.setFont(font(88, bold=True))
    painter.drawText(QRectF(-60, -60, 120, 120), CENTRE, "?")
    painter.restore()
