"""Controls that know neither the game nor the store."""

from mathdice.ui.kit.button import Button, Switch, one_of
from mathdice.ui.kit.canvas import Canvas, Drawing, Label, Motion, Picture, box_of, place, place_all
from mathdice.ui.kit.fields import style, text_field
