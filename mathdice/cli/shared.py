"""What the commands share. A command imports the rest as it runs, so that all start quickly."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from mathdice.errors import Problem
from mathdice.i18n import _, use_language, use_own_digits
from mathdice.paths import data_dir
from mathdice.storage import classes
from mathdice.storage.settings import LANGUAGE, OWN_DIGITS
from mathdice.storage.store import Damaged, Store

if TYPE_CHECKING:
    from mathdice.play.sitting import Sitting


def chosen_home(arguments: Namespace) -> Path:
    return classes.named(data_dir(arguments.data_dir), arguments.class_name)


def opened(arguments: Namespace, create: bool, home: Path | None = None) -> Store:
    """The chosen class's store, checked for damage. Its language setting then applies."""
    from mathdice.storage.moving import clear_up

    try:
        with (store := Store.open(home or chosen_home(arguments), create)).suspected():
            store.check()
    except Damaged as damage:
        raise Problem(f"{damage} {_('Open the window to rescue it.')}") from damage
    clear_up(store)
    if not arguments.language and (language := LANGUAGE.read(store)):
        use_language(language)
    use_own_digits(OWN_DIGITS.read(store))
    return store


def note(line: object) -> None:
    print(line, file=sys.stderr)


def qt() -> ModuleType:
    """Import `mathdice.ui.launch`, or say which of Qt's system libraries to install."""
    try:
        from mathdice.ui import launch
    except ImportError as error:
        packages = "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0"
        words = _(
            "Qt cannot be loaded ({reason}). On Debian or Ubuntu: sudo apt install {packages}"
        )
        raise Problem(words.format(reason=error, packages=packages)) from error
    return launch


def window(arguments: Namespace, first_game: "Callable[[Store], Sitting] | None" = None) -> None:
    named = first_game or arguments.class_name is not None
    home = chosen_home(arguments) if named else classes.last_shown(data_dir(arguments.data_dir))
    qt().open_window(
        home,
        first_game,
        language=arguments.language,
        mute=arguments.mute,
        fullscreen=arguments.fullscreen,
        kiosk=arguments.kiosk,
    )
