"""The pictures of a sum. `picture` paints whichever suits its way."""
