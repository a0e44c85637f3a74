"""Children who share a name. They are two children unless a grown-up says otherwise."""

from collections import defaultdict

from mathdice.names import name_key
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.storage.store import Store, among


def last_game(store: Store, child: Child) -> tuple[int, str, str]:
    """The computer, day and game of their last game; with none, just where they were added."""
    played = store.run(
        "SELECT computer, day, game FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} ORDER BY stamp DESC LIMIT 1"
    )
    named_on = "SELECT editor, '', '' FROM details WHERE child = ? AND field = 'name'"
    computer, day, game = (played or store.run(named_on, child.id) or [(0, "", "")])[0]
    return computer, day, game


def undecided(store: Store, people: list[Child]) -> list[list[Child]]:
    """The sets of children with one name that no grown-up has yet joined or kept apart."""
    by_name = defaultdict(list)
    for child in people:
        if not child.archived:
            by_name[name_key(child.name), child.simulated].append(child)

    def unasked(one: Child, other: Child) -> bool:
        return children.marks(store, one).isdisjoint(f"not:{entry}" for entry in other.ids)

    def proposals(same: list[Child]) -> list[list[Child]]:
        """Split them into sets, none of which holds two who are known to be different."""
        lots: list[list[Child]] = []
        for child in same:
            fitting = [lot for lot in lots if all(unasked(child, each) for each in lot)]
            if fitting:
                fitting[0].append(child)
            else:
                lots.append([child])
        return [lot for lot in lots if len(lot) > 1]

    found = []
    for same in by_name.values():
        by_group = defaultdict(list)
        for child in same:
            by_group[name_key(child.group)].append(child)
        # Those in one group come first; whether groups share a child is asked the next time.
        within = [lot for group in by_group.values() for lot in proposals(group)]
        found += within if within and len(by_group.keys() - {""}) > 1 else proposals(same)
    return found
