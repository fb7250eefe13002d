import pygame
import pytest

from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas


@pytest.mark.parametrize("width", [40, 227, 228, 229, 900])
def test_a_wide_plate_laid_in_parts_is_the_same_as_one_made_whole(width):
    in_parts, whole = pygame.Surface((width, 60)), pygame.Surface((width, 60))

    Canvas(in_parts, scale=1).plate(Box(0, 0, width, 60), theme.PANEL, 12, border=theme.BRASS)
    whole.blit(shapes.plate((width, 60), 12, theme.PANEL, theme.BRASS, 1.25))

    assert pygame.image.tobytes(in_parts, "RGB") == pygame.image.tobytes(whole, "RGB")
