"""The one style sheet for Qt's own controls, in our colours and at the window's scale.

A control picks its rules by two properties: `kind` for its size and shape, `tone` for its colour.
"""

import re

from PySide6.QtGui import QColor

from mathdice.assets import ASSETS
from mathdice.ui.painting import look

_TONES = ("page", "note", "warm", "cold", "bright", "fresh", "lilac", "rose")
# Lengths are in units (u), or in units that Larger text enlarges (t). @ names a palette's colour.
_SHEET = """
* { font-size: 15t; color: @ink; outline: none; }
*:disabled { color: @faint; }
QScrollArea, QScrollArea > QWidget, #body, QTabBar, TileList {
    background: transparent; border: none;
}

QLabel[kind="small"] { font-size: 13t; }
QLabel[kind="lead"] { font-size: 18t; }
QLabel[kind="heading"] { font-size: 17t; font-weight: bold; }
QLabel[kind="figure"] { font-size: 26t; font-weight: bold; }
QLabel[kind="title"] { font-size: 23t; }
QLabel[kind="huge"] { font-size: 30t; }
QLabel[tone="soft"] { color: @soft; }
QLabel[tone="bad"] { color: @minus; }
QLabel[tone="good"] { color: @good; }

Card { background: @card; border: 1u solid @edge; border-bottom-width: 3u; border-radius: 18u; }
Card[kind="flat"] { border: none; border-radius: 12u; }

QPushButton, QRadioButton, QCheckBox {
    background: @card; border: 2u solid @edge; border-radius: 14u;
    font-size: 16t; padding: 2u 10u; icon-size: 20t;
}
QPushButton { border-radius: 22u; padding: 2u 16u; }
QPushButton[kind="small"] { font-size: 14t; padding: 2u 6u; }
QPushButton[kind="main"] { font-size: 20t; padding: 11u 26u; border-radius: 25u; }
QPushButton[kind="pictured"] { icon-size: 36u; }
QPushButton[kind="panel"] { border-radius: 18u; }
QRadioButton, QCheckBox { background: @page; }
@tones
QPushButton:disabled { background: @page; }
QPushButton:hover, QRadioButton:hover, QCheckBox:hover { border-color: @die_edge; }
QPushButton:pressed { background: @sand; }
QRadioButton { spacing: 0; }
QRadioButton:checked { background: @cold; border-color: @plus; }
QRadioButton::indicator { width: 0; height: 0; image: none; background: none; border: none; }
QCheckBox { spacing: 10u; }
QCheckBox::indicator { width: 22u; height: 22u; border: 2u solid @soft; border-radius: 7u; }
QCheckBox::indicator:checked { background: @plus; border-color: @plus; image: url("@tick"); }
QPushButton:focus, QRadioButton:focus, QCheckBox:focus { border: 3u solid @ink; }

QTabBar::tab {
    background: transparent; padding: 0 8u; min-height: 42u; border-bottom: 4u solid transparent;
}
QTabBar::tab:hover { background: @note; }
QTabBar::tab:selected { border-bottom-color: @plus; }
QTabBar::tab:selected:focus { background: @note; border-bottom-color: @ink; }

QLineEdit, QPlainTextEdit, QSpinBox, QTableView, QHeaderView, QMenu {
    background: @card; placeholder-text-color: @soft;
    selection-color: @ink; selection-background-color: @bright;
}
QLineEdit, QPlainTextEdit, QTableView, Number {
    border: 2u solid @field; border-radius: 10u; padding: 2u 6u;
}
TextField, Number { font-size: 18t; min-height: 38u; }
TextField[kind="huge"] { font-size: 30t; min-height: 54u; }
Number QLineEdit, QCalendarWidget QLineEdit { border: none; padding: 0; }
QLineEdit:focus, QPlainTextEdit:focus, QTableView:focus, Number:focus { border-color: @plus; }
QTableView { font-size: 14t; gridline-color: @line; alternate-background-color: @page; }
QTableView[kind="plain"] { border-color: transparent; padding: 0; }
QTableView[kind="plain"]:focus { border-color: @plus; }
QHeaderView { font-size: 13t; }
QHeaderView::section {
    background: @card; color: @soft; padding: 4u 3u; border: none; border-bottom: 1u solid @line;
}

QCalendarWidget QTableView {
    border: none; border-radius: 0; font-size: 17t; alternate-background-color: @card;
    selection-color: @card; selection-background-color: @plus;
}
#qt_calendar_navigationbar { background: @card; }
QCalendarWidget QToolButton {
    font-size: 18t; min-width: 44u; min-height: 44u; border: none; border-radius: 22u;
    icon-size: 20t; color: @ink;
}
QCalendarWidget QToolButton::menu-indicator { image: none; }
#qt_calendar_prevmonth, #qt_calendar_nextmonth { background: @cold; }
QCalendarWidget QToolButton:focus { border: 3u solid @ink; }

QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 16u; margin-left: 4u; }
QScrollBar:horizontal { height: 14u; }
QScrollBar::handle { background: @die_edge; border-radius: 5u; min-height: 30u; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""


def style_sheet(unit: float) -> str:
    """`unit` is in pixels."""
    colours = look.colours
    named = colours._asdict() | {
        "edge": colours.outline or QColor(colours.line).lighter(104).name(),
        "field": colours.outline or colours.line,
        "faint": "#80" + colours.soft[1:],
        "tick": (ASSETS / "tick.png").as_posix(),
    }
    tones = (
        f'Card[tone="{t}"], QPushButton[tone="{t}"] {{ background: {named[t]}; }}' for t in _TONES
    )
    named["tones"] = "\n".join(tones)
    scales = {"u": unit, "t": unit * look.text_scale}
    sized = re.sub(r"(\d+)([ut])\b", lambda at: f"{int(int(at[1]) * scales[at[2]]) or 1}px", _SHEET)
    return re.sub(r"@(\w+)", lambda at: named[at[1]], sized)
