"""pygame_gui's file dialog, in our colours, as a control that keys can work too."""

import gc
import locale
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pygame
import pygame_gui
from pygame_gui.core.utility import set_default_manager
from pygame_gui.windows import UIFileDialog

from game.names import printable
from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.widgets.listing import ROW, ScrollBar
from game.ui.widgets.widget import Widget, focus_ring

_LEAST_SIZE = 260, 300  # pixels; the dialog warns of any less
_MOUSE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
_ITS_EVENTS = [getattr(pygame_gui, name) for name in dir(pygame_gui) if name.startswith("UI_")]
_LONGEST_LABEL = 70


def _theme(canvas: Canvas) -> dict[str, object]:
    def colours(**named: Colour) -> dict[str, str]:
        return {name: pygame.Color(colour).hex for name, colour in named.items()}

    flat = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}

    def row(face: Face, ink: Colour) -> dict[str, object]:
        size = str(canvas.type.font_pixels(TextSize.SMALL))
        lit = {f"{state}_bg": theme.BRASS for state in ("selected", "active")}
        lit |= {f"{state}_text": theme.INK for state in ("selected", "active")}
        grounds = {"normal_bg": theme.WELL, "hovered_bg": theme.TRACK}
        left = {
            "text_horiz_alignment": "left",
            "text_horiz_alignment_padding": str(canvas.px(Gap.S)),
        }
        return {
            "colours": colours(normal_text=ink, hovered_text=ink, **grounds, **lit),
            "font": {"name": face.name.lower(), "size": size, "regular_path": str(face.value)},
            "misc": flat | left,
        }

    listing, well = "file_dialog.#file_display_list", colours(dark_bg=theme.WELL)
    thumb = colours(normal_bg=theme.FAINT, hovered_bg=theme.MUTED, active_bg=theme.BRASS)
    return {
        "window": {"colours": well, "misc": flat | {"enable_title_bar": "0"}},
        listing: {"colours": well, "misc": flat | {"list_item_height": str(canvas.px(ROW))}},
        f"{listing}.#directory_list_item": row(Face.BOLD, theme.PALE_GOLD),
        f"{listing}.#file_list_item": row(Face.TEXT, theme.CREAM),
        f"{listing}.vertical_scroll_bar": {
            "colours": well,
            "misc": flat | {"enable_arrow_buttons": "0"},
        },
        f"{listing}.vertical_scroll_bar.button": {"colours": thumb, "misc": flat},
    }


class _Manager(pygame_gui.UIManager):
    def _update_mouse_position(self) -> None:
        """The pointer is given to it, in its own pixels."""


@contextmanager
def _locale_kept() -> Iterator[None]:
    """The dialog switches the whole program to the user's locale, and fails if that is missing."""
    before, asked = locale.setlocale(locale.LC_ALL), os.environ.get("LC_ALL")
    os.environ["LC_ALL"] = "C"
    try:
        yield
    finally:
        del os.environ["LC_ALL"]
        os.environ.update({} if asked is None else {"LC_ALL": asked})
        locale.setlocale(locale.LC_ALL, before)


class _Dialog(UIFileDialog):
    """Only its list shows. The rest cannot be worked by keys, and one button deletes files."""

    def __init__(self, manager: _Manager, size: tuple[int, int], endings: Sequence[str]) -> None:
        self.paths: dict[str, Path] = {}  # by their labels
        self._endings = tuple(endings)
        with _locale_kept():
            super().__init__(pygame.Rect((0, 0), size), manager, initial_file_path=os.sep)
        self.resizable = self.draggable = False
        tools = (
            self.home_button,
            self.delete_button,
            self.parent_directory_button,
            self.refresh_button,
        )
        for unwanted in (*tools, self.ok_button, self.cancel_button, self.file_path_text_line):
            unwanted.kill()  # type: ignore[no-untyped-call]
        self.file_selection_list.set_relative_position((0, 0))
        self.file_selection_list.set_dimensions(size)

    def process_event(self, event: pygame.Event) -> bool:
        """It would take a label for a file's name."""
        return False

    def show_folder(self, folder: Path) -> None:
        """Raises OSError. Labels begin with a space, so that pygame_gui translates none."""
        with os.scandir(folder) as listing:
            seen = [(not os.path.isdir(e), e.name) for e in listing if e.name[0] != "."]  # noqa: PTH112
        self.paths, self.current_file_list = {}, []
        for is_file, name in sorted(seen, key=lambda each: (each[0], each[1].casefold())):
            if is_file and not name.lower().endswith(self._endings):
                continue
            label = f" {_shortened(printable(name))}{'' if is_file else '/'}"
            while label in self.paths:
                label += " "
            self.paths[label] = folder / name
            self.current_file_list.append(
                (label, "#file_list_item" if is_file else "#directory_list_item")
            )
        self.file_selection_list.set_item_list(self.current_file_list)


def _shortened(name: str) -> str:
    half = _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[:half]}…{name[-half:]}"


