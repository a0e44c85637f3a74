"""The SQLite file: its format, its settings, and how two such files merge."""
