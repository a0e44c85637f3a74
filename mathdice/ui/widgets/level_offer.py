"""The offer of less help, made when a game or a trip is over."""

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.rewards import next_level
from mathdice.storage.store import Store
from mathdice.ui.kit.button import Switch
from mathdice.ui.painting import look


def level_offer(parent: QWidget, store: Store, child: Child) -> Switch | None:
    if not (level := next_level(store, child)):
        return None

    def move_up(yes: bool) -> None:
        children.change(store, [child], level=level if yes else child.level)

    offer = Switch(parent, _("Ready for more? Try: {level}", level=level.label), False, move_up)
    offer.colour, offer.text_size = look.colours.cold, 15
    return offer
