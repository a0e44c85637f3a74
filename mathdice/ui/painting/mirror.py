"""Right to left. Everything is laid out as for English, and painted through a mirror.

Words, pictures, dice and sums are each turned back where they stand.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


def is_mirrored(painter: QPainter) -> bool:
    """Not merely upside down, nor turned round."""
    transform = painter.worldTransform()
    return transform.m11() < 0 < transform.m22()


def mirror(painter: QPainter, box: QRectF) -> None:
    """Swap the box's left and right. Doing it again swaps them back."""
    painter.translate(box.left() + box.right(), 0)
    painter.scale(-1, 1)


@contextmanager
def running(painter: QPainter, box: QRectF, right_to_left: bool) -> Iterator[None]:
    if is_mirrored(painter) == right_to_left:
        yield
        return
    painter.save()
    mirror(painter, box)
    try:
        yield
    finally:
        painter.restore()


def left_to_right(painter: QPainter, box: QRectF) -> AbstractContextManager[None]:
    """What is painted in the box keeps its place, and is not mirrored."""
    return running(painter, box, False)
