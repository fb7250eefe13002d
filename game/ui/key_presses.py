"""A press of a key or a gamepad's button, and how the keyboard's events become presses."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

import pygame

from game.ui import sdl
from game.ui.actions import ARROWS, Action
from game.ui.gamepad import Pad


@dataclass(frozen=True, slots=True)
class KeyPress:
    """Ask it `Action.FOLD in press`."""

    key: str  # by the name that a key cap shows: "F", "7", "Enter", "PgUp", "+", "Ctrl+Z"
    button: Pad | None = None  # if it comes from a gamepad
    is_dragging: bool = False  # what presses a control is being held meanwhile

    def __contains__(self, action: object) -> bool:
        if not isinstance(action, Action):
            return False
        return self.button in action.buttons if self.button else self.key in action.keys

    def among(self, actions: Iterable[Action]) -> Action | None:
        return next((action for action in actions if action in self), None)

    @property
    def heading(self) -> tuple[int, int] | None:
        """The way that an arrow points, across and down."""
        arrow = self.among(ARROWS)
        return ARROWS[arrow] if arrow else None

    @property
    def may_repeat(self) -> bool:
        """Held down, some keys move or erase. None acts twice."""
        return bool(self.heading) or self.key in ("Backspace", "Delete")


HELD_KEYS = {
    Action.HOLD_FOR_TOTALS: {pygame.K_LCTRL, pygame.K_RCTRL},
    Action.HOLD_TO_PEEK: {pygame.K_RSHIFT},
}
KEY_NAMES = {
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
    pygame.K_KP_PERIOD: ".",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}


# What an American keyboard has in each place.
_BY_PLACE = {
    **{getattr(pygame, f"KSCAN_{name}"): name for name in ascii_uppercase + "0123456789"},
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
}


def key_press(event: pygame.Event) -> KeyPress | None:
    """None for a key that has no name, such as Shift."""
    if not (name := KEY_NAMES.get(event.key) or _character(event)):
        return None
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI:
        return KeyPress(f"Ctrl+Cmd+{name}")
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return KeyPress(f"Ctrl+{name}")
    if event.mod & (pygame.KMOD_ALT if name == "Enter" else pygame.KMOD_LALT):  # the right may type
        return KeyPress(f"Alt+{name}")
    return KeyPress("Shift+Tab" if name == "Tab" and event.mod & pygame.KMOD_SHIFT else name)


def _character(event: pygame.Event) -> str:
    """What the layout has on the key; where that is no use, as in Cyrillic, its place decides."""
    own = chr(event.key).upper() if 32 < event.key < 127 else ""
    place = _BY_PLACE.get(event.dict.get("scancode", 0), "")
    if place.isdigit() and event.mod & pygame.KMOD_SHIFT:  # some layouts need it for a digit
        return place
    if place == "6" and sdl.place_of_key("a") == pygame.KSCAN_Q and not sdl.place_of_key("-"):
        return "-"  # SDL calls the whole row digits on AZERTY, where the French have their minus
    if place.isalpha() and not own.isalpha() and not sdl.place_of_key(place.lower()):
        return place
    return own or place
