"""A sum's picture, whichever its way calls for."""

from PySide6.QtGui import QPainter

from mathdice.learning.ways import Aid
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.mirror import left_to_right
from mathdice.ui.widgets.painters.sums.columns import columns
from mathdice.ui.widgets.painters.sums.counters import ten_frames
from mathdice.ui.widgets.painters.sums.number_line import number_line
from mathdice.ui.widgets.painters.sums.rods import tens_and_ones
from mathdice.ui.widgets.painters.sums.scene import Scene

_PAINTERS = {Aid.FRAMES: ten_frames, Aid.RODS: tens_and_ones, Aid.COLUMNS: columns}


def sum_picture(painter: QPainter, box: Box, scene: Scene, made: float, intro: float = 1) -> None:
    """`made` counts the presses so far, and its fraction is how far the next move has gone."""
    with left_to_right(painter, box):
        if scene.route.aid == Aid.LINE:
            number_line(painter, box, scene, made, intro)
        else:
            _PAINTERS[scene.route.aid](painter, box, scene, made)
