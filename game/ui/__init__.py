"""The window. Nothing else imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # sizes in points, and drawing in pixels
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of words


class NoDisplay(Exception):
    """There is no screen to open a window on. Importing this does not load pygame."""
