"""A few children are a family, and are never called a class."""

from mathdice.i18n import N_, _
from mathdice.progress import children
from mathdice.storage.store import Store

_AT_HOME = {
    "Class code": N_("Family code"),
    "Classes": N_("More…"),
    "Class overview": N_("Overview"),
    "Leave the class": N_("Stop syncing"),
    "The class's name": N_("The family's name"),
    "Our class": N_("Our family"),
    "Start a class": N_("Start syncing"),
    "Start another class": N_("Start afresh"),
    "No class yet": N_("Not syncing yet"),
    "One class on several computers": N_("One family on several computers"),
    "Sync here first. That starts your class and shows its code.": N_(
        "Sync here first. That shows your family's code."
    ),
    "Choose a stick or a shared folder, to start a class or to join one.": N_(
        "Choose a stick or a shared folder, to keep two computers alike."
    ),
    "Plug the class's stick in at the first screen, and it syncs by itself.": N_(
        "Plug the stick in at the first screen, and it syncs by itself."
    ),
    "The PIN is for the whole class, so type the class code first.": N_(
        "The PIN is for all your computers, so type their code first."
    ),
}


def is_family(store: Store) -> bool:
    return 0 < len(children.active(store)) <= children.MOST_IN_A_FAMILY


def worded(store: Store, message: str) -> str:
    """The message translated, in the words that suit this computer's children."""
    return _(_AT_HOME[message] if is_family(store) else message)
