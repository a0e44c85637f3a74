"""Reads a class list as the teacher has it. Only names and groups come out.

`reading` gives a `Sheet` with a guessed role for each column, which a preview may change, and
`rows` says what each of its rows is.
"""
