"""Picking players and a game."""
