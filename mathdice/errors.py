"""The one kind of error that users are meant to read."""


class Problem(Exception):
    """Something could not be done, and nothing was lost. The text is one translated line."""
