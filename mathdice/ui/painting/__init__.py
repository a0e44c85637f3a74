"""Boxes, shapes, images, text and colours: painting that knows nothing of the game."""

from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.mirror import left_to_right
from mathdice.ui.painting.shapes import card, fill, icon, oval, picture, ring, stroke, wash
from mathdice.ui.painting.text import CENTRE, LEFT, RIGHT, WRAP, width_of, write
from mathdice.ui.painting.theme import look
