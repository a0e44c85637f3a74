"""The rules and the below-zero story, during a game; and asking who is still there."""

from mathdice.i18n import _
from mathdice.play.sitting import Sitting
from mathdice.ui.kit import Button, Label, place
from mathdice.ui.playing.story import Story
from mathdice.ui.widgets import Notice, Router, Screen, nothing
from mathdice.ui.widgets.rule_list import RuleList
from mathdice.ui.widgets.sound import Speaker


def ask_still_you(router: Router, sitting: Sitting, speaker: Speaker) -> None:
    """Ask after a long pause, so that the next child to sit down does not play under this name."""
    player = next((each for each in sitting.from_here if each.child), None)
    if player is None:
        return
    title = _("Still you, {name}?", name=player.name)
    choices = [(_("Yes, it's me"), nothing), (_("No, someone else"), router.start_over)]
    notice = Notice(router, title, "", choices, player.picture)
    yes, no = notice.buttons
    yes.picture, no.icon_name = player.picture, "home"
    # Neither is Enter's, or a child typing without looking would say yes.
    notice.main, yes.colour, no.text_size = None, "", yes.text_size
    router.push(notice)
    speaker.read_to(player, title)


class Rules(Screen):
    def __init__(self, router: Router, sitting: Sitting, speaker: Speaker) -> None:
        super().__init__(router, _("Rules"))
        game, self.sitting, self.speaker = sitting.game, sitting, speaker
        self.add_bar(_(game.title), router.pop)
        self.rule_list = RuleList(self, game)
        self.story = Story(self)
        self.aim = Label(self, game.who_wins(sitting.match.lowest), 21)
        self.tell = Button(
            self, _("Below zero"), self._tell, picture="pictures/thermometer", checked=False
        )
        self.done = self.add_main(_("Back to the game"), router.pop)

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.sitting.player, f"{self.rule_list.words} {self.aim.text()}")

    def idle(self) -> None:
        ask_still_you(self.router, self.sitting, self.speaker)

    def _tell(self) -> None:
        self.rule_list.setVisible(not self.tell.isChecked())
        self.story.setVisible(self.tell.isChecked())
        if self.tell.isChecked():
            self.story.begin(self.sitting.player.picture)
            self.speaker.read_to(self.sitting.player, self.story.text())

    def arrange(self) -> None:
        area = self.below_bar([self.tell])
        row = area.cut_bottom(60, 10)
        place(self.done, row.cut_right(300, 12))
        place(self.aim, row.inset(10, 0))
        place(self.rule_list, area)
        place(self.story, area)
