"""The few questions about the desktop that SDL can answer and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame

_MAXIMISED = 0x80


@cache
def library() -> ctypes.CDLL:
    """The copy that pygame has loaded. Outside Windows, a module lends its libraries' names."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def usable_areas() -> list[pygame.Rect]:
    """Each screen without its task bar, dock or menu bar. The main one is first."""
    areas = []
    for screen, size in enumerate(pygame.display.get_desktop_sizes()):
        area = (ctypes.c_int * 4)(0, 0, *size)
        library().SDL_GetDisplayUsableBounds(screen, area)
        areas.append(pygame.Rect(*area))
    return areas


def is_maximised(window: pygame.Window) -> bool:
    find = library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return bool(library().SDL_GetWindowFlags(ctypes.c_void_p(find(window.id))) & _MAXIMISED)


def place_of_key(character: str) -> int:
    """The scancode of the key that gives it on the present layout, unshifted; 0 if none does."""
    return int(library().SDL_GetScancodeFromKey(ord(character)))


def gamepad_type(device_index: int) -> int:
    """An SDL_GameControllerType."""
    return int(library().SDL_GameControllerTypeForIndex(device_index))
