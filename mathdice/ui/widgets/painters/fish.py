"""Every kind of fish, put together from a shape, a colour and a pattern in assets/fish."""

from PySide6.QtGui import QColor, QImage, QPainter

from mathdice.learning.prizes.fish import SHAPE_TITLES, parts
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.images import blank, copy_image, pixels_across
from mathdice.ui.painting.memory import picture_cache
from mathdice.ui.painting.shapes import svg

_COLOURS = (  # of the fish, and of its pattern
    ("orange", "white"),
    ("pink", "white"),
    ("yellow", "black"),
    ("purple", "yellow"),
    ("red", "white"),
    ("turquoise", "black"),
    ("white", "red"),
    ("green", "yellow"),
    ("blue", "white"),
    ("black", "yellow"),
)
_PATTERNS = ("belly", "stripes", "spots", "zigzags", "stars", "checks")
_Mode = QPainter.CompositionMode


def _rimmed(image: QImage) -> QImage:
    """A pale rim sets blue and black fish off from any water."""
    outline, rimmed = image.copy(), blank(image.width())
    with QPainter(outline) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(outline.rect(), QColor("#EAFBFF"))
    width = max(image.width() // 60, 1)
    with QPainter(rimmed) as painter:
        for across, down in ((width, 0), (-width, 0), (0, width), (0, -width)):
            painter.drawImage(across, down, outline)
        painter.drawImage(0, 0, image)
    return rimmed


@picture_cache(96)
def rendered_fish(kind: int, pixels: int, left: bool) -> QImage:
    shape, colour, pattern = parts(kind)
    paint, pattern_paint = _COLOURS[colour]
    drawing = svg(f"fish/{list(SHAPE_TITLES)[shape]}#{paint}")
    patterns = svg(f"fish/patterns#{pattern_paint}")
    image = blank(pixels)
    with QPainter(image) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale((-pixels if left else pixels) / 100, pixels / 100)
        painter.translate(-50, -50)
        # The body comes first so that it alone takes the pattern: Qt's SVG cannot clip.
        for source, part, mode in (
            (drawing, "body", _Mode.CompositionMode_SourceOver),
            (patterns, _PATTERNS[pattern], _Mode.CompositionMode_SourceAtop),
            (drawing, "head", _Mode.CompositionMode_SourceAtop),
            (drawing, "fins", _Mode.CompositionMode_DestinationOver),
            (drawing, "face", _Mode.CompositionMode_SourceOver),
        ):
            painter.setCompositionMode(mode)
            source.render(painter, part, source.boundsOnElement(part))
    return _rimmed(image)


def fish(painter: QPainter, box: Box, kind: int, left: bool = False) -> None:
    """In the largest square that fits the box, facing right unless `left`."""
    box = box.square()
    copy_image(painter, box, rendered_fish(kind, pixels_across(painter, box), left))
