"""Taking back real dice that were tapped in wrongly."""

from mathdice.engine.dice import Faces
from mathdice.engine.steps import Fell, Moved, Plain
from mathdice.play.sitting import Sitting


def _slip(sitting: Sitting) -> tuple[int, Fell] | None:
    """Where the dice were last tapped in, if nothing has been answered since."""
    match = sitting.match
    if sitting.taps_in_dice and not match.misses and any(die.face for die in match.dice):
        for at, step in reversed(list(enumerate(sitting.steps))):
            if not isinstance(step, Moved) and step != Plain.PASS:
                return (at, step) if isinstance(step, Fell) else None
    return None


def can_fix_dice(sitting: Sitting) -> bool:
    return _slip(sitting) is not None


def fix_dice(sitting: Sitting) -> Faces:
    """Returns the faces, to be corrected."""
    slip = _slip(sitting)
    assert slip
    sitting.go_back_to(slip[0])
    return slip[1].faces
