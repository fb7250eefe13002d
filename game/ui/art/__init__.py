"""Cards, chips, portraits and furniture as surfaces of a given size in pixels."""

import pygame

# pygame loads this at its first use, and a second thread that draws meanwhile would find it empty.
vars(pygame.surfarray)
