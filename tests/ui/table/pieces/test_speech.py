import pygame
import pytest

from game.rules.visibility import PUBLIC
from game.ui.drawing.canvas import Canvas
from game.ui.table.pieces.scenery import Scenery
from game.ui.table.plans import lay_out
from game.ui.table.view import arrangement
from tests.ui.scenes.play.seated import calls
from tests.ui.table.dealt import moments, played

SIZE = 1280, 720
LINE = "Your chips are all there. I counted."


@pytest.mark.parametrize(
    ("table", "seats"), [("stud", 8), *(("california", seats) for seats in range(6, 12))]
)
def test_a_remark_covers_nobody_elses_plate(table, seats):
    *_, picture = moments(*played(table, calls, seats=seats), PUBLIC)
    layout, canvas = lay_out(picture.variant, seats, 0, SIZE), Canvas(pygame.Surface(SIZE))
    remarks = dict.fromkeys(range(1, seats), LINE)
    pieces = arrangement(Scenery(picture=picture, layout=layout, remarks=remarks))
    for speaker in remarks:
        piece = pieces["bubble", speaker, LINE]
        image = piece.look.image(canvas)
        body = image.get_bounding_rect(240).move(image.get_rect(center=piece.at).topleft)
        covered = {seat for seat in range(seats) if layout.plate_box(seat).colliderect(body)}
        assert covered <= {speaker}
