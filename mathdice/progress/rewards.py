"""Keeping what a child has earned."""

from collections.abc import Sequence

from mathdice.learning.skills import Met
from mathdice.learning.stickers import STICKERS, earned
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.store import Store


def award(store: Store, child: Child, met: Sequence[Met]) -> list[str]:
    """Store the stickers that this history has earned, and return the new ones."""
    new = earned(met) - children.marks(store, child)
    if new:
        children.add_marks(store, child, new)
    return [sticker for sticker in STICKERS if sticker in new]
