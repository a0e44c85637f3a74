"""The class that this computer is in, and the code that opens its files."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.i18n import _
from mathdice.storage.settings import BELONGS_TO, MEMBERSHIP, SHARE, SHARE_TROUBLE
from mathdice.storage.store import Damaged, Store
from mathdice.storage.sync import computers, encryption

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # five bits each
_LENGTH = 12
_LOOK_ALIKES = str.maketrans("OILU", "011V")


class WrongCode(Problem):
    def __init__(self) -> None:
        super().__init__(_("That is not the code. Check it and try again."))


class AlreadyInClass(Problem):
    def __init__(self) -> None:
        super().__init__(
            _("This computer syncs already. To change its code, stop that under Computers.")
        )


class OtherClass(Problem):
    def __init__(self) -> None:
        super().__init__(_("These children belong to another class."))


class Membership(NamedTuple):
    code: str
    salt: bytes
    key: bytes

    @property
    def tag(self) -> str:
        """It begins the name of each of the class's files."""
        return self.salt.hex()[:8]

    def keep(self, store: Store) -> None:
        MEMBERSHIP.write(store, [self.code, self.salt.hex(), self.key.hex()])
        BELONGS_TO.write(store, self.salt.hex())


def of(store: Store) -> Membership | None:
    kept = MEMBERSHIP.read(store)
    return Membership(kept[0], *map(bytes.fromhex, kept[1:])) if kept else None


def never_had_one(store: Store) -> bool:
    """Format 2 kept no note of a class that was left, but it kept its syncs' tokens."""
    return BELONGS_TO.read(store) is None and not computers.has_synced(store)


def class_of(store: Store) -> tuple[str | None, int]:
    """Its class's salt or, for a format 2 backup, which lacks that, the computer that synced it."""
    if salt := BELONGS_TO.read(store):
        return salt, 0
    return None, computers.RESTORED_FROM.read(store) or (
        store.computer if computers.has_synced(store) else 0
    )


def inherit(store: Store, salt: str | None, computer: int) -> None:
    """A store that is restored from a backup belongs to that backup's class."""
    BELONGS_TO.write(store, salt)
    computers.RESTORED_FROM.write(store, computer)


def tidy_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    signs = "".join(filter(str.isalnum, plain))
    if len(signs) != _LENGTH or not set(signs) <= set(_SIGNS):
        raise Problem(_("The code has 12 letters and digits, in three groups of four."))
    return f"{signs[:4]}-{signs[4:8]}-{signs[8:]}"


def fresh() -> Membership:
    code = tidy_code("".join(_SIGNS[byte % len(_SIGNS)] for byte in os.urandom(_LENGTH)))
    salt = os.urandom(encryption.SALT_BYTES)
    return Membership(code, salt, encryption.key_from(code, salt))


def find(classes: Mapping[bytes, Sequence[Path]], typed: str) -> Membership:
    """The class, of those in a folder, that this code opens."""
    code = tidy_code(typed)
    for salt in filter(None, classes):
        key = encryption.key_from(code, salt)
        for file in classes[salt]:
            with explained(file), suppress(FileNotFoundError):
                if encryption.opens(file, key):
                    return Membership(code, salt, key)
                continue
            # The file is gone: another computer has just absorbed it.
            return find(encryption.classes_in(file.parent), typed)
    if not classes:
        raise Problem(_("Nothing has synced with that folder. Sync another computer there first."))
    raise WrongCode if any(classes) else Damaged(classes[b""][0])


def leave(store: Store) -> None:
    """The children, their answers and the settings stay, and still belong to that class."""
    with store.writing():
        MEMBERSHIP.write(store, None)
        SHARE.write(store, "")
        SHARE_TROUBLE.write(store, "")
        store.run("DELETE FROM class_settings WHERE key GLOB '*:*'")
