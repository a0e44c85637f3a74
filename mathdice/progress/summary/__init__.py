"""What is worked out from a child's tries, cached so that years of play are not read each time.

To cache another figure, add a field to `Summary` if a page of the class or a game needs it, or to
`Counts` if only a child's report does. Figures cached by the earlier code are then discarded.
"""

from mathdice.progress.summary.cache import counts_of, status_before, summary_of, voyage_of
from mathdice.progress.summary.counts import ANY_DAY, Days, Miss
from mathdice.progress.summary.figures import Kind, Status, Summary
from mathdice.progress.summary.growth import FINISHED, Position
