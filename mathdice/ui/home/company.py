"""Who may join a child, and the game that they left unfinished together."""

from collections.abc import Sequence

from mathdice.engine.game import MOST_SEATS
from mathdice.i18n import _, ngettext
from mathdice.play.players import COMPUTERS, GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.progress.set_work import Piece, counts_for
from mathdice.storage import settings
from mathdice.storage.store import Store


def visitors(store: Store) -> list[Player]:
    kinds = list(COMPUTERS) if settings.OFFER_COMPUTERS.read(store) else []
    return [*map(Player, [*kinds, GUEST] if settings.OFFER_GUEST.read(store) else kinds)]


def as_they_are_now(store: Store, picked: Sequence[Player]) -> list[Player]:
    """The players read afresh, less any no longer on offer. Empty if only computers are left."""
    known = {entry: Player.of(child) for child in children.active(store) for entry in child.ids}
    offered = visitors(store)
    now = (
        known.get(player.child.id) if player.child else player if player in offered else None
        for player in picked
    )
    here = [player for player in dict.fromkeys(now) if player]
    return [] if all(player.computer for player in here) else here


def host(picked: Sequence[Player]) -> Player:
    """Whose page it is: the first child's, or else the guest's."""
    return min(picked, key=lambda player: (player.computer, not player.child))


def toggle(picked: list[Player], player: Player) -> str:
    """Seat or unseat a player; the only human moves to the last seat. Returns any refusal."""
    if player in picked:
        picked.remove(player)
        if all(other.computer for other in picked):
            picked.append(player)
    elif len(picked) == MOST_SEATS:
        return ngettext(
            "The table is full: {count} can play.",
            "The table is full: {count} can play.",
            MOST_SEATS,
        )
    else:
        picked.append(player)
    return ""


def unfinished(store: Store, picked: Sequence[Player], work: Piece | None = None) -> Sitting | None:
    """These players' game to carry on. One that the teacher has hidden must be set work."""
    sitting = Sitting.unfinished(store, picked)
    if sitting and work and counts_for(store, work, sitting.record.id):
        return sitting
    return None if sitting and sitting.game.key in settings.HIDDEN_GAMES.read(store) else sitting


def carry_on_words(sitting: Sitting) -> str:
    return _("Carry on: {game}", game=_(sitting.game.title))
