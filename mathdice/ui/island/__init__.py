"""The child's own island, where every trip ends."""
