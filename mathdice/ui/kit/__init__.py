"""What every screen is made of."""

from mathdice.ui.kit.button import Button, Switch, one_of
from mathdice.ui.kit.canvas import Canvas, Drawing, Label, Motion, Picture, box_of, place, place_all
from mathdice.ui.kit.fields import style, text_area, text_field
from mathdice.ui.kit.notice import Choice, Notice
from mathdice.ui.kit.screen import BAR, Router, Screen, Tab, nothing
