"""Caches of pictures, which one screen fills and the next has no use for."""

import gc
import sys
from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from typing import TypeVar

Made = TypeVar("Made")
_clears: list[Callable[[], None]] = []


def picture_cache(most: int) -> Callable[[Callable[..., Made]], "_lru_cache_wrapper[Made]"]:
    """An `lru_cache` that `give_back` empties."""

    def cached(make: Callable[..., Made]) -> "_lru_cache_wrapper[Made]":
        cache = lru_cache(maxsize=most)(make)
        _clears.append(cache.cache_clear)
        return cache

    return cached


def give_back() -> None:
    """Free what closed screens held. Linux keeps a program's freed memory until it is asked."""
    for clear in _clears:
        clear()
    gc.collect()
    if sys.platform == "linux":
        from ctypes import CDLL

        CDLL(None).malloc_trim(0)
