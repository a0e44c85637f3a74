"""The class code, as a page to keep."""

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.ui.painting import CENTRE, WRAP, Box, card, left_to_right, look, picture, write
from mathdice.ui.painting.scripts import as_typed


def code_advice() -> str:
    return _(
        "Plug the stick into another computer, and type this code once. Keep it apart from the"
        " stick: together they show every child's answers."
    )


def draw_code(painter: QPainter, box: Box, code: str) -> None:
    with left_to_right(painter, box):
        for group, cell in zip(code.split("-"), box.grid(3, 1, 34), strict=True):
            inside = card(painter, cell, look.colours.note).inset(8)
            write(painter, inside, as_typed(group), 52, bold=True)
            if cell.right() < box.right() - 1:
                write(painter, Box(cell.right(), cell.top(), 34, cell.height()), "-", 40)


def code_page(name: str, title: str, code: str, painter: QPainter, box: Box) -> None:
    picture(painter, box.cut_top(120, 10), "icon")
    write(painter, box.cut_top(60), name, 34, bold=True)
    write(painter, box.cut_top(44, 14), title, 22, look.colours.soft)
    draw_code(painter, box.cut_top(110, 20).middle(700, 110), code)
    write(painter, box.cut_top(110).middle(640, 110), code_advice(), 19, flags=CENTRE | WRAP)
