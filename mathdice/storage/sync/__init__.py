"""A class's computers, kept alike through a stick or a shared folder."""
