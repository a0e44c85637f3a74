"""A match being played: who plays, each step and its dice, and the state of the table."""
