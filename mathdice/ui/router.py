"""The stack of screens. Each is imported when first wanted, and handed only what it needs."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from mathdice.errors import Problem
from mathdice.i18n import _, first_shipped, use_language, use_own_digits
from mathdice.play.players import Player, first_sides
from mathdice.progress import children
from mathdice.progress.access import Access, Audience
from mathdice.storage import classes, entries, settings
from mathdice.storage.store import FILE_NAME, Damaged, Store, Unplugged
from mathdice.ui.kit.canvas import discard, reading_direction
from mathdice.ui.painting import look
from mathdice.ui.painting.theme import GENTLE, STRONG
from mathdice.ui.widgets import Notice, Router, Screen, Tab, nothing
from mathdice.ui.widgets.screen import View
from mathdice.ui.widgets.sound import Speaker

if TYPE_CHECKING:
    from mathdice.engine.game import AnyGame
    from mathdice.play.sitting import Sitting

DEAF_SECONDS = 0.5


class ScreenRouter:
    def __init__(self, window: QWidget, store: Store, language: str, mute: bool, kiosk: bool):
        self.window, self.store, self.kiosk = window, store, kiosk
        self.screens: list[Screen] = []
        self.picked: list[Player] = []
        self.audience: Audience = []
        self.busy = False
        self.view = View()
        self.listeners: list[Callable[[Screen], object]] = []  # told of each screen in front
        self.backup_problem: Problem | None = None
        self.speaker = Speaker(window, mute or settings.MUTE.read(store))
        self.deaf, self._idle = QTimer(window), QTimer(window)
        self.deaf.setSingleShot(True)
        self._idle.setSingleShot(True)
        self._idle.timeout.connect(self._left_alone)
        self.language_asked_for = language
        self.use(store)

    def use(self, store: Store) -> None:
        self.store = store
        self.follow_settings()

    def open_class(self, home: Path) -> None:
        if home != self.store.home:
            try:
                store = Store.open(home)
            except Damaged as damage:
                return self._damaged(home, damage)
            self.store.close()
            self.picked, self.view, self.backup_problem = [], View(), None
            self.store = store
            classes.note_shown(home)
        self.follow_settings()
        self.start_over()

    def _damaged(self, home: Path, damage: Damaged) -> None:
        from mathdice.ui.grown_ups.rescue import DamageFound

        self.store.close()
        self.store = Store.empty(home)
        self.suit([])
        self.go(DamageFound(self, home, damage))

    def follow_settings(self) -> None:
        store = self.store
        system = first_shipped(QLocale.system().uiLanguages())
        language = self.language_asked_for or settings.LANGUAGE.read(store) or system
        self._computers = Access.of_computer(store, language)
        use_own_digits(settings.OWN_DIGITS.read(store))
        self.speaker.set_volume(settings.VOLUME.read(store))
        self._take_on(self._computers.suited_to(self.audience))

    def suit(self, players: Sequence[Player]) -> bool:
        """Call it before making a screen for them. Returns whether anything changed."""
        return self._suit([player.child for player in players if not player.computer])

    def _suit(self, audience: Audience) -> bool:
        self.audience, access = audience, self._computers.suited_to(audience)
        if changed := access != self.access:
            self._take_on(access)
        return changed

    def _take_on(self, access: Access) -> None:
        self.access: Access = access
        use_language(access.language)
        QGuiApplication.setLayoutDirection(reading_direction())
        look.colours = STRONG if access.high_contrast else GENTLE
        look.text_scale = 1.25 if access.large_text else 1.0
        look.less_motion, look.numerals = access.less_motion, access.numerals
        # Every colour is ours, so a dark desktop theme changes nothing.
        self.window.setPalette(QPalette(QColor(look.colours.card), QColor(look.colours.page)))
        self.window.setWindowTitle(_("Math Dice"))

    # The stack.

    def push(self, screen: Screen) -> None:
        behind = self.screens[-1:]
        self.screens.append(screen)
        self._bring_to_front()
        for each in behind:
            each.hide()

    def pop(self) -> None:
        self.close_screen(self.screens[-1])

    def close_screen(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            (self._bring_to_front if self.screens else self.home)()
        discard([screen])

    def go(self, screen: Screen) -> None:
        closed, self.screens = self.screens, [screen]
        self._bring_to_front()
        discard(closed)

    def _bring_to_front(self) -> None:
        self.speaker.voice.hush()
        screen = self.screens[-1]
        self._suit(screen.audience)
        if screen.guarded:
            self.picked = []
        screen.setGeometry(self.window.rect())
        screen.show()
        self.stirred()
        screen.arrived()
        for tell in self.listeners:
            tell(self.screens[-1])  # on arriving it may have given way to another

    @property
    def _minder(self) -> Screen:
        """The grown-ups' area locks even with a notice in front of it."""
        return self.screens[0 if self.screens[0].guarded else -1]

    def stirred(self) -> None:
        self._idle.start(round(self._minder.idle_seconds * 1000))

    def _left_alone(self) -> None:
        if not self.busy:
            self.attempt(self._minder.idle)

    def drop_input(self) -> None:
        if DEAF_SECONDS:
            self.deaf.start(round(DEAF_SECONDS * 1000))

    def leave(self) -> None:
        self.kiosk = False
        self.window.close()

    # Trouble.

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Problem as problem:
            self.report(problem)

    def report(
        self, problem: Problem, title: str = "", again: Callable[[], object] = nothing
    ) -> None:
        from mathdice.ui.grown_ups.rescue import PlugIn

        if isinstance(problem, Damaged) and problem.path == self.store.path:
            self._damaged(self.store.home, problem)
        elif not (isinstance(problem, Unplugged) and self.store.path.name == FILE_NAME):
            self.push(Notice(self, title or _("That did not work"), str(problem)))
        elif not any(isinstance(screen, PlugIn) for screen in self.screens):
            self.push(PlugIn(self, self.store, problem, again))

    # The routes.

    def begin(self) -> None:
        in_use = entries.ever_added(self.store) or classes.several(self.store.home)
        if in_use or not settings.OFFER_NEW_PLAYER.read(self.store):
            self.start_over()
        else:
            self.new_player("")

    def home(self) -> None:
        """The page of the child who is picked, or the first screen."""
        from mathdice.ui.home.company import as_they_are_now, host
        from mathdice.ui.home.my_page import MyPage

        self.picked = as_they_are_now(self.store, self.picked)
        if self.picked:
            self.suit([host(self.picked), *self.picked])
            self.go(MyPage(self, self.store, self.speaker))
        else:
            self.start_over()

    def start_over(self) -> None:
        from mathdice.ui.home.screen import Home

        self.picked = []
        self.suit([])
        self.go(Home(self, self.store, self.speaker))

    def new_player(self, group: str) -> None:
        from mathdice.ui.home.new_player import NewPlayer

        self.go(NewPlayer(self, self.store, group))

    def set_up(self, game: "AnyGame") -> None:
        from mathdice.ui.home.set_up import SetUp

        self.go(SetUp(self, self.store, self.speaker, game))

    def start(self, game: "AnyGame") -> None:
        from mathdice.play.sitting import Sitting
        from mathdice.progress.house_rules import house_rules

        rules = house_rules(self.store, game, first_sides(self.picked))
        self.play(Sitting(self.store, game, self._now(self.picked), rules))

    def sail(self, player: Player, deep: bool, island: str = "") -> None:
        from mathdice.engine.match import HouseRules
        from mathdice.learning.trips.kinds import island_trip
        from mathdice.play.sitting import Sitting

        game = island_trip(deep)
        rules = HouseRules.usual(game, options={"island": island} if island else {})
        self.play(Sitting(self.store, game, self._now([player]), rules))

    def _now(self, players: Sequence[Player]) -> list[Player]:
        """With the help level and the things that they have just chosen."""
        now = {child.id: Player.of(child) for child in children.active(self.store)}
        return [now.get(each.child.id, each) if each.child else each for each in players]

    def play(self, sitting: "Sitting") -> None:
        self.suit(sitting.from_here)
        if sitting.fishing:
            from mathdice.ui.sea.screen import Sea

            self.go(Sea(self, sitting, self.speaker))
        else:
            from mathdice.ui.table.screen import Table

            self.go(Table(self, sitting, self.speaker))

    def finished(self, sitting: "Sitting") -> None:
        if not sitting.fishing:
            from mathdice.ui.table.winner import Winner

            self.suit(sitting.players)
            return self.go(Winner(self, sitting, self.speaker))
        self.picked = list(sitting.players)
        self.my_island(sitting.players[0], sitting)
        self.drop_input()

    def my_island(self, player: Player, trip: "Sitting | None" = None) -> None:
        from mathdice.ui.island.screen import Island

        self.suit([player])
        self.go(Island(self, self.store, self.speaker, self._now([player])[0], trip))

    def grown_ups(self) -> None:
        from mathdice.ui.grown_ups.unlock import knock

        def load_ahead() -> None:
            import mathdice.ui.grown_ups.reports.week  # noqa: F401

        self.view = View()
        self.suit([])
        knock(self, self.store)
        QTimer.singleShot(100, self.window, load_ahead)  # while the grown-up reads the question

    def class_page(self, then: Callable[[], object] = nothing) -> None:
        from mathdice.ui.grown_ups.reports.figures_page import show_figures
        from mathdice.ui.grown_ups.reports.week import week_page

        show_figures(self, self.store, week_page, then)

    def tab(self, tab: Tab) -> None:
        if tab == Tab.WEEK:
            self.class_page()
        elif tab == Tab.GROWTH:
            from mathdice.ui.grown_ups.reports.growth import show_growth

            show_growth(self, self.store)
        else:
            from mathdice.ui.grown_ups import settings as settings_tab
            from mathdice.ui.grown_ups.children.page import Pupils
            from mathdice.ui.grown_ups.computers.page import Data
            from mathdice.ui.grown_ups.work.page import SetWork

            pages: dict[Tab, Callable[[Router, Store], Screen]] = {
                Tab.WORK: SetWork,
                Tab.CHILDREN: Pupils,
                Tab.COMPUTERS: Data,
                Tab.SETTINGS: settings_tab.Settings,
            }
            self.go(pages[tab](self, self.store))
