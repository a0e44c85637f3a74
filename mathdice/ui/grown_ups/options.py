"""Settings: the language, how things look, and what is on offer to children."""

from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import LANGUAGES, _, language
from mathdice.learning.practice import PLAYABLE
from mathdice.progress import pin
from mathdice.storage import settings
from mathdice.storage.settings import Setting, T
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import TabPage
from mathdice.ui.grown_ups.unlock import choose_pin
from mathdice.ui.kit import Button, Label, Switch, one_of, place, place_all
from mathdice.ui.painting import Box, card, look
from mathdice.ui.widgets import Notice, Router, Tab

MOST_IN_A_COLUMN = 7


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
            shown.append(
                Button(
                    self,
                    _("Close Math Dice"),
                    router.leave if pin.is_set(store) else router.window.close,
                )
            )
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
        for button in (*shown, *games, *allowed):
            button.text_size = 16
            button.colour = look.colours.page if isinstance(button, Switch) else look.colours.cold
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
        self.router.follow_settings()
        self._again()

    def _again(self) -> None:
        """Made afresh, so that a new language or look shows at once; the focus keeps its place."""
        focus, fresh = self.focused_button(), Options(self.router, self.store)
        twins = dict(zip(self.arrow_stops(), fresh.arrow_stops(), strict=True))
        self.router.go(fresh)
        if focus:
            twins[focus].setFocus()

    def _cards(self) -> list[Box]:
        area = self.below_bar(self.tabs)
        area.cut_top(54, 8)
        return [area.cut_left(area.width() * share, 10) for share in (0.27, 0.6, 1)]

    def draw(self, painter: QPainter, box: Box) -> None:
        for each in self._cards():
            card(painter, each)

    def arrange(self) -> None:
        row = self.below_bar(self.tabs).cut_top(54)
        place_all(self.languages, row.grid(len(self.languages), 1, 10))
        for (title, buttons), each in zip(self.columns, self._cards(), strict=True):
            inside = each.inset(10, 8)
            place(title, inside.cut_top(38, 2).inset(8, 0))
            inside.cut_bottom(4)
            across = -(-len(buttons) // MOST_IN_A_COLUMN)
            place_all(buttons, inside.grid(across, -(-len(buttons) // across), 6))
