"""The commands that open a game or fill a store with simulated play."""

import re
from argparse import Namespace
from datetime import date

from mathdice.cli.shared import opened, window
from mathdice.engine.match import HouseRules, Match
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.names import checked, name_key
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.storage.store import Store


def play(arguments: Namespace) -> None:
    # All of it is checked before the window opens or anyone is added.
    game, names = PLAYABLE[arguments.game], [checked(name) for name in arguments.player]
    for at, name in enumerate(names):
        if name_key(name) in map(name_key, names[:at]):
            raise Problem(_("{name} is named twice.", name=name))
    given = {rule: getattr(arguments, rule) for rule in ("sides", "cup", "goal", "island")}
    options = {rule: value for rule, value in given.items() if value is not None}
    game = game.variant(options)
    faces = [] if arguments.dice is None else re.split(r"[,;\s]+", arguments.dice.strip(",; "))
    if not set(faces) <= set(map(str, game.die.faces)):
        words = _("--dice takes faces from 1 to {most}, such as 3,2,1.", most=game.die.faces[-1])
        raise Problem(words)
    rounds = game.rounds if arguments.rounds is None else arguments.rounds
    rules = HouseRules(rounds, game.lowest or arguments.lowest, False, [*map(int, faces)], options)
    Match.begin(game, len(names), rules.rounds, rules.lowest)

    def first_game(store: Store) -> Sitting:
        people = children.find_or_add(store, names, arguments.group)
        chosen = arguments.rounds is not None
        return Sitting(store, game, [*map(Player.of, people)], rules, rounds_chosen=chosen)

    window(arguments, first_game)


def demo(arguments: Namespace) -> None:
    from mathdice.play import demo

    demo.check_size(arguments.children, arguments.days)
    with opened(arguments, create=True) as store:
        demo.fill(store, arguments.children, arguments.days, date.today())
        print(_("Simulated children are now in {folder}.", folder=store.folder))
