"""The one screen on which every game is played."""

from mathdice.ui.screens.table.flow import Table

__all__ = ["Table"]
