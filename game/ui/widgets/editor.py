"""The caret, selection and clipboard of the field being typed in, from pygame_gui."""

from functools import lru_cache

import pygame
import pygame_gui

from game.names import printable
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face


@lru_cache(maxsize=2)
def _manager(screen: tuple[int, int], text_height: int) -> pygame_gui.UIManager:
    ink, brass = (pygame.Color(colour).hex for colour in (theme.INK, theme.BRASS))
    entry = {
        "colours": {
            "dark_bg": "#00000000",  # the field draws its own paper
            "normal_text": ink,
            "text_cursor": ink,
            "selected_text": ink,
            "selected_bg": brass,
        },
        "font": {"name": "lato", "size": str(text_height), "regular_path": str(Face.BOLD.value)},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
    }
    return pygame_gui.UIManager(screen, {"text_entry_line": entry}, enable_live_theme_updates=False)


class _EntryLine(pygame_gui.elements.UITextEntryLine):
    def validate_text_string(self, text_to_validate: str) -> bool:
        """Pasted text that a font would refuse is not taken."""
        is_fit = printable(text_to_validate) == text_to_validate
        return is_fit and super().validate_text_string(text_to_validate)

    def _do_paste(self) -> None:
        """Several lines become one, where pygame_gui would refuse them."""
        pasted = " ".join(printable(pygame.scrap.get_text()).split())
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        text = self.text[:start] + pasted + self.text[end:]
        if len(text) <= (self.length_limit or len(text)) and self.validate_text_string(text):
            self.select_range = [0, 0]
            self.set_text(text)
            self.edit_position = start + len(pasted)
            self.cursor_has_moved_recently = True


class Editor:
    """Begins with the whole text selected, so that typing replaces it."""

    def __init__(self, text: str, allowed: str, limit: int) -> None:
        self.text = self.committed = printable(text)[:limit]
        self._allowed, self._limit = allowed, limit
        self._entry: _EntryLine | None = None
        self._place: tuple[pygame.Rect, int] | None = None

    @property
    def is_open(self) -> bool:
        return self._entry is not None

    def handle(self, event: pygame.Event) -> None:
        """Take a key, typed text, or a mouse event in screen pixels."""
        if self._entry is None:
            return
        if event.type == pygame.TEXTINPUT and printable(typed := self.text + event.text) != typed:
            return
        if event.type == pygame.MOUSEMOTION:
            self._entry.ui_manager.mouse_position = event.pos  # type: ignore[attr-defined]
        self._entry.process_event(event)
        self.text = self._entry.get_text()

    def update(self, seconds: float) -> bool:
        """True if it needs drawing again."""
        if self._entry is None:
            return False
        before = self._entry.cursor_on
        self._entry.update(seconds)
        return self._entry.cursor_on != before or self._entry.selection_in_progress

    def draw(self, canvas: Canvas, box: Box, size: float) -> None:
        place = canvas.pixels(box), canvas.type.font_pixels(size)
        if self._entry is None or place != self._place:
            self._place = place
            self._entry = self._open(place[0], _manager(canvas.surface.size, place[1]))
        self._entry.update(0)
        canvas.texts.append(self.text)
        if image := self._entry.image:
            rect = place[0]
            canvas.sketch(rect, lambda to: to.blit(image, rect, None, pygame.BLEND_PREMULTIPLIED))

    def _open(self, rect: pygame.Rect, manager: pygame_gui.UIManager) -> _EntryLine:
        manager.clear_and_reset()  # type: ignore[no-untyped-call]
        entry = _EntryLine(rect, manager)
        entry.set_text(self.text)
        entry.set_text_length_limit(self._limit)
        if self._allowed:
            entry.set_allowed_characters(list(self._allowed))
        entry.focus()  # type: ignore[no-untyped-call]
        if old := self._entry:  # the field has moved or changed its size, in mid-word
            entry.edit_position, entry.select_range = old.edit_position, list(old.select_range)
        else:
            entry.edit_position, entry.select_range = len(self.text), [0, len(self.text)]
        entry.cursor_has_moved_recently = True
        return entry
