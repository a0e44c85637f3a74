"""Backups, rescuing a damaged store, and moving the data without losing any."""
