"""The few questions about the desktop that SDL can answer and pygame does not pass on."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame

_MAXIMISED = 0x80


@cache
def library() -> ctypes.CDLL:
    """The copy that pygame has loaded. Outside Windows, a module lends its libraries' names."""
    if sys.platform == "win32":  # by name alone, the standalone program would load a second copy
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    return ctypes.CDLL(pygame.base.__file__)


def desktop_sizes() -> list[tuple[int, int]]:
    """In points, as windows are measured. On Windows, pygame's own answer is in pixels."""
    return [area.size for area in _areas(library().SDL_GetDisplayBounds)]


def usable_areas() -> list[pygame.Rect]:
    """Each screen without its task bar, dock or menu bar. The main one is first."""
    return _areas(library().SDL_GetDisplayUsableBounds)


def _areas(ask: Callable[[int, object], object]) -> list[pygame.Rect]:
    areas = []
    for screen, size in enumerate(pygame.display.get_desktop_sizes()):
        area = (ctypes.c_int * 4)(0, 0, *size)
        ask(screen, area)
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
