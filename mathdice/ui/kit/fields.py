"""A line to type on, for a child's painted screen."""

from PySide6.QtWidgets import QLineEdit, QWidget

from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import look


def text_field(parent: QWidget, name: str, text: str = "") -> QLineEdit:
    field = QLineEdit(text, parent)
    field.setAccessibleName(name)
    field.setPlaceholderText(name)
    field.setProperty("repeats_keys", True)
    return field


def style(field: QLineEdit, size: float) -> None:
    """Call when arranging."""
    c, scale = look.colours, unit(field)
    two, pad, corner = (f"{max(round(length * scale), 1)}px" for length in (2, 6, 10))
    field.setStyleSheet(
        f"""QLineEdit {{
            font-size: {round(size * scale * look.text_scale)}px; padding: {two} {pad};
            color: {c.ink}; background: {c.card}; placeholder-text-color: {c.soft};
            selection-color: {c.ink}; selection-background-color: {c.bright};
            border: {two} solid {c.plus}; border-radius: {corner};
        }}"""
    )
