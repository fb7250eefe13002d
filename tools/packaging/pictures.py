"""The program's icon in each system's format, and the splash of the one-file program."""

import sys
from pathlib import Path

import pygame
from PIL import Image

from game.paths import ASSETS
from game.ui.drawing import theme
from game.ui.drawing.text import Face, font

ICON = ASSETS / "sprites" / "icon.png"


def write_icon(folder: Path) -> str:
    path = folder / ("icon.ico" if sys.platform == "win32" else "icon.icns")
    Image.open(ICON).save(path)
    return str(path)


def write_splash(folder: Path) -> str:
    splash = pygame.Surface((420, 340))
    splash.fill(theme.INK)
    pygame.draw.rect(splash, theme.BRASS, splash.get_rect(), width=2)
    logo = pygame.transform.smoothscale(pygame.image.load(ICON), (170, 170))
    name = font(Face.LOGO, 52).render("Brass Button", True, theme.BRASS)
    note = font(Face.TEXT, 16).render("Unpacking the cards…", True, theme.CREAM)
    for picture, height in ((logo, 120), (name, 246), (note, 300)):
        splash.blit(picture, picture.get_rect(center=(splash.width // 2, height)))
    pygame.image.save(splash, folder / "splash.png")
    return str(folder / "splash.png")
