"""What opening the window can raise. Importing this does not load pygame."""


class NoDisplay(Exception):
    """There is no screen to open a window on."""
