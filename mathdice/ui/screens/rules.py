"""The rules, during a game, and the below-zero story again."""

from typing import TYPE_CHECKING

from mathdice.i18n import _
from mathdice.progress.sitting import Sitting
from mathdice.ui.screens.notice import ask_still_you
from mathdice.ui.screens.screen import Screen
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Label, place
from mathdice.ui.widgets.rule_list import RuleList
from mathdice.ui.widgets.story import Story

if TYPE_CHECKING:
    from mathdice.ui.window import Window


def who_wins(lowest: bool) -> str:
    return _("The lowest total wins.") if lowest else _("The highest total wins.")


class Rules(Screen):
    def __init__(self, app: "Window", sitting: Sitting) -> None:
        super().__init__(app, _("Rules"))
        game, self.sitting, self.player = sitting.game, sitting, sitting.player
        self.add_bar(_(game.title), app.pop)
        self.rule_list = RuleList(self, game)
        self.story = Story(self)
        self.story.hide()
        self.aim = Label(
            self, _(game.motto) if game.practice else who_wins(sitting.match.lowest), 21
        )
        self.tell = Button(
            self, _("Below zero"), self._tell, picture="pictures/thermometer", checked=False
        )
        self.done = self.add_main(_("Back to the game"), app.pop)

    def arrived(self) -> None:
        super().arrived()
        self.app.read_to(self.player, f"{self.rule_list.words} {self.aim.text()}")

    def idle(self) -> None:
        ask_still_you(self.app, self.sitting)

    def _tell(self) -> None:
        self.rule_list.setVisible(not self.tell.isChecked())
        self.story.setVisible(self.tell.isChecked())
        if self.tell.isChecked():
            self.story.begin(self.player.picture)
            self.app.read_to(self.player, self.story.text())

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area, [self.tell])
        row = area.cut_bottom(60, 10)
        place(self.done, row.cut_right(300, 12))
        place(self.aim, row.inset(10, 0))
        place(self.rule_list, area)
        place(self.story, area)
