"""Painting into an image once, to copy it into many frames."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from mathdice.ui.painting.box import Box
from mathdice.ui.painting.mirror import left_to_right


def blank(pixels: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def image_of(
    draw: Callable[[QPainter], object], box: Box, scale: float = 1, opaque: bool = False
) -> QImage:
    """What `draw` paints in the box, with `scale` pixels to a unit."""
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage((box.size() * scale).toSize(), kind)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-box.topLeft())
        draw(painter)
    return image


def painted(painter: QPainter, box: Box, draw: Callable[[QPainter, Box], None]) -> QImage:
    """An opaque image of a whole widget, as sharp as its painter, for `copy_image` to put there."""
    return image_of(lambda brush: draw(brush, box), box, pixels_in_a_unit(painter), opaque=True)


def pixels_in_a_unit(painter: QPainter) -> float:
    return abs(painter.deviceTransform().m11())


def pixels_across(painter: QPainter, box: Box) -> int:
    return max(round(box.width() * pixels_in_a_unit(painter)), 1)


def copy_image(painter: QPainter, box: Box, image: QImage) -> None:
    """Put an image that is `pixels_across` the box into it."""
    with left_to_right(painter, box):
        to_pixels = painter.deviceTransform()
        # On whole pixels it is copied, which is sharper and several times faster than resampling.
        corner = QPointF(to_pixels.map(box.topLeft()).toPoint())
        painter.drawImage(to_pixels.inverted()[0].mapRect(QRectF(corner, image.size())), image)
