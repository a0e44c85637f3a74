"""The grown-ups' area: reports, the class list, syncing and settings."""
