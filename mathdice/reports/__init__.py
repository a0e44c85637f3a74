"""The report model and the files written from it."""
