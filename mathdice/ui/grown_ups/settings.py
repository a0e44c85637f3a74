"""The Settings tab: the language, how things look, and what is on offer to children."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.i18n import LANGUAGES, SHIPPED, _, labelled, language
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.learning.voyage import FAIR_WIND, TREASURE
from mathdice.progress import pin
from mathdice.storage import settings
from mathdice.storage.settings import Setting, T
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.page import TabPage
from mathdice.ui.grown_ups.unlock import choose_pin
from mathdice.ui.kit.controls import CheckBox, Option, PushButton, Text
from mathdice.ui.kit.layouts import Card, column, even, grid, row
from mathdice.ui.widgets import Notice, Router, Tab

LANGUAGES_IN_A_ROW = 6

# A Fair wind is part of the voyage, and goes with it.
OFFERED = {key: game for key, game in PLAYABLE.items() if key not in (FAIR_WIND, TREASURE)}


class Settings(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.SETTINGS)
        languages = [
            Option(name, partial(self._speak, code), code == language())
            for code, name in LANGUAGES.items()
        ]
        shown = [
            self._switch(_("Less motion"), settings.LESS_MOTION),
            self._switch(_("High contrast"), settings.HIGH_CONTRAST),
            self._switch(_("Larger text"), settings.LARGE_TEXT),
            self._switch(_("Numerals on the dice"), settings.NUMERALS),
            self._volume(),
            self._switches(),
        ]
        words = _("Change the PIN") if pin.is_set(store) else _("Set a PIN")
        locks = [PushButton(words, partial(choose_pin, router, store, self._again), "cold")]
        if router.kiosk:
            close = router.leave if pin.is_set(store) else router.window.close
            locks.append(PushButton(_("Close Math Dice"), close, "cold"))
        self.hidden = set(settings.HIDDEN_GAMES.read(store))
        games: list[QWidget] = [
            CheckBox(_(game.title), key not in self.hidden, partial(self._offer, key))
            for key, game in OFFERED.items()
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
        computer, on_offer, may = (
            Card(Text(title, "heading"), (grid(controls, columns, 5), 1), pad=10)
            for title, controls, columns in (
                (_("This computer"), shown, 1),
                (_("Games on offer"), games, 2),
                (_("Children may"), allowed, 1),
            )
        )
        cards = row((computer, 2), (column((on_offer, 1), even(locks)), 3), (may, 2))
        samples = " ".join(each.digits[1:4] for each in SHIPPED.values() if each.digits)
        digits = self._switch(_("Own digits: {digits}", digits=samples), settings.OWN_DIGITS)
        self.lay_out(Card(row((grid(languages, LANGUAGES_IN_A_ROW), 1), digits), pad=8), (cards, 1))

    def _switch(self, title: str, setting: Setting[bool]) -> QWidget:
        return CheckBox(title, setting.read(self.store), partial(self._change, setting))

    def _volume(self) -> QWidget:
        """Each press is a step quieter, and is heard. After the quietest comes the loudest."""
        now, steps = settings.VOLUME.read(self.store), [*settings.VOLUMES]

        def turn() -> None:
            self._change(settings.VOLUME, steps[steps.index(now) - 1])
            self.router.speaker.try_out()

        words = _(settings.VOLUMES[now])
        return PushButton(words, turn, "cold", icon="sound", name=labelled(_("Volume"), words))

    def _switches(self) -> QWidget:
        router, now = self.router, settings.SWITCHES.read(self.store)
        options = [(_(words), key) for key, words in settings.SWITCH_CHOICES.items()]
        change = partial(self._change, settings.SWITCHES)
        pick = partial(Pick, router, _("Switches"), options, change, now)
        return PushButton(_(settings.SWITCH_CHOICES[now]), lambda: router.push(pick()), "cold")

    def _speak(self, code: str) -> None:
        self.router.language_asked_for = ""
        self._change(settings.LANGUAGE, code)

    def _offer(self, game: str, offered: bool) -> None:
        hidden = self.hidden - {game} if offered else self.hidden | {game}
        if OFFERED.keys() - hidden:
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
        focus, fresh = self.focused_button(), Settings(self.router, self.store)
        twins = dict(zip(self.arrow_stops(), fresh.arrow_stops(), strict=True))
        self.router.go(fresh)
        if focus:
            twins[focus].setFocus()
