"""Putting pages on a printer or into a PDF."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from mathdice.errors import Problem
from mathdice.files import replacing
from mathdice.i18n import _, language, right_to_left, use_language
from mathdice.ui.painting import Box
from mathdice.ui.painting.mirror import running
from mathdice.ui.painting.theme import territory, usual_look

Page = Callable[[QPainter, Box], None]
WIDTH = 780  # in units, whatever the paper
_LETTER = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "VE", "SV", "NI", "PA", "DO", "BZ"}


def in_language(code: str, page: Page) -> Page:
    """For a page that goes home. With no code it is in the language of the rest."""

    def paint(painter: QPainter, box: Box) -> None:
        before = language()
        use_language(code or before)
        try:
            with running(painter, box, right_to_left()):
                page(painter, box)
        finally:
            use_language(before)

    return paint


def page_layout() -> QPageLayout:
    letter = territory() in _LETTER
    size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    upright, millimetres = QPageLayout.Orientation.Portrait, QPageLayout.Unit.Millimeter
    return QPageLayout(size, upright, QMarginsF(12, 12, 12, 12), millimetres)


def paint_pages(pages: Iterable[Page], device: QPagedPaintDevice) -> Iterator[bool]:
    """Paint the pages, yielding after each so that the caller can show progress."""
    painter = QPainter()
    if not painter.begin(device):
        raise Problem(_("The printer did not answer."))
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scale = device.width() / WIDTH
        painter.scale(scale, scale)
        for at, page in enumerate(pages):
            if at:
                device.newPage()
            with usual_look():  # a page at a time, as the window is painted in between
                in_language("", page)(painter, Box(0, 0, WIDTH, device.height() / scale).inset(1))
            yield True
    finally:
        painter.end()


def save_pdf(pages: Iterable[Page], path: Path) -> Iterator[bool]:
    with replacing(path) as draft:
        # Through memory, because Qt says nothing when a disk fills up.
        memory = QBuffer()
        memory.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(memory)
        writer.setTitle(_("Math Dice"))
        writer.setCreator("Math Dice")
        writer.setResolution(300)
        writer.setPageLayout(page_layout())
        yield from paint_pages(pages, writer)
        draft.write_bytes(memory.data().data())
