"""Shared pieces of screens that know the game or the store."""

from mathdice.ui.widgets.notice import Choice, Notice
from mathdice.ui.widgets.screen import BAR, Router, Screen, Tab, nothing
