"""Choosing a file, a folder or an archive to import."""

import os
from pathlib import Path

import pygame

from game.formats.hand_files import ENDINGS
from game.names import printable
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Node, Row
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.widgets.buttons import Button
from game.ui.widgets.field import TextField
from game.ui.widgets.file_browser import FileBrowser, FolderView
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.panels import popup

_WIDTH, _LIST_HEIGHT, _BUTTON_WIDTH = 900, 398, 270
_LONGEST_PATH = 1000
_HOW = "Mark a file, a folder or a zip. A double click or Right opens a folder."
_TOO_WIDE = "Your whole home folder is too much to search. Open or mark the one with your hands."


class ChooseHandFiles(Scene):
    overlay = True
    first_focus = "Files"
    key_words = dict.fromkeys((Action.LEFT, Action.RIGHT), "Out of a folder, or into one")

    _last_folder: Path | None = None  # for as long as the program runs

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = FolderView(self._last_folder or Path.home(), ENDINGS, self._import)

    def view(self) -> Node:
        files = self._files
        path = TextField(
            "Path",
            printable(str(files.folder)),
            on_commit=self._go_to,
            action=Action.TYPE_PATH,
            suffix=Action.TYPE_PATH.key_or(""),
            submits=False,
            limit=_LONGEST_PATH,
            invalid=bool(files.fault),
            size=TextSize.SMALL,
            grow=1,
        )
        up = Button("Up", lambda: files.open(files.folder.parent), action=Action.PARENT_FOLDER)
        home = Button("Home", lambda: files.open(Path.home()), action=Action.HOME_FOLDER)
        colour = theme.BAD if files.fault else theme.MUTED
        is_too_wide = Path.home().is_relative_to(files.marked or files.folder)
        advice = files.fault or (_TOO_WIDE if is_too_wide else _HOW)
        take = Button(
            "Import it" if files.marked else "Import this folder",
            lambda: self._import(files.marked or files.folder),
            default=True,
            enabled=not is_too_wide,
            width=_BUTTON_WIDTH,
        )
        return popup(
            "Import hands",
            Row(up, home, path, gap=Gap.S),
            FileBrowser("Files", files, height=_LIST_HEIGHT),
            Row(Paragraph(advice, TextSize.SMALL, colour, width=0, grow=1), take),
            close=self.back,
            width=_WIDTH,
            gap=Gap.M,
        )

    def shortcuts(self) -> Shortcuts:
        return dict.fromkeys(self.key_words)  # the list answers to these

    def on_event(self, event: pygame.Event) -> None:
        self._files.handle(event, pygame.Vector2(self.app.controls.pointer) * self.app.canvas.scale)

    def update(self, seconds: float) -> bool:
        return self._files.update(seconds)

    def on_close(self) -> None:
        self._files.close()

    def _go_to(self, typed: str) -> None:
        """A file is only marked: this also comes when the field is left."""
        path = self._files.folder / os.path.expanduser(typed.strip().strip("\"'"))  # noqa: PTH111
        is_file = os.path.isfile(path)  # noqa: PTH113
        self._files.open(path.parent if is_file else path)
        if is_file:
            self._files.mark(path)

    def _import(self, path: Path) -> None:
        ChooseHandFiles._last_folder = self._files.folder
        self.close_then(self.app.open, Route.IMPORT_HANDS, path)

    def report(self) -> dict[str, object]:
        files = self._files
        return {
            "folder": printable(str(files.folder)),
            "marked": files.marked and printable(files.marked.name),
        }
