"""Backups, and rescuing a damaged store."""
