"""What a sync did, and how that is told to a grown-up."""

from dataclasses import dataclass, field
from pathlib import Path

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.names import some
from mathdice.storage import merging


@dataclass
class Outcome:
    code: str
    home: Path  # of the class on this computer
    new_children: int = 0
    new_answers: int = 0
    changed: bool = False  # it changed something on this computer
    alone: bool = False  # the folder had nothing of the class to bring in
    others: bool = False  # another class uses the folder too
    erased: list[str] = field(default_factory=list)  # the names of those whom it hid
    back: list[str] = field(default_factory=list)  # and of those whom it brought back
    skipped: list[Problem] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)  # left out, now or at an earlier sync too
    old_files: list[Path] = field(default_factory=list)  # they wait for a grown-up's look

    @property
    def left_out(self) -> str:
        words = [_("Left out: {problem}", problem=each) for each in self.skipped[:3]]
        if self.damaged:
            advice = _("Once every computer has synced, nothing is missing: delete {files}.")
            words.append(advice.format(files=some([file.name for file in self.damaged])))
        return " ".join(words)

    def __str__(self) -> str:
        if self.alone:
            return _("This computer's answers are there now. No other computer's were.")
        words = [_("Synced."), merging.news_text(self.new_children, self.new_answers)]
        if self.erased:
            words.append(_("Erased on another computer: {names}.", names=some(self.erased)))
        if self.back:
            words.append(_("Brought back on another computer: {names}.", names=some(self.back)))
        return " ".join(words)
