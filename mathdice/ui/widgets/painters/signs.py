"""Plus is blue and minus is orange, always with the sign."""

from PySide6.QtGui import QPainter

from mathdice.engine.sums import ADD
from mathdice.ui.painting import Box, fill, icon, look, ring


def colour_of(operation: str) -> str:
    return look.colours.plus if operation == ADD else look.colours.minus


def sign(painter: QPainter, box: Box, operation: str) -> None:
    box = box.square()
    fill(painter, box, colour_of(operation), box.width())
    if look.colours.outline:
        ring(painter, box, look.colours.card, 1.5, box.width())
    name = "plus" if operation == ADD else "minus"
    icon(painter, box.inset(box.width() * 0.14), name, look.colours.card, 1.3)
