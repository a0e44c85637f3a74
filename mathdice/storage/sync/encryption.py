"""A class's file: a store, compressed by zlib and sealed in a libsodium secret stream.

libsodium is loaded only once there is something to seal or open.
"""

import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from mathdice.errors import Problem
from mathdice.files import explained, flush
from mathdice.i18n import _
from mathdice.storage.merging import LARGEST_FILE
from mathdice.storage.store import Damaged, Newer

ENDING = ".mathdice-class"
MAGIC, VERSION = b"Math Dice class\n", 1
SALT_BYTES = 16  # the salt is the class's own, so it also tells classes apart
_HEAD = len(MAGIC) + SALT_BYTES + 1
_PIECE = 1 << 18


class TooLarge(Problem):
    def __init__(self, path: Path) -> None:
        super().__init__(_("{file} unpacks to more than 2 GB.", file=path))


def key_from(code: str, salt: bytes) -> bytes:
    from nacl.pwhash import argon2id

    return argon2id.kdf(32, code.encode(), salt, opslimit=2, memlimit=64 << 20)


def salt_of(path: Path) -> bytes:
    """Empty if it does not begin as a class's file does."""
    with path.open("rb") as file:
        head = file.read(_HEAD)
    return head[len(MAGIC) : -1] if head.startswith(MAGIC) and len(head) == _HEAD else b""


def seal(plain: Path, target: Path, salt: bytes, key: bytes) -> None:
    from nacl import bindings as sodium

    if (size := plain.stat().st_size) > LARGEST_FILE:
        raise TooLarge(target)
    head = MAGIC + salt + bytes([VERSION])
    stream, packer = sodium.crypto_secretstream_xchacha20poly1305_state(), zlib.compressobj(1)

    def put(piece: bytes, tag: int = 0) -> None:
        sealed = sodium.crypto_secretstream_xchacha20poly1305_push(stream, piece, head, tag)
        out.write(len(sealed).to_bytes(4) + sealed)

    with plain.open("rb") as source, target.open("xb") as out:
        out.write(head + sodium.crypto_secretstream_xchacha20poly1305_init_push(stream, key))
        put(size.to_bytes(8))
        while piece := source.read(_PIECE):
            put(packer.compress(piece))
        put(packer.flush(), sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL)
        out.flush()
        flush(out.fileno())


def _pieces(file: BinaryIO, path: Path, key: bytes) -> Iterator[bytes]:
    from nacl import bindings as sodium
    from nacl.exceptions import CryptoError

    head = file.read(_HEAD)
    if not head.startswith(MAGIC) or len(head) < _HEAD:
        raise Damaged(path)
    if head[-1] > VERSION:
        raise Newer(path)
    stream, tag = sodium.crypto_secretstream_xchacha20poly1305_state(), 0
    try:
        start = file.read(sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES)
        sodium.crypto_secretstream_xchacha20poly1305_init_pull(stream, start, key)
        while tag != sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL:
            if (length := int.from_bytes(file.read(4))) > 2 * _PIECE:
                raise Damaged(path)
            sealed = file.read(length)
            piece, tag = sodium.crypto_secretstream_xchacha20poly1305_pull(stream, sealed, head)
            yield piece
    except CryptoError as error:
        raise Damaged(path) from error
    if file.read(1):
        raise Damaged(path)


def opens(path: Path, key: bytes) -> bool:
    """Whether it is sealed under this key, whatever the state of the rest of it."""
    with path.open("rb") as file:
        try:
            return bool(next(_pieces(file, path, key)))
        except Damaged:
            return False


def read_back(path: Path, key: bytes) -> None:
    with path.open("rb") as file:
        if sys.platform == "linux":  # from the stick itself, not from the system's memory of it
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        for _piece in _pieces(file, path, key):
            pass


def unseal(path: Path, plain: Path, key: bytes) -> None:
    unpacker = zlib.decompressobj()
    with path.open("rb") as file, plain.open("wb") as out:
        pieces = _pieces(file, path, key)
        if (size := int.from_bytes(next(pieces))) > LARGEST_FILE:
            raise TooLarge(path)
        try:
            for piece in pieces:
                while unpacked := unpacker.decompress(piece, _PIECE):
                    out.write(unpacked)
                    piece = unpacker.unconsumed_tail
                    if out.tell() > size:
                        raise Damaged(path)
        except zlib.error as error:
            raise Damaged(path) from error
        if out.tell() != size or not unpacker.eof:
            raise Damaged(path)


def classes_in(folder: Path) -> dict[bytes, list[Path]]:
    """The files by their class's salt, which is empty for those that cannot be told."""
    found: dict[bytes, list[Path]] = {}
    with explained(folder):
        listed = sorted(folder.iterdir())
    for file in listed:
        if file.suffix.lower() == ENDING and not file.name.startswith("."):
            try:
                salt = salt_of(file)
            except FileNotFoundError:
                if not file.is_symlink():  # another computer has just absorbed it
                    return classes_in(folder)
                salt = b""
            except OSError:
                salt = b""
            found.setdefault(salt, []).append(file)
    return found
