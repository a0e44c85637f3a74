"""What to say at the end of a trip."""

from mathdice.i18n import _, ngettext
from mathdice.learning.skills import Met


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
