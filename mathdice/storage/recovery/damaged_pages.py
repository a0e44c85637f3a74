"""The records of a damaged SQLite file, read page by page as the file format lays them out.

SQLite itself reaches a page only through those above it, so one bad page can hide thousands.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

Record = list[int | str | None]

PAGE, SECTOR = 4096, 512  # bytes; every store has SQLite's usual page size
TABLE_LEAF, INDEX_LEAF, INDEX_BRANCH = 13, 10, 2
_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # of whole numbers, by serial type
_CONSTANTS = {0: None, 8: 0, 9: 1}
_BLANK = (b"\0" * SECTOR, b"\xff" * SECTOR)  # as disks and sticks lose a sector


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number that starts there, and where the next thing starts."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _values(payload: bytes) -> Record:
    header_size, at = _varint(payload, 0)
    values: Record = []
    start = header_size
    while at < header_size:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
        elif width := _WIDTHS.get(kind):
            values.append(int.from_bytes(payload[start : start + width], signed=True))
            start += width
        elif kind > 12 and kind % 2:
            end = start + (kind - 13) // 2
            values.append(payload[start:end].decode())
            start = end
        else:
            raise ValueError("a store holds only whole numbers and texts")
    if start != len(payload) or not values:
        raise ValueError("not a record")
    return values


def _page(file: BinaryIO, number: int) -> bytes:
    file.seek((number - 1) * PAGE)
    return file.read(PAGE).ljust(PAGE, b"\0")


def _record(file: BinaryIO, page: bytes, kind: int, cell: int) -> Record:
    size, at = _varint(page, cell + 4 if kind == INDEX_BRANCH else cell)
    row_id, most_here = None, (PAGE - 12) * 64 // 255 - 23
    if kind == TABLE_LEAF:
        (row_id, at), most_here = _varint(page, at), PAGE - 35
    here = size
    if size > most_here:
        least = (PAGE - 12) * 32 // 255 - 23
        here = least + (size - least) % (PAGE - 4)
        here = here if here <= most_here else least
    last_sector = (at + here - 1) // SECTOR * SECTOR
    if page[last_sector : last_sector + SECTOR] in _BLANK or size > 1000 * PAGE:
        raise ValueError("partly wiped")
    payload, pointer = page[at : at + here], page[at + here :]
    while len(payload) < size:
        pointer = _page(file, max(int.from_bytes(pointer[:4]), 1))
        payload += pointer[4 : 4 + size - len(payload)]
    values = _values(payload)
    if kind == TABLE_LEAF:
        if values[0] is not None:
            raise ValueError("not one of our tables, whose first column is the row's id")
        values[0] = row_id
    return values


def records(path: Path) -> Iterator[tuple[bool, Record]]:
    """Each readable record, after whether it is from a table that has row ids.

    A store zeroes what it deletes, so nothing that was erased is found.
    """
    with path.open("rb") as file:
        for number in range(2, -(-path.stat().st_size // PAGE) + 1):
            page = _page(file, number)
            kind, first, count = page[0], 8, int.from_bytes(page[3:5])
            if kind not in (TABLE_LEAF, INDEX_LEAF, INDEX_BRANCH):
                continue
            if kind == INDEX_BRANCH:
                first = 12
            for at in range(first, min(first + 2 * count, PAGE), 2):
                try:
                    cell = int.from_bytes(page[at : at + 2])
                    if cell > at:
                        yield kind == TABLE_LEAF, _record(file, page, kind, cell)
                except (IndexError, ValueError):
                    continue
