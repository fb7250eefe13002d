"""The window's part of the self-test: loading pictures and sounds, and drawing scenes unseen."""

from collections.abc import Callable
from inspect import isabstract
from pathlib import Path

import pygame
import soundfile

from game.ui import routes
from game.ui.app import App
from game.ui.music import RATE
from game.ui.scene import Scene
from game.ui.scenes.menu import Menu


def _load_sound(path: Path) -> pygame.Sound:
    pygame.mixer.init()
    return pygame.Sound(path)


def _load_music(path: Path) -> bool:
    """All of it, through the decoder that the game streams it with."""
    with soundfile.SoundFile(path) as file:
        if sum(map(len, file.blocks(RATE, dtype="int16"))) != file.frames:
            raise ValueError("is cut short")
        return bool(file.frames)


LOADERS: dict[str, Callable[[Path], object]] = {
    ".ogg": _load_music,
    ".png": pygame.image.load,
    ".svg": pygame.image.load,
    ".wav": _load_sound,
}


def scene_classes() -> list[type[Scene]]:
    """Every public, concrete kind of scene that a route leads to or that is loaded."""
    routes.preload()
    family = [Scene]
    for parent in family:
        family += parent.__subclasses__()
    ours = {
        kind for kind in family[1:] if kind.__module__.startswith("game.") and not isabstract(kind)
    }
    return sorted((kind for kind in ours if not kind.__name__.startswith("_")), key=repr)


def draw_sample(kind: type[Scene]) -> None:
    app = App()
    try:
        app.push(Menu(app))
        scene = kind.sample(app)
        app.push(scene)
        app.step()
        if app.scene is not scene:  # a bad file is not raised but shown, in a dialog
            raise RuntimeError(f"gave way to another screen: {' '.join(app.canvas.texts)}")
    finally:
        app.close()
