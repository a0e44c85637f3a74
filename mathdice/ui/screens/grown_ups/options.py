"""Settings: the language, how things look, and what is on offer to children."""

from functools import partial
from typing import TYPE_CHECKING

from mathdice.i18n import LANGUAGES, _, language
from mathdice.learning.practice import PLAYABLE
from mathdice.progress import pin
from mathdice.ui.screens.grown_ups.area import Tab
from mathdice.ui.screens.grown_ups.door import ChoosePin
from mathdice.ui.screens.notice import Notice
from mathdice.ui.widgets.button import Button, Switch, one_of
from mathdice.ui.widgets.canvas import Label, place, place_all

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class Options(Tab):
    def __init__(self, app: "Window") -> None:
        super().__init__(app, 3)
        self.languages = [
            Button(self, name, partial(self._change, "language", code))
            for code, name in LANGUAGES.items()
        ]
        one_of(self.languages, list(LANGUAGES).index(language()))
        shown = self._switches(
            less_motion=_("Less motion"),
            high_contrast=_("High contrast"),
            large_text=_("Larger text"),
            numerals=_("Numerals on the dice"),
        )
        words = _("Change the PIN") if pin.is_set(app.store) else _("Set a PIN")
        shown.append(Button(self, words, lambda: app.push(ChoosePin(app, self._again))))
        if app.kiosk:
            shown.append(Button(self, _("Close Math Dice"), app.leave_kiosk))
        games: list[Button] = [
            Switch(
                self, _(game.title), key not in app.settings.hidden_games, partial(self._offer, key)
            )
            for key, game in PLAYABLE.items()
        ]
        allowed = self._switches(
            offer_new_player=_("Add new players"),
            offer_guest=_("Play as a guest"),
            offer_computers=_("Play the computer"),
            offer_lowest=_("Choose lowest wins"),
            offer_rounds=_("Choose the rounds"),
            offer_real_dice=_("Roll their own dice"),
        )
        titles = (_("This computer"), _("Games on offer"), _("Children may"))
        self.columns = [
            (Label(self, title, 19), buttons)
            for title, buttons in zip(titles, (shown, games, allowed), strict=True)
        ]

    def _switches(self, **titles: str) -> list[Button]:
        return [
            Switch(self, title, getattr(self.app.settings, key), partial(self._change, key))
            for key, title in titles.items()
        ]

    def _offer(self, game: str, offered: bool) -> None:
        hidden = sorted(
            set(self.app.settings.hidden_games) - {game} | (set() if offered else {game})
        )
        if len(hidden) < len(PLAYABLE):
            self._change("hidden_games", hidden)
        else:
            self._again()
            self.app.push(Notice(self.app, _("Keep at least one game on offer.")))

    def _change(self, key: str, value: object) -> None:
        self.app.change_setting(key, value)
        self._again()

    def _again(self) -> None:
        """Made afresh, so that a new language or look shows at once; the focus keeps its place."""
        focus, fresh = self.focused_button(), Options(self.app)
        twins = dict(zip(self.arrow_stops(), fresh.arrow_stops(), strict=True))
        self.app.go(fresh)
        if focus:
            twins[focus].setFocus()

    def arrange(self) -> None:
        area = self.content()
        place_all(self.languages, area.cut_top(54, 8).grid(len(self.languages), 1, 10))
        for (title, buttons), column in zip(self.columns, area.grid(3, 1, 16), strict=True):
            place(title, column.cut_top(38).inset(6, 0))
            place_all(buttons, column.grid(1, len(PLAYABLE), 6))
