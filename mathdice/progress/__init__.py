"""Children, their games and tries, set work, and erasing."""
