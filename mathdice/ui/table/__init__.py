"""A game on screen: the felt tray, the score sheet and the winner."""
