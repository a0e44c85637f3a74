"""The Children tab: class lists, settings, joining, sending and erasing."""
