"""The games. A new one is a file here and a line in this list."""

from mathdice.engine.game import AnyGame
from mathdice.games.plus_minus import PlusMinus
from mathdice.games.race import Race
from mathdice.games.ship_captain_crew import ShipCaptainCrew
from mathdice.games.shut_the_box import ShutTheBox
from mathdice.games.target import Target
from mathdice.games.threes_away import ThreesAway
from mathdice.games.treasure import Treasure
from mathdice.games.yatzy import Yatzy

_ALL: list[AnyGame] = [
    PlusMinus(),
    Race(),
    Target(),
    Treasure(),
    ShipCaptainCrew(),
    ThreesAway(),
    ShutTheBox(),
    Yatzy(),
]
GAMES = {game.key: game for game in _ALL}
