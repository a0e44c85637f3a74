"""Reads a class list as the teacher has it. Only names and groups come out.

`read_file` or `read_text` gives a table, `guess_columns` says where the names seem to be (a
preview may choose otherwise), and `pupils` lists them.
"""

from mathdice.progress.class_list.columns import Columns, Table, column_titles, guess_columns
from mathdice.progress.class_list.reading import read_file, read_text
from mathdice.progress.class_list.rows import ClassList, Pupil, pupils

__all__ = [
    "ClassList",
    "Columns",
    "Pupil",
    "Table",
    "column_titles",
    "guess_columns",
    "pupils",
    "read_file",
    "read_text",
]
