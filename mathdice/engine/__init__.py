"""Sums, dice, what a game is, a match in play, and best play."""
