"""F1: the keys of the scene on top."""

from game.ui.app import App
from game.ui.scenes.dialog import Dialog


class Help(Dialog):
    def __init__(self, app: App, keys: list[tuple[str, str]]) -> None:
        super().__init__(app, "Keys", "\n".join(f"{key}: {use}" for key, use in keys))

    def show_help(self) -> None:
        self.back()
