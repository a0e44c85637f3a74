"""The window and the printed page."""
