"""Dice games in which children do the adding and taking away."""

__version__ = "2.0.0"
