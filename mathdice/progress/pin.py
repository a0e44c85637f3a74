"""The grown-ups' PIN. It keeps children out; it is not encryption."""

import hashlib
import hmac
import math
import os
import time
from contextlib import suppress
from typing import Any

from mathdice.errors import Problem
from mathdice.i18n import _, ngettext
from mathdice.storage.settings import PIN, WRONG_PINS
from mathdice.storage.store import Store

SHORTEST, LONGEST = 4, 8
FREE_TRIES, PAUSE_SECONDS = 3, 30
ROUNDS = 100_000
_RESET_EDITS = 2**32  # so that a reset wins over every PIN chosen before it was heard of


def _hashed(pin: str, salt: str, rounds: int) -> str:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), bytes.fromhex(salt), rounds).hex()


def _is_right(pin: str, stored: Any) -> bool:
    """A PIN that a newer version stored in another form stays locked until it is reset."""
    with suppress(TypeError, ValueError, OverflowError):
        salt, rounds, wanted = stored
        return hmac.compare_digest(_hashed(pin, salt, rounds), wanted)
    return False


def is_set(store: Store) -> bool:
    return PIN.read(store) is not None


def check_form(pin: str) -> None:
    if not (pin.isdecimal() and SHORTEST <= len(pin) <= LONGEST):
        raise Problem(
            ngettext(
                "A PIN has {least} to {count} digit.",
                "A PIN has {least} to {count} digits.",
                LONGEST,
                least=SHORTEST,
            )
        )


def choose(store: Store, pin: str) -> None:
    check_form(pin)
    salt = os.urandom(16).hex()
    PIN.write(store, (salt, ROUNDS, _hashed(pin, salt, ROUNDS)))


def remove(store: Store) -> None:
    """It is stored as gone, or a sync or a rescue would bring it back."""
    if is_set(store):
        PIN.write(store, None, counts_as=_RESET_EDITS)
        WRONG_PINS.write(store, (0, 0))


def unlock(store: Store, pin: str) -> None:
    """Return if the PIN is right. Wrong tries are stored, so restarting does not skip the pause."""
    wrong, when = WRONG_PINS.read(store)
    waited = time.time() - when
    # A clock that has gone backwards must not lock the teacher out for years.
    if wrong >= FREE_TRIES and 0 <= waited < PAUSE_SECONDS:
        left = math.ceil(PAUSE_SECONDS - waited)
        words = ngettext(
            "Too many tries. Wait {count} second.", "Too many tries. Wait {count} seconds.", left
        )
        raise Problem(words)
    if not _is_right(pin, PIN.read(store)):
        WRONG_PINS.write(store, (wrong + 1, time.time()))
        raise Problem(_("That is not the PIN."))
    if wrong:
        with suppress(Problem):  # a full or read-only disk is when a grown-up most needs to get in
            WRONG_PINS.write(store, (0, 0))
