"""Painters that know the game, each used wherever its subject appears: screen and paper."""
