"""Settings: the language, how things look, and what is on offer to children."""

from functools import partial

from mathdice.i18n import LANGUAGES, _, language
from mathdice.learning.practice import PLAYABLE
from mathdice.progress import pin, settings
from mathdice.progress.settings import Setting, T
from mathdice.progress.store import Store
from mathdice.ui.grown_ups.area import TabPage
from mathdice.ui.grown_ups.unlock import choose_pin
from mathdice.ui.kit import Button, Label, Notice, Router, Switch, Tab, one_of, place, place_all


class Options(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.SETTINGS)
        self.languages = [
            Button(self, name, partial(self._speak, code)) for code, name in LANGUAGES.items()
        ]
        one_of(self.languages, list(LANGUAGES).index(language()))
        shown = [
            self._switch(_("Less motion"), settings.LESS_MOTION),
            self._switch(_("High contrast"), settings.HIGH_CONTRAST),
            self._switch(_("Larger text"), settings.LARGE_TEXT),
            self._switch(_("Numerals on the dice"), settings.NUMERALS),
        ]
        words = _("Change the PIN") if pin.is_set(store) else _("Set a PIN")
        shown.append(Button(self, words, partial(choose_pin, router, store, self._again)))
        if router.kiosk:
            shown.append(Button(self, _("Close Math Dice"), router.leave))
        self.hidden = set(settings.HIDDEN_GAMES.read(store))
        games: list[Button] = [
            Switch(self, _(game.title), key not in self.hidden, partial(self._offer, key))
            for key, game in PLAYABLE.items()
        ]
        allowed = [
            self._switch(_("Add new players"), settings.OFFER_NEW_PLAYER),
            self._switch(_("Play as a guest"), settings.OFFER_GUEST),
            self._switch(_("Play the computer"), settings.OFFER_COMPUTERS),
            self._switch(_("Choose lowest wins"), settings.OFFER_RULE["lowest"]),
            self._switch(_("Choose the rounds"), settings.OFFER_RULE["rounds"]),
            self._switch(_("Choose dice and goals"), settings.OFFER_RULE["options"]),
            self._switch(_("Roll their own dice"), settings.OFFER_RULE["real_dice"]),
        ]
        titles = (_("This computer"), _("Games on offer"), _("Children may"))
        self.columns = [
            (Label(self, title, 19), buttons)
            for title, buttons in zip(titles, (shown, games, allowed), strict=True)
        ]

    def _switch(self, title: str, setting: Setting[bool]) -> Button:
        return Switch(self, title, setting.read(self.store), partial(self._change, setting))

    def _speak(self, code: str) -> None:
        self.router.language_asked_for = ""
        self._change(settings.LANGUAGE, code)

    def _offer(self, game: str, offered: bool) -> None:
        hidden = self.hidden - {game} if offered else self.hidden | {game}
        if len(hidden) < len(PLAYABLE):
            self._change(settings.HIDDEN_GAMES, sorted(hidden))
        else:
            self._again()
            self.router.push(Notice(self.router, _("Keep at least one game on offer.")))

    def _change(self, setting: Setting[T], value: T) -> None:
        setting.write(self.store, value)
        self.router.use(self.store)
        self._again()

    def _again(self) -> None:
        """Made afresh, so that a new language or look shows at once; the focus keeps its place."""
        focus, fresh = self.focused_button(), Options(self.router, self.store)
        twins = dict(zip(self.arrow_stops(), fresh.arrow_stops(), strict=True))
        self.router.go(fresh)
        if focus:
            twins[focus].setFocus()

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        place_all(self.languages, area.cut_top(54, 8).grid(len(self.languages), 1, 10))
        for (title, buttons), column in zip(self.columns, area.grid(3, 1, 16), strict=True):
            place(title, column.cut_top(38).inset(6, 0))
            place_all(buttons, column.grid(1, len(PLAYABLE), 6))
