"""A trip on screen: the water above and the deck below."""