class FolderView:
    """The folder on show and what is marked in it. The scene keeps it, and gives it events."""

    def __init__(
        self, folder: Path, endings: Sequence[str], on_file: Callable[[Path], object]
    ) -> None:
        self.folder, self.fault = folder, ""
        self.marked: Path | None = None
        self._endings, self._on_file = endings, on_file
        self._dialog: _Dialog | None = None
        self._double_clicked: Path | None = None
        self._place = pygame.Rect()
        self._text_size = 0

    @property
    def paths(self) -> list[Path]:
        return [*self._dialog.paths.values()] if self._dialog else []

    def open(self, path: Path) -> None:
        """A folder is entered, and a file is handed on."""
        if os.path.isfile(path):  # noqa: PTH113  `Path` raises for one that is out of reach
            self._on_file(path)
            return
        came_from = self.folder
        try:
            if self._dialog:
                self._dialog.show_folder(path)
        except (OSError, ValueError) as error:
            self.fault = f"That cannot be opened ({getattr(error, 'strerror', None) or error})."
            return
        self.folder, self.fault = path, ""
        self.mark(came_from if came_from in self.paths else None)

    def close(self) -> None:
        """Give back the dialog's 30 MB, which is all in cycles that Python seldom looks for."""
        if self._dialog:
            self._dialog = None
            set_default_manager(None)  # pygame_gui keeps the first that it is given
            pygame.event.get([*_ITS_EVENTS, pygame.USEREVENT], pump=False)  # each names its sender
            gc.collect()

    def mark(self, path: Path | None) -> None:
        """And bring it into view."""
        self.marked = path if path in self.paths else None
        if not self._dialog:
            return
        listing = self._dialog.file_selection_list
        for item, each in zip(listing.item_list, self.paths, strict=True):
            item["selected"] = each == path
            if button := item["button_element"]:
                (button.select if item["selected"] else button.unselect)()
        if self.marked and listing.scroll_bar:
            middle = (self.paths.index(self.marked) + 0.5) * listing.list_item_height
            top = max(0, middle - self._place.h / 2) / listing.total_height_of_list
            listing.scroll_bar.set_scroll_from_start_percentage(top)
            listing.scroll_bar.start_percentage = (
                top  # its own rounding is many rows in a long list
            )

    def handle(self, event: pygame.Event, pointer: Point) -> None:
        """`pointer` is in screen pixels."""
        if self._dialog and event.type in _MOUSE:
            at = round(pointer[0] - self._place.x), round(pointer[1] - self._place.y)
            self._dialog.ui_manager.mouse_position = at  # type: ignore[attr-defined]
            self._run_dialog(0)
            self._dialog.ui_manager.process_events(
                pygame.Event(event.type, event.dict | {"pos": at})
            )
            self.update(0)

    def update(self, seconds: float) -> bool:
        """True while its scroll bar is moving."""
        is_moving = self._run_dialog(seconds)
        if path := self._double_clicked:  # only now, so that `close` finds the dialog out of use
            self._double_clicked = None
            self.open(path)
        return is_moving

    def _run_dialog(self, seconds: float) -> bool:
        if not (dialog := self._dialog):
            return False
        bar = dialog.file_selection_list.scroll_bar
        before = bar and bar.start_percentage
        dialog.ui_manager.update(seconds)
        for event in pygame.event.get(_ITS_EVENTS, pump=False):
            path = dialog.paths.get(getattr(event.ui_element, "text", ""))
            if path and event.type == pygame_gui.UI_BUTTON_DOUBLE_CLICKED:
                self._double_clicked = path
            elif path and event.type == pygame_gui.UI_BUTTON_PRESSED:
                dialog.file_selection_list.process_event(event)
                self.marked = None if path == self.marked else path
        return before != (bar and bar.start_percentage)

    def draw(self, canvas: Canvas, place: pygame.Rect) -> None:
        size = max(place.w, _LEAST_SIZE[0]), max(place.h, _LEAST_SIZE[1])
        text_size = canvas.type.font_pixels(TextSize.SMALL)
        if not self._dialog or (place, text_size) != (self._place, self._text_size):
            self.close()
            manager = _Manager(size, _theme(canvas), enable_live_theme_updates=False)
            manager.mouse_position = -1, -1
            self._dialog, marked = _Dialog(manager, size, self._endings), self.marked
            self._place, self._text_size = place, text_size
            self.open(self.folder)
            self.mark(marked)
        self._run_dialog(0)
        picture = pygame.Surface(place.size)
        self._dialog.ui_manager.draw_ui(picture)
        canvas.sketch(place, lambda to: to.blit(picture, place))


@dataclass(eq=False)
class FileBrowser(Widget):
    """Up and Down mark an entry, Right or Space opens it, and Left goes to the folder above."""

    view: FolderView

    focus_on_click = True
    stretches = True

    def activate(self) -> None:
        if self.view.marked:
            self.view.open(self.view.marked)

    def on_click(self, point: Point) -> None:
        """The dialog has had it already."""

    def on_key(self, press: KeyPress) -> bool:
        view, paths = self.view, self.view.paths
        steps = ScrollBar(self.box, len(paths), int(self.box.h // ROW)).steps
        if Action.LEFT in press:
            view.open(view.folder.parent)
        elif Action.RIGHT in press:
            self.activate()
        elif (move := press.among(steps)) and paths:
            place = (paths.index(view.marked) if view.marked else -1) + steps[move]
            view.mark(
                None
                if move is Action.UP and place < 0
                else paths[min(max(place, 0), len(paths) - 1)]
            )
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.box, theme.WELL, 8)
        self.view.draw(canvas, canvas.pixels(self.box.inset(Gap.XS)))
        if self.state.focused:
            focus_ring(canvas, self.box, 8)
