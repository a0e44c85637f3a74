"""Painters, each used wherever its subject appears: on screen and on paper."""
