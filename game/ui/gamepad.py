"""Gamepads, plugged in at any time. Sticks and triggers count as buttons, and directions repeat."""

import math
from contextlib import suppress
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller

from game.ui import sdl

FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09  # seconds
AWAKE_SECONDS = 300  # a desktop does not see a gamepad, and would blank the screen in mid-hand
_PUSHED, _LET_GO = 0.6, 0.4  # of an axis's travel; between the two, a tremor changes nothing
_FULL_TRAVEL = 32767


class Pad(Enum):
    """By their names on an Xbox's pad. The left stick does as the D-pad."""

    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    LB = "LB"
    RB = "RB"
    LT = "LT"
    RT = "RT"
    VIEW = "View"
    MENU = "Menu"
    LEFT_CLICK = "LS"
    RIGHT_CLICK = "RS"
    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    STICK_UP = "R↑"
    STICK_DOWN = "R↓"
    STICK_LEFT = "R←"
    STICK_RIGHT = "R→"


class PadMake(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


DIRECTIONS = {Pad.LEFT: (-1, 0), Pad.RIGHT: (1, 0), Pad.UP: (0, -1), Pad.DOWN: (0, 1)}
_REPEATING = {*DIRECTIONS, Pad.STICK_UP, Pad.STICK_DOWN}
_MAKES = {  # by SDL_GameControllerType
    **dict.fromkeys((3, 4, 7), PadMake.PLAYSTATION),
    **dict.fromkeys((5, 11, 12, 13), PadMake.NINTENDO),
}
_OTHER_NAMES = {
    PadMake.PLAYSTATION: {
        Pad.A: "Cross",
        Pad.B: "Circle",
        Pad.X: "Square",
        Pad.Y: "Triangle",
        Pad.LB: "L1",
        Pad.RB: "R1",
        Pad.LT: "L2",
        Pad.RT: "R2",
        Pad.VIEW: "Share",
        Pad.MENU: "Options",
        Pad.LEFT_CLICK: "L3",
        Pad.RIGHT_CLICK: "R3",
    },
    PadMake.NINTENDO: {  # SDL reports A, B, X and Y by their labels, wherever they lie
        Pad.LB: "L",
        Pad.RB: "R",
        Pad.LT: "ZL",
        Pad.RT: "ZR",
        Pad.VIEW: "−",
        Pad.MENU: "+",
    },
}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Pad.A,
    pygame.CONTROLLER_BUTTON_B: Pad.B,
    pygame.CONTROLLER_BUTTON_X: Pad.X,
    pygame.CONTROLLER_BUTTON_Y: Pad.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Pad.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Pad.RB,
    pygame.CONTROLLER_BUTTON_BACK: Pad.VIEW,
    pygame.CONTROLLER_BUTTON_START: Pad.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Pad.LEFT_CLICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Pad.RIGHT_CLICK,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Pad.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Pad.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Pad.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Pad.RIGHT,
}
AXES = {  # what each is at its low end, and at its high end
    pygame.CONTROLLER_AXIS_LEFTX: (Pad.LEFT, Pad.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Pad.UP, Pad.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (Pad.STICK_LEFT, Pad.STICK_RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (Pad.STICK_UP, Pad.STICK_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Pad.LT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Pad.RT),
}
# SDL reports everything twice, as a bare joystick's and as a gamepad's. These are both.
PAD_EVENTS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)


class Glyph(str):
    """A button's name, for a sentence. Where a key cap would go, its picture is drawn."""

    button: Pad
    make: PadMake

    def __new__(cls, button: Pad, make: PadMake) -> "Glyph":
        glyph = super().__new__(cls, _OTHER_NAMES.get(make, {}).get(button, button.value))
        glyph.button, glyph.make = button, make
        return glyph


class Gamepads:
    """Any number play as one, so friends on a sofa need not pass one round."""

    def __init__(self) -> None:
        self.make = PadMake.XBOX  # of the one last used
        self._plugged_in: dict[int, tuple[controller.Controller, PadMake]] = {}
        self._held: dict[tuple[int, str, int], Pad] = {}  # by device, and button or axis
        self._repeat: tuple[Pad, float] | None = None  # and when it is next due
        self._pressed_at = -math.inf

    @staticmethod
    def start() -> None:
        """SDL then announces those already plugged in. It can be slow, so the menu goes first."""
        with suppress(pygame.error):  # a system may give no access to such devices
            controller.init()

    def __len__(self) -> int:
        return len(self._plugged_in)

    def holds(self, button: Pad | None) -> bool:
        return button in self._held.values()

    def let_go(self) -> None:
        self._held.clear()

    def press_in(self, event: pygame.Event, now: float) -> Pad | None:
        """Follow any of `PAD_EVENTS`, and give the button that has gone down, if one has."""
        device, button = event.dict.get("instance_id", 0), None
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._plugged_in.pop(device, None)
                self._held = {at: held for at, held in self._held.items() if at[0] != device}
            case pygame.CONTROLLERBUTTONDOWN if button := BUTTONS.get(event.button):
                self._held[device, "button", event.button] = button
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((device, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                button = self._move_axis(device, event.axis, event.value / _FULL_TRAVEL)
        if button:
            self._pressed_at = now
            if device in self._plugged_in:
                self.make = self._plugged_in[device][1]
            if button in _REPEATING:
                self._repeat = button, now + FIRST_REPEAT
        return button

    def update(self, now: float) -> Pad | None:
        """A held direction, when it is due again."""
        may_sleep = now - self._pressed_at > AWAKE_SECONDS
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)
        if not (self._repeat and self.holds(self._repeat[0]) and now >= self._repeat[1]):
            return None
        self._repeat = self._repeat[0], now + NEXT_REPEAT
        return self._repeat[0]

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # it has been pulled out again already
            pad = controller.Controller(index)
            make = _MAKES.get(sdl.gamepad_type(index), PadMake.XBOX)
            self._plugged_in[pad.as_joystick().get_instance_id()] = pad, make
            self.make = make

    def _move_axis(self, device: int, axis: int, travel: float) -> Pad | None:
        at, button = (device, "axis", axis), AXES[axis][travel > 0]
        if abs(travel) < _LET_GO or self._held.get(at) is not button:
            self._held.pop(at, None)
        if button is None or abs(travel) < _PUSHED or at in self._held:
            return None
        self._held[at] = button
        return button
