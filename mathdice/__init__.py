"""Dice games in which children do the adding and taking away."""

__version__ = "3.0.0"
