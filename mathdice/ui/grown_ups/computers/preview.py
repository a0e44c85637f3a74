"""The step between choosing plain files to merge and merging them."""

from collections.abc import Callable
from functools import partial

from mathdice.i18n import _, pgettext
from mathdice.progress.children import Child
from mathdice.progress.plain_files import Merge, erased_elsewhere_text
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit.controls import CheckBox, Text
from mathdice.ui.kit.layouts import Card, image, row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Notice, Router
from mathdice.ui.widgets.background import Meter, wait_for, with_twin


class Preview(Guarded):
    """What a merge would do, with a tick for each thing that only a grown-up can decide."""

    def __init__(
        self,
        router: Router,
        store: Store,
        merge: Merge,
        then_sync: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(router, _("Preview"), way=_("Cancel"))
        self.store, self.merge, self.then_sync = store, merge, then_sync
        self.destroyed.connect(lambda: merge.close())
        lines = []
        if then_sync:
            lines.append(
                _(
                    "These are plain files from an earlier Math Dice. Once they are in, they are"
                    " removed from the stick."
                )
            )
        if merge.same_names:
            lines.append(_("Children who share a name stay apart until This week asks you."))
        skipped = [_("Left out: {problem}", problem=each) for each in merge.skipped.values()]
        faces = TileList[Child](_("Children"), tone="page")
        faces.fill(merge.new_children, lambda child: Tile(child.name, child.group, child.portrait))
        self.take_settings = CheckBox(
            _("Use the teacher's settings and PIN on this computer"), True
        )
        self.erasing = {
            child: CheckBox(f"{erased_elsewhere_text(child)} {_('Erase here too')}", False)
            for child in merge.erased_elsewhere
        }
        summary = Card(
            Text(merge.summary(), "title", centred=True),
            (faces if merge.new_children else image("icon"), 1),
            Text("\n".join(lines), "lead", centred=True),
            Text("\n".join(skipped[:3]), tone="bad"),
            self.take_settings if merge.teachers_settings else None,
            *self.erasing.values(),
        )
        self.lay_out(
            (summary, 1), row(1, self.main_button(_("Bring it in"), self._confirm, "tick"))
        )

    def _confirm(self) -> None:
        router, merge, then_sync = self.router, self.merge, self.then_sync
        erase = [child for child, box in self.erasing.items() if box.isChecked()]
        take_settings = self.take_settings.isChecked()

        def carry_out(store: Store, _meter: Meter) -> None:
            merge.apply(store, erase=erase, take_settings=take_settings)

        def finished(_nothing: None) -> None:
            router.follow_settings()
            router.close_screen(self)
            if then_sync:
                then_sync()
            else:
                router.push(
                    Notice(router, pgettext("a heading: it has been done", "Done"), merge.summary())
                )

        go = partial(wait_for, router, _("Saving…"), with_twin(self.store, carry_out), finished)
        if erase and not (take_settings and settings.PIN in merge.teachers_settings):
            with_a_pin(router, self.store, go)
        else:
            go()
