"""Work that a teacher has set, how much of it is done, and its marks."""

from mathdice.progress.set_work.counting import (
    Piece,
    counts_for,
    newly_finished,
    note_new_game,
    work_of,
    work_on,
)
from mathdice.progress.set_work.plan import (
    FURTHEST,
    MOST_SUMS,
    USUAL_SUMS,
    Plan,
    Task,
    Who,
    monday_of,
)
from mathdice.progress.set_work.planning import (
    change,
    end,
    give,
    not_over,
    plans,
    put,
    usual_day,
    waiting,
)
