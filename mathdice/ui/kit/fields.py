"""Qt's own fields, lists and tables, in our colours and at the window's scale."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import look


def text_field(parent: QWidget, name: str, text: str = "") -> QLineEdit:
    field = QLineEdit(text, parent)
    field.setAccessibleName(name)
    field.setPlaceholderText(name)
    field.setProperty("repeats_keys", True)
    return field


def text_area(parent: QWidget, name: str, text: str = "") -> QPlainTextEdit:
    box = QPlainTextEdit(text, parent)
    box.setAccessibleName(name)
    box.setTabChangesFocus(True)
    box.setProperty("repeats_keys", True)
    return box


def style(widget: QWidget, size: float = 15, head: float = 0) -> None:
    """Call when arranging. It reaches the widget's children too."""
    c, scale = look.colours, unit(widget)
    one, two, pad, round_ = (f"{max(round(length * scale), 1)}px" for length in (1, 2, 6, 10))
    sheet = f"""
        QLineEdit, QPlainTextEdit, QAbstractItemView, QHeaderView, QMenu {{
            font-size: {round(size * scale * look.text_scale)}px;
            color: {c.ink}; background: {c.card}; placeholder-text-color: {c.soft};
            selection-color: {c.ink}; selection-background-color: {c.bright};
        }}
        QLineEdit, QPlainTextEdit, QTableView {{
            border: {two} solid {c.outline or c.line};
            border-radius: {round_}; padding: {two} {pad};
        }}
        QLineEdit:focus, QPlainTextEdit:focus, QTableView:focus {{ border-color: {c.plus}; }}
        QHeaderView {{ font-size: {round((head or size) * scale * look.text_scale)}px; }}
        QScrollArea, QScrollArea > QWidget > QWidget {{ background: {c.page}; }}
        QTableView {{ gridline-color: {c.line}; alternate-background-color: {c.page}; }}
        QHeaderView::section {{
            background: {c.card}; color: {c.soft}; padding: {one};
            border: none; border-bottom: {one} solid {c.line};
        }}
        QScrollBar {{ background: {c.page}; border: none; }}
        QScrollBar:vertical {{ width: {round(14 * scale)}px; }}
        QScrollBar:horizontal {{ height: {round(14 * scale)}px; }}
        QScrollBar::handle {{ background: {c.die_edge}; border-radius: {pad}; min-height: 30px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)
