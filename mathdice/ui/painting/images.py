"""Painting into an image once, to copy it into many frames."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from mathdice.i18n import own_digits
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.mirror import left_to_right
from mathdice.ui.painting.theme import look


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


class Kept:
    """An image of what is slow to paint, made again when its box, its `key` or the look changes."""

    def __init__(self, opaque: bool = False) -> None:
        self._opaque = opaque
        self._made: tuple[object, QImage] | None = None

    def image(
        self, painter: QPainter, box: Box, draw: Callable[[QPainter], object], key: object
    ) -> QImage:
        """As sharp as the painter, for `copy_image`."""
        scale = pixels_in_a_unit(painter)
        wanted = key, box.getRect(), scale, look.colours, look.text_scale, own_digits()
        if not self._made or self._made[0] != wanted:
            self.forget()  # first, or two would be held at once
            self._made = wanted, image_of(draw, box, scale, self._opaque)
        return self._made[1]

    def forget(self) -> None:
        self._made = None
