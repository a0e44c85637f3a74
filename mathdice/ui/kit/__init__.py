"""Controls that know neither the game nor the store."""

from mathdice.ui.kit.button import Button, Switch, one_of
from mathdice.ui.kit.canvas import (
    Canvas,
    Drawing,
    Label,
    Motion,
    Picture,
    box_of,
    keep_left_to_right,
    place,
    place_all,
    place_as_read,
)
