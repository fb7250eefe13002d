"""Keys by the names that buttons show: "F", "7", "Enter", "Esc", "PgUp", "+", "Ctrl+Z"."""

import pygame

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
MAY_REPEAT = {*ARROWS, "Backspace", "Delete"}  # held down, these move or erase but never act

NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}


def key_name(event: pygame.Event) -> str:
    """The name of a pressed key, or "" for one that has none, such as Shift."""
    name = NAMES.get(event.key) or (chr(event.key).upper() if 32 < event.key < 0x2000 else "")
    if event.unicode in ("+", *"0123456789"):  # some layouts need Shift for these
        name = event.unicode
    if name and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+{name}"
    if name and event.mod & pygame.KMOD_LALT:
        return f"Alt+{name}"
    return "Shift+Tab" if name == "Tab" and event.mod & pygame.KMOD_SHIFT else name
