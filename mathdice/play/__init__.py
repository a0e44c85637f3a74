"""A match being played: who plays, where dice come from, and the state of the table."""
