"""Reads a class list as the teacher has it. Only names and groups come out."""
