"""Puts lists that stand side by side, to save paper, below one another."""

from mathdice.class_lists import groups, words
from mathdice.class_lists.columns import SAMPLE, Grid, cell
from mathdice.class_lists.headings import NAMES, heading


def stacked(grid: Grid) -> Grid:
    """The same grid if it is one list."""
    top = next((at for at, row in enumerate(grid[:SAMPLE]) if sum(map(bool, row)) > 1), None)
    if top is None or not grid[top + 1 :]:
        return grid
    titles, rows = grid[top], grid[top + 1 :]
    filled = [(at, title) for at, title in enumerate(titles) if title]
    if all(words.looks_like_name(cell(rows[0], at)) for at, _title in filled):
        cells = ((row[at], title) for at, title in filled for row in rows if cell(row, at))
        if all(groups.is_class(title) for _at, title in filled):
            return [[name, title] for name, title in cells]
        if all(words.SEX.fullmatch(words.plain(title)) for _at, title in filled):
            return [[name] for name, _title in cells]
    # The same headings again. A lone one twice could be the two parts of a name.
    starts = [at for at, title in filled if title == filled[0][1]]
    ends = [*starts[1:], len(titles)]
    blocks = {tuple(filter(None, titles[a:b])) for a, b in zip(starts, ends, strict=True)}
    block = blocks.pop()
    if blocks or not (starts[1:] and block[1:] and any(heading(t)[0] in NAMES for t in block)):
        return grid
    parts = (row[a:b] for a, b in zip(starts, ends, strict=True) for row in rows)
    return [*grid[:top], titles[starts[0] : ends[0]], *(part for part in parts if any(part))]
