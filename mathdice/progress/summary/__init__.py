"""The one cache of what is worked out from a child's tries."""
