"""The one screen on which every game is played, with its rules and its end."""
