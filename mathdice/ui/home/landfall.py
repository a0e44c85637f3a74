"""The end of a trip: what it changed, and what to say of it."""

from typing import NamedTuple

from mathdice.i18n import _, ngettext
from mathdice.learning.skills import Met
from mathdice.learning.voyage import Voyage


def what_went_well(done: list[Met]) -> str:
    """Effort first, and only the good news."""
    lines = [ngettext("You did {count} sum.", "You did {count} sums.", len(done))]
    right = sum(met.right for met in done)
    if right == len(done):
        lines.append(_("You got them all right first time!"))
    else:
        if right:
            words = ngettext(
                "You got {count} right first time!", "You got {count} right first time!", right
            )
            lines.append(words)
        lines.append(_("You kept going at the tricky ones."))
    return " ".join(lines)


class Landfall(NamedTuple):
    """A trip that has just ended, for the child's page to celebrate."""

    before: Voyage
    sums: list[Met]
    deep: bool

    def _newly_done(self, now: Voyage) -> list[str]:
        return [key for key in now.done if key not in self.before.done]

    def island_won(self, now: Voyage) -> str:
        """The island that this trip finished, or else the furthest that is done."""
        return (self._newly_done(now) or now.done or [""])[-1]

    def words(self, now: Voyage) -> str:
        praise = what_went_well(self.sums)
        return f"{_('You finished an island!')} {praise}" if self._newly_done(now) else praise
