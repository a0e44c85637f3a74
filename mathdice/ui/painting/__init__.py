"""Painters, each used wherever its subject appears: on screen and on paper."""

from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import card, fill, icon, picture, ring, sign, stroke
from mathdice.ui.painting.text import CENTRE, LEFT, RIGHT, WRAP, width_of, write
from mathdice.ui.painting.theme import colour_of, look
