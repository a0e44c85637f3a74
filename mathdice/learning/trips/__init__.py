"""Trips at sea: their kinds, where the next one goes, and its sums, dice and shoals."""
