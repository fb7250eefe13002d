"""Takes each event from the keyboard, the mouse and gamepads to whoever should have it."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.ui.actions import PAD_KEYS, Action, keymap
from game.ui.drawing.box import Point
from game.ui.gamepad import PAD_EVENTS, Gamepads, Pad, PadMake
from game.ui.key_presses import HELD_KEYS, KeyPress, key_press
from game.ui.scene import Scene
from game.ui.widgets.widget import NOWHERE

if TYPE_CHECKING:
    from game.ui.app import App

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.held: set[int] = set()  # pygame key codes
        self.gamepads = Gamepads()
        self.pointer: Point = NOWHERE  # in design units
        self._key_was_shortcut = False
        self._scrolled = pygame.Vector2()  # what a trackpad has sent towards the next notch
        keymap.pad = None

    def holds(self, action: Action) -> bool:
        return not self.held.isdisjoint(HELD_KEYS[action]) or self.gamepads.holds(action.value.pad)

    def update(self, scene: Scene) -> bool:
        """True if a direction held on a gamepad has acted again."""
        if button := self.gamepads.update(self._app.now):
            self._button_down(scene, button)
        return button is not None

    def handle(self, scene: Scene, event: pygame.Event) -> bool:
        """True if the screen may have changed."""
        if event.type in PAD_EVENTS:
            return self._gamepad(scene, event)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._show_caps_of(None)
        if event.type in _MOUSE:
            return self._mouse(scene, event)
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(scene, event)
        scene.on_event(event)
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(scene, event)
            case pygame.KEYUP:
                self.held.discard(event.key)
                self._key_was_shortcut = False
            case pygame.TEXTINPUT:
                if self._key_was_shortcut or not scene.focus.editor:
                    return False
                scene.focus.on_typing(event)
            case pygame.WINDOWLEAVE:
                self.pointer = scene.focus.pointer = NOWHERE
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                self.gamepads.let_go()
        return True

    def _gamepad(self, scene: Scene, event: pygame.Event) -> bool:
        pads, before = self.gamepads, len(self.gamepads)
        button = pads.press_in(event, self._app.now)
        if len(pads) != before:
            self._app.toast(f"Gamepad {'connected' if len(pads) > before else 'disconnected'}")
            self._show_caps_of(pads.make if pads else None)
        if button:
            self._show_caps_of(pads.make)
            self.pointer = scene.focus.pointer = NOWHERE
            pygame.mouse.set_visible(False)
            self._button_down(scene, button)
        return button is not None or event.type == pygame.CONTROLLERBUTTONUP

    def _show_caps_of(self, pad: PadMake | None) -> None:
        if pad is not keymap.pad:
            keymap.pad = pad
            self._app.repaint()

    def _button_down(self, scene: Scene, button: Pad) -> None:
        focus = scene.focus
        press = KeyPress(PAD_KEYS.get(button, ""), button, self.gamepads.holds(Pad.A))
        if press.among(HELD_KEYS):
            return
        if Action.HELP in press:
            scene.show_help()
        elif Action.PRESS in press and focus.focused and focus.focused.is_pressable:
            focus.press(focus.focused)
        elif not focus.editor:
            self._shortcut(scene, press)
        elif not focus.on_pad_in_field(press) and Action.BACK not in press:
            scene.refresh()
            self._shortcut(scene, press)

    def _key_down(self, scene: Scene, event: pygame.Event) -> None:
        press, repeated = key_press(event), event.key in self.held
        self.held.add(event.key)
        if not repeated:  # the letter that opens a field must not also be typed into it
            self._key_was_shortcut = scene.focus.editor is None
        if not press or (repeated and not press.may_repeat):
            return
        if Action.FULL_SCREEN in press:
            self._app.toggle_full_screen()
        elif Action.HELP in press:
            scene.show_help()
        elif scene.focus.editor:
            self._type(scene, event, press)
        else:
            self._shortcut(scene, replace(press, is_dragging=pygame.K_SPACE in self.held))

    def _type(self, scene: Scene, event: pygame.Event, press: KeyPress) -> None:
        field = scene.focus.focused
        scene.focus.on_typing(event, press)
        if Action.CONFIRM in press and scene.focus.focused is field and scene is self._app.scene:
            scene.refresh()  # what was typed may have enabled or disabled the default
            self._shortcut(scene, press)

    def _shortcut(self, scene: Scene, press: KeyPress) -> None:
        if scene.on_key(press):
            return
        if Action.BACK in press:
            scene.back()
        elif Action.MUTE in press:
            self._app.toggle_mute()
        else:
            scene.on_unused_key(press)

    def _wheel(self, scene: Scene, event: pygame.Event) -> bool:
        """Scenes and widgets hear only of whole notches."""
        for axis, name in enumerate("xy"):
            amount = event.dict.get(f"precise_{name}", event.dict.get(name, 0))
            has_turned_back = amount * self._scrolled[axis] < 0
            self._scrolled[axis] = amount + (0 if has_turned_back else self._scrolled[axis])
        across, up = map(int, self._scrolled)
        self._scrolled -= (across, up)
        if across or up:
            scene.on_event(pygame.Event(pygame.MOUSEWHEEL, x=across, y=up))
        if up and (widget := scene.focus.at(self.pointer)):
            widget.on_wheel(up)
        return bool(across or up)

    def _mouse(self, scene: Scene, event: pygame.Event) -> bool:
        if not pygame.mouse.get_visible():
            pygame.mouse.set_visible(True)
        pixel = pygame.Vector2(event.pos) * self._app.window.pixels_to_a_point
        self.pointer = point = pixel / self._app.canvas.scale
        scene.on_event(event)
        if scene.focus.editor:
            scene.focus.editor.handle(pygame.Event(event.type, event.dict | {"pos": tuple(pixel)}))
        if event.type == pygame.MOUSEMOTION:
            return scene.focus.on_motion(point)
        left = event.button == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONUP:
            if left:
                scene.focus.on_release(point)
        elif event.button <= pygame.BUTTON_RIGHT and not (left and scene.focus.on_press(point)):
            scene.on_press(point, event.button)
        return True
